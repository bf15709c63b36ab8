//! The people on a side, and the pieces that each of them plays. No line-up changes a score.

use std::cmp::Reverse;

use serde::Serialize;

use super::PerTeam;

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
}

impl Player {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), plays: None }
    }

    pub fn pieces(&self) -> &[&'static str] {
        self.plays.as_deref().unwrap_or_default()
    }
}

/// Whoever plays the piece with this `word`.
pub fn player_of<'a>(players: &'a [Player], word: &str) -> Option<&'a Player> {
    players.iter().find(|player| player.pieces().contains(&word))
}

/// Deals out every piece. Their value is shared as evenly as it can be, and then their number.
pub fn deal(players: &mut [Player], pieces: &[Piece]) {
    let mut hands: Vec<Vec<Piece>> = vec![Vec::new(); players.len()];
    let mut undealt = pieces.to_vec();
    undealt.sort_by_key(|piece| Reverse(piece.value));
    for piece in undealt {
        let neediest = hands.iter_mut().min_by_key(|hand| {
            let value: i32 = hand.iter().map(|own| own.value).sum();
            let number = hand.len() as i32;
            if piece.value > 0 { (value, number) } else { (number, value) }
        });
        if let Some(hand) = neediest {
            hand.push(piece);
        }
    }
    for (player, hand) in players.iter_mut().zip(hands) {
        player.plays = (!pieces.is_empty()).then(|| hand.iter().map(|piece| piece.word).collect());
    }
}

/// Gives the piece with this `word` to the player at place `to`, or to no one.
pub fn give(players: &mut [Player], word: &'static str, to: Option<usize>) {
    for (place, player) in players.iter_mut().enumerate() {
        let plays = player.plays.get_or_insert_default();
        plays.retain(|own| *own != word);
        if to == Some(place) {
            plays.push(word);
        }
    }
}

/// The players of two pieces change places.
pub fn swap(players: &mut [Player], one: &'static str, other: &'static str) {
    let [has_one, has_other] = [one, other].map(|word| players.iter().position(|own| own.pieces().contains(&word)));
    give(players, one, has_other);
    give(players, other, has_one);
}
