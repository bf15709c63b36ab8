//! An afternoon that changes its plan. What is played, or may be under way, never moves.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::competition::commands;
use crate::competition::log::tests::merging::act;
use crate::competition::placing::Placed;
use crate::competition::reports::Preview;
use crate::competition::reports::room;
use crate::competition::reports::turns;
use crate::competition::reports::wording;
use crate::competition::{Change, Fault, Plan, Shape, Stage, Standings, TeamId};
use crate::testing::organiser::{Phone, day, league, of_size, runs};
use crate::testing::play::{Dice, config};

const MINUTE: i64 = 60_000;

fn afternoon(teams: usize, boards: usize) -> Phone {
    Phone::starting(of_size(Plan { boards: Some(boards), ..Plan::new(Shape::League) }, teams))
}

fn play_a_turn(phone: &mut Phone) {
    for (fixture, _) in phone.standings().on_now() {
        phone.enter(fixture, runs(100 - fixture.home.0 as i32 % 64, 100 - fixture.away.0 as i32 % 64));
    }
}

fn add_late_team(phone: &mut Phone) {
    phone.try_to(|_, standings| commands::join(standings, "Late", day("2027-01-01"))).unwrap();
}

fn previewed(phone: &mut Phone, asked: impl FnOnce(&Standings) -> Result<Change, Fault>) -> Vec<String> {
    let before = phone.standings();
    phone.try_to(|_, standings| asked(standings)).unwrap();
    Preview::of(&before, &phone.standings()).unwrap().lines
}

fn played(standings: &Standings) -> Vec<Placed> {
    standings.placed().filter(|placed| standings.result(placed.fixture).is_some()).collect()
}

fn assert_is_sound(standings: &Standings) {
    for turn in &standings.order_of_play {
        let teams: Vec<TeamId> =
            turn.fixtures.iter().flatten().flat_map(|fixture| [fixture.home, fixture.away]).collect();
        assert!(
            standings.competition.plan.is_club() || teams.iter().collect::<HashSet<_>>().len() == teams.len(),
            "{turn:?}"
        );
    }
    let placed: Vec<_> = standings.placed().map(|placed| placed.fixture).collect();
    assert_eq!(
        (placed.len(), HashSet::from_iter(placed)),
        (standings.fixtures().count(), standings.fixtures().collect::<HashSet<_>>())
    );
}

#[test]
fn a_late_team_moves_no_match_that_was_played() {
    let mut phone = afternoon(7, 4);
    (0..2).for_each(|_| play_a_turn(&mut phone));
    let before = played(&phone.standings());
    add_late_team(&mut phone);
    assert_eq!((played(&phone.standings()), wording::matches(&phone.standings())), (before, 28));
}

#[test]
fn a_match_whose_code_was_shown_still_counts_after_a_late_team_in_the_first_turn() {
    for matches_each in [None, Some(3)] {
        let mut phone =
            Phone::starting(of_size(Plan { boards: Some(3), matches_each, ..Plan::new(Shape::League) }, 10));
        phone.change(|_| Change::Begin { board: Some(0) });
        let under_way = phone.standings().on_now();
        add_late_team(&mut phone);
        assert_eq!(phone.standings().on_now(), under_way);
        play_a_turn(&mut phone);
        assert!(wording::progress(&phone.standings()).starts_with("3 of "));
    }
}

#[test]
fn a_board_that_is_taken_away_finishes_only_what_its_umpire_may_have_begun() {
    for (has_code, on_screen) in [(false, 2), (true, 3)] {
        let mut phone = afternoon(10, 3);
        play_a_turn(&mut phone);
        if has_code {
            phone.change(|_| Change::Begin { board: Some(2) });
        }
        phone.try_to(|_, standings| commands::with_boards(standings, 2)).unwrap();
        assert_eq!(room::screen(&phone.standings(), 0, None).boards.len(), on_screen);
        play_a_turn(&mut phone);
        assert_eq!(room::screen(&phone.standings(), 0, None).boards.len(), 2);
        assert_eq!(phone.export()["boards"], 2);
    }
}

#[test]
fn the_turns_to_come_are_as_few_as_on_a_first_deal() {
    for teams in (4..=20).step_by(3).chain([10, 32]) {
        for (was, is) in [(1, 4), (3, 1), (3, 2), (4, 8), (8, 3), (2, 16)] {
            let mut phone = afternoon(teams, was);
            (0..2).for_each(|_| play_a_turn(&mut phone));
            phone.try_to(|_, standings| commands::with_boards(standings, is)).unwrap();
            let standings = phone.standings();
            assert_is_sound(&standings);
            let left: Vec<Placed> = standings.placed().filter(|placed| standings.is_due(placed.fixture)).collect();
            let busiest = (0..teams as u32)
                .map(|team| left.iter().filter(|placed| placed.fixture.has(TeamId(team))).count())
                .max();
            let fewest = left.len().div_ceil(is.min(teams / 2)).max(busiest.unwrap());
            let turns = left.iter().map(|placed| placed.turn).collect::<HashSet<_>>().len();
            assert!(turns <= fewest + 1, "{turns} turns, not {fewest}: {teams} teams, from {was} boards to {is}");
        }
    }
}

