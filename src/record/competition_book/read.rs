//! Opens a competition file or save, field by field so that a fault can be named.

use serde_json::Value;

use super::{CompetitionBook, teams_of};
use crate::competition::{Calendar, Competition, Day, Fault, Fixture, LinkedMatch, MOST_RUNS, Plan, Points};
use crate::competition::{Recorded, Score, Shape, Stage, TeamId, TieBreak, Verdict};
use crate::engine::{PerTeam, Rules, Team, TeamKey};
use crate::record::fields::{self, required, text, word};
use crate::record::header::{derived_id, is_usable_id};
use crate::record::limits::RESULTS;
use crate::record::problem::excerpt;
use crate::record::read::{check_version, incoming, parse};
use crate::record::{Problem, Scorebook, wording};

/// The most days from one round to the next.
const LONGEST_GAP: u64 = 366;

/// A competition from a file, with the matches that the file holds whole.
#[derive(Clone)]
pub struct OpenedCompetition {
    pub book: CompetitionBook,
    /// Each with its result's place in the list.
    pub matches: Vec<(usize, Scorebook)>,
    /// Named in the file, but not rules of its game.
    pub ignored_house_rules: Vec<String>,
}

/// Opens the text of one stored competition.
pub fn save(text: &str) -> Result<CompetitionBook, Problem> {
    match parse(text) {
        (file, None) => Ok(competition(&file)?.book),
        (_, Some(fault)) => Err(fault),
    }
}

/// Opens a competition whole, or not at all.
pub(in crate::record) fn competition(file: &Value) -> Result<OpenedCompetition, Problem> {
    check_version(file)?;
    let format = fields::format(file)?;
    let mut book = CompetitionBook::new(format, fields::house_rules(file, format)?, set_up(file)?)?;
    let Competition { name, plan, teams, .. } = &book.competition;
    book.header = fields::header(file, &[name, format.game.id, format.id, plan.shape.word(), &teams.join("\n")]);

    let (mut matches, results) = (Vec::new(), items(file, "results")?);
    for (place, value) in results.iter().enumerate() {
        let (result, whole) = result(value, &book, place, &matches).map_err(within("Result", place))?;
        book.competition.results.push(result);
        matches.extend(whole.map(|whole| (place, whole)));
    }
    book.header.lineage = fields::lineage(file, book.fingerprint());
    Ok(OpenedCompetition { ignored_house_rules: fields::unknown_house_rules(file, format), book, matches })
}

fn set_up(file: &Value) -> Result<Competition, Problem> {
    let name = |name: &Value| name.as_str().map(str::to_owned);
    let teams: Option<Vec<String>> =
        required(file, "teams")?.as_array().and_then(|teams| teams.iter().map(name).collect());
    let teams = teams.ok_or(Problem::WrongType("teams", "a list of names"))?;
    let mut competition = Competition::new(text(file, "name")?, plan(file, teams.len())?, &teams)?;
    for (place, value) in items(file, "adjustments")?.iter().enumerate() {
        adjust(&mut competition, value).map_err(within("Adjustment", place))?;
    }
    for (place, name) in items(file, "withdrawn")?.iter().enumerate() {
        let name = name.as_str().ok_or(Problem::WrongType("withdrawn", "a list of names"))?;
        let team = team(&competition, name).map_err(within("Withdrawn team", place))?;
        competition.reinstate(team);
        competition.withdrawn.push(team);
    }
    // Dates change no table, so those that cannot be read are only left out.
    let day = |value: &Value| value.as_str().and_then(Day::parse);
    let every_days = file["dates"]["every_days"].as_u64().filter(|&days| days <= LONGEST_GAP);
    let dates = day(&file["dates"]["first"]).zip(every_days);
    competition.calendar = dates.map(|(first, days)| Calendar { first, every_days: days as u32 });
    for value in fields::list(&file["postponed"]).iter().take(RESULTS) {
        if let Ok(fixture) = fixture(&competition, value) {
            competition.postpone(fixture, day(&value["until"]));
        }
    }
    Ok(competition)
}

