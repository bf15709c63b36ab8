//! A club: its table, its rounds as people come and go, and its file.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::competition::commands;
use crate::competition::reports::certificates;
use crate::competition::reports::csv;
use crate::competition::reports::league_table;
use crate::competition::reports::room;
use crate::competition::reports::wording;
use crate::competition::{Change, CompetitionBook, Fault, Plan, Shape, TeamId};
use crate::library::{Aliases, Index};
use crate::records::sides::Sides;
use crate::testing::organiser::{HOME_WINS, Phone, day, from_bytes, of_size, runs};

pub fn club(members: usize, boards: Option<usize>) -> Phone {
    Phone::starting(of_size(Plan { boards, ..Plan::new(Shape::Club) }, members))
}

pub fn play_a_round(phone: &mut Phone, date: &str) {
    phone.make_round(date);
    for fixture in phone.standings().rounds.pop().unwrap().fixtures {
        phone.enter(fixture, runs(100 - fixture.home.0 as i32 % 64, 100 - fixture.away.0 as i32 % 64));
    }
}

fn file(results: &[(usize, &str, &str, i32, i32)]) -> Value {
    let result = |&(round, home, away, ours, theirs): &(usize, &str, &str, i32, i32)| {
        let outcome = if ours > theirs { "home" } else { "away" };
        json!({ "stage": "league", "round": round, "home": home, "away": away, "outcome": outcome, "runs": { "home": ours, "away": theirs } })
    };
    json!({
        "version": 3, "kind": "competition", "name": "Club", "game": "its-not-cricket", "format": "quick-inc", "shape": "club",
        "teams": ["Ann", "Bob", "Cy", "Di", "Ed"], "results": results.iter().map(result).collect::<Vec<_>>(),
    })
}

#[test]
fn the_table_goes_by_averages_and_a_place_needs_a_third_of_the_keenests_matches() {
    let results = [
        (1, "Ann", "Bob", 10, 0),
        (2, "Bob", "Ann", 10, 0),
        (2, "Ann", "Bob", 30, 0),
        (3, "Cy", "Ann", 5, 0),
        (3, "Cy", "Bob", 5, 0),
        (4, "Di", "Bob", 90, 0),
    ];
    let phone = Phone::with(&file(&results));
    let table = phone.export()["summary"]["table"].take();
    let rows: Vec<Value> =
        table.as_array().unwrap().iter().map(|row| json!([row["team"], row["place"], row["played"]])).collect();
    assert_eq!(json!(rows), json!([["Cy", 1, 2], ["Ann", 2, 4], ["Bob", 3, 5], ["Di", null, 1], ["Ed", null, 0]]));
    assert!(csv::table(&phone.standings()).contains("Di"));
    let certificates = certificates::all(&phone.standings(), false);
    assert_eq!(
        certificates.iter().map(|certificate| certificate.name.as_str()).collect::<Vec<_>>(),
        ["Ann", "Bob", "Cy", "Di"]
    );
}

#[test]
fn the_next_round_is_among_those_present_and_plays_whoever_was_not_at_the_last() {
    let mut file = file(&[(1, "Ann", "Bob", 10, 0)]);
    file["present"] = json!(["Ann", "Bob", "Cy"]);
    file["rested"] = json!([{ "team": "Ann", "round": 2 }, { "team": "Cy", "round": 1 }]);
    let next = Phone::with(&file).export()["summary"]["next_round"].take();
    assert_eq!(next, json!([{ "home": "Bob", "away": "Cy" }]));
}

#[test]
fn nobody_meets_twice_or_rests_twice_until_they_must() {
    let mut phone = club(9, None);
    (0..4).for_each(|_| play_a_round(&mut phone, "2027-01-07"));
    let standings = phone.standings();
    let pairs: HashSet<_> =
        standings.fixtures().map(|fixture| [fixture.home.min(fixture.away), fixture.home.max(fixture.away)]).collect();
    let rested: HashSet<TeamId> = standings.rounds.iter().flat_map(|round| standings.resting(round)).collect();
    assert_eq!([pairs.len(), rested.len()], [16, 4]);
}

#[test]
fn a_round_that_is_made_does_not_move_and_each_day_has_its_own_table() {
    let mut phone = club(6, Some(2));
    play_a_round(&mut phone, "2027-01-07");
    phone.make_round("2027-01-14");
    let made = phone.standings().rounds;
    phone.change(|_| Change::Present { teams: vec![made[1].fixtures[0].home], here: false });
    phone.try_to(|_, standings| commands::welcome(standings, "Newcomer", day("2027-01-14"))).unwrap();
    phone.enter(made[0].fixtures[0], runs(0, 500));
    assert_eq!(phone.standings().rounds, made);

    phone.score(made[1].fixtures[1], HOME_WINS);
    let standings = phone.standings();
    assert_eq!(
        ["2027-01-07", "2027-01-14", "2027-01-21"].map(|date| league_table::of_day(&standings, day(date)).rows.len()),
        [4, 2, 0]
    );
    assert!(phone.shown(made[1].fixtures[1]).contains("30 beat"));
}

#[test]
fn a_members_name_typed_again_ticks_them_and_a_round_needs_two() {
    let mut phone = club(3, None);
    phone.change(|_| Change::Present { teams: vec![TeamId(0), TeamId(1)], here: false });
    assert_eq!(
        commands::make_round(&phone.standings(), day("2027-01-07"), Some(day("2027-01-07"))),
        Err(Fault::TooFewPresent)
    );
    phone.try_to(|_, standings| commands::welcome(standings, " team 1", day("2027-01-07"))).unwrap();
    assert_eq!(phone.export()["present"], json!(["Team 1", "Team 2"]));
}

