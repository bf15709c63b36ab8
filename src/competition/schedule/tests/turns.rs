//! Schedules for one sitting: a set number of matches each, turns on boards, and groups kept apart.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use crate::competition::{Calendar, Fixture, Plan, Shape, Standings, TeamId};
use crate::engine::Team;
use crate::testing::organiser::{Phone, case, day, from_bytes, of_size};

fn league() -> Plan {
    Plan::new(Shape::League)
}

fn teams_of(fixtures: &[Fixture]) -> HashSet<TeamId> {
    fixtures.iter().flat_map(|fixture| [fixture.home, fixture.away]).collect()
}

#[test]
fn with_matches_each_everyone_meets_that_many_others_evenly_at_home_and_away() {
    for teams in 2..=32 {
        for each in Plan::possible_matches_each(teams) {
            let plan = Plan { matches_each: Some(each), ..league() };
            let rounds = of_size(plan.clone(), teams).standings().league_as_drawn();
            let all = rounds.concat();
            assert_eq!(all.iter().map(|&fixture| plan.key(fixture)).collect::<HashSet<_>>().len(), teams * each / 2);
            assert!(
                rounds.len() <= each + teams % 2 && rounds.iter().all(|round| teams_of(round).len() == 2 * round.len())
            );
            for team in (0..teams as u32).map(TeamId) {
                let [home, away] = [Team::Home, Team::Away]
                    .map(|side| all.iter().filter(|fixture| fixture.team(side) == team).count());
                assert!(home + away == each && home.abs_diff(away) <= 1, "{each} each for {teams}");
            }
        }
    }
}

fn turns_of(standings: &Standings) -> Vec<Vec<Fixture>> {
    standings.league_turns().into_iter().map(|turn| turn.into_iter().flatten().collect()).collect()
}

fn assert_turns_are_sound(standings: &Standings) {
    let plan = &standings.competition.plan;
    let what = format!("{} teams, {plan:?}", standings.competition.teams.len());
    let boards = plan.boards.unwrap();
    let rounds = standings.league_as_drawn();
    let turns = turns_of(standings);
    let dealt = turns.concat();
    assert_eq!(dealt.len(), rounds.concat().len(), "{what}");
    assert_eq!(dealt.iter().copied().collect::<HashSet<_>>(), rounds.concat().into_iter().collect(), "{what}");
    assert!(turns.iter().all(|turn| turn.len() <= boards && teams_of(turn).len() == 2 * turn.len()), "{what}");
    let fewest = dealt.len().div_ceil(boards).max(rounds.len());
    assert!(turns.len() <= fewest + 1, "{} turns, not {fewest}: {what}", turns.len());

    let mut last_played = HashMap::new();
    let mut waits = Vec::new();
    for (number, turn) in turns.iter().enumerate() {
        waits
            .extend(teams_of(turn).into_iter().filter_map(|team| Some(number - last_played.insert(team, number)? - 1)));
    }
    if plan.groups == 1 {
        let turns_a_round = (standings.competition.teams.len() / 2).div_ceil(boards);
        let longest = waits.iter().copied().max().unwrap_or(0);
        assert!(longest <= 3 * turns_a_round, "a wait of {longest}: {what}");
    }
    // A group of three beside a group of two has no other match to put between its own.
    if boards == 1 && standings.competition.teams.len() >= 5 + usize::from(plan.groups > 1) {
        assert!(!waits.contains(&0), "twice running: {what}");
    }
}

#[test]
fn turns_are_few_and_fair_for_every_size_and_number_of_boards() {
    for teams in 2..=32_usize {
        for boards in 1..=16 {
            // Each size meets every other setting on some number of boards.
            let groups = (1 + (teams + boards) % 8).min(teams / 2);
            let possible = Plan::possible_matches_each(teams);
            let plan = Plan { boards: Some(boards), ..league() };
            let meetings = 1 + usize::from(boards % 3 == 2);
            for plan in [
                Plan { meetings, ..plan.clone() },
                Plan { matches_each: Some(possible[(7 * boards) % possible.len()]), ..plan.clone() },
                Plan { shape: Shape::LeagueAndFinals, groups, meetings, ..plan }.fitted_to(teams),
            ] {
                assert_turns_are_sound(&of_size(plan, teams).standings());
            }
        }
    }
}

#[test]
fn where_rounds_have_dates_a_turn_keeps_within_its_round() {
    let mut book = of_size(Plan { boards: Some(2), ..league() }, 10);
    book.opening.calendar = Some(Calendar { first: day("2027-01-05"), every_days: 7 });
    let standings = book.standings();
    let rounds_of =
        |turn: &Vec<Fixture>| turn.iter().map(|&fixture| standings.round_of(fixture)).collect::<HashSet<_>>().len();
    assert_eq!(turns_of(&standings).iter().map(rounds_of).collect::<Vec<_>>(), [1; 27]);
}

#[test]
fn groups_are_kept_apart_and_the_best_seeds_have_the_byes() {
    for groups in 2..=8 {
        for finalists in (groups..=16).step_by(groups) {
            let plan = Plan { groups, finalists, groups_apart: true, ..Plan::new(Shape::LeagueAndFinals) };
            let standings = of_size(plan, 32).standings();
            let places = standings.seed_places();
            let lines: Vec<usize> = standings.draw[0]
                .iter()
                .flat_map(|pairing| pairing.seeds.map(|seeds| [seeds.home, seeds.away]).unwrap())
                .collect();
            let what = format!("{finalists} from {groups}: {lines:?}");
            assert_eq!(lines.iter().collect::<HashSet<_>>().len(), lines.len(), "{what}");
            for pair in lines.chunks(2) {
                match places.get(pair[1]) {
                    Some(away) => assert_ne!(places[pair[0]].0, away.0, "{what}"),
                    None => assert!(pair[0] < lines.len() - finalists, "{what}"),
                }
            }
            let is_upper = |seed: usize| lines[..lines.len() / 2].contains(&seed);
            assert!(
                finalists == groups || (0..groups).all(|first| is_upper(first) != is_upper(first + groups)),
                "{what}"
            );
        }
    }
}

#[test]
fn the_file_has_the_turns_and_names_a_setting_that_cannot_be_played() {
    let with = |fields: serde_json::Value| {
        let mut file = case("not-begun");
        file["teams"] = json!(["A", "B", "C", "D", "E"]);
        fields.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
        file
    };
    let export = Phone::with(&with(json!({ "boards": 3, "matches_each": 2 }))).export();
    assert_eq!([&export["version"], &export["boards"], &export["matches_each"]], [4, 3, 2]);
    let turns = export["summary"]["turns"].as_array().unwrap();
    assert!(turns.len() == 3 && turns.iter().all(|turn| turn[0]["home"].is_string() && turn.get(2).unwrap().is_null()));
    for (fields, cause) in [
        (json!({ "boards": 0 }), "from 1 to 16"),
        (json!({ "boards": "four" }), "“boards” field must be a whole number"),
        (json!({ "matches_each": 3 }), "5 teams cannot play 3 each"),
        (json!({ "matches_each": 2, "meetings": 2 }), "a league of one meeting"),
    ] {
        let problem = from_bytes(with(fields).to_string().as_bytes()).err().unwrap().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}