fn plan(file: &Value, teams: usize) -> Result<Plan, Problem> {
    let shape = one_of(file, "shape", Shape::from_word, "league, knock-out or league-and-finals")?;
    let usual = Plan::new(shape);
    let count = |key, usual: usize| whole(file, key).map(|count| count.map_or(usual, |count| count.max(0) as usize));
    let points = &file["points"];
    if !(points.is_object() || points.is_null()) {
        return Err(Problem::WrongType("points", "an object"));
    }
    let worth = |key, usual: i32| whole(points, key).map(|worth| worth.unwrap_or(usual)).map_err(|_| Fault::Points);
    let has_finals = shape == Shape::LeagueAndFinals;
    Ok(Plan {
        shape,
        meetings: count("meetings", usual.meetings)?,
        groups: count("groups", usual.groups)?,
        finalists: if has_finals { count("finalists", usual.finalists.min(teams))? } else { usual.finalists },
        points: Points {
            win: worth("win", usual.points.win)?,
            tie: worth("tie", usual.points.tie)?,
            no_result: worth("no_result", usual.points.no_result)?,
        },
        tie_breaks: if file["tie_breaks"].is_null() { usual.tie_breaks } else { tie_breaks(file)? },
    })
}

fn tie_breaks(file: &Value) -> Result<Vec<TieBreak>, Problem> {
    let mut tie_breaks = Vec::new();
    for value in items(file, "tie_breaks")? {
        let word = value.as_str().unwrap_or_default().trim().to_ascii_lowercase();
        let tie_break = TieBreak::from_word(&word).ok_or_else(|| Problem::Unknown("tie-break", excerpt(&word)))?;
        tie_breaks.extend((!tie_breaks.contains(&tie_break)).then_some(tie_break));
    }
    Ok(tie_breaks)
}

fn adjust(competition: &mut Competition, value: &Value) -> Result<(), Problem> {
    let (team, points) = (team(competition, text(value, "team")?)?, whole(value, "points")?);
    let reason = value["reason"].as_str().unwrap_or_default();
    Ok(competition.adjust(team, points.ok_or(Problem::Missing("points"))?, reason)?)
}

/// The result at `place`, and its match if it holds one. `earlier` are the matches of those before it.
fn result(
    value: &Value,
    book: &CompetitionBook,
    place: usize,
    earlier: &[(usize, Scorebook)],
) -> Result<(Recorded, Option<Scorebook>), Problem> {
    let (fixture, given) = (fixture(&book.competition, value)?, score(value)?);
    let mut result = Recorded { fixture, entered: given, linked: None, walkover: value["walkover"] == true };
    let id = value["match_id"].as_str().filter(|id| is_usable_id(id));
    if value["match"].is_null() {
        match id {
            Some(id) => {
                result.entered = score(&value["ruling"])?;
                let score = if value["ruling"].is_null() { given } else { score(&value["match_score"])? };
                result.linked = Some(LinkedMatch { id: id.to_owned(), score });
            }
            None if given.outcome.is_none() => return Err(Fault::NoOutcome.into()),
            None => {}
        }
        return Ok((result, None));
    }

    let mut whole = whole_match(value, book, fixture)?;
    // Two teams may meet again, so the id that a match would get from its teams alone will not do.
    let is_taken = earlier.iter().any(|(_, other)| other.header.id == whole.header.id);
    if is_taken || value["match"]["id"] != whole.header.id.as_str() {
        whole.header.id = derived_id(&[&book.header.id, &place.to_string(), &whole.header.id]);
    }
    let id = id.filter(|id| whole.header.id.starts_with(id)).unwrap_or(&whole.header.id).to_owned();
    let mut played = Score::of(&whole.state().result());
    if value["ends_changed"] == true {
        (result.fixture, result.entered, played) = (fixture.reversed(), given.reversed(), played.reversed());
    }
    result.linked = Some(LinkedMatch { id, score: played });
    Ok((result, Some(whole)))
}