#[test]
fn any_two_can_just_play_as_often_as_they_like_and_each_result_counts() {
    let mut phone = club(4, None);
    for date in ["2027-01-07", "2027-01-07", "2027-01-14"] {
        phone.try_to(|_, standings| commands::just_play(standings, TeamId(0), TeamId(1), day(date))).unwrap();
        let (fixture, _) = phone.standings().on_now()[0];
        phone.enter(fixture, runs(9, 1));
        assert_eq!(phone.shown(fixture), "Team 0 9 beat Team 1 1");
    }
    let standings = phone.standings();
    assert_eq!((standings.tables[0].rows[0].won, standings.rounds.len()), (3, 2));
    assert_eq!(
        phone.try_to(|_, now| commands::just_play(now, TeamId(0), TeamId(0), day("2027-01-14"))),
        Err(Fault::PlaysItself)
    );
}

#[test]
fn two_phones_that_each_make_a_round_keep_every_result_and_are_asked() {
    let mut here = club(6, None);
    let mut there = Phone::with(&here.export());
    there.change(|_| Change::Present { teams: vec![TeamId(0), TeamId(3)], here: false });
    play_a_round(&mut here, "2027-01-07");
    there.make_round("2027-01-07");
    there.enter(there.standings().rounds[0].fixtures[0], runs(1, 2));
    here.import(&there.export());
    assert_eq!((wording::progress(&here.standings()).as_str(), here.asked().len()), ("4 matches played", 1));
}

#[test]
fn results_from_paper_are_in_a_series_and_a_walkover_or_a_scored_match_is_not_counted_again() {
    let mut phone = club(2, None);
    (0..2).for_each(|_| play_a_round(&mut phone, "2027-01-07"));
    for is_walkover in [true, false] {
        phone.make_round("2027-01-07");
        let (fixture, _) = phone.standings().on_now()[0];
        match is_walkover {
            true => phone.change(|standings| commands::enter(standings, fixture, runs(1, 0), true)),
            false => _ = phone.score(fixture, HOME_WINS),
        }
    }
    let mut index = Index::<CompetitionBook>::load(&phone.library);
    while !index.is_checked() {
        index.check_next(&mut phone.library);
    }
    let (results, aliases) = (index.paper_results(), Aliases::default());
    let sides = Sides::of(results.iter().map(|(id, result)| (id, result)).collect(), &aliases);
    let page = sides.page(sides.find("Team 0").unwrap(), sides.find("Team 1"), |_| String::new());
    assert_eq!((page.form.as_str(), page.bests.len()), ("WW", 0));
}

#[test]
fn a_member_who_leaves_gives_nobody_a_win() {
    let mut phone = club(4, None);
    phone.make_round("2027-01-07");
    phone.change(|standings| commands::leave(standings, TeamId(0)));
    let standings = phone.standings();
    assert_eq!(wording::progress(&standings), "0 matches played");
    assert_eq!(room::screen(&standings, 0, Some(day("2027-01-07"))).boards.len(), 1);
}

#[test]
fn a_round_stays_past_midnight_until_it_is_over_and_then_a_new_day_asks_who_is_here() {
    let mut phone = club(4, None);
    phone.make_round("2027-01-07");
    let (made, next_day) = (phone.standings().rounds[0].fixtures.clone(), day("2027-01-08"));
    phone.enter(made[0], runs(2, 1));
    phone.try_to(|_, standings| commands::just_play(standings, made[0].home, made[0].away, next_day)).unwrap();
    let standings = phone.standings();
    assert_eq!((standings.rounds.len(), room::screen(&standings, 0, Some(next_day)).boards.len()), (1, 2));

    let next_week = day("2027-01-14");
    assert_eq!(commands::make_round(&standings, next_week, Some(day("2027-01-07"))), Err(Fault::RegisterNotSeen));
    assert!(commands::make_round(&standings, next_week, Some(next_week)).is_ok());
}

#[test]
fn a_file_with_no_history_keeps_its_order_of_matches() {
    let mut phone = club(6, Some(2));
    phone.make_round("2027-01-07");
    let first = phone.standings().rounds[0].fixtures[0];
    for _ in 0..2 {
        phone.try_to(|_, standings| commands::just_play(standings, first.home, first.away, day("2027-01-07"))).unwrap();
    }
    let made = phone.standings().rounds[0].fixtures.clone();
    [3, 1, 2].into_iter().for_each(|place| phone.enter(made[place], runs(10 + place as i32, 1)));
    let mut file = phone.export();
    file["history"].take();
    let lines = |standings: crate::competition::Standings| {
        standings.fixtures().map(|fixture| wording::result_line(&standings, fixture)).collect::<Vec<_>>()
    };
    assert_eq!(lines(Phone::with(&file).standings()), lines(phone.standings()));
}

#[test]
fn a_round_that_is_too_large_or_a_misspelt_kind_is_refused_by_name() {
    let problem = |file: &Value| {
        crate::testing::memory::said(crate::testing::memory::import(
            &mut crate::testing::memory::Memory::default().tab(),
            &file.to_string(),
            1,
        ))
    };
    assert!(from_bytes(file(&[(1, "Ann", "Bob", 10, 0); 200]).to_string().as_bytes()).is_ok());
    assert!(
        problem(&file(&[(1, "Ann", "Bob", 10, 0); 5000]))
            .ends_with("Round 1 has too many matches: the limit is 200 a round.")
    );

    let mut file = club(4, None).export();
    file["kind"] = json!("competiton");
    assert!(problem(&file).contains("Its kind, “competiton”, is not one that Rowl Call knows."));
    file["kind"].take();
    assert!(problem(&file).ends_with("Its “kind” field is missing."));
}
