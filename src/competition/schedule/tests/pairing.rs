//! A club's pairing, against trying every one.

use proptest::prelude::*;

use crate::competition::schedule::pairing::{Member, pairs};
use crate::testing::play::{Dice, config};

type Pairs = Vec<[usize; 2]>;

/// Every way to make so many `matches` among those `left`.
fn every_pairing(left: &[usize], matches: usize) -> Vec<Pairs> {
    let Some((&first, others)) = left.split_first().filter(|_| matches > 0) else {
        return if matches == 0 { vec![Vec::new()] } else { Vec::new() };
    };
    let mut all = every_pairing(others, matches);
    for &partner in others {
        let rest: Vec<usize> = others.iter().copied().filter(|&other| other != partner).collect();
        all.extend(every_pairing(&rest, matches - 1).into_iter().map(|pairs| [vec![[first, partner]], pairs].concat()));
    }
    all
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn no_pairing_is_better_than_the_one_made(seed: u64, size in 0..10_usize, boards in proptest::option::of(1..5_usize)) {
        let dice = &mut Dice(seed);
        let mut line = 0;
        let mut member = |_| {
            line += 1 + dice.below(3);
            Member { line, turn_to_rest: dice.below(4) }
        };
        let members: Vec<Member<usize>> = (0..size).map(&mut member).collect();
        let met: Vec<usize> = (0..size * size).map(|_| dice.below(5) / 2).collect();
        let meetings = |one: usize, other: usize| met[one.min(other) * size + one.max(other)];
        let cost = |pairs: &Pairs| {
            let resting = (0..size).filter(|place| !pairs.concat().contains(place));
            let mut resting: Vec<_> = resting.map(|place| members[place].turn_to_rest).collect();
            resting.sort_unstable();
            let gaps = pairs.iter().map(|&[one, other]| members[one].line.abs_diff(members[other].line));
            (resting, pairs.iter().map(|&[one, other]| meetings(one, other)).sum::<usize>(), gaps.sum::<usize>())
        };
        let matches = (size / 2).min(boards.unwrap_or(size));
        let best = every_pairing(&Vec::from_iter(0..size), matches).iter().map(cost).min().unwrap();
        prop_assert_eq!(cost(&pairs(&members, matches, meetings)), best);
    }
}
