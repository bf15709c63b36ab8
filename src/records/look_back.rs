//! What the matches before it make of a finished one.

use super::bests::solo_form;
use super::sides::Sides;
use crate::document::Id;
use crate::engine::{Outcome, Rules};
use crate::library::{Aliases, MatchListing};
use crate::scorebook::Scorebook;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LookBack {
    /// How the two sides stand or, for a solo player, how this score compares with their best.
    pub series: String,
    /// Sentences for the story.
    pub bests: Vec<String>,
    pub is_a_solo_best: bool,
}

impl LookBack {
    /// The match is among those of `sides`.
    pub fn of_two_sides(sides: &Sides, scorebook: &Scorebook) -> Self {
        let names = &scorebook.setup().names.teams;
        let series = sides.series(&names.home, &names.away);
        Self { series, bests: sides.new_bests(&scorebook.header.id), is_a_solo_best: false }
    }

    /// Later matches do not take away what was a best on its day.
    pub fn of_solo(matches: &[(&Id, &MatchListing)], aliases: &Aliases, scorebook: &Scorebook) -> Self {
        let result = scorebook.state().result();
        if result.outcome != Some(Outcome::Completed) {
            return Self::default();
        }
        let is_earlier = |(id, listing): &&(&Id, &MatchListing)| {
            !id.is_version_of(&scorebook.header.id) && listing.played <= scorebook.played()
        };
        let earlier: Vec<_> = matches.iter().filter(is_earlier).map(|&(_, listing)| listing).collect();
        let mut form = solo_form(&earlier, aliases, scorebook.setup());
        let Some(best) = form.best() else { return Self { series: "A first score.".to_owned(), ..Self::default() } };
        let is_a_solo_best = result.runs.home > best;
        form.0.insert(0, result.runs.home);
        Self {
            series: if is_a_solo_best { format!("New best! It was {best}.") } else { format!("Best so far: {best}.") },
            bests: vec![format!("Average: {}. Recent: {}.", form.average(), form.recent())],
            is_a_solo_best,
        }
    }
}
