//! Opens a match's file or save.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{self, list, text, time, word};
use super::json::parse;
use super::limits::{FIXTURE_CHARS, MATCH_VERSION};
use super::line_ups;
use super::problem::{Problem, Unreadable, excerpt};
use crate::document::Lineage;
use crate::engine::entry::one_line;
use crate::engine::{Amendable, Rules, Team};
use crate::games::{Entry, Format, Refusal};
use crate::scorebook::{Clock, Clocks, Correction, Declined, MOST_ENTRIES, Names, Parts, Replay, Scorebook, Setup};
use crate::scorebook::{Touched, Undone, wording};

/// A match from a file.
#[derive(Clone)]
pub struct Opened {
    pub scorebook: Scorebook,
    /// Named in the file, but not rules of its game.
    pub ignored_house_rules: Vec<String>,
}

/// A match from elsewhere. Its file can wait for an update, so no part of a newer version is offered.
pub(super) fn incoming(file: &Value, fault: Option<Problem>) -> Result<Opened, Unreadable> {
    match scorebook(file, fault) {
        Ok(scorebook) => {
            Ok(Opened { ignored_house_rules: fields::unknown_house_rules(file, scorebook.setup().format), scorebook })
        }
        Err(unreadable) if fields::check_version(file, MATCH_VERSION).is_err() => Err(unreadable.problem.into()),
        Err(unreadable) => Err(unreadable),
    }
}

/// Opens the text of one stored match.
pub fn save(text: &str) -> Result<Scorebook, Unreadable> {
    let (file, fault) = parse(text);
    scorebook(&file, fault)
}

/// The lineage that a save gives, without the replay that would check it.
pub fn lineage_in(save: &str) -> Option<Lineage> {
    #[derive(Deserialize)]
    struct Save {
        lineage: Lineage,
    }
    serde_json::from_str::<Save>(save).ok().map(|save| save.lineage)
}

fn scorebook(file: &Value, fault: Option<Problem>) -> Result<Scorebook, Unreadable> {
    let is_match = ["game", "log", "version"].iter().any(|&key| !file[key].is_null());
    let version = if is_match { fields::check_version(file, MATCH_VERSION) } else { Err(Problem::NotAMatch) };
    let Some(problem) = fault.or(version.clone().err()) else { return replay(file) };
    let beginning = match version {
        Ok(()) | Err(Problem::Newer(..)) => {
            replay(file).map_or_else(|failed| failed.beginning, |all| Some(Box::new(all)))
        }
        Err(_) => None,
    };
    Err(Unreadable { problem, beginning })
}

fn replay(file: &Value) -> Result<Scorebook, Unreadable> {
    let setup = setup(file)?;
    let log = fields::required(file, "log")?.as_array().ok_or(Problem::WrongType("log", "a list of entries"))?;
    if log.len() > MOST_ENTRIES {
        return Err(Problem::TooManyEntries.into());
    }
    let teams = &setup.names.teams;
    let mut header =
        fields::header(file, &[setup.game().id, setup.format.id, setup.first.word(), &teams.home, &teams.away]);
    let mut replay = Replay::new(setup);
    let fault = log.iter().zip(1..).try_for_each(|(line, number)| push(&mut replay, number, line)).err();
    let mut parts = Parts::default();
    if fault.is_none() {
        header.lineage = lineage(file, replay.fingerprint());
        parts = Parts { corrections: corrections(file, &replay), undone: undone(file, &replay), clocks: clocks(file) };
    }
    let mut scorebook = Scorebook::resumed(header, replay, parts);
    // A finished match with no such time goes by when it was set up.
    scorebook.ended = time(&file["ended"]).or(scorebook.state().outcome().and(scorebook.header.created));
    scorebook.fixture =
        file["fixture"].as_str().map(one_line).filter(|name| (1..=FIXTURE_CHARS).contains(&name.chars().count()));
    match fault {
        None => Ok(scorebook),
        Some(problem) => Err(Unreadable { problem, beginning: Some(Box::new(scorebook)) }),
    }
}

fn push(replay: &mut Replay, number: usize, line: &Value) -> Result<(), Problem> {
    let line = line.as_str().ok_or(Problem::EntryNotText(number))?;
    let entry = replay.state().parse(line).map_err(|unknown| Declined::from(Refusal::from(unknown)));
    entry.and_then(|entry| replay.push(entry)).map_err(|declined| {
        let Declined::Refused(refusal) = declined else { return Problem::TooManyEntries };
        let place = match replay.state().outcome() {
            Some(_) => "after the result".to_owned(),
            None => wording::place(replay, replay.state().place().next).to_ascii_lowercase(),
        };
        Problem::Illegal { number, entry: excerpt(line), place, refusal }
    })
}

fn names(file: &Value, format: &Format) -> Result<Names, Problem> {
    let name = |key: &str| {
        let holder = if Team::from_word(key).is_some() { file } else { &file["people"] };
        holder[key].as_str().map(str::to_owned)
    };
    Ok(Names::new(format, &name)?.with_line_ups(format.game, line_ups::read(&file["line_ups"], format.game)?)?)
}

fn setup(file: &Value) -> Result<Setup, Problem> {
    let format = fields::format(file)?;
    text(file, "home")?;
    let first = if format.solo {
        Team::Home
    } else {
        text(file, "away")?;
        Team::from_word(&word(file, "first")?).ok_or(Problem::WrongType("first", "home or away"))?
    };
    let names = names(file, format)?;
    let take_turns =
        Option::deserialize(&file["take_turns"]).map_err(|_| Problem::WrongType("take_turns", "true or false"))?;
    let take_turns = format.game.has_turns && take_turns == Some(true);
    Ok(Setup { format, first, house_rules: fields::house_rules(file, format)?, names, take_turns })
}

/// The lineage, unless the `contents` have been edited since it was written.
fn lineage(file: &Value, contents: u64) -> Lineage {
    let lineage = Lineage::deserialize(&file["lineage"]).ok();
    lineage.filter(|lineage| lineage.ends_in(contents)).unwrap_or_default()
}

fn count(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|count| usize::try_from(count).ok())
}

fn entry(value: &Value, replay: &Replay) -> Option<Entry> {
    replay.state().parse(value.as_str()?).ok()
}

fn clocks(file: &Value) -> Clocks {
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
        earlier => Some(names(earlier, replay.setup().format).ok()?),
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
            .filter(|touched| touched.delivery.leg.max(touched.delivery.number) < MOST_ENTRIES),
    })
}

/// The latest corrections, as far back as they fit the log: it may have been edited since.
fn corrections(file: &Value, replay: &Replay) -> Vec<Correction> {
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

fn undone(file: &Value, replay: &Replay) -> Vec<Undone> {
    let step = |value: &Value| {
        entry(value, replay)
            .map(Undone::Entry)
            .or_else(|| correction(value, replay).map(Box::new).map(Undone::Correction))
    };
    list(&file["undone"]).iter().filter_map(step).collect()
}
