//! Reads a match's line-ups, and names what is wrong with them.

use serde_json::Value;

use super::fields::list;
use super::problem::{Problem, excerpt};
use crate::engine::{LineUps, Player, entry};
use crate::games::Game;

/// As they are given. [`crate::scorebook::Names`] checks them.
pub fn read(line_ups: &Value, game: &Game) -> Result<LineUps, Problem> {
    let sides = match line_ups {
        Value::Null => return Ok(LineUps::default()),
        Value::Object(sides) => sides,
        _ => return Err(Problem::WrongType("line_ups", "an object with home and away")),
    };
    let mut read = LineUps::default();
    for (side, players) in sides {
        let team = entry::team(side.trim()).map_err(|_| Problem::Unknown("line-up’s side", excerpt(side)))?;
        if !(players.is_array() || players.is_null()) {
            return Err(Problem::WrongType("line_ups", "a list of players for each side"));
        }
        for listed in list(players) {
            read[team].push(player(listed, game)?);
        }
    }
    Ok(read)
}

/// A name by itself will do.
fn player(player: &Value, game: &Game) -> Result<Player, Problem> {
    let name = player.as_str().or(player["name"].as_str());
    let name = name.ok_or(Problem::WrongType("line_ups", "lists of players who each have a name"))?;
    let plays = match &player["plays"] {
        Value::Null => None,
        _ if !game.has_pieces() => None,
        Value::Array(words) => Some(pieces(words, game)?),
        _ => return Err(Problem::WrongType("plays", "a list of pieces")),
    };
    Ok(Player { name: name.to_owned(), plays })
}

fn pieces(words: &[Value], game: &Game) -> Result<Vec<&'static str>, Problem> {
    let known = (game.pieces)();
    let mut pieces = Vec::new();
    for word in words {
        let word = word.as_str().ok_or(Problem::WrongType("plays", "a list of pieces"))?;
        let piece = known.iter().find(|piece| piece.word.eq_ignore_ascii_case(word.trim()));
        let piece = piece.ok_or_else(|| Problem::Unknown("piece", excerpt(word)))?;
        if !pieces.contains(&piece.word) {
            pieces.push(piece.word);
        }
    }
    Ok(pieces)
}
