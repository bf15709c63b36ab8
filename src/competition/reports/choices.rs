//! What can be done about one fixture, or one team.

use super::cards::Card;
use crate::competition::commands;
use crate::competition::fault::Fault;
use crate::competition::log::change::Change;
use crate::competition::reports::cards;
use crate::competition::reports::turns;
use crate::competition::reports::wording;
use crate::competition::result::Fixture;
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::competition::state::{Entrant, Status};
use crate::document::Id;
use crate::report::words::{count, dotted, isolated, listed, signed};

/// A fixture's dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct FixtureChoices {
    /// Its round, or else why it has none.
    pub place: String,
    /// How it stands, once there is anything to show.
    pub card: Option<Card>,
    /// The match that is being played for it, or has been sent.
    pub in_play: Option<Id>,
    /// The finished match of the result that counts.
    pub played: Option<Id>,
    /// What else is on file for it.
    pub others: Vec<String>,
    /// The board whose code has it, from 0.
    pub board: Option<usize>,
    /// It has yet to be settled.
    pub is_due: bool,
    pub can_replay: bool,
    pub can_postpone: bool,
    /// What entering a score is called, as things stand.
    pub entry_label: &'static str,
    /// Each with its button's label and what to say once it is made.
    pub reversals: Vec<(&'static str, &'static str, Change)>,
}

/// A team's dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamChoices {
    /// How it has gone, if it has.
    pub gone: Option<&'static str>,
    pub has_table: bool,
    /// Why it cannot simply be removed, if it cannot.
    pub bar_to_removing: Option<Fault>,
    /// Each of its adjustments in words, with the change that made it.
    pub adjustments: Vec<(String, Change)>,
}

/// `None` for teams that neither meet nor have a result.
pub fn of_fixture(standings: &Standings, fixture: Fixture) -> Option<FixtureChoices> {
    let round = standings.round_of(fixture);
    let result = standings.result(fixture);
    if round.is_none() && result.is_none() && !standings.emptied().contains(&fixture) {
        return None;
    }
    let in_play = standings.in_play(fixture);
    let decided = result.filter(|result| result.has_outcome());
    let is_due = round.is_some() && !standings.is_settled(fixture);
    let is_postponed = standings.postponement(fixture).is_some();
    let others = standings.competition.results_of(fixture).filter(|each| Some(*each) != result && each.has_outcome());

    let is_club = standings.competition.plan.is_club();
    let mut reversals = Vec::new();
    if is_club && round.is_some() && result.is_none() {
        reversals.push(("Call it off", "It is called off.", Change::Postpone { fixture, until: None }));
    }
    if is_postponed {
        reversals.push(("Put it back in its round", "It is back in its round.", Change::PutBack { fixture }));
    }
    if let Some(change) = commands::lift_ruling(standings, fixture) {
        reversals.push(("Take back the ruling", "The match’s own result stands.", change));
    }
    if let Some(change) = commands::call_off_replay(standings, fixture) {
        reversals.push(("Call off the replay", "The replay is off. Its match is still under Matches.", change));
    } else if let Some(change) = commands::remove_result(standings, fixture) {
        let label = if decided.is_some() { "Remove the result" } else { "Take its match off this fixture" };
        reversals.push((label, "Removed. It can be put back under Organise.", change));
    }
    Some(FixtureChoices {
        place: turns::when(standings, fixture).unwrap_or_else(|| wording::why_not_counting(standings, fixture)),
        card: Some(cards::of(standings, fixture))
            .filter(|card| card.score.outcome.is_some() || !card.remark.is_empty()),
        in_play: in_play.and_then(|result| result.match_id().cloned()),
        played: decided.and_then(|result| result.match_id().cloned()),
        others: others.map(|each| standings.competition.describe_result(each)).collect(),
        board: is_due.then(|| standings.boards().iter().position(|queue| queue.fixtures.contains(&fixture))).flatten(),
        is_due,
        can_replay: !is_club && round.is_some() && !is_due && decided.is_some() && in_play.is_none(),
        can_postpone: !is_club && is_due && !is_postponed,
        entry_label: match decided.filter(|_| !is_due || in_play.is_none()) {
            Some(result) if result.linked.is_some() => "Rule on it",
            Some(_) => "Correct the result",
            None => "Enter a result or a walkover",
        },
        reversals,
    })
}

/// `None` for a team that is not in this competition.
pub fn of_team(standings: &Standings, team: TeamId) -> Option<TeamChoices> {
    let gone = match standings.competition.entrant(team)?.status {
        Status::Playing => None,
        Status::Left(_) if standings.competition.plan.is_club() => Some("They have left. What they played stands."),
        Status::Left(_) => Some("They have left. What they played stands, and they lose the rest by walkover."),
        Status::StruckOut => Some("They are struck out, so their results count for no one."),
        Status::Removed => Some("They were removed before their first result."),
    };
    let adjustments = standings.competition.adjustments.iter().filter(|each| each.team == team);
    let adjustments = adjustments
        .map(|each| (dotted(&signed(each.points), &isolated(&each.reason)), Change::Adjust(each.clone())))
        .collect();
    Some(TeamChoices {
        gone,
        has_table: !standings.tables.is_empty(),
        bar_to_removing: commands::remove(standings, team).err(),
        adjustments,
    })
}

/// A team in a list of them all.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamLine {
    pub team: TeamId,
    pub name: String,
    /// How it has gone, or else any adjustment of its points and its players.
    pub note: String,
}

/// Each team that has not been removed, by name.
pub fn team_lines(standings: &Standings) -> Vec<TeamLine> {
    let line = |entrant: &Entrant| {
        let adjustments = standings.competition.adjustments.iter().filter(|each| each.team == entrant.id);
        let players = listed(entrant.players.iter().map(|name| isolated(name)).collect());
        let note = match (entrant.status, adjustments.map(|each| each.points).sum::<i32>()) {
            (Status::Removed, _) => return None,
            (Status::StruckOut, _) => "Struck out".to_owned(),
            (Status::Left(_), _) => "Left".to_owned(),
            (Status::Playing, 0) => players,
            (Status::Playing, points) => {
                let adjusted = if points < 0 { "Docked" } else { "Given" };
                dotted(&format!("{adjusted} {}", count(points.abs(), "point")), &players)
            }
        };
        Some(TeamLine { team: entrant.id, name: isolated(&entrant.name), note })
    };
    let mut lines: Vec<TeamLine> = standings.competition.teams.iter().filter_map(line).collect();
    lines.sort_by_cached_key(|line| standings.competition.team(line.team).to_lowercase());
    lines
}
