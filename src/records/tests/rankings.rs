//! Who is best, who is a person, and what each has to be proud of.

use proptest::prelude::*;

use super::careers::{in_order, sides};
use crate::document::Id;
use crate::engine::{Outcome, PerTeam, Team};
use crate::games::{Format, GAMES};
use crate::library::{Aliases, MatchListing};
use crate::records::feats::Feat;
use crate::records::ranking::{Among, Measure, Ranking};
use crate::records::sides::Sides;
use crate::scorebook::Scorebook;
use crate::testing::play::{config, file, open, played_by};

/// Maya's Dealer scores 252 and Tom's Bludger 18, and then Gran's Dealer 24.
const FAMILY: &str =
    "in dealer,rowler teezer,six*6,caught,in bludger,six,time-up,in dealer,rowler grinner,single*4,time-up";

fn of(matches: impl IntoIterator<Item = Scorebook>) -> Sides {
    sides(&in_order(matches), &Aliases::default())
}

fn family() -> Scorebook {
    let mut family = file("quick-inc", FAMILY);
    family["version"] = 2.into();
    family["line_ups"] = serde_json::json!({
        "home": [{ "name": "Tom", "plays": ["bludger"] }, { "name": "Maya", "plays": ["dealer", "grinner"] }],
        "away": [{ "name": "Gran", "plays": ["dealer", "teezer"] }],
    });
    open(&family)
}

/// One a side, with no line-up. The home side scores so many sixes at 30 each, and the away side one.
fn single(home: &str, away: &str, sixes: usize) -> Scorebook {
    let script = format!("in wheeler,rowler grinner,six*{sixes},time-up,in wheeler,rowler grinner,six,time-up");
    let mut file = file("quick-inc", &script);
    (file["home"], file["away"]) = (home.into(), away.into());
    open(&file)
}

fn lines(sides: &Sides, among: Among, measure: usize) -> Vec<String> {
    let names = sides.names_among(among);
    let rows = sides.ranking(&names, &sides.measures(&names)[measure]).rows;
    rows.iter().map(|row| format!("{} {} {} ({})", row.place.unwrap_or(0), row.name, row.figure, row.note)).collect()
}

fn said(feats: &[Feat]) -> Vec<String> {
    feats.iter().map(|feat| format!("{}: {} {}", feat.label, feat.value, feat.detail).trim().to_owned()).collect()
}

#[test]
fn one_match_ranks_everyone_in_it_and_their_share_of_the_runs_splits_a_side() {
    let sides = of([family()]);
    assert_eq!(
        lines(&sides, Among::People, 0),
        ["1 Maya 100% (Won 1, lost 0)", "2 Tom 100% (Won 1, lost 0)", "3 Gran 0% (Won 0, lost 1)"]
    );
    assert_eq!(lines(&sides, Among::People, 1), ["1 Maya 252 (1 match)", "2 Gran 24 (1 match)", "3 Tom 18 (1 match)"]);
    assert_eq!(lines(&sides, Among::Sides, 1), ["1 Badgers 270 (1 match)", "2 Otters 24 (1 match)"]);
}

#[test]
fn one_lucky_win_takes_no_place_from_those_who_have_played_more() {
    let matches = [("Sam", "Dad", 2), ("Sam", "Dad", 3), ("Sam", "Dad", 0), ("Cousin", "Dad", 9)];
    let sides = of(matches.map(|(home, away, sixes)| single(home, away, sixes)));
    assert_eq!(
        lines(&sides, Among::People, 0),
        ["1 Sam 67% (Won 2, lost 1)", "2 Dad 25% (Won 1, lost 3)", "0 Cousin 100% (Won 1, lost 0)"]
    );
    let (people, measure) = (sides.names_among(Among::People), Measure::Wins);
    assert_eq!(sides.ranking(&people, &measure).footnote, "It takes 2 results to have a place.");
    assert_eq!(
        said(&sides.feats(&people, &measure, &sides.measures(&people))),
        ["Quick INC: 270 Cousin", "Most wins in a row: 2 Sam"]
    );
}

