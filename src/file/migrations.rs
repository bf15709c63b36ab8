//! What earlier releases wrote, in today's shapes. `tests/formats` has a frozen sample of each.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::spellings::{self, Spelling};
use crate::competition::{Change, CompetitionBook, Fixture, Log, MatchScore, Score, Slip, SlipScore};
use crate::document::{Id, Lineage, Millis};
use crate::engine::PerTeam;

/// Where the count behind [`journal_number`] was stored.
pub const REMOVALS_KEY: &str = "rowl-call:removals";

/// The number of a journal entry that has only a count of the keys that had been removed before it.
///
/// A removal reached the disk if storage counted as far. Any other change surely did only if storage counted further.
pub fn journal_number(about: &Value, is_removal: bool) -> u64 {
    about["removals"].as_u64().unwrap_or(0).saturating_add(u64::from(!is_removal))
}

/// The tab's own key for the `nth` match that the first release had deleted, counted from 0.
pub fn deletion_key(nth: usize) -> String {
    format!("rowl-call:deleted:{nth}")
}

/// The id and the save in the text under a [`deletion_key`].
pub fn deletion(text: &str) -> Option<(Id, &str)> {
    let (id, rest) = text.split_once('\n')?;
    let (_title, save) = rest.split_once('\n')?;
    Some((id.into(), save))
}

/// One of the `matches` in the history of a version 1 or 2 competition.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct LastSeenMatch {
    score: Score,
    names: Option<PerTeam<String>>,
    decided: Option<String>,
    unbegun: bool,
    lineage: Lineage,
    updated: Millis,
}

/// Those as changes, which is where scores are now kept.
pub(super) fn scores(matches: BTreeMap<Id, LastSeenMatch>) -> impl Iterator<Item = Change> {
    matches.into_iter().filter(|(_, seen)| !seen.unbegun).map(|(match_id, seen)| {
        let LastSeenMatch { score, names, decided, lineage, updated, .. } = seen;
        let of = MatchScore { match_id, score, names, decided, lineage };
        let was_handed_in = of.lineage.is_empty() && updated > 0;
        Change::Score { of: if was_handed_in { with_own_root(of) } else { of }, held: false }
    })
}

/// Keeps what a competition of version 3 or earlier would lose to the rules that have changed since.
pub(super) fn keep_as_version_3_had_it(book: &mut CompetitionBook) {
    if !book.log.steps().iter().any(|step| matches!(step.change, Change::Join { .. } | Change::Finish { .. })) {
        return;
    }
    // A team that joined in the place of one that was removed from a full competition was left out.
    let room = book.opening.plan.shape.most_teams().saturating_sub(book.opening.teams.len());
    for steps in book.joinings().into_iter().skip(room) {
        book.log.push_derived(Change::TakeBack { steps }, None);
    }
    let standings = book.standings();
    if standings.league_complete && standings.tables.iter().any(|table| table.is_by_average()) {
        book.log = book.log.joined(&Log::reconstructed([Change::KeepFirstAverages]));
    }
}

/// The names that had been parted or joined again, which a backup once listed apart from the rest.
pub(super) fn side_changes(backup: &Value) -> Vec<Spelling> {
    spellings::read(&backup["side_changes"])
}

/// A fixture, its playing and the id of its match, as version 1 codes have them.
type Ticket = (Fixture, u32, Id);

/// The `slips` of a version 1 board.
pub(super) fn slips(list: &Value) -> Option<Vec<Slip>> {
    #[derive(Deserialize)]
    struct WithTicket {
        ticket: Ticket,
        names: PerTeam<String>,
        occasion: String,
    }
    let slip = |WithTicket { ticket: (fixture, playing, match_id), names, occasion }| Slip {
        fixture,
        playing,
        match_id,
        names,
        players: PerTeam::default(),
        occasion,
        is_past: false,
    };
    Some(Vec::deserialize(list).ok()?.into_iter().map(slip).collect())
}

/// The `results` of a version 1 code. Each is a list: a ticket, a score, a time, and how it was decided.
pub(super) fn slip_scores(list: &Value) -> Option<Vec<SlipScore>> {
    let slip_score = |result: &Value| {
        let (fixture, playing, match_id) = Ticket::deserialize(&result[0]).ok()?;
        let score = Score::deserialize(&result[1]).ok().filter(|score| score.outcome.is_some())?;
        let decided = result[3].as_str().map(str::to_owned);
        let of = with_own_root(MatchScore { match_id, score, decided, ..MatchScore::default() });
        Some(SlipScore { fixture, playing, of })
    };
    list.as_array()?.iter().map(slip_score).collect()
}

/// A version 1 code has no lineage. With a root of its own, its score is a rival to any that differs.
fn with_own_root(score: MatchScore) -> MatchScore {
    MatchScore { lineage: Lineage::root(score.fingerprint()), ..score }
}
