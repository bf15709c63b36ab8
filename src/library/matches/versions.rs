//! A match that has gone two ways: which version counts meanwhile, and choosing between them.

use std::collections::HashMap;

use tiny_sort::stable;

use super::copies::{stamp, superseding};
use crate::document::{Id, Millis};
use crate::engine::{Outcome, Rules, Team};
use crate::library::Library;
use crate::library::documents::bin;
use crate::library::documents::document::{Document, key};
use crate::scorebook::Scorebook;

/// The least counts: a version that has ended, and then the one that was here first.
pub(super) fn rank(id: &Id, outcome: Option<Outcome>) -> (bool, Id) {
    (outcome.is_none(), id.clone())
}

/// The ids of every match's versions, in order, by its original's.
pub(in crate::library) fn by_original(library: &Library) -> HashMap<Id, Vec<Id>> {
    let mut ids = library.ids::<Scorebook>();
    stable::sort(&mut ids);
    let mut versions: HashMap<Id, Vec<Id>> = HashMap::new();
    for id in ids {
        versions.entry(id.original()).or_default().push(id);
    }
    versions
}

/// The version of the match `id` that counts, if any can be opened.
pub fn that_counts(library: &Library, id: &Id) -> Option<Scorebook> {
    let versions: Vec<Scorebook> =
        library.load_readable(library.ids::<Scorebook>().iter().filter(|other| other.is_version_of(id)));
    versions.into_iter().min_by_key(|version| rank(&version.header.id, version.state().outcome()))
}

/// Settles a conflict. The version `chosen` takes the original's id, and the other goes to the bin.
pub fn choose_version(library: &mut Library, chosen: &Id, other: &Id, now: Millis) -> Option<Id> {
    let winner: Scorebook = library.load(chosen)?.ok()?;
    let mut loser: Scorebook = library.load(other)?.ok()?;
    let (kept_id, freed_id) = if other.is_original() { (other, chosen) } else { (chosen, other) };
    let parting = loser.header.lineage.shared_with(&winner.header.lineage);
    let mut winner = superseding(winner, &loser, &mut library.writers);
    winner.header.id = kept_id.clone();
    winner.header.touch(now);

    // If it is brought back, it must be a rival again, and not something that the winner comes after.
    loser.header.lineage = parting;
    stamp(&mut loser, &mut library.writers);
    library.store.remove(&key::<Scorebook>(freed_id));
    bin::put::<Scorebook>(library, other, &loser.write(), now);
    library.put(&winner);
    Some(kept_id.clone())
}

/// Makes `first` first in the match `id`, unless it has begun.
pub fn settle_first(library: &mut Library, id: &Id, first: Team, now: Millis) {
    if let Some(Ok(mut open)) = library.open::<Scorebook>(id)
        && open.document.setup().first != first
        && open.document.set_first(first, now).is_ok()
    {
        library.save(&mut open);
    }
}
