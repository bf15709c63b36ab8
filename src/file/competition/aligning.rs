//! Copies that began as files with no history, as version 1 wrote them. Each has an opening and first changes that were
//! worked out from its own file, so two must be given the same beginning before their logs can be put together.

use std::collections::{HashMap, HashSet};

use crate::competition::{Change, CompetitionBook, Log, Opening, Step, StepId, TeamId};
use crate::engine::TeamKey;

/// The two copies with one opening. `None` where `incoming` is another competition than the one `here`.
pub fn aligned(here: &CompetitionBook, incoming: &CompetitionBook) -> Option<[CompetitionBook; 2]> {
    (here.is_played_like(incoming) && is_surely(here, incoming)).then_some(())?;
    Some(match (supersedes(here, incoming), supersedes(incoming, here)) {
        (true, _) => [here.clone(), begun_as(incoming, here)],
        (_, true) => [begun_as(here, incoming), incoming.clone()],
        _ if incoming.log.is_all_reconstructed() => with_one_opening(here.clone(), adopted(here, incoming)?),
        _ => with_one_opening(here.clone(), incoming.clone()),
    })
}

/// Files with no id share one if their names and teams do. Those are one competition only if one continues the other.
fn is_surely(one: &CompetitionBook, other: &CompetitionBook) -> bool {
    let [ours, theirs]: [HashSet<StepId>; 2] = [one, other]
        .map(|book| book.log.steps().iter().filter(|step| step.is_reconstructed()).map(|step| step.id).collect());
    !one.header.id.is_derived()
        || !one.header.lineage.shared_with(&other.header.lineage).is_empty()
        || one.opening == other.opening && (ours.is_subset(&theirs) || theirs.is_subset(&ours))
}

/// Whether `one` began as a later version 1 copy than `other` did.
fn supersedes(one: &CompetitionBook, other: &CompetitionBook) -> bool {
    !other.header.lineage.is_empty() && one.header.lineage.comes_after(&other.header.lineage)
}

/// `earlier` with the opening of a `later` copy, and only what has been done to it since it began.
fn begun_as(earlier: &CompetitionBook, later: &CompetitionBook) -> CompetitionBook {
    let mut book = CompetitionBook { opening: later.opening.clone(), ..earlier.clone() };
    // A score with no lineage is only what the earlier file said.
    let has_no_lineage = |step: &Step| step.change.score().is_some_and(|score| score.lineage.is_empty());
    book.log.retain(|step| !step.is_reconstructed() && !has_no_lineage(step));
    book
}

/// Each way in which they opened differently becomes two answers to one thing.
fn with_one_opening(mut one: CompetitionBook, other: CompetitionBook) -> [CompetitionBook; 2] {
    let rank = |opening: &&Opening| (opening.teams.len(), serde_json::to_string(opening).unwrap_or_default());
    let opening = std::cmp::max_by_key(&one.opening, &other.opening, rank).clone();
    for answers in settings(&one.opening).zip(settings(&other.opening)).map(<[Change; 2]>::from) {
        let is_logged =
            |answer: &Change| one.log.steps().iter().chain(other.log.steps()).any(|step| step.change == *answer);
        if answers[0] != answers[1] && !answers.iter().any(is_logged) {
            one.log = answers.into_iter().fold(one.log, |log, answer| log.joined(&Log::reconstructed([answer])));
        }
    }
    [one, other].map(|book| CompetitionBook { opening: opening.clone(), ..book })
}

/// A copy with no history, with its teams known by their ids `here`, and without what has been done here already.
fn adopted(here: &CompetitionBook, incoming: &CompetitionBook) -> Option<CompetitionBook> {
    let competition = here.competition();
    let id_here = |(place, name): (TeamId, &String)| {
        let key = TeamKey::of(name);
        let known = competition.names_borne.keys().copied().filter(|&team| competition.has_gone_by(team, &key));
        (place, known.min_by_key(|&team| (team != place, team)).unwrap_or(place))
    };
    let ids: HashMap<TeamId, TeamId> = incoming.opening.founders().map(id_here).collect();
    if ids.values().collect::<HashSet<_>>().len() < ids.len() {
        return None;
    }
    let mut adopted = incoming.clone();
    adopted.log = adopted.log.edited(|change| change.with_teams(|team| *ids.get(&team).unwrap_or(&team)));
    let is_done_here = |step: &&Step| !step.is_reconstructed() && step.change.score().is_none();
    let done_here: Vec<&Step> = here.log.steps().iter().filter(is_done_here).collect();
    adopted.log.retain(|step| !done_here.iter().any(|done| says_the_same(&done.change, &step.change)));
    if ids.iter().any(|(place, team)| place != team) {
        // A team that is not known here would have no place.
        ids.values().all(|team| competition.names_borne.contains_key(team)).then_some(())?;
        adopted.opening.teams.clone_from(&here.opening.teams);
    }
    Some(adopted)
}

/// What an opening says that could also be said by a change.
fn settings(opening: &Opening) -> impl Iterator<Item = Change> {
    let whole = [
        Change::Retitle { name: opening.name.clone() },
        Change::Scoring { points: opening.plan.points, tie_breaks: opening.plan.tie_breaks.clone() },
        Change::Dates { calendar: opening.calendar },
    ];
    whole.into_iter().chain(opening.founders().map(|(team, name)| Change::Rename { team, name: name.clone() }))
}

/// A file with no history does not say which playing a result was, nor what was awaited.
fn says_the_same(one: &Change, other: &Change) -> bool {
    match (one, other) {
        (
            Change::Result { fixture, entry: Some(entry), .. },
            Change::Result { fixture: theirs, entry: Some(their_entry), .. },
        ) => fixture == theirs && entry.score == their_entry.score && entry.match_id == their_entry.match_id,
        (Change::Status { team, status, .. }, Change::Status { team: theirs, status: their_status, .. }) => {
            team == theirs && status == their_status
        }
        _ => one == other,
    }
}
