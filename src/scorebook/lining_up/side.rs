//! One side's line-up, and what each change to it leaves alone.

mod stored;

use serde::{Deserialize, Serialize};

use crate::engine::line_up::{self, deal, player_of};
use crate::engine::{Piece, Player, Team, TeamKey, typed_name};
use crate::games::Format;
use crate::scorebook::Replay;

/// What has figures already, and so must stay where it is when someone comes or goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Fixed {
    #[default]
    Nothing,
    Pieces,
    /// The places in a batting order, which has room for so many.
    Places(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "stored::Side", from = "stored::Side")]
pub struct SideDraft {
    players: Vec<Player>,
    /// Where each of `players` stood before any change. A newcomer stood nowhere.
    origins: Vec<Option<usize>>,
    pieces: Vec<Piece>,
    /// The pieces that were placed by hand, oldest first. A new deal goes round them.
    by_hand: Vec<&'static str>,
    fixed: Fixed,
    /// Those who are known to play for the other side too.
    pub(super) on_both_sides: Vec<TeamKey>,
}

impl SideDraft {
    /// For a new match, from the line-up that the side had `last` time.
    pub fn before_play(last: &[Player], format: &Format) -> Self {
        let players: Vec<Player> = last.iter().filter(|player| !player.is_stand_in()).cloned().collect();
        let pieces = (format.pieces)();
        let mut as_dealt: Vec<Player> = players.iter().map(|player| Player::named(&player.name)).collect();
        deal(&mut as_dealt, &pieces);
        let name = |players: &[Player], word| player_of(players, word).map(|player| player.name.clone());
        let words = pieces.iter().map(|piece| piece.word);
        let by_hand = words.filter(|word| name(&players, word) != name(&as_dealt, word)).collect();
        Self { by_hand, ..Self::of(players) }.fitted_to(format)
    }

    /// To correct the line-up that `team` has in a match.
    pub fn of_match(replay: &Replay, team: Team) -> Self {
        let setup = replay.setup();
        let [players, opponents] = [team, team.other()].map(|team| &setup.names.line_ups[team]);
        let on_both_sides = keys(players).filter(|key| keys(opponents).any(|other| other == *key)).collect();
        if replay.log().is_empty() || players.is_empty() {
            return Self { on_both_sides, ..Self::before_play(players, setup.format) };
        }
        let room = setup.game().most_players;
        let fixed = match (setup.format.pieces)().is_empty() {
            false => Fixed::Pieces,
            true if setup.take_turns && players.len() < room => Fixed::Nothing,
            true => Fixed::Places(room),
        };
        Self { fixed, on_both_sides, ..Self::of(players.clone()) }.fitted_to(setup.format)
    }

    fn of(players: Vec<Player>) -> Self {
        Self { origins: (0..players.len()).map(Some).collect(), players, ..Self::default() }
    }

    /// The same with the pieces that `format` uses, and no others.
    pub fn fitted_to(mut self, format: &Format) -> Self {
        self.pieces = (format.pieces)();
        self.keep_and_deal(|_| true);
        self
    }

    /// With their names as they are being typed.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// With their names as they will be kept.
    pub fn line_up(&self) -> Vec<Player> {
        self.players.iter().map(|player| Player { name: typed_name(&player.name), ..player.clone() }).collect()
    }

    /// Where the player at `place` stood before any change.
    pub(super) fn origin(&self, place: usize) -> Option<usize> {
        *self.origins.get(place)?
    }

    /// The pieces of the player at `place` or, with none, those that nobody has.
    pub fn hand(&self, place: Option<usize>) -> Vec<Piece> {
        let holder = |piece: &Piece| self.players.iter().position(|player| player.pieces().contains(&piece.word));
        self.pieces.iter().copied().filter(|piece| !self.players.is_empty() && holder(piece) == place).collect()
    }

