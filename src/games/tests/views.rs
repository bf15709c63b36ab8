//! Every view of a match tells the same score.

use proptest::prelude::*;
use serde_json::json;

use super::sheet_sums::number;
use crate::engine::{Outcome, Rules, Team};
use crate::file::tests::matches::matches_in;
use crate::games::{Game, MatchState};
use crate::library::{Aliases, Document, MatchListing};
use crate::records::bests;
use crate::records::sides::Sides;
use crate::report::chart::{Chart, ChartKind};
use crate::report::sheet::Extent;
use crate::report::table::Table;
use crate::scorebook::tests::amendments::amend_at_random;
use crate::scorebook::{Scorebook, blank_sheet};
use crate::testing::play::{Dice, config, enter, file, open, played, random_match, summary};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";

fn fault(text: &str) -> Vec<Scorebook> {
    matches_in(text.as_bytes()).into_iter().map(|opened| opened.ok().unwrap()).collect()
}

fn chases(record: &Scorebook) -> Vec<Chart> {
    record.report().charts().into_iter().filter(|chart| chart.kind == ChartKind::Chase).collect()
}

fn tables(matches: &[Scorebook]) -> Vec<Table> {
    let listings: Vec<MatchListing> = matches.iter().map(Document::listing).collect();
    bests::of(&listings.iter().collect::<Vec<_>>(), &Default::default(), |_| String::new())
        .into_iter()
        .flat_map(|game| [game.varied, game.tables].concat())
        .collect()
}

fn printed(record: &Scorebook) -> String {
    format!("{:?}", record.sheet("", Extent::Whole))
}

#[test]
fn the_chase_counts_a_shout_out_where_it_fell() {
    let [chase] = &chases(&fault(include_str!("../../../tests/faults/chart-shows-the-loser-ahead.json"))[0])[..] else {
        panic!("one innings")
    };
    assert_eq!(chase.series.iter().map(|series| &series.values[..]).collect::<Vec<_>>(), [&[0, 30, 10][..], &[0, 20]]);
}

#[test]
fn records_have_a_winning_chase_and_one_team_however_it_is_spelt() {
    assert_eq!(
        tables(&fault(include_str!("../../../tests/faults/records-omit-a-winning-chase.json")))[0].rows[0],
        ["Otters · Stop as soon as the target is passed", "12"]
    );
    let matches = fault(include_str!("../../../tests/faults/one-team-spelt-three-ways.json"));
    let listings: Vec<MatchListing> = matches.iter().map(Document::listing).collect();
    let aliases = Aliases::default();
    let sides = Sides::of(matches.iter().map(|each| &each.header.id).zip(&listings).collect(), &aliases);
    assert_eq!(sides.series("O'Neil's", "Otters"), "Series: O'Neil's won 3, Otters won 0.");
}

#[test]
fn house_rule_legs_stand_apart_in_a_players_words_and_abandoned_ones_set_no_best() {
    let mut varied = file("quick-inc", "in dealer,rowler teezer,six,time-up");
    varied["house_rules"] = json!({ "leg_seconds": 900 });
    let [varied] = &tables(&[open(&varied), played("quick-inc", "in dealer,rowler teezer,four,abandon")])[..] else {
        panic!("no table of plain legs")
    };
    assert_eq!(varied.rows, [["Badgers · 900 seconds a leg", "42"]]);
}

#[test]
fn a_leg_cut_short_says_so_and_wins_no_innings() {
    let conceded = played("rowly-poly", &format!("{OPENING},four,end-leg,{OPENING},six,concede away"));
    assert!(printed(&conceded).contains("30 · match conceded") && !printed(&conceded).contains("Innings 1: "));
    assert_eq!(conceded.scoreboard().sums.unwrap().rows, [["Badgers", "20", "0"], ["Otters", "30", "0"]]);

    let mut untimed = file("rowly-poly", &format!("{OPENING},abandon"));
    untimed["house_rules"] = json!({ "leg_seconds": 60 });
    assert!(printed(&open(&untimed)).contains("0 · abandoned") && !printed(&open(&untimed)).contains("Seconds"));
}

#[test]
fn no_winner_is_announced_while_the_last_delivery_is_disputed() {
    let challenged = played("bang-bang-crumble", &format!("{OPENING},four,time-up,{OPENING},six,time-up,challenge"));
    for record in [challenged, played("ashes", "fast,four,clean-bowled*40,review")] {
        assert_eq!((record.scoreboard().outcome, record.listing().result.outcome), (None, None));
        assert!(
            record.listing().standing.starts_with("The result waits") && record.sheet("", Extent::Whole).unfinished
        );
        assert_eq!(summary(&record)["finished"], true);
    }
}

#[test]
fn the_ashes_shows_the_reviews_left_and_offers_an_innings_win() {
    let mut record = played("ashes", "clean-bowled*10,fast,big-hit,clean-bowled*11,review,fast,clean-bowled*9");
    assert_eq!(record.scoreboard().sides[0].note, "1 review");
    assert_eq!(record.pad(0).rows[0].keys[0].label, "End it: an innings win for Otters");
    enter(&mut record, "innings-win", 0).unwrap();
    assert_eq!(record.report().standing(), "Otters won by an innings and 6 runs");
    assert_eq!(record.scoreboard().sides[0].note, "");
    enter(&mut record, "adjust home 7", 0).unwrap();
    assert_eq!(record.state().outcome(), None);
}

