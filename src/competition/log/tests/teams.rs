//! Teams that come and go, on one phone or while another plays, and what the organiser is told.

use crate::competition::commands;
use crate::competition::reports::bulletin;
use crate::competition::reports::wording;
use crate::competition::{Calendar, Change, Fault, Fixture, Plan, Shape, Standings, TeamId};
use crate::testing::organiser::{Phone, day, of_size, runs};

/// One phone makes `change` while another enters a result for the first fixture without Team 1. Then they exchange.
fn crossed(shape: Shape, teams: usize, change: fn(&Standings) -> Result<Change, Fault>) -> (Phone, Standings, Fixture) {
    let mut here = Phone::starting(of_size(Plan::new(shape), teams));
    let mut there = Phone::with(&here.export());
    let fixture = there.standings().fixtures().find(|fixture| !fixture.has(TeamId(1))).unwrap();
    here.try_to(|_, standings| change(standings)).unwrap();
    there.enter(fixture, runs(2, 1));
    let played = there.standings();
    there.import(&here.export());
    here.import(&there.export());
    assert_eq!((here.standings(), here.asked()), (there.standings(), there.asked()));
    assert!(!played.moves_what_was_played(&here.standings()));
    assert!(wording::result_line(&here.standings(), fixture).contains(" 2 beat "));
    (here, played, fixture)
}

fn join(standings: &Standings) -> Result<Change, Fault> {
    commands::join(standings, "Hares", day("2027-01-01"))
}

fn remove(standings: &Standings) -> Result<Change, Fault> {
    commands::remove(standings, TeamId(1))
}

#[test]
fn a_league_takes_a_change_of_teams_from_one_phone_round_what_another_played() {
    for teams in 4..=7 {
        for (change, rows) in [(join as fn(&Standings) -> _, teams + 1), (remove, teams - 1)] {
            let (mut phone, ..) = crossed(Shape::League, teams, change);
            let merged = phone.standings();
            assert_eq!((phone.asked().len(), wording::matches(&merged)), (0, rows * (rows - 1) / 2));
            phone.enter(merged.fixtures().last().unwrap(), runs(5, 1));
            assert_eq!(phone.standings().rounds, merged.rounds);
        }
    }
}

#[test]
fn a_cup_keeps_its_draw_until_the_organiser_chooses() {
    for (change, teams) in [(join as fn(&Standings) -> _, 7), (remove, 5)] {
        let (mut keeps, played, _) = crossed(Shape::KnockOut, 6, change);
        keeps.choose(0);
        assert!(keeps.asked().is_empty() && !played.moves_what_was_played(&keeps.standings()));

        let (mut redraws, ..) = crossed(Shape::KnockOut, 6, change);
        redraws.choose(1);
        let competition = redraws.standings().competition;
        assert_eq!((redraws.asked().len(), competition.teams.len(), competition.results.len()), (0, teams, 1));
    }
}

#[test]
fn a_new_draw_names_each_result_that_it_would_put_out() {
    let (phone, _, fixture) = crossed(Shape::KnockOut, 4, remove);
    assert!(!fixture.has(TeamId(1)));
    let redraw = phone.book().asked(&phone.standings())[0].answers[1].change.clone();
    assert!(phone.preview(&redraw).contains(&"“Team 0 2 beat Team 3 1” is kept, but no longer counts.".to_owned()));
}

#[test]
fn a_change_of_teams_says_what_else_it_alters() {
    let phone =
        Phone::starting(of_size(Plan { matches_each: Some(3), boards: Some(2), ..Plan::new(Shape::League) }, 6));
    assert_eq!(
        phone.preview(&join(&phone.standings()).unwrap())[1..],
        [
            "Matches for each team: 3 becomes 2, to suit the number of teams.",
            "The first matches change too. If they have begun, cancel, and tap Play has begun, under Boards."
        ]
    );
}

#[test]
fn a_round_is_not_moved_before_a_played_one_unannounced() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 4));
    phone.change(|_| Change::Dates { calendar: Some(Calendar { first: day("2027-01-05"), every_days: 7 }) });
    phone.enter(phone.standings().rounds[0].fixtures[0], runs(2, 1));
    let moved_to = |date| phone.preview(&commands::redate(&phone.standings(), 2, Some(day(date))).unwrap());
    assert!(moved_to("2027-01-06").is_empty());
    assert_eq!(
        moved_to("2027-01-04"),
        ["Round 3 · Mon 4 Jan 2027 would be before Round 1 · Tue 5 Jan 2027, which has been played."]
    );
}

#[test]
fn the_history_names_the_team_that_left_and_not_the_one_in_its_place() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 4));
    phone.change(|standings| commands::leave(standings, TeamId(1)));
    phone.try_to(|_, standings| commands::take_over(standings, TeamId(1), "Oaks")).unwrap();
    let lines: Vec<String> = phone.book().history(&phone.standings(), 9).into_iter().map(|line| line.text).collect();
    assert_eq!(lines, ["Oaks took the place of Team 1", "Team 1 left"]);
}

#[test]
fn what_is_shared_has_a_leavers_walkovers_and_every_round_of_a_cup() {
    let mut league = Phone::starting(of_size(Plan::new(Shape::League), 4));
    league.change(|standings| commands::leave(standings, TeamId(1)));
    assert!(bulletin::text(&league.standings()).contains("Walkover: Team 1 left"));

    let mut cup = Phone::starting(of_size(Plan::new(Shape::KnockOut), 4));
    while let Some(round) = cup.standings().next_round() {
        cup.standings().rounds[round].fixtures.iter().for_each(|&fixture| cup.enter(fixture, runs(2, 1)));
    }
    assert_eq!(bulletin::text(&cup.standings()).matches(" beat ").count(), 3);
}
