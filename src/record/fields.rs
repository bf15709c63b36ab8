//! The fields of a match file, read one by one so that a fault can be named.

use serde_json::Value;

use super::clock::{Clock, Clocks, Millis};
use super::correction::Correction;
use super::limits::LATEST_TIME;
use super::problem::excerpt;
use super::scorebook::Undone;
use super::{Names, Problem, Setup};
use crate::rules::{GAMES, Team, umpire};

pub fn required<'a>(file: &'a Value, key: &'static str) -> Result<&'a Value, Problem> {
    Some(&file[key]).filter(|value| !value.is_null()).ok_or(Problem::Missing(key))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text<'a>(file: &'a Value, key: &'static str) -> Result<&'a str, Problem> {
    required(file, key)?.as_str().ok_or(Problem::WrongType(key, "text"))
}

fn word(file: &Value, key: &'static str) -> Result<String, Problem> {
    text(file, key).map(|word| word.trim().to_ascii_lowercase())
}

fn name(file: &Value, key: &str) -> Option<String> {
    let holder = if Team::from_word(key).is_some() { file } else { &file["people"] };
    holder[key].as_str().map(str::to_owned)
}

pub fn setup(file: &Value) -> Result<Setup, Problem> {
    let id = word(file, "game")?;
    let game = GAMES.into_iter().find(|game| game.id == id).ok_or_else(|| Problem::Unknown("game", excerpt(&id)))?;
    let id = word(file, "format")?;
    let format =
        game.formats.iter().find(|format| format.id == id).ok_or_else(|| Problem::Unknown("format", excerpt(&id)))?;
    text(file, "home")?;
    let first = if format.solo {
        Team::Home
    } else {
        text(file, "away")?;
        Team::from_word(&word(file, "first")?).ok_or(Problem::WrongType("first", "home or away"))?
    };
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
    Setup::new(game, format, first, &|key| name(file, key), &house_rule)
}

/// House rules in the file that this game does not have.
pub fn unknown_house_rules(file: &Value, setup: &Setup) -> Vec<String> {
    let known = (setup.format.house_rules)();
    let names = file["house_rules"].as_object().into_iter().flat_map(|rules| rules.keys());
    names.filter(|name| known.iter().all(|rule| rule.name != *name)).take(5).map(|name| excerpt(name)).collect()
}

pub fn time(value: &Value) -> Option<Millis> {
    value.as_i64().filter(|time| (0..=LATEST_TIME).contains(time))
}

pub fn clocks(file: &Value) -> Clocks {
    let clock = |clock: &Value| Clock {
        used: time(&clock["used"]).unwrap_or(0),
        since: time(&clock["since"]),
        on: clock["on"].as_bool().unwrap_or(false),
    };
    Clocks(list(&file["clocks"]).iter().map(clock).collect())
}

fn correction(value: &Value, setup: &Setup) -> Option<Correction> {
    let count = |key| value[key].as_u64().and_then(|count| usize::try_from(count).ok());
    let names = match &value["names"] {
        Value::Null => None,
        names => Some(Names::new(setup.game, setup.format, &|key| name(names, key)).ok()?),
    };
    Some(Correction {
        label: value["label"].as_str()?.to_owned(),
        length: count("length")?,
        at: count("at")?,
        count: count("count")?,
        entries: list(&value["entries"])
            .iter()
            .map(|entry| entry.as_str().map(umpire::canonical))
            .collect::<Option<_>>()?,
        names,
    })
}

/// The latest corrections, as far back as they fit a log of `length`: it may have been edited since.
pub fn corrections(file: &Value, setup: &Setup, mut length: usize) -> Vec<Correction> {
    let mut corrections = Vec::new();
    for value in list(&file["corrections"]).iter().rev() {
        let Some(correction) = correction(value, setup).filter(|correction| correction.length <= length) else { break };
        let Some(earlier) = correction.length_after() else { break };
        length = earlier;
        corrections.push(correction);
    }
    corrections.reverse();
    corrections
}

pub fn undone(file: &Value, setup: &Setup) -> Vec<Undone> {
    let step = |value: &Value| match value.as_str() {
        Some(entry) => Some(Undone::Entry(umpire::canonical(entry))),
        None => correction(value, setup).map(Undone::Correction),
    };
    list(&file["undone"]).iter().filter_map(step).collect()
}
