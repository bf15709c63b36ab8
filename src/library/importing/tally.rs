//! What became of each match, or each competition, of one file.

use crate::document::Id;
use crate::library::{Kind, Merge, Stored};
use crate::report::words::count;

/// How many documents a sentence names before it only counts the rest.
const MOST_NAMED: usize = 20;

pub struct Tally {
    pub kind: Kind,
    /// What became of each that there was room for, with its title.
    pub kept: Vec<(Stored, String)>,
    /// The title of each that storage had no room for.
    pub no_room: Vec<String>,
}

impl Tally {
    pub fn of(kind: Kind) -> Self {
        Self { kind, kept: Vec::new(), no_room: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty() && self.no_room.is_empty()
    }

    /// The id and title of each that now has a rival version to ask about.
    pub fn conflicts(&self) -> impl Iterator<Item = (&Id, &String)> {
        self.kept
            .iter()
            .filter(|(stored, _)| stored.merge == Merge::Conflict)
            .map(|(stored, title)| (&stored.id, title))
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
            let matches = self.kept.iter().filter(|(stored, _)| merges.contains(&stored.merge)).count() as i32;
            (matches > 0).then(|| format!("{} {fate}", count(matches, self.kind.noun())))
        };
        let fates: Vec<String> = fates.iter().filter_map(counted).collect();
        let kept = if fates.is_empty() { format!("no {} added", self.kind.noun()) } else { fates.join(", ") };
        if self.no_room.is_empty() {
            return format!("{kept}.");
        }
        let mut named: Vec<String> = self.no_room.iter().take(MOST_NAMED).cloned().collect();
        named.extend(self.no_room.len().checked_sub(MOST_NAMED + 1).map(|more| format!("and {} more", more + 1)));
        format!(
            "{kept}. Storage is full, so {} could not be kept: {}. Keep the file, make room, and import it again.",
            count(self.no_room.len() as i32, self.kind.noun()),
            named.join("; ")
        )
    }
}
