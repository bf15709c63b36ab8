//! Tables by averages, and what certificates claim from them.

use proptest::prelude::*;

use crate::competition::commands;
use crate::competition::reports::certificates;
use crate::competition::reports::league_table;
use crate::competition::reports::wording;
use crate::competition::{Change, Plan, Shape, Standings, TeamId, TieBreak};
use crate::testing::organiser::{Phone, day, league, of_size, runs};
use crate::testing::play::{Dice, config};

/// Team 0 wins 1 of 1 by 400, team 1 wins 3 of 3, and team 2 wins 1 of 2.
fn one_big_win_and_three_small(shape: Shape, tie_breaks: &[TieBreak]) -> Standings {
    let mut phone = Phone::starting(of_size(Plan { tie_breaks: tie_breaks.to_vec(), ..Plan::new(shape) }, 6));
    for (winner, loser, by) in [(0, 5, 400), (1, 2, 5), (1, 3, 5), (1, 4, 5), (2, 3, 7)] {
        let mut fixture = league(winner, loser);
        if shape == Shape::Club {
            phone
                .try_to(|_, standings| commands::just_play(standings, TeamId(winner), TeamId(loser), day("2027-01-07")))
                .unwrap();
            fixture = phone.standings().on_now()[0].0;
        }
        phone.enter(fixture, runs(by, 0));
    }
    phone.change(|_| Change::Finish { early: true });
    phone.standings()
}

fn places(standings: &Standings) -> Vec<(u32, Option<usize>)> {
    standings.tables[0].rows.iter().map(|row| (row.team.0, row.place)).collect()
}

#[test]
fn three_wins_from_three_come_before_one_from_one_unless_the_tie_breaks_say_otherwise() {
    let usual = one_big_win_and_three_small(Shape::Club, TieBreak::ALL);
    assert_eq!(places(&usual)[..3], [(1, Some(1)), (0, Some(2)), (2, Some(3))]);
    assert_eq!(league_table::all(&usual)[0].tie_breaks[0], "Team 1 above Team 0 on wins: 3 to 1.");

    let by_difference = one_big_win_and_three_small(Shape::Club, &[TieBreak::Difference]);
    let why = "Team 0 above Team 1 on run difference a match: 400.00 to 5.00.";
    assert_eq!(league_table::all(&by_difference)[0].tie_breaks[0], why);
    assert_eq!(one_big_win_and_three_small(Shape::Club, &[]).champions, [TeamId(0), TeamId(1)]);
}

#[test]
fn a_place_in_a_league_needs_half_as_many_matches_as_the_keenest() {
    let standings = one_big_win_and_three_small(Shape::League, TieBreak::ALL);
    assert_eq!(places(&standings), [(1, Some(1)), (2, Some(2)), (3, Some(3)), (0, None), (4, None), (5, None)]);
    assert!(wording::how_tables_go(&standings).unwrap().contains("a place needs half as many"));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn each_claim_on_a_certificate_is_true_over_all_the_matches(seed: u64, teams in 4..9_usize) {
        let dice = &mut Dice(seed);
        let shape = *dice.pick(&[Shape::League, Shape::KnockOut, Shape::LeagueAndFinals]);
        let mut phone = Phone::starting(of_size(Plan { third_place: dice.below(2) == 0, ..Plan::new(shape) }, teams));
        // For each team: its runs, its matches and its wins.
        let mut totals = vec![[0; 3]; teams];
        while let Some(fixture) = { let standings = phone.standings(); standings.fixtures().find(|&fixture| standings.is_due(fixture)) } {
            let [home, away] = [2 * dice.below(90) as i32, 2 * dice.below(90) as i32 + 1];
            phone.enter(fixture, runs(home, away));
            for (team, ours, theirs) in [(fixture.home, home, away), (fixture.away, away, home)] {
                let [runs, played, won] = totals[team.0 as usize];
                totals[team.0 as usize] = [runs + ours, played + 1, won + i32::from(ours > theirs)];
            }
        }
        for (team, certificate) in certificates::all(&phone.standings(), false).into_iter().enumerate() {
            let claim = certificate.place.replace(',', "");
            let Some(figure) = claim.split(' ').find_map(|word| word.parse::<i32>().ok()) else { continue };
            let kinds = [("Most runs", 0), ("Scored", 0), ("Most matches", 1), ("Played", 1), ("Won", 2)];
            let (_, of) = kinds.into_iter().find(|(start, _)| claim.starts_with(start)).unwrap();
            prop_assert_eq!(figure, totals[team][of], "{}", claim);
            let as_many = totals.iter().filter(|other| other[of] >= figure).count();
            prop_assert!(!claim.starts_with("Most") || as_many == 1, "{}", claim);
        }
    }
}
