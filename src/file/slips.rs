//! A board's slips and an umpire's scores, packed as a match is for a link.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits::{FIXTURE_CHARS, SLIPS_VERSION};
use super::problem::Problem;
use super::{fields, link};
use crate::competition::{BoardSlips, Return, Returns, Slip, Ticket};
use crate::document::Id;
use crate::engine::{HouseRules, PerTeam, Team};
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
    handed_in: &'a [Id],
}

#[derive(Serialize)]
struct ReturnsFile<'a> {
    version: u32,
    competition: &'a Id,
    results: &'a [Return],
}

pub fn pack_board(board: &BoardSlips) -> String {
    let BoardSlips { competition, title, format, house_rules, slips, handed_in } = board;
    let game = format.game.id;
    pack(&BoardFile {
        version: SLIPS_VERSION,
        competition,
        title,
        game,
        format: format.id,
        house_rules,
        slips,
        handed_in,
    })
}

pub fn pack_returns(Returns { competition, results }: &Returns) -> String {
    pack(&ReturnsFile { version: SLIPS_VERSION, competition, results })
}

pub fn unpack_board(packed: &str) -> Result<BoardSlips, Problem> {
    let (file, competition) = unpack(packed)?;
    let format = fields::format(&file)?;
    let slips = Vec::<Slip>::deserialize(&file["slips"]).map_err(|_| Problem::BrokenLink)?;
    for Slip { ticket, names, occasion } in &slips {
        check_names(format, names)?;
        is_sound(ticket)
            .then_some(())
            .filter(|()| occasion.chars().count() <= FIXTURE_CHARS)
            .ok_or(Problem::BrokenLink)?;
    }
    Ok(BoardSlips {
        competition,
        title: fields::text(&file, "title")?.chars().take(FIXTURE_CHARS).collect(),
        format,
        house_rules: fields::house_rules(&file, format)?,
        slips,
        handed_in: fields::list(&file["handed_in"]).iter().filter_map(|id| Id::given(id.as_str()?)).collect(),
    })
}

pub fn unpack_returns(packed: &str) -> Result<Returns, Problem> {
    let (file, competition) = unpack(packed)?;
    let results = Vec::<Return>::deserialize(&file["results"]).ok();
    let is_whole = |Return(ticket, score, ..): &Return| is_sound(ticket) && score.outcome.is_some();
    Ok(Returns { competition, results: results.filter(|all| all.iter().all(is_whole)).ok_or(Problem::BrokenLink)? })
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

fn is_sound(Ticket(.., id): &Ticket) -> bool {
    id.is_original() && Id::given(&id.to_string()).is_some()
}

/// A match saved under names that a file may not have would not open again.
fn check_names(format: &'static Format, names: &PerTeam<String>) -> Result<(), Problem> {
    Names::new(format, &|key| Some(names[Team::from_word(key)?].clone()))?;
    Ok(())
}
