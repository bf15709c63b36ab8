//! Checks random matches' sheets as someone with a pencil would, from the printed figures alone.

use proptest::prelude::*;
use serde_json::Value;

use crate::engine::{Amendable, Team};
use crate::games::MatchState;
use crate::report::sheet::{Extent, Mark, MarkKind, Section};
use crate::report::table::Table;
use crate::testing::play::{Dice, config, random_match, summary};

/// The whole numbers in a printed cell.
fn numbers(cell: &str) -> Vec<i64> {
    cell.replace('−', "-")
        .split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|number| number.parse().ok())
        .collect()
}

pub fn number(cell: &str) -> i64 {
    numbers(cell).first().copied().unwrap_or(0)
}

fn column(table: &Table, index: usize) -> i64 {
    table.rows.iter().map(|row| number(&row[index])).sum()
}

fn line(table: &Table, name: &str) -> i64 {
    table.rows.iter().find(|row| row[0].starts_with(name)).map_or(0, |row| number(&row[1]))
}

fn marks(section: &Section) -> Vec<&Mark> {
    section
        .grids
        .iter()
        .flat_map(|grid| &grid.lines)
        .flat_map(|line| &line.marks)
        .filter(|mark| mark.id.is_some())
        .collect()
}

fn count(marks: &[&Mark], counts: impl Fn(&Mark) -> bool) -> i64 {
    marks.iter().filter(|mark| counts(mark)).count() as i64
}

fn check_leg(section: &Section, leg: &Value, total: &Value) {
    let [brv, willows, rowlers, sums] = section.tables.as_slice() else { panic!("a leg has four tables") };
    let (marks, rounds) = (marks(section), &section.grids[0].lines);
    for round in rounds {
        assert_eq!(round.marks.iter().map(|mark| number(&mark.score)).sum::<i64>(), number(&round.runs));
        assert_eq!(round.marks.iter().map(|mark| number(&mark.extra)).sum::<i64>(), number(&round.aside));
    }
    for pair in &brv.rows {
        let (willow, rowler) = pair[0].split_once(" v ").unwrap();
        let who = format!("{}·{}", &willow[..2], &rowler[..1]);
        let working = numbers(&pair[1]);
        assert_eq!(
            marks.iter().filter(|mark| mark.who == who).map(|mark| number(&mark.score)).sum::<i64>(),
            working[0]
        );
        assert_eq!(working[0] * working[1..].iter().sum::<i64>(), number(&pair[2]));
    }
    let agree = |figures: &[i64], name: &str| {
        assert!(figures.iter().all(|figure| leg[name] == *figure), "{name}: {figures:?}, {leg}")
    };
    agree(&[marks.len() as i64, column(willows, 1), column(rowlers, 1)], "deliveries");
    agree(&[rounds.iter().map(|round| number(&round.runs)).sum(), column(brv, 1)], "runs");
    agree(
        &[column(willows, 2), column(rowlers, 2), column(brv, 2), number(&brv.total[2]), line(sums, "BRV")],
        "brv_runs",
    );
    agree(&[rounds.iter().map(|round| number(&round.aside)).sum(), column(rowlers, 3), line(sums, "Extras")], "extras");
    agree(&[count(&marks, |mark| mark.kind == MarkKind::Out), column(rowlers, 4)], "out");
    agree(&[line(sums, "Fling")], "bonus");
    assert_eq!(*total, column(sums, 1));
    assert_eq!(*total, number(&sums.total[1]));
    assert_eq!(*total, number(&section.score));
}

fn check_innings(section: &Section, innings: &Value, mid_ball: bool) {
    let [batting, bowling, strokes] = section.tables.as_slice() else { panic!("an innings has three tables") };
    let marks = marks(section);
    let off_the_bat: i64 = marks.iter().map(|mark| number(&mark.score)).sum();
    let no_balls = count(&marks, |mark| mark.signs.contains('n'));
    let overs: i64 = section.grids.iter().flat_map(|grid| &grid.lines).map(|over| number(&over.runs)).sum();
    assert_eq!([overs, column(bowling, 3)], [off_the_bat + no_balls; 2]);
    let batters = || batting.rows.iter().filter(|row| row[0].starts_with("Batter"));
    assert_eq!([batters().map(|row| number(&row[2])).sum(), column(strokes, 2)], [off_the_bat; 2]);
    assert_eq!(column(batting, 3), marks.len() as i64);
    assert_eq!(innings["extras"], number(&batting.rows.iter().find(|row| row[0] == "Extras").unwrap()[2]));
    assert!(mid_ball || innings["extras"] == no_balls);
    assert_eq!(innings["runs"], column(batting, 2));
    assert_eq!(innings["runs"], number(&batting.total[2]));
    assert_eq!(innings["runs"], number(&section.score));
    assert_eq!(innings["balls"], marks.len() as i64 - no_balls);
    assert_eq!(innings["wickets"], count(&marks, |mark| mark.score == "W"));
    assert_eq!(innings["wickets"], batters().filter(|row| row[1] != "not out").count());
    assert_eq!(innings["wickets"], column(bowling, 4) + batters().filter(|row| row[1] == "run out").count() as i64);
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_sheet_adds_up_to_the_scoreboard_and_the_summary(seed: u64) {
        let record = random_match(&mut Dice(seed));
        let (report, summary) = (record.report(), summary(&record));
        let (body, scoreboard) = (report.sheet(Extent::Whole), report.scoreboard());
        let innings = summary["innings"].as_array().unwrap();
        let counted = report.innings_at_stumps().unwrap_or(innings.len());
        let totals = &body.result.tables[0];
        match record.state() {
            MatchState::ItsNotCricket(game) => {
                prop_assert_eq!(body.legs.len(), summary["legs"].as_array().unwrap().len());
                for (index, section) in body.legs.iter().enumerate() {
                    let leg = &summary["legs"][index];
                    check_leg(section, leg, &innings[index / 2][leg["team"].as_str().unwrap()]);
                }
                for (&team, row) in Team::ALL.iter().zip(&totals.rows) {
                    for (index, innings) in innings.iter().enumerate().take(counted) {
                        prop_assert_eq!(&innings[team.word()], number(&row[index + 1]));
                    }
                    let side = &scoreboard.sides[team as usize];
                    let shown = if game.conditions.aggregate_runs || side.note == "innings won" { row.len() - 1 } else { innings.len() };
                    prop_assert_eq!(&side.score, &row[shown]);
                }
            }
            MatchState::PocketCricket(_) => {
                prop_assert_eq!(body.legs.len(), innings.len());
                for (index, (section, innings)) in body.legs.iter().zip(innings).enumerate() {
                    check_innings(section, innings, record.state().place().busy || summary["finished"] == true);
                    let team = Team::from_word(innings["team"].as_str().unwrap()).unwrap() as usize;
                    if index < 2 * counted {
                        for scores in [&totals.rows[team][1], &scoreboard.sides[team].score] {
                            prop_assert_eq!(&innings["runs"], number(scores.split('&').nth(index / 2).unwrap()));
                        }
                    }
                }
            }
        }
    }
}
