//! Who is best.
//!
//! Runs cannot be compared between formats, but a win is a win in all of them. So the one ranking over every match
//! goes by the share won, and runs are ranked only among matches under the same rules.

use std::cmp::Reverse;
use std::collections::HashSet;

use tiny_sort::stable;

use super::sides::{Appearance, Sides};
use crate::games::Format;
use crate::library::MatchListing;
use crate::report::words::{count, dotted, figure};

/// A place takes half as many matches as the busiest has played, but never more than this.
const MOST_MATCHES_NEEDED: usize = 5;
/// Rates are whole numbers of millionths, so that equal ones compare as equal.
const WHOLE: i64 = 1_000_000;

/// Every name is one or the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Among {
    People,
    /// Names that have had a line-up of others.
    Sides,
}

/// A format under one set of house rules, within which runs can be compared.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub format: &'static Format,
    house_rules: String,
}

impl Variant {
    pub(super) fn of(listing: &MatchListing) -> Option<Self> {
        Some(Self { format: listing.format()?, house_rules: listing.house_rules.clone() })
    }

    pub(super) fn covers(&self, listing: &MatchListing) -> bool {
        listing.house_rules == self.house_rules && listing.format() == Some(self.format)
    }

    pub fn name(&self) -> String {
        dotted(self.format.name_alone, &self.house_rules)
    }
}

/// What a ranking goes by.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Measure {
    #[default]
    Wins,
    Runs(Variant),
}

