//! Keeps the matches and competitions of one file, so that each competition still finds its matches.

use tiny_sort::stable;

use super::tally::Tally;
use crate::competition::{CompetitionBook, MatchScore};
use crate::document::{Id, Millis};
use crate::library::documents::merge::WhenFull;
use crate::library::{Document, Kind, Library, backups, competitions};
use crate::scorebook::Scorebook;

/// What one file holds.
#[derive(Default)]
pub struct Documents {
    pub matches: Vec<Scorebook>,
    pub books: Vec<CompetitionBook>,
    /// It is a backup's own file, so whatever is taken from it has a backup.
    pub is_a_backup: bool,
}

/// What became of the matches, and of the competitions.
pub fn keep(library: &mut Library, documents: Documents, when_full: WhenFull, now: Millis) -> (Tally, Tally) {
    let Documents { matches, mut books, is_a_backup } = documents;
    let mut keeping_matches = Keeping::new(library, Kind::Match, when_full, now);
    let mut keeping_books = Keeping::new(library, Kind::Competition, when_full, now);
    // Competitions go first, since they hold their matches' scores if there is no room for those. But they must
    // know of any match that is given another id, or its first lineage, as it is kept.
    let may_change = |scorebook: &Scorebook| scorebook.header.id.is_derived() || scorebook.header.lineage.is_empty();
    let (early, rest): (Vec<_>, Vec<_>) = originals_first(matches).into_iter().partition(may_change);
    let mut given_lineages = Vec::new();
    for scorebook in early {
        let (own_id, had_no_lineage) = (scorebook.header.id.original(), scorebook.header.lineage.is_empty());
        let Some(id) = keeping_matches.keep(library, scorebook) else { continue };
        if !id.is_version_of(&own_id) {
            books.iter_mut().for_each(|book| book.relink(&own_id, &id.original()));
        }
        given_lineages.extend((had_no_lineage && !books.is_empty()).then_some(id));
    }
    let scores: Vec<MatchScore> = library.load_readable(&given_lineages).iter().map(MatchScore::of).collect();
    for mut book in originals_first(books) {
        book.give_lineages(scores.clone());
        keeping_books.keep(library, book);
    }
    rest.into_iter().for_each(|scorebook| _ = keeping_matches.keep(library, scorebook));
    keeping_books.kept.iter().for_each(|book: &CompetitionBook| _ = competitions::open(library, &book.header.id));
    if is_a_backup {
        backups::note_restored(library, keeping_matches.kept, keeping_books.kept);
    }
    (keeping_matches.tally, keeping_books.tally)
}

/// So that each rival version is found under the id that it had.
fn originals_first<D: Document>(mut documents: Vec<D>) -> Vec<D> {
    stable::sort_by_key(&mut documents, |document| !document.header().id.is_original());
    documents
}

/// The documents of one kind, as they are kept.
struct Keeping<D> {
    taken: Vec<Id>,
    /// Each as it came, with the id that it has here.
    kept: Vec<D>,
    tally: Tally,
    when_full: WhenFull,
    now: Millis,
}

impl<D: Document> Keeping<D> {
    fn new(library: &Library, kind: Kind, when_full: WhenFull, now: Millis) -> Self {
        Self { taken: library.ids::<D>(), kept: Vec::new(), tally: Tally::of(kind), when_full, now }
    }

    /// The id under which it is found, if there was room.
    fn keep(&mut self, library: &mut Library, mut document: D) -> Option<Id> {
        let (stored, had_room) = library.keep_among(document.clone(), &mut self.taken, self.when_full, self.now);
        if !had_room {
            self.tally.no_room.push(document.title());
            return None;
        }
        self.tally.kept.push((stored.clone(), document.title()));
        document.header_mut().id = stored.id.clone();
        self.kept.push(document);
        Some(stored.id)
    }
}
