//! Takes in many documents at once, and says what became of each.

use super::document::{Document, Merge};
use super::merge::{Stored, WhenFull};
use crate::document::{Id, Millis};
use crate::library::Library;
use crate::report::words::count;

/// How many documents a sentence names before it only counts the rest.
const MOST_NAMED: usize = 20;

/// What became of the matches, or the competitions, of one file.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    /// What one of them is called.
    pub noun: &'static str,
    /// How each of the others was merged.
    pub merged: Vec<Merge>,
    /// The title of each that storage had no room for.
    pub no_room: Vec<String>,
    /// The id and title of each that now has a rival version to choose between.
    pub conflicts: Vec<(Id, String)>,
}

/// Keeps as many of `documents` as storage has room for.
pub fn all<D: Document>(library: &mut Library, documents: impl IntoIterator<Item = D>, now: Millis) -> Imported {
    let mut imported = Imported::of(D::KIND);
    let mut taken = library.ids::<D>();
    // Each original goes before its rival versions, so that each is found under the id that it had.
    let mut documents: Vec<D> = documents.into_iter().collect();
    documents.sort_by_key(|document| !document.header().id.is_original());
    for document in documents {
        let title = document.title();
        match library.keep_among(document, &mut taken, WhenFull::Refuse, now) {
            (_, false) => imported.no_room.push(title),
            (kept, true) => imported.add(kept, title),
        }
    }
    imported
}

impl Imported {
    /// None yet, of the kind called `noun`.
    pub fn of(noun: &'static str) -> Self {
        Self { noun, ..Self::default() }
    }

    /// Counts one that has been kept.
    pub fn add(&mut self, kept: Stored, title: String) {
        self.merged.push(kept.merge);
        if kept.merge == Merge::Conflict {
            self.conflicts.push((kept.id, title));
        }
    }

    /// "2 matches added, 1 match already here."
    pub fn summary(&self) -> String {
        let fates: [(&[Merge], &str); 5] = [
            (&[Merge::New], "added"),
            (&[Merge::Same], "already here"),
            (&[Merge::Advanced, Merge::Combined], "brought up to date"),
            (&[Merge::Older], "ignored as older than the one here"),
            (&[Merge::Diverged, Merge::Conflict], "kept beside a different version"),
        ];
        let counted = |&(merges, fate): &(&[Merge], &str)| {
            let matches = self.merged.iter().filter(|merge| merges.contains(merge)).count() as i32;
            (matches > 0).then(|| format!("{} {fate}", count(matches, self.noun)))
        };
        let fates: Vec<String> = fates.iter().filter_map(counted).collect();
        let kept = if fates.is_empty() { format!("no {} added", self.noun) } else { fates.join(", ") };
        if self.no_room.is_empty() {
            return format!("{kept}.");
        }
        let mut named: Vec<String> = self.no_room.iter().take(MOST_NAMED).cloned().collect();
        named.extend(self.no_room.len().checked_sub(MOST_NAMED + 1).map(|more| format!("and {} more", more + 1)));
        format!(
            "{kept}. Storage is full, so {} could not be kept: {}. Keep the file, make room, and import it again.",
            count(self.no_room.len() as i32, self.noun),
            named.join("; ")
        )
    }
}