impl Measure {
    pub fn name(&self) -> String {
        match self {
            Self::Wins => "All formats".to_owned(),
            Self::Runs(variant) => variant.name(),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Wins => "Matches won".to_owned(),
            Self::Runs(variant) => format!("Runs per {}", variant.format.game.leg_word),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// How it is worked out, in a line.
    pub basis: &'static str,
    /// Whatever else is needed to read these rows.
    pub footnote: String,
    /// Those with a place, best first, and then the rest.
    pub rows: Vec<Ranked>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    /// Equals share one. There is none before enough matches.
    pub place: Option<usize>,
    pub name: String,
    pub note: String,
    /// Empty if there is nothing to measure yet.
    pub figure: String,
    /// The length of its bar, from 0 to 1, if it has a place.
    pub share: Option<f64>,
}

/// What one name has done, by one measure.
struct Tally {
    name: usize,
    matches: usize,
    /// Its rate, and then what splits equals.
    merit: [i64; 3],
    /// Whether any of its runs are a whole side's.
    played_alone: bool,
}

impl Sides {
    /// Someone who plays alone, with no line-up, is a person. So is a member of a club.
    pub fn names_among(&self, among: Among) -> Vec<usize> {
        let members: HashSet<usize> = self.members.iter().filter_map(|name| self.find(name)).collect();
        let is_a_side = |name: usize| {
            !members.contains(&name)
                && self.appearances(name).all(|part| part.performance.is_none())
                && self.appearances(name).any(|part| part.has_line_up() && part.listing.teams.len() > 1)
        };
        (0..self.names.len()).filter(|&name| is_a_side(name) == (among == Among::Sides)).collect()
    }

    /// What `names` can be ranked by: wins, and then the runs of each variant, the most played first.
    pub fn measures(&self, names: &[usize]) -> Vec<Measure> {
        let parts = || names.iter().flat_map(|&name| self.appearances(name));
        let mut variants: Vec<(Variant, HashSet<usize>)> = Vec::new();
        for part in parts().filter(|part| runs_and_legs(part).is_some()) {
            match variants.iter_mut().find(|(variant, _)| variant.covers(part.listing)) {
                Some((_, matches)) => _ = matches.insert(part.nth),
                None => variants.extend(Variant::of(part.listing).map(|variant| (variant, HashSet::from([part.nth])))),
            }
        }
        stable::sort_by_key(&mut variants, |(_, matches)| Reverse(matches.len()));
        let has_wins = variants.is_empty() || parts().any(|part| part.letter().is_some());
        let runs = variants.into_iter().map(|(variant, _)| Measure::Runs(variant));
        has_wins.then_some(Measure::Wins).into_iter().chain(runs).collect()
    }

    /// By wins it lists every one of `names`, and by runs only those who have played the variant.
    pub fn ranking(&self, names: &[usize], measure: &Measure) -> Ranking {
        let tally = |&name: &usize| match measure {
            Measure::Wins => Some(self.wins(name)),
            Measure::Runs(variant) => self.runs(name, variant),
        };
        let mut tallies: Vec<Tally> = names.iter().filter_map(tally).collect();
        let busiest = tallies.iter().map(|tally| tally.matches).max().unwrap_or(0);
        let needed = busiest.div_ceil(2).clamp(1, MOST_MATCHES_NEEDED);
        let standing = |tally: &Tally| Reverse((tally.matches >= needed, tally.matches > 0, tally.merit));
        stable::sort_by_key(&mut tallies, standing);
        let highest = tallies.iter().map(|tally| tally.merit[0]).fold(1, i64::max);
        let row = |tally: &Tally| {
            let rate = tally.merit[0] as f64;
            let rounded = |scale: f64| figure((rate * scale / WHOLE as f64).round() as i32);
            let (note, figure, share) = match measure {
                _ if tally.matches == 0 => (self.career_in_brief(tally.name), String::new(), None),
                Measure::Wins => (self.standing(tally.name, None), rounded(100.0) + "%", Some(rate / WHOLE as f64)),
                Measure::Runs(_) => (count(tally.matches as i32, "match"), rounded(1.0), Some(rate / highest as f64)),
            };
            let ahead = tallies.partition_point(|other| standing(other) < standing(tally));
            let place = (tally.matches >= needed).then_some(ahead + 1);
            Ranked { place, name: self.names[tally.name].clone(), note, figure, share: place.and(share) }
        };
        let basis = match measure {
            Measure::Wins => "A win counts the same in every format.",
            Measure::Runs(_) => "Only matches under the same rules are compared.",
        };
        Ranking { basis, footnote: footnote(&tallies, needed), rows: tallies.iter().map(row).collect() }
    }

    /// A tie is half a win. Equals are split by wins less losses, and then by their part in their sides' runs.
    fn wins(&self, name: usize) -> Tally {
        let results = self.results(name, None);
        let [won, lost] = ['W', 'L'].map(|letter| results.iter().filter(|part| part.letter() == Some(letter)).count());
        let (played, lead) = (results.len().max(1) as i64, won as i64 - lost as i64);
        let contribution = results.iter().map(contribution).sum::<i64>() / played;
        let merit = [WHOLE * (played + lead) / (2 * played), lead, contribution];
        Tally { name, matches: results.len(), merit, played_alone: false }
    }

    fn runs(&self, name: usize, variant: &Variant) -> Option<Tally> {
        let mut parts = self.parts_played(name, None);
        parts.retain(|part| variant.covers(part.listing) && runs_and_legs(part).is_some());
        let (runs, legs) =
            parts.iter().filter_map(runs_and_legs).reduce(|sum, each| (sum.0 + each.0, sum.1 + each.1))?;
        parts.dedup_by_key(|part| part.nth);
        let played_alone =
            parts.iter().any(|part| part.performance.is_none() || part.listing.players(part.team).len() == 1);
        Some(Tally { name, matches: parts.len(), merit: [WHOLE * runs / legs, 0, 0], played_alone })
    }
}

fn footnote(tallies: &[Tally], needed: usize) -> String {
    let has_pair = |is_such: fn(&Tally, &Tally) -> bool| tallies.windows(2).any(|pair| is_such(&pair[0], &pair[1]));
    let mut notes = Vec::new();
    if tallies.iter().any(|tally| tally.matches < needed) {
        notes.push(format!("It takes {} to have a place.", count(needed as i32, "result")));
    }
    if has_pair(|one, next| one.merit[..2] == next.merit[..2] && one.merit[2] != next.merit[2]) {
        notes.push("Those who are level go by their share of their sides’ runs.".to_owned());
    }
    if has_pair(|one, next| one.played_alone != next.played_alone) {
        notes.push("Someone who plays alone has all of a side’s runs.".to_owned());
    }
    notes.join(" ")
}

/// A player's runs against the average of their line-up, which no format or size of side changes.
fn contribution(part: &Appearance) -> i64 {
    let line_up = part.listing.players(part.team);
    let all: i64 = line_up.iter().map(|(_, figures)| i64::from(figures.scored)).sum();
    let share = part
        .performance
        .and_then(|figures| (WHOLE * i64::from(figures.scored) * line_up.len() as i64).checked_div(all));
    share.unwrap_or(WHOLE)
}

/// Its runs in its side's finished legs, and how many those were.
fn runs_and_legs(part: &Appearance) -> Option<(i64, i64)> {
    let (total, legs) = part.legs().fold((0, 0), |(total, legs), runs| (total + i64::from(runs), legs + 1));
    let runs = match part.performance {
        None => total,
        // A player's runs are known only for the whole match, so none may be in a leg that is unfinished.
        Some(figures) if total == i64::from(part.listing.result.runs[part.team]) => figures.scored.into(),
        Some(_) => return None,
    };
    (legs > 0).then_some((runs, legs))
}
