//! What is settled before the first entry: the game, the teams and the house rules.

use super::Names;
use crate::engine::{HouseRules, Team};
use crate::games::{Format, Game, MatchState, Person, Report};

/// A match before its first entry.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub format: &'static Format,
    pub first: Team,
    pub house_rules: HouseRules,
    pub names: Names,
    /// Whether a short side's people go round and round. Matches from before there were turns keep the cards that they had.
    pub take_turns: bool,
}

impl Setup {
    /// A new match. A solo player is always first, and nobody has a piece that the format leaves out.
    pub fn new(format: &'static Format, first: Team, mut names: Names, house_rules: HouseRules) -> Self {
        let pieces = (format.pieces)();
        let players = names.line_ups.home.iter_mut().chain(&mut names.line_ups.away);
        for hand in players.filter_map(|player| player.plays.as_mut()) {
            hand.retain(|&word| pieces.iter().any(|piece| piece.word == word));
        }
        let first = if format.solo { Team::Home } else { first };
        Self { format, first, house_rules, names, take_turns: format.game.has_turns }
    }

    pub fn game(&self) -> &'static Game {
        self.format.game
    }

    /// The match with no entry yet.
    pub fn start(&self) -> MatchState {
        self.format.start(&self.house_rules, self.first)
    }

    /// A match that was set up like this, in words and figures.
    pub fn report<'a>(&'a self, state: &'a MatchState) -> Box<dyn Report + 'a> {
        state.report(&self.names.teams, &self.names.line_ups, self.take_turns)
    }

    /// The same again, with the other team first.
    pub fn rematch(&self) -> Self {
        Self::new(self.format, self.first.other(), self.names.clone(), self.house_rules.clone())
    }

    /// Whether it is the rematch of `earlier`, even if an older release set it up.
    pub fn is_rematch_of(&self, earlier: &Self) -> bool {
        Self::new(self.format, self.first, self.names.clone(), self.house_rules.clone()) == earlier.rematch()
    }

    /// Whether the same log would mean the same play under `other`.
    pub fn plays_like(&self, other: &Self) -> bool {
        (self.format, self.first, self.take_turns) == (other.format, other.first, other.take_turns)
            && self.house_rules == other.house_rules
    }

    /// The key and label of each name that this match can have.
    pub fn name_labels(&self) -> Vec<(&'static str, &'static str)> {
        let teams = self.format.teams().iter().map(|&team| (team.word(), self.format.side_label(team)));
        let has_place = |person: &&Person| {
            self.format.people().any(|listed| listed.key == person.key) || self.names.get(person.key).is_some()
        };
        teams.chain(self.game().people.iter().filter(has_place).map(|person| (person.key, person.label))).collect()
    }
}
