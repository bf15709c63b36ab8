//! The fields that both files have, read one by one so that a fault can be named.

use serde_json::Value;

use super::limits::LATEST_TIME;
use super::problem::{Problem, excerpt};
use crate::document::{Header, Id, Millis};
use crate::engine::HouseRules;
use crate::games::{Format, Game};

pub fn required<'a>(file: &'a Value, key: &'static str) -> Result<&'a Value, Problem> {
    Some(&file[key]).filter(|value| !value.is_null()).ok_or(Problem::Missing(key))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text<'a>(file: &'a Value, key: &'static str) -> Result<&'a str, Problem> {
    required(file, key)?.as_str().ok_or(Problem::WrongType(key, "text"))
}

pub fn word(file: &Value, key: &'static str) -> Result<String, Problem> {
    text(file, key).map(|word| word.trim().to_ascii_lowercase())
}

pub fn format(file: &Value) -> Result<&'static Format, Problem> {
    let id = word(file, "game")?;
    let game = Game::find(&id).ok_or_else(|| Problem::Unknown("game", excerpt(&id)))?;
    let id = word(file, "format")?;
    game.format(&id).ok_or_else(|| Problem::Unknown("format", excerpt(&id)))
}

pub fn house_rules(file: &Value, format: &Format) -> Result<HouseRules, Problem> {
    let house_rules = &file["house_rules"];
    if !(house_rules.is_object() || house_rules.is_null()) {
        return Err(Problem::WrongType("house_rules", "an object"));
    }
    let house_rule = |name: &str| match &house_rules[name] {
        Value::Null => None,
        Value::Bool(on) => Some(on.to_string()),
        Value::String(text) => Some(text.trim().to_ascii_lowercase()),
        // Anything but a whole number fails as the rule reads it.
        other => Some(other.as_i64().map_or_else(|| "?".to_owned(), |number| number.to_string())),
    };
    Ok(HouseRules::read(&format.house_rules(), &house_rule)?)
}

/// House rules in the file that this game does not have.
pub fn unknown_house_rules(file: &Value, format: &Format) -> Vec<String> {
    let known = format.house_rules();
    let names = file["house_rules"].as_object().into_iter().flat_map(|rules| rules.keys());
    names.filter(|name| known.iter().all(|rule| rule.name != *name)).take(5).map(|name| excerpt(name)).collect()
}

/// The id and the dates. A file with no usable id gets one from the parts of its `set_up`.
pub fn header(file: &Value, set_up: &[&str]) -> Header {
    let given = file["id"].as_str().unwrap_or_default();
    let id = Id::given(given).unwrap_or_else(|| Id::derived(&[&[given], set_up].concat()));
    let new = Header::new(id, time(&file["created"]));
    Header { updated: time(&file["updated"]).unwrap_or(new.updated), ..new }
}

pub fn time(value: &Value) -> Option<Millis> {
    value.as_i64().filter(|time| (0..=LATEST_TIME).contains(time))
}

/// That the file's version is one from 1 to the `newest`.
pub fn check_version(file: &Value, newest: u32) -> Result<(), Problem> {
    match required(file, "version")?.as_i64() {
        Some(version) if version > i64::from(newest) => Err(Problem::Newer(version, newest)),
        Some(1..) => Ok(()),
        _ => Err(Problem::WrongType("version", "a whole number with no quotes or point, such as 1")),
    }
}