/// A result's match, under the names that it was played under.
fn whole_match(value: &Value, book: &CompetitionBook, fixture: Fixture) -> Result<Scorebook, Problem> {
    let open = |file: &Value| match incoming(file, None) {
        Ok(opened) => Ok(opened.scorebook),
        Err(unreadable) => Err(Problem::Within("Its match".to_owned(), Box::new(unreadable.problem))),
    };
    let (scorebook, names) = (open(&value["match"])?, book.names(fixture));
    let (format, found) = (scorebook.setup().format, teams_of(scorebook.replay()));
    if format.game != book.format.game || format.solo {
        return Err(Fault::OtherGame.into());
    }
    let expected = [names.home.as_str(), names.away.as_str()];
    if found.map(TeamKey::of) != expected.map(TeamKey::of) {
        return Err(Fault::OtherTeams { found: wording::versus(found), expected: wording::versus(expected) }.into());
    }
    if !value["played_as"].is_object() {
        return Ok(scorebook);
    }
    let mut as_played = value["match"].clone();
    Team::ALL.iter().for_each(|side| as_played[side.word()] = value["played_as"][side.word()].clone());
    open(&as_played)
}

fn fixture(competition: &Competition, value: &Value) -> Result<Fixture, Problem> {
    let stage = one_of(value, "stage", Stage::from_word, "league or knock-out")?;
    let (home, away) = (team(competition, text(value, "home")?)?, team(competition, text(value, "away")?)?);
    if home == away { Err(Fault::PlaysItself.into()) } else { Ok(Fixture { stage, home, away }) }
}

fn score(value: &Value) -> Result<Score, Problem> {
    let outcome = match value["outcome"] {
        Value::Null => None,
        _ => Some(one_of(value, "outcome", Verdict::from_word, "home, away, tie or no-result")?),
    };
    let runs = |side| whole(&value["runs"], side).ok()?.filter(|runs| (-MOST_RUNS..=MOST_RUNS).contains(runs));
    let runs = match (&value["runs"], runs("home"), runs("away")) {
        (Value::Null, ..) => None,
        (_, Some(home), Some(away)) => Some(PerTeam { home, away }),
        _ => return Err(Fault::Runs.into()),
    };
    Ok(Score { outcome, runs })
}

fn team(competition: &Competition, name: &str) -> Result<TeamId, Problem> {
    competition.find_team(name).ok_or_else(|| Fault::UnknownTeam(excerpt(name)).into())
}

fn one_of<T>(
    holder: &Value,
    key: &'static str,
    read: fn(&str) -> Option<T>,
    choices: &'static str,
) -> Result<T, Problem> {
    read(&word(holder, key)?).ok_or(Problem::WrongType(key, choices))
}

/// A whole number, which a spreadsheet may have put in quotes or given a point.
fn whole(holder: &Value, key: &'static str) -> Result<Option<i32>, Problem> {
    let number = match &holder[key] {
        Value::Null => return Ok(None),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_f64().filter(|number| f64::from(*number as i32) == *number).map(|number| number as i32),
    };
    number.map(Some).ok_or(Problem::WrongType(key, "a whole number"))
}

fn items<'a>(file: &'a Value, key: &'static str) -> Result<&'a [Value], Problem> {
    match &file[key] {
        Value::Null => Ok(&[]),
        Value::Array(items) if items.len() <= RESULTS => Ok(items),
        Value::Array(_) => Err(Problem::ListTooLong(key)),
        _ => Err(Problem::WrongType(key, "a list")),
    }
}

fn within(what: &'static str, place: usize) -> impl Fn(Problem) -> Problem {
    move |problem| Problem::Within(format!("{what} {}", place + 1), Box::new(problem))
}
