//! Opens a competition's file or save, whole or not at all.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::complaints;
use super::history::History;
use super::snapshot::{Snapshot, Whole};
use super::without_history::Reading;
use crate::competition::{
    Change, CompetitionBook, Fault, Log, MOST_IN_A_ROUND, MOST_RESULTS, MatchScore, Notes, Opening, Shape,
};
use crate::document::Lineage;
use crate::file::limits::COMPETITION_VERSION;
use crate::file::problem::Problem;
use crate::file::{fields, json, migrations};
use crate::scorebook::Scorebook;

/// A competition from a file, with the matches that the file holds whole.
#[derive(Clone)]
pub struct OpenedCompetition {
    pub book: CompetitionBook,
    pub matches: Vec<Scorebook>,
    /// Named in the file, but not rules of its game.
    pub ignored_house_rules: Vec<String>,
}

/// Opens the text of one stored competition.
pub fn open_save(text: &str) -> Result<CompetitionBook, Problem> {
    match json::parse(text) {
        (file, None) => Ok(open(&file)?.book),
        (_, Some(fault)) => Err(fault),
    }
}

pub fn open(file: &Value) -> Result<OpenedCompetition, Problem> {
    let mut opened = as_written(file)?;
    if file["version"].as_u64() <= Some(3) {
        migrations::keep_as_version_3_had_it(&mut opened.book);
    }
    Ok(opened)
}

fn as_written(file: &Value) -> Result<OpenedCompetition, Problem> {
    fields::check_version(file, COMPETITION_VERSION)?;
    let format = fields::format(file)?;
    let house_rules = fields::house_rules(file, format)?;
    let ignored_house_rules = fields::unknown_house_rules(file, format);
    let history = History::deserialize(&file["history"]).ok();
    if file["teams"].is_null() && !file["history"].is_null() {
        let history = history.ok_or(Problem::WrongType("history", "as Rowl Call wrote it"))?;
        let book = history.into_book(fields::header(file, &[]), format, house_rules)?;
        return Ok(OpenedCompetition { book, matches: Vec::new(), ignored_house_rules });
    }

    let mut snapshot = snapshot(file)?;
    let match_files = snapshot.take_matches();
    let history = history.filter(|history| history.check == Some(snapshot.check()));
    if history.is_none() {
        check_rounds(&snapshot)?;
    }
    let mut reading = Reading::new(&snapshot, format, !file["lineage"].is_null(), history.is_some())?;
    let Opening { name, plan, .. } = &reading.opening;
    let teams: Vec<&str> = reading.teams.iter().map(|(name, _)| name.as_str()).collect();
    let mut header = fields::header(file, &[name, format.game.id, format.id, plan.shape.word(), &teams.join("\n")]);
    header.lineage = Lineage::deserialize(&file["lineage"]).unwrap_or_default();
    let mut book = CompetitionBook { header, ..CompetitionBook::new(format, house_rules, reading.opening.clone())? };
    reading.read_club(&snapshot)?;
    reading.read_lists(&snapshot)?;
    for (place, (result, whole)) in snapshot.results.iter().flatten().zip(match_files).enumerate() {
        reading
            .read_result(result, whole, &book.header.id, place)
            .map_err(|problem| problem.within("Result", place))?;
    }

    match history.and_then(|history| history.into_book(book.header.clone(), format, book.house_rules.clone()).ok()) {
        Some(told) => book = told,
        None => book.log = Log::reconstructed(reading.changes),
    }
    book.log = book.log.joined(&scores_lacking(&book.log, &reading.matches));
    book.check_size(&book.competition())?;
    Ok(OpenedCompetition { book, matches: reading.matches, ignored_house_rules })
}

/// The scores of the file's whole `matches` that `log` does not have.
fn scores_lacking(log: &Log, matches: &[Scorebook]) -> Log {
    let by_match = Notes::by_match(log.steps());
    let lacking = |whole: &Scorebook| {
        let score = MatchScore::of(whole);
        let Some(notes) = by_match.get(&score.match_id) else { return (!whole.log().is_empty()).then_some(score) };
        if !score.lineage.is_empty() {
            return notes.lack(&score).then_some(score);
        }
        // Another program has edited the match, and its word is the last.
        notes.counting().is_none_or(|counting| !counting.score.agrees_with(&score)).then(|| notes.choosing(&score))
    };
    Log::reconstructed(matches.iter().filter_map(lacking).map(|of| Change::Score { of, held: false }))
}

fn snapshot(file: &Value) -> Result<Snapshot<Value>, Problem> {
    let lists = [
        "results",
        "adjustments",
        "withdrawn",
        "left",
        "late",
        "round_dates",
        "postponed",
        "tie_breaks",
        "present",
        "rested",
        "pairings",
    ];
    if let Some(list) = lists.into_iter().find(|&list| fields::list(&file[list]).len() > MOST_RESULTS) {
        return Err(Problem::ListTooLong(list, MOST_RESULTS));
    }
    serde_path_to_error::deserialize(file).map_err(|error| complaints::about(error.path()))
}

/// That no round of a club has too many matches to show. What the app itself has written is opened all the same.
fn check_rounds(snapshot: &Snapshot<Value>) -> Result<(), Fault> {
    let paired: Vec<Whole> = snapshot.pairings.iter().flatten().filter_map(|pairing| pairing.round).collect();
    let played: Vec<Whole> = snapshot.results.iter().flatten().filter_map(|result| result.round).collect();
    for rounds in [paired, played].into_iter().filter(|_| snapshot.shape == Some(Shape::Club)) {
        let mut sizes: HashMap<i32, usize> = HashMap::new();
        for Whole(round) in rounds {
            if *sizes.entry(round).and_modify(|size| *size += 1).or_insert(1) > MOST_IN_A_ROUND {
                return Err(Fault::RoundTooLarge(round.unsigned_abs() as usize));
            }
        }
    }
    Ok(())
}
