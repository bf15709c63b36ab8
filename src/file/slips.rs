//! A board's slips and an umpire's scores, packed as a match is for a link.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits::{DECIDED_CHARS, FIXTURE_CHARS, SLIPS_VERSION};
use super::problem::Problem;
use super::{fields, link, migrations};
use crate::competition::{BoardSlips, HandIn, Receipt, Slip, SlipScore};
use crate::document::Id;
use crate::engine::{HouseRules, NAME_CHARS, PerTeam, Team};
use crate::games::Format;
use crate::scorebook::Names;

#[derive(Serialize)]
struct BoardFile<'a> {
    version: u32,
    competition: &'a Id,
    title: &'a str,
    game: &'static str,
    format: &'static str,
    house_rules: &'a HouseRules,
    slips: &'a [Slip],
    receipts: &'a [Receipt],
}

#[derive(Serialize)]
struct HandInFile<'a> {
    version: u32,
    competition: &'a Id,
    results: &'a [SlipScore],
}

pub fn pack_board(board: &BoardSlips) -> String {
    let BoardSlips { competition, title, format, house_rules, slips, receipts } = board;
    let game = format.game.id;
    pack(&BoardFile {
        version: SLIPS_VERSION,
        competition,
        title,
        game,
        format: format.id,
        house_rules,
        slips,
        receipts,
    })
}

pub fn pack_hand_in(HandIn { competition, scores }: &HandIn) -> String {
    pack(&HandInFile { version: SLIPS_VERSION, competition, results: scores })
}

pub fn unpack_board(packed: &str) -> Result<BoardSlips, Problem> {
    let (file, competition) = unpack(packed)?;
    let format = fields::format(&file)?;
    let list = &file["slips"];
    let slips = if file["version"] == 1 { migrations::slips(list) } else { Vec::deserialize(list).ok() };
    let is_sound = |slip: &Slip| is_sound_id(&slip.match_id) && is_within(&slip.occasion, FIXTURE_CHARS);
    let slips = slips.filter(|all| all.iter().all(is_sound)).ok_or(Problem::BrokenLink)?;
    slips.iter().try_for_each(|slip| check_names(format, &slip.names))?;
    Ok(BoardSlips {
        competition,
        title: fields::text(&file, "title")?.chars().take(FIXTURE_CHARS).collect(),
        format,
        house_rules: fields::house_rules(&file, format)?,
        slips,
        receipts: Vec::deserialize(&file["receipts"]).unwrap_or_default(),
    })
}

pub fn unpack_hand_in(packed: &str) -> Result<HandIn, Problem> {
    let (file, competition) = unpack(packed)?;
    let list = &file["results"];
    let scores = if file["version"] == 1 { migrations::slip_scores(list) } else { Vec::deserialize(list).ok() };
    let is_sound = |SlipScore { of, .. }: &SlipScore| {
        is_sound_id(&of.match_id)
            && of.names.iter().all(|names| is_within(&names.home, NAME_CHARS) && is_within(&names.away, NAME_CHARS))
            && of.decided.iter().all(|decided| is_within(decided, DECIDED_CHARS))
    };
    Ok(HandIn { competition, scores: scores.filter(|all| all.iter().all(is_sound)).ok_or(Problem::BrokenLink)? })
}

fn pack(file: &impl Serialize) -> String {
    link::encode(serde_json::to_string(file).unwrap_or_default().as_bytes())
}

fn unpack(packed: &str) -> Result<(Value, Id), Problem> {
    let text = String::from_utf8(link::inflate(packed)?).map_err(|_| Problem::BrokenLink)?;
    let file: Value = serde_json::from_str(&text).map_err(|_| Problem::BrokenLink)?;
    fields::check_version(&file, SLIPS_VERSION)?;
    let competition = Id::given(fields::text(&file, "competition")?).ok_or(Problem::BrokenLink)?;
    Ok((file, competition))
}

fn is_within(text: &str, most_chars: usize) -> bool {
    text.chars().count() <= most_chars
}

fn is_sound_id(id: &Id) -> bool {
    id.is_original() && Id::given(&id.to_string()).is_some()
}

/// A match saved under names that a file may not have would not open again.
fn check_names(format: &'static Format, names: &PerTeam<String>) -> Result<(), Problem> {
    Names::new(format, &|key| Some(names[Team::from_word(key)?].clone()))?;
    Ok(())
}
