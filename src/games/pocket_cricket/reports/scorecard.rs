//! An innings as a cricketer reads it: the batting, the fall of wickets and the bowling.

use tiny_sort::stable;

use super::{Reporter, commentary, players};
use crate::engine::{Rules, Scoring, Team};
use crate::games::pocket_cricket::rules::{Batting, Bowling, Face, Innings, Scorecard, WICKETS};
use crate::report::table::{Table, cells};
use crate::report::words::figure;

pub const BATTING: [&str; 6] = ["Batter", "How out", "Runs", "Balls", "4s", "6s"];
pub const BOWLING: [&str; 5] = ["Bowler", "Overs", "Maidens", "Runs", "Wickets"];

pub fn batting(reporter: &Reporter, innings: &Innings, card: &Scorecard) -> Table {
    let name = |place| players::batter(reporter, innings.team, place);
    let mut table = Table { has_words: true, ..Table::new("", &BATTING) };
    for batter in card.batters() {
        let words = [name(batter.place()), how_out(reporter, batter, innings.team.other())];
        let figures = [batter.runs, batter.balls, batter.fours, batter.sixes].map(figure);
        table.rows.push(words.into_iter().chain(figures).collect());
    }
    let line = |name: &str, about: &str, runs: i32| cells(&[name, about, &figure(runs), "", "", ""]);
    table.rows.push(line("Extras", "no balls", innings.extras));
    if !innings.adjustments.is_empty() {
        table.rows.push(line("Adjustments", "", innings.adjustments.iter().map(|each| each.runs).sum()));
    }
    let wickets = match innings.wickets {
        WICKETS => "all out".to_owned(),
        fallen if innings.ended_early => format!("for {fallen} declared"),
        fallen => format!("for {fallen}"),
    };
    table.total = line("Total", &wickets, innings.runs);
    let waiting: Vec<String> =
        (card.batters().len() + 1..=players::orders(reporter)[innings.team].places()).map(name).collect();
    if !waiting.is_empty() {
        let is_latest = reporter.state.innings_in_play().is_some_and(|latest| std::ptr::eq(latest, innings));
        let heading = if is_latest && reporter.state.outcome().is_none() { "Yet to bat" } else { "Did not bat" };
        table.notes.push(format!("{heading}: {}.", waiting.join(", ")));
    }
    table.notes.extend(fall_of_wickets(reporter, innings, card));
    table
}

pub fn bowling(reporter: &Reporter, innings: &Innings, card: &Scorecard) -> Table {
    let row = |bowler: &Bowling| {
        let words = [players::bowler(reporter, innings.team.other(), bowler.number), commentary::overs(bowler.balls)];
        words.into_iter().chain([bowler.maidens, bowler.runs, bowler.wickets].map(figure)).collect()
    };
    Table { rows: card.bowling.iter().map(row).collect(), ..Table::new("", &BOWLING) }
}

fn how_out(reporter: &Reporter, batter: &Batting, bowlers: Team) -> String {
    let Some((how, (_, bowler))) = batter.out.zip(batter.fell) else { return "not out".to_owned() };
    let how = match how {
        Face::RunOut => return "run out".to_owned(),
        Face::Lbw => "lbw b",
        Face::CaughtAndBowled => "c & b",
        Face::Caught | Face::ClassicCatch => "caught b",
        _ => "b",
    };
    format!("{how} {}", players::bowler(reporter, bowlers, bowler))
}

/// "Fall of wickets: 1-23 (Maya, 0.4 ov), 2-30 (Gran, 1.2 ov)."
fn fall_of_wickets(reporter: &Reporter, innings: &Innings, card: &Scorecard) -> Option<String> {
    let events = innings.scoring();
    let mut fallen: Vec<(usize, usize)> =
        card.batters().iter().filter_map(|batter| Some((batter.fell?.0, batter.place()))).collect();
    stable::sort(&mut fallen);
    let fall = |((place, batter), wicket): ((usize, usize), usize)| {
        let counted = |event: &&Scoring| event.after <= place || (event.out && event.after == place + 1);
        let score: i32 = events.iter().filter(counted).map(|event| event.runs).sum();
        let balls = innings.balls.iter().take(place + 1).filter(|ball| !ball.free_hit).count() as i32;
        let batter = players::batter(reporter, innings.team, batter);
        format!("{wicket}-{score}\u{A0}({batter}, {}\u{A0}ov)", commentary::overs(balls))
    };
    let falls: Vec<String> = fallen.into_iter().zip(1..).map(fall).collect();
    (!falls.is_empty()).then(|| format!("Fall of wickets: {}.", falls.join(", ")))
}
