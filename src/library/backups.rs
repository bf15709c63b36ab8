//! Making a backup, and knowing what is in none. A save is backed up only if a backup that was really made holds it as it is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tiny_sort::stable;

use super::documents::document::key;
use super::{CompetitionListing, Document, Index, Kind, Library, Listed, aliases, competitions};
use crate::competition::CompetitionBook;
use crate::document::{Id, Millis, fingerprint};
use crate::file::backup;
use crate::report::words::count;
use crate::scorebook::Scorebook;

/// When the last backup was made.
const MADE_KEY: &str = "rowl-call:backed-up";
const HOLDINGS_KEY: &str = "rowl-call:in-a-backup";
/// A backup is due when this many matches and results are not in one, or one has waited four weeks.
const DUE_AT: usize = 10;
const DUE_AFTER: Millis = 28 * 24 * 3_600_000;

/// What backups hold of each save, by its key.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Holdings(BTreeMap<String, Held>);

/// The fingerprint of a save, and how many results from paper it had.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Held(u64, usize);

impl Holdings {
    fn stored(library: &Library) -> Self {
        library.store.read(HOLDINGS_KEY).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// Without room, the worst is a needless reminder.
    fn store(&self, library: &mut Library) {
        _ = library.store.try_write(HOLDINGS_KEY, &serde_json::to_string(self).unwrap_or_default());
    }

    fn add(&mut self, library: &Library, matches: &[Scorebook], books: &[CompetitionBook]) {
        matches.iter().for_each(|scorebook| self.hold(library, scorebook, 0));
        books.iter().for_each(|book| self.hold(library, book, book.listing().paper_times().count()));
    }

    fn hold<D: Document>(&mut self, library: &Library, document: &D, results: usize) {
        let id = &document.header().id;
        self.0.extend(library.text::<D>(id).map(|text| (key::<D>(id), Held(fingerprint(&text), results))));
    }

    /// The saves that can be opened and are not held as they are, each with how many of its results are.
    fn lacking<'a, D: Document>(&self, index: &'a Index<D>) -> Vec<(&'a Listed<D::Listing>, usize)> {
        let lacking = |save: &'a Listed<D::Listing>| match self.0.get(&key::<D>(&save.id)) {
            Some(&Held(source, results)) => (source != save.source).then_some((save, results)),
            None => Some((save, 0)),
        };
        index.newest_first().into_iter().filter(|save| save.contents.is_ok()).filter_map(lacking).collect()
    }
}

/// A backup that has been written, and is yet to be saved anywhere.
pub struct Draft {
    pub text: String,
    /// "3 matches and 1 competition".
    pub contents: String,
    /// What it does not hold, as sentences to follow another.
    pub left_out: String,
    holdings: Holdings,
}

impl Draft {
    /// Of everything that can be opened. `None` if there is nothing.
    pub fn of(library: &mut Library, now: Millis) -> Option<Self> {
        let ids = library.ids::<CompetitionBook>();
        let books: Vec<_> = ids.iter().filter_map(|id| Some(competitions::open(library, id)?.ok()?.document)).collect();
        let matches: Vec<Scorebook> = library.load_readable(&library.ids::<Scorebook>());
        let matches: Vec<Scorebook> = matches.iter().map(|scorebook| scorebook.paused_at(now)).collect();
        let mut holdings = Holdings::default();
        holdings.add(library, &matches, &books);
        (!holdings.0.is_empty()).then(|| Self {
            text: backup::write(&matches, &books, &aliases::get(library).spellings()),
            contents: in_words(matches.len(), books.len()),
            left_out: left_out(library, holdings.0.len()),
            holdings,
        })
    }

    /// Call once it has really been saved. Whatever has changed since it was written is still in no backup.
    pub fn note_made(&self, library: &mut Library, now: Millis) {
        library.store.write(MADE_KEY, &now.to_string());
        self.holdings.store(library);
    }
}

/// These have been taken from a backup's file, each under the id that it has here. Any that differs here is not held.
pub(super) fn note_restored(library: &mut Library, mut matches: Vec<Scorebook>, mut books: Vec<CompetitionBook>) {
    matches.retain(|scorebook| is_so_here(library, scorebook));
    books.retain(|book| is_so_here(library, book));
    let mut holdings = Holdings::stored(library);
    holdings.add(library, &matches, &books);
    holdings.store(library);
}

fn is_so_here<D: Document>(library: &Library, document: &D) -> bool {
    let id: &Id = &document.header().id;
    library.load::<D>(id).and_then(Result::ok).is_some_and(|here| here.is_like(document))
}

/// When this device last made one.
pub fn last_made(library: &Library) -> Option<Millis> {
    library.store.read(MADE_KEY)?.parse().ok()
}

/// What is in no backup, in words, once there is enough, or some is old enough, to ask for another.
pub fn due(
    library: &Library,
    matches: &Index<Scorebook>,
    books: &Index<CompetitionBook>,
    now: Millis,
) -> Option<String> {
    let holdings = Holdings::stored(library);
    let (matches, books) = (holdings.lacking(matches), holdings.lacking(books));
    let mut times: Vec<Millis> = matches.iter().map(|(save, _)| save.updated).collect();
    times.extend(books.iter().flat_map(|&(save, held)| times_of_news(save, held)));
    let has_waited = times.iter().any(|time| now.saturating_sub(*time) > DUE_AFTER);
    (times.len() >= DUE_AT || has_waited).then(|| in_words(matches.len(), books.len()))
}

/// When each result from paper came, after the first so many that are `held`. With none, when it was last changed.
fn times_of_news(save: &Listed<CompetitionListing>, held: usize) -> Vec<Millis> {
    let results = save.contents.iter().flat_map(CompetitionListing::paper_times);
    let mut times: Vec<Millis> = results.map(|at| at.unwrap_or(save.updated)).collect();
    stable::sort(&mut times);
    if times.len() > held { times.split_off(held) } else { vec![save.updated] }
}

fn in_words(matches: usize, competitions: usize) -> String {
    Kind::in_words(|kind| if kind == Kind::Match { matches } else { competitions })
}

fn left_out(library: &Library, sound: usize) -> String {
    let damaged = library.ids::<Scorebook>().len() + library.ids::<CompetitionBook>().len() - sound;
    let deleted = Kind::all_deleted(library).len();
    let mut sentences = String::new();
    if damaged > 0 {
        let saves = count(damaged as i32, "save");
        sentences += &format!(" It leaves out {saves} that cannot be opened: keep each from the list.");
    }
    if deleted > 0 {
        sentences += &format!(" It leaves out the {deleted} in Recently deleted.");
    }
    sentences
}
