//! Who sits out at a club, as people come and go.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::club::{club, play_a_round};
use crate::competition::commands;
use crate::competition::{Change, TeamId};
use crate::testing::organiser::{Phone, day};
use crate::testing::play::{Dice, config};

fn rested_last(phone: &Phone) -> Vec<TeamId> {
    let standings = phone.standings();
    standings.resting(standings.rounds.last().unwrap())
}

#[test]
fn a_newcomer_in_the_third_week_plays_at_once_and_rests_no_more_than_anyone() {
    let mut phone = club(6, Some(2));
    for date in ["2027-01-07", "2027-01-14"] {
        (0..12).for_each(|_| play_a_round(&mut phone, date));
    }
    phone.try_to(|_, standings| commands::join(standings, "Nia", day("2027-01-21"))).unwrap();
    let newcomer = phone.standings().competition.teams[6].id;
    let rests = |_| {
        play_a_round(&mut phone, "2027-01-21");
        rested_last(&phone).contains(&newcomer)
    };
    let rests: Vec<bool> = (0..7).map(rests).collect();
    assert!(!rests[0] && !rests.windows(2).any(|two| two[0] && two[1]), "{rests:?}");
    assert_eq!(rests.iter().filter(|&&rested| rested).count(), 3);
}

#[test]
fn rests_are_even_over_a_term_and_two_halves_do_not_stay_apart() {
    for (members, boards) in [(7, 3), (8, 2), (6, 1)] {
        let mut phone = club(members, Some(boards));
        for week in 1..=7 {
            (0..3).for_each(|_| play_a_round(&mut phone, &format!("2027-02-{week:02}")));
        }
        let standings = phone.standings();
        let played: Vec<i32> = standings.tables[0].rows.iter().map(|row| row.played).collect();
        assert!(played.iter().max().unwrap() - played.iter().min().unwrap() <= 1, "{played:?}");
        let pairs: HashSet<_> = standings
            .fixtures()
            .map(|fixture| [fixture.home.min(fixture.away), fixture.home.max(fixture.away)])
            .collect();
        assert!(4 * pairs.len() >= 3 * (members * (members - 1) / 2), "{members} have made only {} pairs", pairs.len());
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn who_sits_out_goes_by_the_day(seed: u64, members in 5..12_u32, boards in 1..5_usize) {
        let dice = &mut Dice(seed);
        let mut phone = club(members as usize, Some(boards));
        let (mut were_there, mut had_rested): (Vec<TeamId>, Vec<TeamId>) = Default::default();
        for date in ["2027-01-07", "2027-01-14", "2027-01-21"] {
            let mut counts: HashMap<TeamId, usize> = HashMap::new();
            let (mut here, mut to_come): (Vec<TeamId>, Vec<TeamId>) = (0..members).map(TeamId).partition(|team| team.0 < 3 || dice.below(4) > 0);
            phone.change(|_| Change::Present { teams: to_come.clone(), here: false });
            for _ in 0..6 {
                here.extend(to_come.pop_if(|_| dice.below(3) == 0));
                phone.change(|_| Change::Present { teams: here.clone(), here: true });
                play_a_round(&mut phone, date);
                let rested = rested_last(&phone);
                let (stayed, came): (Vec<TeamId>, Vec<TeamId>) = here.iter().partition(|team| were_there.contains(team));
                let is_resting = |team: &&TeamId| rested.contains(team);
                prop_assert_eq!(came.iter().filter(is_resting).count(), rested.len().saturating_sub(stayed.len()));
                let fresh = stayed.iter().filter(|team| !had_rested.contains(team)).count();
                let may_rest = |team: &&TeamId| !had_rested.contains(team) || 2 * rested.len() >= here.len() || fresh < rested.len();
                prop_assert!(stayed.iter().filter(is_resting).all(|team| may_rest(&team)));

                let count = |team: &TeamId| counts.get(team).copied().unwrap_or(0);
                let most_before_resting = stayed.iter().filter(is_resting).map(count).max();
                let passed_over = stayed.iter().filter(|team| !rested.contains(team) && !had_rested.contains(team));
                prop_assert!(fresh < rested.len() || passed_over.map(count).all(|rests| Some(rests) >= most_before_resting));

                rested.iter().for_each(|&team| *counts.entry(team).or_default() += 1);
                let most = counts.values().copied().max().unwrap_or(0);
                counts.extend(came.iter().filter(|_| !were_there.is_empty()).map(|&team| (team, most)));
                (were_there, had_rested) = (here.clone(), rested);
            }
        }
    }
}
