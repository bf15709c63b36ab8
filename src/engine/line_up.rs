//! The people on a side, and the pieces that each of them plays. No line-up changes a score.

use std::cmp::Reverse;

use serde::Serialize;
use tiny_sort::stable;

use super::PerTeam;

const STAND_IN: &str = "Batter ";

/// Each side's players, in order. A side with none has no line-up.
pub type LineUps = PerTeam<Vec<Player>>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Player {
    pub name: String,
    /// Its pieces, by their words in the log. `None` until they are dealt, and in a game that has no pieces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plays: Option<Vec<&'static str>>,
}

/// Something on the table that one player rolls for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub word: &'static str,
    pub label: &'static str,
    /// What it adds to each run that its player scores. A fair deal shares this out.
    pub value: i32,
    /// Whether it bats, and does not bowl.
    pub bats: bool,
}

impl Player {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), plays: None }
    }

    /// Keeps a `place` in a batting order, from 0, for nobody. It is called what a place with no name is called.
    pub fn stand_in(place: usize) -> Self {
        Self::named(&format!("{STAND_IN}{}", place + 1))
    }

    pub fn is_stand_in(&self) -> bool {
        self.plays.is_none() && self.name.strip_prefix(STAND_IN).is_some_and(|number| number.parse::<u8>().is_ok())
    }

    pub fn pieces(&self) -> &[&'static str] {
        self.plays.as_deref().unwrap_or_default()
    }
}

/// Whoever plays the piece with this `word`.
pub fn player_of<'a>(players: &'a [Player], word: &str) -> Option<&'a Player> {
    players.iter().find(|player| player.pieces().contains(&word))
}

/// Deals out those of `pieces` that nobody has. Their value is shared as evenly as it can be, and then their number.
pub fn deal(players: &mut [Player], pieces: &[Piece]) {
    let mut undealt: Vec<&Piece> = pieces.iter().filter(|piece| player_of(players, piece.word).is_none()).collect();
    stable::sort_by_key(&mut undealt, |piece| Reverse(piece.value));
    players.iter_mut().for_each(|player| player.plays = (!pieces.is_empty()).then(|| player.pieces().to_vec()));
    for piece in undealt {
        let neediest = players.iter_mut().min_by_key(|player| {
            let hand = || pieces.iter().filter(|held| player.pieces().contains(&held.word));
            let value: i32 = hand().map(|held| held.value).sum();
            let alike = hand().filter(|held| held.bats == piece.bats).count() as i32;
            let number = hand().count() as i32;
            if piece.value > 0 { (value, alike, number) } else { (alike, number, value) }
        });
        if let Some(player) = neediest {
            player.plays.get_or_insert_default().push(piece.word);
        }
    }
}

/// Gives the piece with this `word` to the player at place `to`, or to no one.
pub fn give(players: &mut [Player], word: &'static str, to: Option<usize>) {
    for (place, player) in players.iter_mut().enumerate() {
        let plays = player.plays.get_or_insert_default();
        plays.retain(|held| *held != word);
        if to == Some(place) {
            plays.push(word);
        }
    }
}