#[test]
fn a_ball_has_one_name_and_a_wicket_falls_at_the_adjusted_score() {
    let record = played(
        "ashes",
        "no-ball,four,fast,dot,adjust home 10,no-ball,dot,fast,dot,clean-bowled,review,fast,adjust home 1",
    );
    let innings = &record.sheet("", Extent::Whole).body.legs[0];
    assert_eq!(innings.tables[0].notes[1].replace('\u{A0}', " "), "Fall of wickets: 1-16 (Batter 1, 0.3 ov).");
    assert!(
        innings.notes[0].starts_with("? Over 1, ball 3: Badgers reviewed")
            && innings.notes[3].starts_with("After over 1, ball 3:")
    );
    assert!(innings.grids[0].lines[0].marks[4].spoken.starts_with("Over 1, ball 3."));
    assert!(innings.grids[0].lines[0].marks[0].spoken.starts_with("Over 1, no ball."));
    assert_eq!(innings.grids[0].lines[0].aside, "17/1");
    assert_eq!(played("standard", "fast,in-the-air,shot-at-stumps,lbw").replay().consequence(), "Not out");
}

#[test]
fn a_stranger_can_read_who_challenged_who_gained_and_who_ran_out() {
    let record = played(
        "rowly-poly",
        &format!("{OPENING},six,challenge,penalty,four,challenge,umpire-upheld,run+,single,ran-out"),
    );
    let body = record.sheet("", Extent::Whole).body;
    assert_eq!(
        body.legs[0].notes,
        [
            "?1 Otters challenged Six: failed, 10 runs to Badgers.",
            "?2 Otters challenged Four: succeeded, so a dot (umpire).",
            "†3 Bludger ran out."
        ]
    );
    assert_eq!(body.result.notes, ["Each team began with 6 tokens. Left: 8 for Badgers, 4 for Otters."]);
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn each_chase_ends_on_its_total_and_the_records_are_the_sum_of_the_sheets(seed: u64) {
        let mut dice = Dice(seed);
        let mut record = random_match(&mut dice);
        if let Some((_, amended)) = amend_at_random(&record, &mut dice).filter(|_| dice.below(2) == 0) {
            record.amend(&amended, 0).unwrap();
        }
        _ = enter(&mut record, dice.pick::<&str>(&["concede away", "abandon", "shout-out home", "adjust home 9", "note -"]), 0);

        // Each team's total in each innings, as the exported summary gives it.
        let summary = summary(&record);
        let innings = summary["innings"].as_array().unwrap();
        let (kind, totals): (bool, Vec<[i64; 2]>) = match record.state() {
            MatchState::ItsNotCricket(state) => {
                (state.conditions.aggregate_runs, innings.iter().map(|each| ["home", "away"].map(|team| each[team].as_i64().unwrap())).collect())
            }
            MatchState::PocketCricket(_) => {
                let runs = |pair: &[serde_json::Value], team: &str| pair.iter().filter(|each| each["team"] == team).map(|each| each["runs"].as_i64().unwrap()).sum();
                (true, innings.chunks(2).map(|pair| ["home", "away"].map(|team| runs(pair, team))).collect())
            }
        };
        for chase in chases(&record) {
            let which = chase.title.chars().find_map(|c| c.to_digit(10)).unwrap_or(1) as usize - 1;
            for series in &chase.series {
                let counted = &totals[if kind { 0 } else { which }..=which];
                let total: i64 = counted.iter().map(|each| each[series.team as usize]).sum();
                prop_assert_eq!(i64::from(*series.values.last().unwrap()), total, "{}", chase.title);
            }
        }

        let counted = record.report().innings_at_stumps().unwrap_or(usize::MAX);
        let (result, sheet) = (record.listing().result, record.sheet("", Extent::Whole));
        for &team in Team::ALL {
            prop_assert_eq!(i64::from(result.runs[team]), totals.iter().take(counted).map(|each| each[team as usize]).sum::<i64>());
        }
        let mut on_the_sheet: Vec<i64> = sheet.body.legs.iter().map(|leg| number(&leg.score)).collect();
        let was_cut_short = sheet.unfinished || record.log().iter().any(|entry| ["concede", "abandon", "stumps"].iter().any(|end| entry.to_string().starts_with(end)));
        prop_assert!(on_the_sheet.len() - result.legs.len() <= usize::from(was_cut_short));
        on_the_sheet.truncate(result.legs.len());
        prop_assert_eq!(&result.legs.iter().map(|leg| i64::from(leg.runs)).collect::<Vec<_>>(), &on_the_sheet);
        on_the_sheet.retain(|_| result.outcome != Some(Outcome::Abandoned));
        let best = tables(&[record]).into_iter().find(|table| table.caption.starts_with("Best"));
        prop_assert_eq!(best.map(|table| number(&table.rows[0][1])), on_the_sheet.into_iter().max());
    }
}

#[test]
fn the_sheet_is_signed_by_the_teams_names_and_a_blank_one_by_home_and_away() {
    let signers = |format| played(format, "note Rain").sheet("", Extent::Whole).body.signers;
    assert_eq!(signers("quick-inc"), ["Umpire", "Badgers captain", "Otters captain"]);
    assert_eq!(signers("standard"), ["Scorer", "Badgers", "Otters"]);
    assert_eq!(blank_sheet(Game::first().first_format()).body.signers, ["Umpire", "Home captain", "Away captain"]);
}
