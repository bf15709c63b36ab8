//! Which matches are in no backup.

use std::collections::BTreeMap;

use crate::document::{Id, Millis};
use crate::library::Library;
use crate::library::documents::index::{Index, Listed};
use crate::scorebook::Scorebook;

/// When the last backup was made.
const MADE_KEY: &str = "rowl-call:backed-up";
/// Each match that has come from a backup since then, with when it was last changed there.
const RESTORED_KEY: &str = "rowl-call:restored";
/// A backup is due when this many matches are not in one, or one has waited four weeks.
const DUE_AT: usize = 10;
const DUE_AFTER: Millis = 28 * 24 * 3_600_000;

pub fn note_made(library: &mut Library, now: Millis) {
    library.store.write(MADE_KEY, &now.to_string());
    library.store.remove(RESTORED_KEY);
}

/// These matches are in the backup that they are being taken from.
pub fn note_restored(library: &mut Library, matches: &[Scorebook]) {
    let mut restored = restored(library);
    restored.extend(matches.iter().map(|each| (each.header.id.clone(), each.header.updated)));
    // Without room, the worst is a needless reminder.
    _ = library.store.try_write(RESTORED_KEY, &serde_json::to_string(&restored).unwrap_or_default());
}

/// How many matches are in no backup, once there are enough, or one is old enough, to ask for another.
pub fn due(library: &Library, index: &Index<Scorebook>, now: Millis) -> Option<usize> {
    let made: Millis = library.store.read(MADE_KEY).and_then(|time| time.parse().ok()).unwrap_or(0);
    let restored = restored(library);
    let has_none = |save: &&Listed<_>| save.updated > made && restored.get(&save.id) != Some(&save.updated);
    let changed: Vec<Millis> = index.newest_first().into_iter().filter(has_none).map(|save| save.updated).collect();
    let has_waited = changed.last().is_some_and(|oldest| now - oldest > DUE_AFTER);
    (changed.len() >= DUE_AT || has_waited).then_some(changed.len())
}

fn restored(library: &Library) -> BTreeMap<Id, Millis> {
    library.store.read(RESTORED_KEY).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}
