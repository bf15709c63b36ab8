//! What the pad, the scoreboard and the records say.

use super::play::{file, open, played};
use crate::report::records::{Played, tables};
use crate::report::sheet::Extent;
use crate::report::{self, words};

#[test]
fn limits_are_flagged_before_they_bite() {
    let flags = |format, script| report::of(&played(format, script)).board().flags;
    assert_eq!(flags("rowly-poly", "in wheeler,in bludger,rowler grinner,dot*18"), ["Grinner: 2 left in this spell"]);
    assert_eq!(flags("holy-moly", "in dealer,in dealer,rowler grinner,dot*13"), ["Dealer: 2 to NoD"]);
    let owing = "in dicer,in bludger,rowler grinner,dot*20,rowler teezer,dot*20,rowler grinner,dot*3";
    assert_eq!(flags("rowly-poly", owing), ["Cruiser owes 5"]);
    assert_eq!(flags("ashes", "no-ball"), ["FREE HIT: only a run out counts"]);
}

#[test]
fn the_pad_says_whose_choice_the_rowler_is() {
    let question =
        |script: &str| report::of(&played("rowly-poly", &format!("in wheeler,in bludger{script}"))).pad().question;
    assert_eq!(question(""), "Wheeler: choose the Rowler");
    assert_eq!(question(",rowler grinner,single"), "Rowl the Grinner dice · Otters may change");
    assert_eq!(question(",rowler grinner,caught,in dealer"), "Rowl the Grinner dice · Dealer may change");
    assert_eq!(question(",rowler grinner,dot*20"), "Otters: change the Rowler");
    assert_eq!(question(",rowler grinner,edge,fielder"), "Rowl the Fielder dice · Otters");
}

#[test]
fn the_board_shows_the_target_and_the_consequence() {
    let record = played("quick-inc", "in wheeler,rowler grinner,six,time-up,in wheeler,rowler grinner,four");
    assert_eq!(report::of(&record).board().situation, "Otters need 11 to win");
    assert_eq!(report::of(&record).consequence("four"), "Four: 4 × 5 = 20");
}

#[test]
fn four_singles_on_run_plus_are_not_a_four() {
    let record = played("rowly-poly", "in wheeler,in bludger,rowler grinner,four,run+,single*4,stop");
    let report = report::of(&record);
    assert_eq!(report.consequence("stop"), "Run+: 4 × 5 = 20");
    assert_eq!(report.sheet(Extent::Whole).legs[0].tables[1].rows[4], ["Wheeler", "2", "8", "1", "0", "2"]);
}

#[test]
fn records_count_a_team_at_home_or_away_however_it_is_capitalised() {
    let won_by_first = "in wheeler,rowler grinner,six,time-up,in wheeler,time-up";
    let mut reverse = file("quick-inc", won_by_first);
    (reverse["home"], reverse["away"], reverse["first"]) = ("OTTERS".into(), "badgers".into(), "away".into());
    let matches = [played("quick-inc", won_by_first), open(&reverse), played("quick-inc", "in dealer")]
        .map(|record| Played::of(&record, String::new()));
    let games = tables(&matches.iter().collect::<Vec<_>>());
    let [teams, pairs, best] = games[0].1.as_slice() else { panic!("three tables") };
    assert_eq!(teams.rows, [["Badgers", "2", "2", "0", "0"], ["Otters", "2", "0", "2", "0"]]);
    assert_eq!(pairs.rows, [["Badgers v Otters", "2", "2", "0", "0"]]);
    assert_eq!(best.rows[0], ["Badgers", "30"]);
}

#[test]
fn file_names_keep_the_teams_but_nothing_that_a_system_forbids() {
    let mut named = file("quick-inc", "");
    (named["home"], named["away"]) = ("../O'Neil & $ons <b>".into(), "🦦".repeat(60).into());
    let stem = words::file_stem(&open(&named).setup, "2026-12-25");
    assert!(stem.starts_with("_O'Neil & $ons _b_ v 🦦") && stem.len() < 200, "{stem}");
}
