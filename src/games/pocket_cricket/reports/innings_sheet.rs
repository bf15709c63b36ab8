//! One innings of the sheet: its scorecard, each over, the strokes and the reviews.

use super::{Reporter, commentary, faces, players, scorecard};
use crate::engine::{DeliveryId, running_totals};
use crate::games::pocket_cricket::rules::{Ball, Die, Face, Innings, OVER};
use crate::games::umpire;
use crate::report::sheet::{Grid, Layout, Line, Mark, MarkKind, Section, SectionKind};
use crate::report::table::Table;
use crate::report::words::{capitalised, figure, for_each};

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
        spoken: format!(
            "{}. {}",
            capitalised(&commentary::ball_name(&innings.balls, id.number)),
            commentary::outcome(ball)
        ),
        ..Mark::default()
    }
}

pub fn runs_off(balls: &[Ball]) -> i32 {
    balls.iter().map(Ball::score).sum()
}

/// A line for each over or, with `last_only`, for the latest.
pub fn lines(innings: &Innings, index: usize, last_only: bool) -> Vec<Line> {
    let overs = innings.overs();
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

pub fn empty_line(number: usize, boxes: usize) -> Line {
    Line { number, marks: vec![Mark::default(); boxes], runs: String::new(), aside: String::new() }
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

pub fn remarks(reporter: &Reporter, index: usize) -> Vec<String> {
    umpire::footnotes(reporter, &reporter.state.remarks, index)
}

fn notes(reporter: &Reporter, innings: &Innings, index: usize) -> Vec<String> {
    let mut notes = Vec::new();
    let teams = &reporter.teams;
    for (place, ball) in innings.ended_balls().iter().enumerate() {
        let Some(review) = ball.review else { continue };
        let verdict = match review.rolled {
            Some(rolled) => format!("rolled {rolled}, {}", if review.succeeded() { "succeeded" } else { "failed" }),
            None => "roll awaited".to_owned(),
        };
        let disputed = review.disputed.unwrap_or(Face::NotOut);
        notes.push(format!(
            "? {}: {} reviewed {disputed}, needing {}: {verdict}.",
            capitalised(&commentary::ball_name(&innings.balls, place)),
            teams[innings.reviewer(&review)],
            review.needs
        ));
    }
    if reporter.state.conditions.reviews {
        notes.push(format!("Reviews left: {}.", for_each(innings.reviews_left, teams)));
    }
    notes.extend(remarks(reporter, index));
    notes
}

pub fn section(reporter: &Reporter, innings: &Innings, index: usize) -> Section {
    let mut lines = lines(innings, index, false);
    if lines.is_empty() {
        lines.push(empty_line(1, OVER as usize));
    }
    let card = players::scorecard(reporter, index);
    let tables = vec![
        scorecard::batting(reporter, innings, &card),
        scorecard::bowling(reporter, innings, &card),
        strokes(innings),
    ];
    Section {
        title: title(reporter, index, &reporter.teams[innings.team]),
        score: format!("{} in {} overs", commentary::score(innings), commentary::overs(innings.counted)),
        kind: SectionKind::Innings,
        grids: vec![Grid { layout: Layout::Overs, lines }],
        tables,
        notes: notes(reporter, innings, index),
    }
}

pub fn title(reporter: &Reporter, index: usize, batting: &str) -> String {
    if reporter.state.conditions.solo() { batting.to_owned() } else { format!("Innings {} · {batting}", index + 1) }
}