#[test]
fn finishing_says_who_would_win_ranks_by_averages_and_can_be_taken_back() {
    let mut phone = afternoon(4, 1);
    assert_eq!(commands::finish_or_play_on(&phone.standings()), Err(Fault::NothingPlayed));
    for (home, away) in [(1, 2), (1, 3), (0, 1)] {
        phone.enter(league(home, away), runs(2, 1));
    }
    phone.enter(league(0, 2), runs(1, 1));
    assert_eq!(phone.standings().tables[0].rows[0].team, TeamId(1));
    let lines = previewed(&mut phone, commands::finish_or_play_on);
    assert_eq!(lines[0], "Team 0 would win.");
    assert_eq!(
        (wording::progress(&phone.standings()).as_str(), phone.shown(league(0, 1)).as_str()),
        ("Team 0 won the title", "Team 0 2 beat Team 1 1")
    );
    phone.try_to(|_, standings| commands::finish_or_play_on(standings)).unwrap();
    assert_eq!(wording::progress(&phone.standings()), "4 of 6 matches played");
}

#[test]
fn finals_are_drawn_from_a_finished_league_and_then_hold_it() {
    let mut phone =
        Phone::starting(of_size(Plan { boards: Some(3), finalists: 2, ..Plan::new(Shape::LeagueAndFinals) }, 6));
    play_a_turn(&mut phone);
    assert_eq!(
        previewed(&mut phone, commands::finish_or_play_on)[0],
        "Team 0 and Team 1 would go through to the finals."
    );
    play_a_turn(&mut phone);
    assert_eq!((phone.standings().champions, turns::parts(&phone.standings()).len()), (vec![TeamId(0)], 2));
    assert_eq!(commands::finish_or_play_on(&phone.standings()), Err(Fault::FinalsBegun));
    assert_eq!(phone.reverse("inished"), Err(Fault::FinalsBegun));
}

#[test]
fn removing_a_no_show_says_whom_it_leaves_short() {
    let mut phone =
        Phone::starting(of_size(Plan { boards: Some(2), matches_each: Some(2), ..Plan::new(Shape::League) }, 6));
    phone.change(|_| Change::Begin { board: None });
    let standings = phone.standings();
    let opponents =
        standings.fixtures().filter(|fixture| fixture.has(TeamId(5))).map(|fixture| fixture.home.min(fixture.away));
    let line = previewed(&mut phone, |standings| commands::remove(standings, TeamId(5))).concat();
    assert!(line.contains("would be a match short"), "{line}");
    assert_eq!(opponents.filter(|&team| line.contains(standings.competition.team(team))).count(), 2);
}

#[test]
fn the_matches_that_a_leaver_never_played_are_dropped_at_the_finish() {
    let mut phone = afternoon(10, 5);
    play_a_turn(&mut phone);
    phone.change(|standings| commands::leave(standings, TeamId(9)));
    assert_eq!(previewed(&mut phone, commands::finish_or_play_on)[0], "Team 0 would win.");
}

#[test]
fn finishing_says_when_a_place_in_the_finals_is_between_teams_that_have_not_played() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::LeagueAndFinals), 6));
    phone.enter(league(0, 5), runs(2, 1));
    assert!(
        previewed(&mut phone, commands::finish_or_play_on)[1].starts_with("Team 1, Team 2, Team 3 and Team 4 share")
    );
}

#[test]
fn removing_a_latecomer_puts_the_table_back_on_points() {
    let mut phone =
        Phone::starting(of_size(Plan { boards: Some(5), matches_each: Some(4), ..Plan::new(Shape::League) }, 10));
    play_a_turn(&mut phone);
    add_late_team(&mut phone);
    let before = phone.standings();
    phone.try_to(|_, standings| commands::remove(standings, standings.competition.teams[10].id)).unwrap();
    assert_eq!([&before, &phone.standings()].map(|standings| standings.tables[0].is_by_average()), [true, false]);
    assert_eq!(Preview::of(&before, &phone.standings()), None);
}

#[test]
fn the_finish_goes_by_the_pace_so_far() {
    let mut phone = afternoon(4, 2);
    let finish = |phone: &Phone| phone.book().finish_time(&phone.standings(), phone.now).map(|time| time / MINUTE);
    let usual = phone.book().format.minutes as i64;
    phone.now = 1000 * MINUTE;
    phone.change(|_| Change::Begin { board: None });
    assert_eq!(finish(&phone), Some(1000 + 3 * usual));
    for (minute, expected) in [(1025, Some(1075)), (1040, Some(1060)), (1060, None)] {
        phone.now = minute * MINUTE + 10;
        play_a_turn(&mut phone);
        assert_eq!(finish(&phone), expected);
    }
}

#[test]
fn each_sheet_to_print_has_its_turn_and_board() {
    let mut phone = afternoon(4, 2);
    play_a_turn(&mut phone);
    let places = |part| {
        turns::sheets_to_print(&phone.standings(), part).into_iter().map(|sheet| sheet.place).collect::<Vec<_>>()
    };
    assert_eq!(places(Some(1)), ["Turn 2 · Board 1", "Turn 2 · Board 2"]);
    assert_eq!([places(Some(0)).len(), places(None).len()], [0, 4]);
}

