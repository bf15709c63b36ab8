//! One innings of the sheet: over by over, the fall of wickets, the strokes and the reviews.

use super::{Reporter, commentary, faces};
use crate::engine::{DeliveryId, Scoring, Team, running_totals};
use crate::games::pocket_cricket::rules::{Ball, Die, Face, Innings, OVER, WICKETS};
use crate::games::umpire;
use crate::report::sheet::{Grid, Layout, Line, Mark, MarkKind, Section, SectionKind};
use crate::report::table::{Table, cells};
use crate::report::words::figure;

const BLANK_OVERS: usize = 16;
/// Overs to a grid, so that a long innings can be set in columns.
const OVERS_A_GRID: usize = 8;

fn mark(innings: &Innings, id: DeliveryId, ball: &Ball) -> Mark {
    let (score, kind) = match (ball.wicket(), ball.runs()) {
        (Some(_), _) => ("W".to_owned(), MarkKind::Out),
        (None, 0) => ("•".to_owned(), MarkKind::Dot),
        (None, runs) => (runs.to_string(), MarkKind::of_runs(runs)),
    };
    let signs = [(ball.free_hit, "n"), (ball.stroke == Some(Die::Blue), "!"), (ball.review.is_some(), "?")];
    Mark {
        id: Some(id),
        score,
        signs: signs.iter().filter(|(applies, _)| *applies).map(|(_, sign)| *sign).collect(),
        kind: if ball.free_hit && kind != MarkKind::Out { MarkKind::Extra } else { kind },
        die: ball.stroke.map(faces::tone),
        spoken: format!("Ball {}. {}", commentary::ball_name(&innings.balls, id.number), commentary::outcome(ball)),
        ..Mark::default()
    }
}

/// The ended balls of each over. No-balls make an over longer.
pub fn overs(innings: &Innings) -> Vec<&[Ball]> {
    let mut counted = 0;
    let ends_over = |ball: &Ball| {
        counted += i32::from(!ball.free_hit);
        !ball.free_hit && counted % OVER == 0
    };
    innings.ended_balls().split_inclusive(ends_over).collect()
}

pub fn runs_off(balls: &[Ball]) -> i32 {
    balls.iter().map(Ball::score).sum()
}

/// A line for each over or, with `last_only`, for the latest.
pub fn lines(innings: &Innings, index: usize, last_only: bool) -> Vec<Line> {
    let overs = overs(innings);
    let totals = running_totals(0, &innings.scoring());
    let mut number = 0;
    let mut wickets = 0;
    let mut lines = Vec::new();
    for (over, balls) in overs.iter().enumerate() {
        let runs = totals.get(number + balls.len()).copied().unwrap_or(innings.runs);
        wickets += balls.iter().filter(|ball| ball.wicket().is_some()).count();
        if !last_only || over + 1 == overs.len() {
            let mut marks: Vec<Mark> = balls
                .iter()
                .zip(number..)
                .map(|(ball, number)| mark(innings, DeliveryId { leg: index, number }, ball))
                .collect();
            marks.resize(OVER as usize + balls.iter().filter(|ball| ball.free_hit).count(), Mark::default());
            lines.push(Line {
                number: over + 1,
                marks,
                runs: figure(runs_off(balls)),
                aside: format!("{runs}/{wickets}"),
            });
        }
        number += balls.len();
    }
    lines
}

fn empty_line(number: usize, boxes: usize) -> Line {
    Line { number, marks: vec![Mark::default(); boxes], runs: String::new(), aside: String::new() }
}

fn grids(lines: &[Line]) -> Vec<Grid> {
    lines.chunks(OVERS_A_GRID).map(|lines| Grid { layout: Layout::Overs, lines: lines.to_vec() }).collect()
}

fn fall_of_wickets(innings: &Innings) -> Table {
    let mut table = Table::new("", &["Fall of wickets", "Score", "Ball"]);
    let events = innings.scoring();
    let wickets = innings.ended_balls().iter().enumerate().filter_map(|(place, ball)| Some((place, ball.wicket()?)));
    for ((place, how), number) in wickets.zip(1..) {
        let counted = |event: &&Scoring| event.after <= place || (event.out && event.after == place + 1);
        let score = figure(events.iter().filter(counted).map(|event| event.runs).sum());
        table.rows.push(cells(&[&format!("{number}. {how}"), &score, &commentary::ball_name(&innings.balls, place)]));
    }
    table
}

