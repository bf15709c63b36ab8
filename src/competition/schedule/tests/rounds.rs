//! Who meets whom and when, and how that stays put as teams and dates change.

use std::collections::HashSet;

use serde_json::json;

use crate::competition::commands;
use crate::competition::reports::Preview;
use crate::competition::reports::choices;
use crate::competition::reports::league_table;
use crate::competition::reports::wording;
use crate::competition::{Calendar, Change, Day, Fault, Fixture, Plan, Shape, Standings, TeamId};
use crate::testing::organiser::{Phone, case, day, json, league, of_size, runs};

/// That each pair in a group meets as often as it should, nobody plays twice in a round, and home and away are in balance.
fn assert_is_a_league(standings: &Standings, what: &str) {
    let meetings = standings.competition.plan.meetings;
    let rounds = standings.league_as_drawn();
    for round in &rounds {
        let playing: HashSet<TeamId> = round.iter().flat_map(|fixture| [fixture.home, fixture.away]).collect();
        assert_eq!(playing.len(), 2 * round.len(), "{what}");
    }
    let all: Vec<Fixture> = rounds.concat();
    let distinct: HashSet<_> = all.iter().map(|&fixture| standings.competition.plan.key(fixture)).collect();
    let pairs: usize = standings.tables.iter().map(|table| table.rows.len() * (table.rows.len() - 1) / 2).sum();
    assert_eq!((all.len(), distinct.len()), (meetings * pairs, meetings * pairs), "{what}");
    for table in &standings.tables {
        for row in &table.rows {
            let its_fixtures: Vec<&Fixture> = all.iter().filter(|fixture| fixture.has(row.team)).collect();
            assert!(
                its_fixtures.iter().all(|each| table.rows.iter().filter(|other| each.has(other.team)).count() == 2),
                "{what}"
            );
            let at_home = its_fixtures.iter().filter(|each| each.home == row.team).count();
            assert!(at_home.abs_diff(its_fixtures.len() - at_home) <= 1, "{what}");
        }
    }
}

fn titles(standings: &Standings) -> Vec<String> {
    (0..standings.rounds.len()).map(|round| wording::round_title(standings, round)).collect()
}

#[test]
fn every_league_has_each_pair_meet_in_the_fewest_rounds_with_home_and_away_in_balance() {
    for (teams, meetings) in (2..=32).flat_map(|teams| [(teams, 1), (teams, 2)]) {
        for groups in Plan::possible_groups(teams) {
            let plan = Plan { meetings, groups, finalists: groups.max(2), ..Plan::new(Shape::LeagueAndFinals) };
            let standings = of_size(plan, teams).standings();
            let what = format!("{teams} teams, {meetings} meetings, {groups} groups");
            assert_is_a_league(&standings, &what);
            let largest = standings.tables.iter().map(|table| table.rows.len()).max().unwrap();
            assert_eq!(standings.league_as_drawn().len(), meetings * (largest - 1 + largest % 2), "{what}");
        }
    }
}

#[test]
fn a_late_team_moves_nothing_played_and_brings_nothing_forward() {
    for (teams, meetings, played) in
        (2..=14).chain([31]).flat_map(|teams| [(teams, 1, 1), (teams, 1, teams / 2), (teams, 2, 2)])
    {
        let mut phone = Phone::starting(of_size(Plan { meetings, ..Plan::new(Shape::League) }, teams));
        for round in 0..played {
            phone.enter(phone.standings().rounds[round].fixtures[0], runs(2, 1));
        }
        let before = phone.standings();
        phone.try_to(|_, standings| commands::join(standings, "Owls", day("2027-01-01"))).unwrap();
        let after = phone.standings();
        let what = format!("{teams} teams, {meetings} meetings, {played} rounds played");
        assert_is_a_league(&after, &what);
        assert_eq!(before.rounds[..played], after.rounds[..played], "{what}");
        for fixture in before.fixtures() {
            let round = after.round_of(fixture).unwrap();
            assert!(
                round >= before.round_of(fixture).unwrap() && after.rounds[round].fixtures.contains(&fixture),
                "{what}"
            );
        }
        // The newcomer needs a round for each of its matches.
        assert!(after.rounds.len() <= played + meetings * teams + meetings + 1, "{what}: {}", after.rounds.len());
    }
}

#[test]
fn a_seventh_team_leaves_january_as_it_was_and_is_shown_first() {
    let mut phone = Phone::with(&json("faults/late-seventh-team"));
    let before = phone.standings();
    assert_eq!(
        commands::join(&before, " ALDERS", day("2027-01-14")),
        Err(Fault::SameName("Alders".into(), "ALDERS".into()))
    );
    phone.try_to(|_, standings| commands::join(standings, "Gorse", day("2027-01-20"))).unwrap();
    let after = phone.standings();
    assert_eq!((&after.rounds[..3], wording::size(&after).as_str()), (&before.rounds[..3], "21 matches in 9 rounds"));
    assert_eq!(wording::round_title(&after, 0), "Round 1 · Tue 5 Jan 2027");
    let preview = Preview::of(&before, &after).unwrap();
    assert_eq!(preview.lines, ["It becomes 21 matches in 9 rounds.", "What has been played stays as it is."]);
    assert_eq!(preview.rounds[0].heading, "Round 4 · Tue 26 Jan 2027");
    assert_eq!(phone.shown(league(0, 5)), "Alders 20 beat Firs 10");

    let gorse = after.competition.teams[6].id;
    phone.enter(after.fixtures().find(|fixture| fixture.has(gorse)).unwrap(), runs(1, 2));
    assert_eq!(phone.reverse("Gorse joined"), Err(Fault::HasPlayed));
    assert_eq!(
        commands::join(&Phone::with(&case("two-groups")).standings(), "Ferrets", day("2027-01-01")),
        Err(Fault::TooLateToJoin)
    );
}