#[test]
fn a_name_is_a_side_only_once_it_has_had_a_line_up_and_never_if_it_is_in_a_club() {
    let mut sides = of([single("Sam", "Badgers", 2), family()]);
    let names = |sides: &Sides, among| {
        let mut names: Vec<String> = sides.names_among(among).iter().map(|&name| sides.names[name].clone()).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!([names(&sides, Among::People), names(&sides, Among::Sides)], ["Gran Maya Sam Tom", "Badgers Otters"]);
    sides.members = vec!["OTTERS".to_owned()];
    assert_eq!(names(&sides, Among::Sides), "Badgers");
}

#[test]
fn runs_are_ranked_only_under_the_same_rules_and_solo_players_have_no_wins_to_rank() {
    let solo = |script: &str, overs: Option<i32>| {
        let mut file = file("solo", &format!("{script},clean-bowled*10"));
        file["house_rules"] = serde_json::json!({ "overs": overs });
        open(&file)
    };
    let sides = of([solo("fast,four", None), solo("fast,big-hit", None), solo("fast,big-hit", Some(5))]);
    let measures = sides.measures(&sides.names_among(Among::People));
    assert_eq!(measures.iter().map(Measure::title).collect::<Vec<_>>(), ["Runs per innings"; 2]);
    assert_eq!(
        [lines(&sides, Among::People, 0), lines(&sides, Among::People, 1)],
        [["1 Badgers 5 (2 matches)"], ["1 Badgers 6 (1 match)"]]
    );
}

#[test]
fn a_match_in_play_or_played_for_both_sides_is_nobodys_result() {
    let in_play = played_by("quick-inc", "in dealer,rowler teezer,six", &["Kit"], &["Jo"]);
    assert_eq!(lines(&of([in_play]), Among::People, 0), ["0 Kit  (1 match · 42 runs)", "0 Jo  (1 match)"]);
    let both = of([played_by("quick-inc", FAMILY, &["Kit"], &["Kit"])]);
    assert_eq!(both.form(both.find("Kit").unwrap(), None), "");
}

#[test]
fn a_page_leads_with_no_nought_and_no_last_place() {
    let sides = of([family()]);
    let pride = |name| {
        let pride = sides.pride(sides.find(name).unwrap());
        [vec![pride.honour.unwrap_or(pride.played)], said(&pride.feats)].concat()
    };
    assert_eq!(pride("Maya"), ["Ranked 1st of 3", "Best leg: 252 Quick INC", "Wins: 1"]);
    assert_eq!(pride("Gran"), ["Played 1 match", "Best leg: 24 Quick INC", "Willows out: 1"]);
}

/// Home, how far on the away player is, the outcome, the format and the runs.
type Played = (usize, usize, usize, usize, i32);

fn results() -> impl Strategy<Value = Vec<Played>> {
    prop::collection::vec((0..6_usize, 1..6_usize, 0..3_usize, 0..7_usize, 0..900), 1..40)
}

fn ranked(results: &[Played]) -> Ranking {
    let formats: Vec<&Format> = GAMES.iter().flat_map(|game| game.formats).filter(|format| !format.solo).collect();
    let listing = |(&(home, on, outcome, format, runs), played): (&Played, i64)| {
        let teams = [home, (home + on) % 6].map(|player| format!("P{player}")).into();
        let outcome = [Outcome::Won(Team::Home), Outcome::Won(Team::Away), Outcome::Tied][outcome];
        let runs = Some(PerTeam { home: runs, away: 900 - runs });
        (
            Id::new(0),
            MatchListing::on_paper(formats[format % formats.len()], teams, outcome, runs, Some(played), "Club"),
        )
    };
    let sides = sides(&results.iter().zip(0..).map(listing).collect::<Vec<_>>(), &Aliases::default());
    sides.ranking(&sides.names_among(Among::People), &Measure::Wins)
}

fn by_name(ranking: Ranking) -> Vec<(String, Option<usize>, String)> {
    let mut rows: Vec<_> = ranking.rows.into_iter().map(|row| (row.name, row.place, row.figure)).collect();
    rows.sort();
    rows
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn no_format_size_of_score_or_order_of_play_changes_the_ranking(results in results(), format in 0..7_usize) {
        let other: Vec<Played> = results.iter().rev().map(|&(home, on, outcome, ..)| (home, on, outcome, format, 1)).collect();
        prop_assert_eq!(by_name(ranked(&results)), by_name(ranked(&other)));
    }

    #[test]
    fn winning_a_match_that_was_not_won_costs_no_place(mut results in results()) {
        let name = format!("P{}", results[0].0);
        let place = |results: &[Played]| ranked(results).rows.into_iter().find(|row| row.name == name).unwrap().place;
        let before = place(&results);
        results[0].2 = 0;
        prop_assert!(place(&results) <= before && place(&results).is_some() == before.is_some());
    }

    #[test]
    fn places_begin_at_one_and_follow_the_bars(results in results()) {
        let rows = ranked(&results).rows;
        prop_assert_eq!(rows[0].place, Some(1));
        for (pair, nth) in rows.windows(2).zip(2..).filter(|(pair, _)| pair[1].place.is_some()) {
            prop_assert!(pair[0].share >= pair[1].share && [pair[0].place, Some(nth)].contains(&pair[1].place));
        }
    }
}
