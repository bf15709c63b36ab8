//! Takes in many matches at once, and says what became of each.

use super::merge::WhenFull;
use super::{Library, Merge};
use crate::record::{Millis, Scorebook, wording};
use crate::report::words::count;

/// How many matches a sentence names before it only counts the rest.
const MOST_NAMED: usize = 20;

/// What became of the matches of one file.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    /// How each of the others was merged.
    pub merged: Vec<Merge>,
    /// The title of each that storage had no room for.
    pub no_room: Vec<String>,
    /// The id and title of each that now has a rival version to choose between.
    pub conflicts: Vec<(String, String)>,
}

impl Library {
    /// Keeps as many of `matches` as storage has room for.
    pub fn import(&mut self, matches: impl IntoIterator<Item = Scorebook>, now: Millis) -> Imported {
        let (mut imported, mut taken) = (Imported::default(), self.ids::<Scorebook>());
        for scorebook in matches {
            let title = wording::title(scorebook.setup());
            match self.keep_among(scorebook, &mut taken, WhenFull::Refuse, now) {
                (_, false) => imported.no_room.push(title),
                (kept, true) => {
                    imported.merged.push(kept.merge);
                    imported.conflicts.extend((kept.merge == Merge::Conflict).then_some((kept.id, title)));
                }
            }
        }
        imported
    }
}

impl Imported {
    /// "2 matches added, 1 match already here."
    pub fn summary(&self) -> String {
        let fates: [(&[Merge], &str); 5] = [
            (&[Merge::New], "added"),
            (&[Merge::Same], "already here"),
            (&[Merge::Advanced], "brought up to date"),
            (&[Merge::Older], "ignored as older than the one here"),
            (&[Merge::Diverged, Merge::Conflict], "kept beside a different version"),
        ];
        let counted = |&(merges, fate): &(&[Merge], &str)| {
            let matches = self.merged.iter().filter(|merge| merges.contains(merge)).count() as i32;
            (matches > 0).then(|| format!("{} {fate}", count(matches, "match")))
        };
        let fates: Vec<String> = fates.iter().filter_map(counted).collect();
        let kept = if fates.is_empty() { "no match added".to_owned() } else { fates.join(", ") };
        if self.no_room.is_empty() {
            return format!("{kept}.");
        }
        let mut named: Vec<String> = self.no_room.iter().take(MOST_NAMED).cloned().collect();
        named.extend(self.no_room.len().checked_sub(MOST_NAMED + 1).map(|more| format!("and {} more", more + 1)));
        format!(
            "{kept}. Storage is full, so {} could not be kept: {}. Keep the file, make room, and import it again.",
            count(self.no_room.len() as i32, "match"),
            named.join("; ")
        )
    }
}
