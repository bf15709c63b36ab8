//! Writes a competition, for storage, export and backup.

use std::collections::HashMap;

use serde::Serialize;

use super::history::History;
use super::snapshot::{
    Adjusted, Dates, FilePoints, FileResult, FileScore, Latecomer, Leaver, Paired, Postponed, Rest, RoundDate,
    Snapshot, Whole,
};
use super::summary::Summary;
use crate::competition::{CompetitionBook, Fixture, FixtureResult, Stage, Standings, Status, TeamId};
use crate::document::{Id, Millis};
use crate::engine::{HouseRules, PerTeam};
use crate::file::limits::COMPETITION_VERSION;
use crate::file::match_writer::File as MatchFile;
use crate::scorebook::Scorebook;

/// What a competition file gives as its `kind`.
pub const KIND: &str = "competition";

#[derive(Serialize)]
struct File<'a> {
    version: u32,
    kind: &'static str,
    id: &'a Id,
    created: Option<Millis>,
    updated: Millis,
    game: &'static str,
    format: &'static str,
    house_rules: &'a HouseRules,
    #[serde(flatten)]
    snapshot: Option<Snapshot<MatchFile<'a>>>,
    history: History,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary<'a>>,
}

impl<'a> File<'a> {
    fn stored(book: &'a CompetitionBook, history: History) -> Self {
        Self {
            version: COMPETITION_VERSION,
            kind: KIND,
            id: &book.header.id,
            created: book.header.created,
            updated: book.header.updated,
            game: book.format.game.id,
            format: book.format.id,
            house_rules: &book.house_rules,
            snapshot: None,
            history,
            summary: None,
        }
    }

    fn sent(book: &'a CompetitionBook, standings: &Standings, matches: &'a HashMap<Id, Scorebook>) -> Self {
        let whole = |id: &Id| matches.get(id);
        let mut snapshot = snapshot(standings, &whole);
        let files = snapshot.take_matches();
        let history = History::to_send(book, snapshot.check());
        snapshot.results.iter_mut().flatten().zip(files).for_each(|(result, file)| result.r#match = file);
        Self { snapshot: Some(snapshot), ..Self::stored(book, history) }
    }

    fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A competition as it is stored: its history alone.
pub fn save(book: &CompetitionBook) -> String {
    File::stored(book, History::of(book)).text()
}

/// A competition as a backup holds it: with its matches' ids and their last known scores.
pub fn for_backup(book: &CompetitionBook) -> String {
    File::sent(book, &book.standings(), &HashMap::new()).text() + "\n"
}

/// A competition as it is exported: with its summary, and each of its `matches` whole. They must give the scores that count.
pub fn export(book: &CompetitionBook, matches: &HashMap<Id, Scorebook>) -> String {
    let standings = book.standings();
    File { summary: Some(Summary::of(&standings)), ..File::sent(book, &standings, matches) }.text() + "\n"
}

fn unless_empty<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<T>>()).filter(|items| !items.is_empty())
}