pub const STROKES: [(Die, &str); 2] = [(Die::Yellow, "Conservative"), (Die::Blue, "Aggressive")];

pub fn with_stroke(innings: &Innings, die: Die, part: fn(&Ball) -> i32) -> i32 {
    innings.ended_balls().iter().filter(|ball| ball.stroke == Some(die)).map(part).sum()
}

fn strokes(innings: &Innings) -> Table {
    let mut table = Table::new("", &["Strokes", "Played", "Runs", "Out"]);
    for (die, name) in STROKES {
        let sum = |part| with_stroke(innings, die, part);
        table.row(name, &[sum(|_| 1), sum(Ball::runs), sum(|ball| i32::from(ball.wicket().is_some()))]);
    }
    table
}

fn sums(innings: &Innings) -> Table {
    let mut table = Table::new("", &["The sums", "Runs"]);
    table.row("Runs off the bat", &[innings.balls.iter().map(Ball::runs).sum()]);
    table.row("Extras (no balls)", &[innings.extras]);
    if !innings.adjustments.is_empty() {
        table.row("Adjustments", &[innings.adjustments.iter().map(|each| each.runs).sum()]);
    }
    table.total("Total", &[innings.runs]);
    table
}

pub fn remarks(reporter: &Reporter, index: usize) -> Vec<String> {
    umpire::footnotes(reporter, &reporter.state.remarks, index)
}

fn notes(reporter: &Reporter, innings: &Innings, index: usize) -> Vec<String> {
    let mut notes = Vec::new();
    let teams = reporter.briefly().teams;
    for (place, ball) in innings.ended_balls().iter().enumerate() {
        let Some(review) = ball.review else { continue };
        let verdict = match review.rolled {
            Some(rolled) => format!("rolled {rolled}, {}", if review.succeeded() { "succeeded" } else { "failed" }),
            None => "roll awaited".to_owned(),
        };
        let disputed = review.disputed.unwrap_or(Face::NotOut);
        notes.push(format!(
            "?{} {} reviewed {disputed}, needing {}: {verdict}.",
            commentary::ball_name(&innings.balls, place),
            teams[innings.reviewer(&review)],
            review.needs
        ));
    }
    if reporter.state.conditions.reviews {
        let left = innings.reviews_left;
        notes.push(format!("Reviews left: {} {}, {} {}.", teams.home, left.home, teams.away, left.away));
    }
    notes.extend(remarks(reporter, index));
    notes
}

pub fn section(reporter: &Reporter, innings: &Innings, index: usize) -> Section {
    let mut lines = lines(innings, index, false);
    if lines.is_empty() {
        lines.push(empty_line(1, OVER as usize));
    }
    let mut tables = vec![fall_of_wickets(innings), strokes(innings), sums(innings)];
    tables.retain(|table| !table.rows.is_empty());
    Section {
        title: title(reporter, index, &reporter.teams[innings.team]),
        tab: format!("{} {}", reporter.briefly().teams[innings.team], commentary::score(innings)),
        score: format!("{} in {} overs", commentary::score(innings), commentary::overs(innings.counted)),
        kind: SectionKind::Innings,
        grids: grids(&lines),
        tables,
        notes: notes(reporter, innings, index),
    }
}

pub fn blank(reporter: &Reporter, index: usize) -> Section {
    let numbers = (1..=WICKETS).map(|wicket| wicket.to_string());
    let mut wickets =
        Table { columns: ["Fall of wickets".to_owned()].into_iter().chain(numbers).collect(), ..Table::default() };
    ["Score", "Ball", "How"].into_iter().for_each(|name| wickets.row(name, &[0; WICKETS as usize]));
    Section {
        title: title(reporter, index, "Batting:"),
        kind: SectionKind::Innings,
        grids: grids(&(1..=BLANK_OVERS).map(|number| empty_line(number, OVER as usize + 1)).collect::<Vec<_>>()),
        tables: vec![wickets.blanked(), sums(&Innings::new(Team::Home)).blanked()],
        notes: cells(if reporter.state.conditions.reviews {
            &["Reviews failed, of two each: Home ____ Away ____"]
        } else {
            &[]
        }),
        ..Section::default()
    }
}

fn title(reporter: &Reporter, index: usize, batting: &str) -> String {
    if reporter.state.conditions.solo() { batting.to_owned() } else { format!("Innings {} · {batting}", index + 1) }
}
