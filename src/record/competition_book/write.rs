//! Writes the competition file, for storage, export and backup.

use serde::Serialize;
use serde_json::{Value, json};

use super::{CompetitionBook, KIND, is_crossed, teams_of};
use crate::competition::{Competition, Fixture, Pairing, Recorded, Row, Score, Standings, TeamId, wording};
use crate::engine::{PerTeam, Team};
use crate::record::write::File as MatchFile;
use crate::record::{Header, Scorebook, VERSION};

#[derive(Serialize)]
struct File<'a> {
    version: u32,
    kind: &'static str,
    #[serde(flatten)]
    fields: Value,
    results: Vec<FileResult<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Value>,
}

#[derive(Serialize)]
struct FileResult<'a> {
    stage: &'static str,
    home: &'a str,
    away: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<PerTeam<i32>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    walkover: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    match_id: Option<&'a str>,
    /// Whatever else only some results have.
    #[serde(flatten)]
    more: Option<Value>,
}

/// A competition as it is stored, and as a backup holds it: with its matches' ids and their last known scores.
pub fn save(book: &CompetitionBook) -> String {
    text(book, &|_| None, None)
}

/// A competition as it is exported: with its summary, and each of its `matches` whole.
pub fn export(book: &CompetitionBook, matches: &dyn Fn(&str) -> Option<Scorebook>) -> String {
    text(book, matches, Some(summary(&Standings::of(book.competition.clone())))) + "\n"
}

/// All but its header and its results.
pub(super) fn set_up(book: &CompetitionBook) -> String {
    set_up_fields(book).to_string()
}

fn text(book: &CompetitionBook, matches: &dyn Fn(&str) -> Option<Scorebook>, summary: Option<Value>) -> String {
    let Header { id, created, updated, revision, lineage } = &book.header;
    let mut fields = set_up_fields(book);
    let header = json!({ "id": id, "created": created, "updated": updated, "revision": revision, "lineage": lineage });
    header.as_object().into_iter().flatten().for_each(|(key, value)| fields[key] = value.clone());
    let results =
        book.competition.results.iter().map(|result| file_result(&book.competition, result, matches)).collect();
    serde_json::to_string(&File { version: VERSION, kind: KIND, fields, results, summary }).unwrap_or_default()
}

fn set_up_fields(book: &CompetitionBook) -> Value {
    let competition = &book.competition;
    let (plan, name) = (&competition.plan, |team: TeamId| competition.team(team));
    let mut fields = json!({
        "name": competition.name,
        "game": book.format.game.id,
        "format": book.format.id,
        "house_rules": Value::from_iter(book.house_rules.0.iter().map(|&(rule, setting)| (rule, json!(setting)))),
        "shape": plan.shape.word(),
        "teams": competition.teams,
        "meetings": plan.meetings,
        "points": plan.points,
        "tie_breaks": Value::from_iter(plan.tie_breaks.iter().map(|tie_break| tie_break.word())),
        "adjustments": list(&competition.adjustments, &|each| {
            json!({ "team": name(each.team), "points": each.points, "reason": each.reason })
        }),
        "withdrawn": list(&competition.withdrawn, &|&team| json!(name(team))),
        "dates": competition.calendar.map(|dates| json!({ "first": dates.first.to_string(), "every_days": dates.every_days })),
        "postponed": list(&competition.postponed, &|each| {
            let (Fixture { stage, home, away }, until) = (each.fixture, each.until.map(|day| day.to_string()));
            json!({ "stage": stage.word(), "home": name(home), "away": name(away), "until": until })
        }),
    });
    if plan.going_through() > 0 {
        fields["groups"] = json!(plan.groups);
        fields["finalists"] = json!(plan.finalists);
    }
    fields
}

fn list<T>(items: &[T], value: &dyn Fn(&T) -> Value) -> Value {
    items.iter().map(value).collect()
}

fn file_result<'a>(
    competition: &'a Competition,
    result: &'a Recorded,
    matches: &dyn Fn(&str) -> Option<Scorebook>,
) -> FileResult<'a> {
    let whole = result.linked.as_ref().and_then(|linked| matches(&linked.id));
    // A program that reads the file takes the match's home team for the result's.
    let names = [result.fixture.home, result.fixture.away].map(|team| competition.team(team));
    let is_crossed = whole.as_ref().is_some_and(|whole| is_crossed(teams_of(whole.replay()), names));
    let [home, away] = if is_crossed { [names[1], names[0]] } else { names };
    let score = match &whole {
        Some(_) if is_crossed => result.entered.reversed(),
        Some(_) => result.entered,
        None => result.score_for(result.fixture),
    };
    let of_score = |score: Score| json!({ "outcome": score.outcome.map(|outcome| outcome.word()), "runs": score.runs });
    let more = match (&whole, &result.linked) {
        (Some(whole), _) => Some(whole_match(whole, [home, away], is_crossed)),
        (None, Some(linked)) if result.is_ruling() => {
            Some(json!({ "ruling": of_score(result.entered), "match_score": of_score(linked.score) }))
        }
        _ => None,
    };
    FileResult {
        stage: result.fixture.stage.word(),
        home,
        away,
        outcome: score.outcome.map(|outcome| outcome.word()),
        runs: score.runs,
        walkover: result.walkover,
        match_id: result.linked.as_ref().map(|linked| linked.id.as_str()),
        more,
    }
}

/// A match under its teams' present names, with any others that it was played under beside it.
fn whole_match(scorebook: &Scorebook, names: [&str; 2], is_crossed: bool) -> Value {
    let mut fields = json!({ "match": MatchFile::exported(scorebook) });
    if teams_of(scorebook.replay()) != names {
        fields["played_as"] = json!(scorebook.setup().names.teams);
        Team::ALL.iter().zip(names).for_each(|(side, name)| fields["match"][side.word()] = json!(name));
    }
    if is_crossed {
        fields["ends_changed"] = json!(true);
    }
    fields
}

fn summary(standings: &Standings) -> Value {
    let name = |team: TeamId| standings.competition.team(team);
    let mut table = Vec::new();
    for (group, each) in standings.tables.iter().enumerate() {
        for &Row { team, place, played, won, lost, tied, no_result, points, runs_for, against, .. } in &each.rows {
            let mut row = json!({
                "team": name(team), "place": place, "played": played, "won": won, "lost": lost, "tied": tied,
                "no_result": no_result, "points": points, "for": runs_for, "against": against,
            });
            if standings.tables.len() > 1 {
                row["group"] = json!(wording::group_letter(group).to_string());
            }
            table.push(row);
        }
    }
    let fixture = |fixture: &Fixture| json!({ "home": name(fixture.home), "away": name(fixture.away) });
    let pairing = |&Pairing { teams, winner, bye, .. }: &Pairing| json!({ "home": teams.home.map(name), "away": teams.away.map(name), "winner": winner.map(name), "bye": bye });
    let draw = if standings.league_complete { standings.draw.as_slice() } else { &[] };
    json!({
        "table": table,
        "rounds": list(&standings.league_as_drawn(), &|round| list(round, &fixture)),
        "knock_out": list(draw, &|round| list(round, &pairing)),
        "champions": list(&standings.champions, &|&team| json!(name(team))),
    })
}
