//! A line-up in the making, as it is kept over a reload.

use serde::{Deserialize, Serialize};

use super::{Fixed, SideDraft};
use crate::engine::{Piece, Player, TeamKey};
use crate::games::GAMES;

#[derive(Serialize, Deserialize)]
pub struct Side {
    players: Vec<Seat>,
    pieces: Vec<String>,
    by_hand: Vec<String>,
    fixed: Fixed,
    on_both_sides: Vec<TeamKey>,
}

#[derive(Serialize, Deserialize)]
struct Seat {
    name: String,
    plays: Option<Vec<String>>,
    origin: Option<usize>,
}

impl From<SideDraft> for Side {
    fn from(side: SideDraft) -> Self {
        let owned = |words: Vec<&str>| words.into_iter().map(str::to_owned).collect();
        let seat = |(Player { name, plays }, origin)| Seat { name, plays: plays.map(owned), origin };
        Self {
            players: side.players.into_iter().zip(side.origins).map(seat).collect(),
            pieces: side.pieces.iter().map(|piece| piece.word.to_owned()).collect(),
            by_hand: owned(side.by_hand),
            fixed: side.fixed,
            on_both_sides: side.on_both_sides,
        }
    }
}

impl From<Side> for SideDraft {
    fn from(side: Side) -> Self {
        let known: Vec<Piece> = GAMES.iter().flat_map(|game| (game.pieces)()).collect();
        let piece = |word: &String| known.iter().copied().find(|piece| piece.word == word);
        let words = |words: Vec<String>| words.iter().filter_map(piece).map(|piece| piece.word).collect();
        let player = |Seat { name, plays, origin }| (Player { name, plays: plays.map(words) }, origin);
        let (players, origins) = side.players.into_iter().map(player).unzip();
        Self {
            players,
            origins,
            pieces: side.pieces.iter().filter_map(piece).collect(),
            by_hand: words(side.by_hand),
            fixed: side.fixed,
            on_both_sides: side.on_both_sides,
        }
    }
}
