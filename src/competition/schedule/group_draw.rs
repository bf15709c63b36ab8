//! A draw that keeps the teams of a group apart.

use super::draw::line_up;

/// Enough for any groups that are all there. Teams that have left can make it impossible.
const MOST_TRIES: usize = 20_000;

/// The seed on each line, as near the usual line-up as can be. `places` has each seed's group and its place there.
///
/// A group's first and second are in opposite halves, no pairing is within a group, and the same seeds have byes.
pub fn line_up_separating_groups(places: &[(usize, usize)]) -> Vec<usize> {
    let usual = line_up(places.len());
    let mut draw = Draw { places, usual: &usual, stand_ins: Vec::new(), tries: 0 };
    draw.fill();
    usual.iter().map(|&seed| draw.stand_ins.get(seed).copied().unwrap_or(seed)).collect()
}

struct Draw<'a> {
    places: &'a [(usize, usize)],
    usual: &'a [usize],
    /// The seed that has the usual line of each seed, so far.
    stand_ins: Vec<usize>,
    tries: usize,
}

impl Draw<'_> {
    /// Gives each line the best seed that fits, going back on a choice that leads nowhere.
    fn fill(&mut self) -> bool {
        if self.stand_ins.len() == self.places.len() {
            return true;
        }
        for seed in 0..self.places.len() {
            if self.tries < MOST_TRIES && self.fits_next(seed) {
                self.tries += 1;
                self.stand_ins.push(seed);
                if self.fill() {
                    return true;
                }
                self.stand_ins.pop();
            }
        }
        false
    }

    fn fits_next(&self, seed: usize) -> bool {
        let next = self.stand_ins.len();
        let lines = self.usual.len();
        let byes = lines - self.places.len();
        let is_upper = |seed: usize| self.usual[..lines / 2].contains(&seed);
        let (group, place) = self.places[seed];
        let is_too_near = |(earlier, &other): (usize, &usize)| {
            let (other_group, other_place) = self.places[other];
            let are_top_two = place + other_place == 1;
            let meet = earlier + next == lines - 1;
            other == seed || other_group == group && (meet || are_top_two && is_upper(earlier) == is_upper(next))
        };
        (seed < byes) == (next < byes) && !self.stand_ins.iter().enumerate().any(is_too_near)
    }
}