fn snapshot<'a>(standings: &Standings, whole: &dyn Fn(&Id) -> Option<&'a Scorebook>) -> Snapshot<MatchFile<'a>> {
    let competition = &standings.competition;
    let plan = &competition.plan;
    let name = |team: TeamId| Some(competition.team(team).to_owned());
    let in_finals = |count: usize| (plan.going_through() > 0).then_some(Whole(count as i32));
    let withdrawn = competition.teams.iter().filter(|each| plan.shape.has_league() && competition.is_out(each.id));
    let left = competition.teams.iter().filter_map(|each| match each.status {
        Status::Left(stage) => Some(Leaver { team: name(each.id), stage: Some(stage) }),
        Status::Removed if !plan.shape.has_league() => {
            Some(Leaver { team: name(each.id), stage: Some(Stage::KnockOut) })
        }
        _ => None,
    });
    let late = competition.teams.iter().filter(|each| !each.kept_rounds.is_empty()).map(|each| Latecomer {
        team: name(each.id),
        kept_rounds: each.kept_rounds.iter().map(|round| round.saturating_add(1)).collect(),
        opponents: each.opponents.iter().filter_map(|&team| Some(competition.entrant(team)?.name.clone())).collect(),
    });
    let moved = standings
        .rounds
        .iter()
        .enumerate()
        .filter(|&(before, round)| round.day != competition.calendar.map(|calendar| calendar.day_of(before)));
    let adjustments = competition.adjustments.iter().map(|each| Adjusted {
        team: name(each.team),
        points: Some(Whole(each.points)),
        reason: Some(each.reason.clone()),
    });
    let postponed = competition.postponed.iter().filter(|_| !plan.is_club()).map(|each| Postponed {
        stage: Some(each.fixture.stage),
        home: name(each.fixture.home),
        away: name(each.fixture.away),
        until: each.until,
    });
    let present =
        competition.teams.iter().filter(|each| !competition.absent.contains(&each.id)).map(|each| each.name.clone());
    let rested = competition.club_rounds.iter().flat_map(|(&number, round)| {
        let known = round.rested.iter().filter(|&&team| competition.entrant(team).is_some());
        known.map(move |&team| Rest { team: name(team), round: Some(Whole(number as i32)) })
    });
    let pairings = standings.fixtures().filter_map(|fixture| {
        Some(Paired {
            round: Some(Whole(fixture.meeting?.round as i32)),
            home: name(fixture.home),
            away: name(fixture.away),
        })
    });
    // In a club's file every result counts, so one that has been overruled is only in the history.
    let results = competition.results.iter().filter(|&each| {
        !plan.is_club() || each.fixture.meeting.is_some() && standings.result(each.fixture) == Some(each)
    });
    let [win, tie, no_result] =
        [plan.points.win, plan.points.tie, plan.points.no_result].map(|worth| Some(Whole(worth)));
    Snapshot {
        name: Some(competition.name.clone()),
        shape: Some(plan.shape),
        teams: Some(competition.teams.iter().map(|each| each.name.clone()).collect()),
        meetings: Some(Whole(plan.meetings as i32)),
        groups: in_finals(plan.groups),
        finalists: in_finals(plan.finalists),
        third_place: plan.third_place.then_some(true),
        groups_apart: plan.groups_apart.then_some(true),
        matches_each: plan.matches_each.map(|each| Whole(each as i32)),
        boards: plan.boards.map(|boards| Whole(boards as i32)),
        points: Some(FilePoints { win, tie, no_result }),
        tie_breaks: Some(plan.tie_breaks.iter().map(|tie_break| tie_break.word().to_owned()).collect()),
        adjustments: Some(adjustments.collect()),
        withdrawn: Some(withdrawn.map(|each| each.name.clone()).collect()),
        left: unless_empty(left),
        late: unless_empty(late),
        dates: competition.calendar.map(|dates| Dates { first: Some(dates.first), every_days: Some(dates.every_days) }),
        round_dates: unless_empty(moved.map(|(_, round)| RoundDate {
            stage: Some(round.id.stage),
            round: Some(round.id.index + 1),
            date: round.day,
        })),
        postponed: Some(postponed.collect()),
        finished_early: competition.finished_early.then_some(true),
        first_averages: competition.keeps_first_averages.then_some(true),
        present: plan.is_club().then(|| present.collect()),
        rested: unless_empty(rested),
        pairings: unless_empty(pairings),
        results: Some(results.map(|each| result(standings, each, each.match_id().and_then(whole))).collect()),
    }
}

fn result<'a>(
    standings: &Standings,
    result: &FixtureResult,
    whole: Option<&'a Scorebook>,
) -> FileResult<MatchFile<'a>> {
    let competition = &standings.competition;
    // A program that reads the file takes the match's home team for the result's.
    let is_crossed = whole.is_some() && result.linked.as_ref().is_some_and(|linked| linked.is_crossed);
    let fixture = if is_crossed { result.fixture.reversed() } else { result.fixture };
    let names = PerTeam::from_fn(|side| competition.team(fixture.team(side)).to_owned());
    let FileScore { outcome, runs } = FileScore::from(match whole {
        Some(_) if is_crossed => result.entered.reversed(),
        Some(_) => result.entered,
        None => result.score_for(fixture),
    });
    let ruled_over = result.linked.as_ref().filter(|_| whole.is_none() && result.is_ruling());
    let under_present_names = |whole| {
        let mut file = MatchFile::exported(whole);
        file.names.teams = names.clone();
        file
    };
    FileResult {
        stage: Some(fixture.stage),
        round: fixture.meeting.map(|meeting| Whole(meeting.round as i32)),
        meeting: nth_meeting(standings, result.fixture).filter(|&nth| nth > 1).map(|nth| Whole(nth as i32)),
        home: Some(names.home.clone()),
        away: Some(names.away.clone()),
        outcome,
        runs,
        walkover: result.walkover.then_some(true),
        match_id: result.match_id().map(Id::to_string),
        r#match: whole.map(under_present_names),
        played_as: whole.map(|whole| whole.setup().names.teams.clone()).filter(|played_as| *played_as != names),
        ends_changed: is_crossed.then_some(true),
        ruling: ruled_over.map(|_| result.entered.into()),
        match_score: ruled_over.map(|linked| linked.score.into()),
    }
}

/// In a club, which of their matches in its round `fixture` is for its two teams, from 1.
fn nth_meeting(standings: &Standings, fixture: Fixture) -> Option<usize> {
    let plan = &standings.competition.plan;
    let round = standings.rounds.get(standings.round_of(fixture).filter(|_| plan.is_club())?)?;
    let mut theirs = round.fixtures.iter().filter(|other| other.has(fixture.home) && other.has(fixture.away));
    Some(1 + theirs.position(|&other| plan.key(other) == plan.key(fixture))?)
}