fn any_afternoon(dice: &mut Dice) -> Phone {
    let teams = 4 + dice.below(6);
    let mut plan = Plan { boards: Some(1 + dice.below(4)), ..Plan::new(*dice.pick(Shape::ALL)) };
    match dice.below(4) {
        0 if plan.can_limit_matches() => plan.matches_each = Some(2),
        1 if plan.shape == Shape::LeagueAndFinals => plan.groups = 2,
        2 if plan.can_limit_matches() => plan.meetings = 2,
        _ => {}
    }
    let mut phone = Phone::starting(of_size(plan.fitted_to(teams), teams));
    phone.change(|_| Change::Begin { board: Some(0) });
    phone
}

/// Any change that an organiser can make, with those of the day the likeliest.
fn organise(phone: &mut Phone, dice: &mut Dice, turn: i32) {
    let standings = phone.standings();
    let (on_now, queues) = (standings.on_now(), standings.boards());
    let change = match dice.below(14) {
        0..=3 if !on_now.is_empty() => Ok(commands::enter(&standings, dice.pick(&on_now).0, runs(turn + 1, 0), false)),
        4 => commands::with_boards(&standings, 1 + dice.below(4)),
        5 => commands::join(&standings, &format!("Late {}", dice.below(3)), day("2027-01-01")),
        6 => commands::finish_or_play_on(&standings),
        7 => Ok(Change::Begin { board: Some(dice.below(4)) }),
        8 if !on_now.is_empty() => Ok(Change::Postpone { fixture: dice.pick(&on_now).0, until: None }),
        9 => match standings
            .could_start(&queues)
            .zip(queues.iter().position(|queue| !queue.is_busy && !queue.is_closing))
        {
            Some((fixture, board)) => Ok(Change::Call { fixture, board }),
            None => return,
        },
        _ => return act(phone, dice, turn),
    };
    _ = phone.try_to(|_, _| change);
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn no_change_moves_what_is_played_or_under_way(seed: u64) {
        let dice = &mut Dice(seed);
        let mut phone = any_afternoon(dice);
        for turn in 0..25 {
            let before = phone.standings();
            organise(&mut phone, dice, turn);
            let after = phone.standings();
            let change = phone.book().log.steps().last().unwrap().change.clone();
            assert_is_sound(&after);
            for was in played(&before).into_iter().filter(|was| after.result(was.fixture).is_some()) {
                let is = after.placing(was.fixture).map(|is| (is.turn, is.board));
                let may_go = was.fixture.stage == Stage::KnockOut || after.round_of(was.fixture).is_none();
                prop_assert!(is == Some((was.turn, was.board)) || is.is_none() && may_go, "{was:?} is at {is:?} after {change:?}");
            }
            if matches!(change, Change::Join { .. } | Change::Boards { .. }) {
                let boards = after.competition.plan.boards.unwrap();
                let is_kept = |&(fixture, board): &(_, usize)| its_stage_stands(fixture, &after) && (board < boards || before.competition.begun.contains(&Some(board)));
                for on in before.on_now().into_iter().filter(is_kept) {
                    prop_assert!(after.on_now().contains(&on), "{on:?} is not on after {change:?}");
                }
            }
        }
    }

    #[test]
    fn after_a_merge_what_was_played_on_either_phone_is_on_its_board(seed: u64) {
        let dice = &mut Dice(seed);
        let mut here = any_afternoon(dice);
        (0..dice.below(8)).for_each(|turn| organise(&mut here, dice, turn as i32));
        let mut there = Phone::with(&here.export());
        let shared = played(&here.standings());
        for turn in 10..16 {
            organise(&mut here, dice, turn);
            organise(&mut there, dice, turn + 10);
        }
        let apart = [here.standings(), there.standings()];
        let files = [here.export(), there.export()];
        here.import(&files[1]);
        there.import(&files[0]);
        let merged = here.standings();
        prop_assert_eq!(&merged, &there.standings());
        assert_is_sound(&merged);
        let [ours, theirs] = apart.each_ref().map(played);
        for was in ours.iter().chain(&theirs).filter(|was| merged.result(was.fixture).is_some()) {
            let Some(is) = merged.placing(was.fixture) else { continue };
            // Both phones may have played it, or put another match in its very place.
            let is_contested = |other: &&Placed| *other != was && (other.fixture == was.fixture || other.turn <= was.turn && !shared.contains(other));
            let rivals = if ours.contains(was) { &theirs } else { &ours };
            let has_stayed = (is.turn, is.board) == (was.turn, was.board);
            prop_assert!(has_stayed || !(shared.contains(was) && rivals.contains(was)) && rivals.iter().any(|other| is_contested(&other)), "{was:?} is at {is:?}");
        }
    }
}

/// A late team reopens a complete league, so its finals, which have no result yet, wait.
fn its_stage_stands(fixture: crate::competition::Fixture, after: &Standings) -> bool {
    fixture.stage == Stage::League || after.league_complete
}