    /// Each takes a place that has been left empty, or else goes last. A namesake is added like anyone else.
    pub fn add(&mut self, names: &[String]) {
        for name in names {
            let empty = self.players.iter().position(Player::is_stand_in).filter(|_| self.has_fixed_places());
            match empty {
                Some(place) => self.players[place] = Player::named(name),
                None => {
                    self.players.push(Player::named(name));
                    self.origins.push(None);
                }
            }
            self.deal_again();
            while self.last_has_no_bat() && !self.by_hand.is_empty() {
                self.by_hand.remove(0);
                self.deal_again();
            }
        }
    }

    /// A place that others are counted from stays, with no name. Removing it again closes the gap.
    pub fn remove(&mut self, place: usize) {
        let Some(player) = self.players.get(place) else { return };
        let is_counted_from = |room| place + 1 < self.players.len() || place + 1 == room;
        if matches!(self.fixed, Fixed::Places(room) if is_counted_from(room)) && !player.is_stand_in() {
            self.players[place] = Player::stand_in(place);
            self.origins[place] = None;
            return;
        }
        self.players.remove(place);
        self.origins.remove(place);
        if self.players.is_empty() {
            self.clear();
        }
        self.number_stand_ins();
        self.deal_again();
    }

    pub fn clear(&mut self) {
        *self = Self { pieces: std::mem::take(&mut self.pieces), ..Self::default() };
    }

    pub fn rename(&mut self, place: usize, name: String) {
        if let Some(player) = self.players.get_mut(place) {
            player.name = name;
        }
    }

    pub fn move_up(&mut self, place: usize) {
        if (1..self.players.len()).contains(&place) {
            self.players.swap(place - 1, place);
            self.origins.swap(place - 1, place);
            self.number_stand_ins();
        }
    }

    /// Gives the piece with this `word` to the player at place `to`, or to no one.
    pub fn give(&mut self, word: &'static str, to: Option<usize>) {
        line_up::give(&mut self.players, word, to);
        self.by_hand.retain(|&placed| placed != word);
        self.by_hand.push(word);
    }

    /// The players of two pieces change places.
    pub fn swap(&mut self, one: &'static str, other: &'static str) {
        let holder = |word| self.players.iter().position(|player| player.pieces().contains(&word));
        let [has_one, has_other] = [one, other].map(holder);
        self.give(one, has_other);
        self.give(other, has_one);
    }

    /// Makes the player at `second` one with the player at `first`.
    pub(super) fn merge(&mut self, first: usize, second: usize) {
        if self.fixed == Fixed::Pieces {
            self.hand(Some(second)).iter().for_each(|piece| self.give(piece.word, Some(first)));
        }
        self.remove(second);
    }

    fn has_fixed_places(&self) -> bool {
        matches!(self.fixed, Fixed::Places(_))
    }

    /// Whether the pieces that were placed by hand leave the latest to come with nothing to bat with.
    fn last_has_no_bat(&self) -> bool {
        let has_enough = self.pieces.iter().filter(|piece| piece.bats).count() >= self.players.len();
        let hand = self.hand(self.players.len().checked_sub(1));
        self.fixed == Fixed::Nothing && has_enough && !hand.iter().any(|piece| piece.bats)
    }

    fn number_stand_ins(&mut self) {
        let stand_ins = self.players.iter_mut().enumerate().filter(|(_, player)| player.is_stand_in());
        stand_ins.for_each(|(place, player)| *player = Player::stand_in(place));
    }

    fn deal_again(&mut self) {
        let by_hand = self.by_hand.clone();
        self.keep_and_deal(|word| by_hand.contains(&word));
    }

    /// Deals the pieces but for those that people keep. Once they have figures, everyone keeps them all.
    fn keep_and_deal(&mut self, is_kept: impl Fn(&'static str) -> bool) {
        for player in &mut self.players {
            let is_used = |word| self.pieces.iter().any(|piece| piece.word == word);
            let hand = player.plays.get_or_insert_default();
            hand.retain(|&word| self.fixed == Fixed::Pieces || is_used(word) && is_kept(word));
        }
        if self.fixed != Fixed::Pieces {
            self.by_hand.retain(|word| player_of(&self.players, word).is_some());
            deal(&mut self.players, &self.pieces);
        }
    }
}

fn keys(players: &[Player]) -> impl Iterator<Item = TeamKey> {
    players.iter().map(|player| TeamKey::of(&player.name))
}