#[test]
fn a_new_team_takes_a_leavers_place_and_nothing_moves() {
    let mut phone = Phone::with(&case("two-groups"));
    let before = phone.standings();
    phone.change(|standings| commands::leave(standings, TeamId(1)));
    phone.try_to(|_, standings| commands::take_over(standings, TeamId(1), "Ferrets")).unwrap();
    let after = phone.standings();
    assert_eq!((&after.rounds, &after.tables), (&before.rounds, &before.tables));
    assert!(
        league_table::all(&after)[1]
            .notes
            .contains(&"Ferrets took the place of Otters, and the results until then.".to_owned())
    );
    phone.reverse("Ferrets took").unwrap();
    assert!(
        phone.standings().competition.has_left(TeamId(1)) && phone.standings().competition.team(TeamId(1)) == "Otters"
    );
}

#[test]
fn before_its_first_result_a_team_can_be_removed_in_any_shape() {
    let groups = Plan { groups: 2, ..Plan::new(Shape::LeagueAndFinals) };
    for plan in [Plan::new(Shape::League), Plan::new(Shape::KnockOut), Plan::new(Shape::LeagueAndFinals), groups] {
        let mut phone = Phone::starting(of_size(plan.clone(), 4));
        phone.try_to(|_, standings| commands::remove(standings, TeamId(1))).unwrap();
        let file = phone.export();
        assert_eq!(file["teams"], json!(["Team 0", "Team 2", "Team 3"]));
        let fixture = phone.standings().fixtures().next().unwrap();
        phone.enter(fixture, runs(2, 1));
        assert!(phone.shown(fixture).contains("beat"));
        assert_eq!(commands::remove(&phone.standings(), fixture.home), Err(Fault::HasPlayed));
        assert_eq!(phone.reverse("Team 1 removed"), Err(Fault::PlayedWouldMove), "{plan:?}");

        let mut begun = Phone::starting(of_size(plan, 6));
        let fixture = begun.standings().fixtures().next().unwrap();
        begun.enter(fixture, runs(2, 1));
        let idle = (0..6).map(TeamId).find(|&team| !fixture.has(team)).unwrap();
        begun.try_to(|_, standings| commands::remove(standings, idle)).unwrap();
        let after = begun.standings();
        assert!(after.rounds[0].fixtures.contains(&fixture) && after.fixtures().all(|each| !each.has(idle)));
        assert_eq!(choices::team_lines(&after).len(), 5);
    }
    assert_eq!(commands::remove(&of_size(Plan::new(Shape::League), 2).standings(), TeamId(0)), Err(Fault::TooFewTeams));
}

#[test]
fn a_week_is_skipped_and_a_round_to_come_redated_but_not_one_that_was_played() {
    let mut phone = Phone::with(&json("faults/late-seventh-team"));
    assert_eq!(
        [commands::skip_week(&phone.standings(), 1), commands::redate(&phone.standings(), 1, None)],
        [Err(Fault::RoundPlayed), Err(Fault::RoundPlayed)]
    );
    for _ in 0..2 {
        phone.try_to(|_, standings| commands::skip_week(standings, 2)).unwrap();
    }
    phone.try_to(|_, standings| commands::redate(standings, 3, Some(day("2027-02-11")))).unwrap();
    let expected = ["Tue 5 Jan", "Tue 12 Jan", "Tue 2 Feb", "Thu 11 Feb", "Tue 16 Feb"];
    let expected: Vec<String> =
        expected.iter().zip(1..).map(|(day, round)| format!("Round {round} · {day} 2027")).collect();
    assert_eq!(titles(&phone.standings()), expected);
    let mut file = phone.export();
    file["history"].take();
    assert_eq!(titles(&Phone::with(&file).standings()), expected);

    let before = phone.standings();
    phone.change(|_| Change::Dates { calendar: Some(Calendar { first: day("2027-01-05"), every_days: 14 }) });
    assert_eq!(
        Preview::of(&before, &phone.standings()).unwrap().lines,
        ["Round 2: Tue 12 Jan 2027 becomes Tue 19 Jan 2027."]
    );
}

#[test]
fn a_postponed_fixture_does_not_hold_up_its_round() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 3));
    phone.change(|_| Change::Dates { calendar: Some(Calendar { first: day("2028-02-29"), every_days: 7 }) });
    let fixtures: Vec<Fixture> = phone.standings().fixtures().collect();
    phone.change(|_| Change::Postpone { fixture: fixtures[0].reversed(), until: Day::parse("2028-04-01") });
    let standings = phone.standings();
    assert_eq!(wording::round_title(&standings, standings.next_round().unwrap()), "Round 2 · Tue 7 Mar 2028");
    assert_eq!(wording::remark(&standings, fixtures[0]), "Postponed to Sat 1 Apr 2028");
    fixtures[1..].iter().for_each(|&fixture| phone.enter(fixture, runs(1, 1)));
    assert_eq!(phone.standings().next_round(), Some(0));
    assert_eq!(["2027-02-29", "2027-13-01", "5 Jan", ""].map(Day::parse), [None; 4]);
}
