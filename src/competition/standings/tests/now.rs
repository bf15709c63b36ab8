//! The page that a competition opens on, and what a club's members are called.

use std::collections::HashSet;

use super::club::{club, play_a_round};
use crate::competition::reports::now::{self, Now};
use crate::competition::reports::{Task, bulletin, choices, csv, league_table, tasks, wording};
use crate::competition::{Change, Fault, Fixture, Plan, Shape, TeamId, commands};
use crate::testing::organiser::{Phone, day, of_size, runs};

fn league(boards: Option<usize>, teams: usize) -> Phone {
    Phone::starting(of_size(Plan { boards, ..Plan::new(Shape::League) }, teams))
}

fn labels(now: &Now) -> Vec<&str> {
    now.tiles.iter().map(|tile| tile.label.as_str()).collect()
}

fn listed(now: &Now) -> Vec<Fixture> {
    let blocks = now.waiting.iter().chain([&now.latest]).flat_map(|block| &block.cards);
    now.tiles.iter().flat_map(|tile| &tile.card).chain(blocks).filter_map(|card| card.fixture).collect()
}

#[test]
fn whatever_is_played_or_postponed_something_is_due_and_nothing_is_listed_twice() {
    for shape in [Shape::League, Shape::KnockOut, Shape::LeagueAndFinals] {
        for boards in [None, Some(2)] {
            let mut phone = Phone::starting(of_size(Plan { boards, ..Plan::new(shape) }, 5));
            let fixture = phone.standings().rounds[0].fixtures[0];
            phone.change(|_| Change::Postpone { fixture, until: None });
            while !phone.standings().is_over() {
                let standings = phone.standings();
                let fixtures = listed(&now::of(&standings, None));
                assert_eq!(fixtures.iter().collect::<HashSet<_>>().len(), fixtures.len(), "{shape:?} {boards:?}");
                phone.enter(fixtures.into_iter().find(|&fixture| standings.is_due(fixture)).unwrap(), runs(2, 1));
            }
            assert_eq!(now::of(&phone.standings(), None).tiles, []);
        }
    }
}

#[test]
fn a_season_keeps_its_round_until_that_is_played_and_a_board_moves_on_at_once() {
    for (boards, headings) in [(None, ["Round 1", "Round 2"]), (Some(1), ["Turn 2", "Turn 3"])] {
        let mut phone = league(boards, 4);
        for heading in headings {
            let due = now::of(&phone.standings(), None).tiles.into_iter().find(|tile| tile.is_due);
            let fixture = due.and_then(|tile| tile.card?.fixture).unwrap();
            phone.enter(fixture, runs(2, 1));
            let now = now::of(&phone.standings(), None);
            let is_latest = now.latest.cards.first().is_some_and(|card| card.fixture == Some(fixture));
            assert_eq!((now.heading.as_str(), is_latest), (heading, heading != "Round 1"));
        }
    }
}

#[test]
fn a_club_opens_on_its_register_and_then_on_its_round() {
    let mut phone = club(5, None);
    let on = |phone: &Phone, date| now::of(&phone.standings(), Some(day(date)));
    assert_eq!(on(&phone, "2027-01-07").heading, "Who is here?");
    phone.make_round("2027-01-07");
    let standings = phone.standings();
    let first = standings.rounds[0].fixtures[0];
    phone.enter(first, runs(2, 1));
    let now = on(&phone, "2027-01-07");
    let resting = standings.competition.names(&standings.resting(&standings.rounds[0]));
    assert_eq!(
        [now.heading.clone(), now.note.clone()],
        ["Round 1".to_owned(), format!("1 of 2 played · {resting} resting")]
    );
    assert_eq!(labels(&now), [standings.competition.title(first).as_str(), "Board 2"]);
    assert_eq!(now.tiles[0].board, Some(0));

    let next_week = on(&phone, "2027-01-14");
    assert_eq!((next_week.heading.as_str(), next_week.tiles.len()), ("Who is here?", 0));
    assert_eq!((next_week.waiting[0].heading.as_str(), listed(&next_week).len()), ("No result from round 1", 2));
}

#[test]
fn a_change_of_plan_has_the_old_finishing_time_and_the_new() {
    let mut phone = league(Some(2), 4);
    let mut organising = phone.open();
    organising.ask(&mut phone.library, &|_, standings| commands::with_boards(standings, 1), 0).unwrap();
    let a_match = organising.book().format.minutes as i64 * 60_000;
    assert_eq!(organising.finish_times(0), Some((Some(3 * a_match), 6 * a_match)));
}

#[test]
fn organise_leads_with_what_suits_the_occasion() {
    let often = |phone: Phone| tasks::listed(&phone.standings(), true);
    assert_eq!(often(league(None, 4)), [Task::Dates, Task::LateEntry, Task::Finish]);
    assert_eq!(often(league(Some(2), 4)), [Task::LateEntry, Task::Boards, Task::Finish]);
    assert_eq!(tasks::listed(&club(4, None).standings(), false), [Task::Name, Task::Points]);
}

#[test]
fn a_club_has_members_and_no_teams() {
    let mut phone = club(4, None);
    play_a_round(&mut phone, "2027-01-07");
    phone.change(|standings| commands::leave(standings, TeamId(0)));
    let (book, standings) = (phone.book(), phone.standings());
    let mut said = vec![
        tasks::about(&book, &standings),
        bulletin::text(&standings),
        csv::table(&standings),
        wording::how_tables_go(&standings).unwrap(),
        league_table::all(&standings).remove(0).entrant,
        choices::of_team(&standings, TeamId(0)).unwrap().gone.unwrap().to_owned(),
    ];
    said.extend(
        [Fault::NoName, Fault::PlaysItself, Fault::Runs, Fault::HasPlayed].map(|fault| fault.told_to(Shape::Club)),
    );
    said.extend(tasks::listed(&standings, true).into_iter().map(|task| task.label(&standings).to_owned()));
    let said = (0..4).fold(said.join("\n"), |said, member| said.replace(&format!("Team {member}"), ""));
    assert!(said.contains("Club · 4 members") && said.contains("Place,Member,Played"), "{said}");
    assert!(!said.to_lowercase().contains("team"), "{said}");
}
