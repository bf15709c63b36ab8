//! The fields of a match file, and those that a competition file shares, read one by one so that a fault can be named.

use serde::Deserialize;
use serde_json::Value;

use super::clock::{Clock, Clocks, Millis};
use super::correction::Correction;
use super::header::{derived_id, is_usable_id};
use super::limits::{ENTRIES, LATEST_TIME};
use super::problem::excerpt;
use super::scorebook::Undone;
use super::{Header, Lineage, Names, Problem, Replay, Setup, Touched};
use crate::engine::{HouseRules, Team};
use crate::games::{Entry, Format, Game};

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

fn name(file: &Value, key: &str) -> Option<String> {
    let holder = if Team::from_word(key).is_some() { file } else { &file["people"] };
    holder[key].as_str().map(str::to_owned)
}

pub fn format(file: &Value) -> Result<&'static Format, Problem> {
    let id = word(file, "game")?;
    let game = Game::find(&id).ok_or_else(|| Problem::Unknown("game", excerpt(&id)))?;
    let id = word(file, "format")?;
    game.format(&id).ok_or_else(|| Problem::Unknown("format", excerpt(&id)))
}

pub fn setup(file: &Value) -> Result<Setup, Problem> {
    let format = format(file)?;
    text(file, "home")?;
    let first = if format.solo {
        Team::Home
    } else {
        text(file, "away")?;
        Team::from_word(&word(file, "first")?).ok_or(Problem::WrongType("first", "home or away"))?
    };
    let names = Names::new(format, &|key| name(file, key))?;
    Ok(Setup { format, first, house_rules: house_rules(file, format)?, names })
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
    Setup::house_rules(format, &house_rule)
}

/// House rules in the file that this game does not have.
pub fn unknown_house_rules(file: &Value, format: &Format) -> Vec<String> {
    let known = format.house_rules();
    let names = file["house_rules"].as_object().into_iter().flat_map(|rules| rules.keys());
    names.filter(|name| known.iter().all(|rule| rule.name != *name)).take(5).map(|name| excerpt(name)).collect()
}

/// The id, dates and revision. A file with no usable id gets one from the parts of its `set_up`.
pub fn header(file: &Value, set_up: &[&str]) -> Header {
    let given = file["id"].as_str().unwrap_or_default();
    let id = if is_usable_id(given) { given.to_owned() } else { derived_id(&[&[given], set_up].concat()) };
    let new = Header::new(id, time(&file["created"]));
    Header {
        updated: time(&file["updated"]).unwrap_or(new.updated),
        revision: time(&file["revision"]).unwrap_or(0),
        ..new
    }
}

/// The lineage, unless the `contents` have been edited since it was written.
pub fn lineage(file: &Value, contents: u64) -> Lineage {
    let lineage = Lineage::deserialize(&file["lineage"]).ok();
    lineage.filter(|lineage| lineage.ends_in(contents)).unwrap_or_default()
}

fn count(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|count| usize::try_from(count).ok())
}

fn entry(value: &Value, replay: &Replay) -> Option<Entry> {
    replay.state().parse(value.as_str()?).ok()
}

fn time(value: &Value) -> Option<Millis> {
    value.as_i64().filter(|time| (0..=LATEST_TIME).contains(time))
}

pub fn clocks(file: &Value) -> Clocks {
    let clock = |clock: &Value| Clock {
        used: time(&clock["used"]).unwrap_or(0),
        since: time(&clock["since"]),
        on: clock["on"].as_bool().unwrap_or(false),
        auto: clock["auto"].as_bool().unwrap_or(false),
        late: count(&clock["late"]),
    };
    Clocks(list(&file["clocks"]).iter().map(clock).collect())
}

fn correction(value: &Value, replay: &Replay) -> Option<Correction> {
    let names = match &value["names"] {
        Value::Null => None,
        names => Some(Names::new(replay.setup().format, &|key| name(names, key)).ok()?),
    };
    Some(Correction {
        label: value["label"].as_str()?.to_owned(),
        length: count(&value["length"])?,
        at: count(&value["at"])?,
        count: count(&value["count"])?,
        entries: list(&value["entries"]).iter().map(|line| entry(line, replay)).collect::<Option<_>>()?,
        names,
        touched: Touched::deserialize(&value["touched"])
            .ok()
            .filter(|touched| touched.delivery.leg.max(touched.delivery.number) < ENTRIES),
    })
}

/// The latest corrections, as far back as they fit the log: it may have been edited since.
pub fn corrections(file: &Value, replay: &Replay) -> Vec<Correction> {
    let mut length = replay.log().len();
    let mut corrections = Vec::new();
    for value in list(&file["corrections"]).iter().rev() {
        let Some(correction) = correction(value, replay).filter(|correction| correction.length <= length) else {
            break;
        };
        let Some(earlier) = correction.length_after() else { break };
        length = earlier;
        corrections.push(correction);
    }
    corrections.reverse();
    corrections
}

pub fn undone(file: &Value, replay: &Replay) -> Vec<Undone> {
    let step = |value: &Value| {
        entry(value, replay).map(Undone::Entry).or_else(|| correction(value, replay).map(Undone::Correction))
    };
    list(&file["undone"]).iter().filter_map(step).collect()
}
