//! A competition on its way to or from another device, with its matches.

use std::collections::HashMap;

use super::organising;
use crate::competition::{CompetitionBook, MatchScore};
use crate::document::{Id, Millis};
use crate::file::competition::{self as file, OpenedCompetition};
use crate::library::documents::document::Document;
use crate::library::documents::import::Imported;
use crate::library::documents::merge::{Stored, WhenFull};
use crate::library::{Library, matches};
use crate::scorebook::Scorebook;

/// A competition's file. It holds each match whole, unless the copy here would give another table.
pub fn export(library: &Library, book: &CompetitionBook) -> String {
    let versions = matches::by_original(library);
    let counting = book.competition().match_scores;
    let gives_the_same = |whole: &Scorebook| {
        let own = MatchScore::of(whole);
        counting.get(&own.match_id).is_none_or(|counting| counting.score == own.score && counting.agrees_with(&own))
    };
    let whole =
        |id: &Id| Some((id.clone(), library.load_readable(versions.get(id)?).into_iter().find(gives_the_same)?));
    let matches: HashMap<Id, Scorebook> = book.match_ids().filter_map(whole).collect();
    file::export(book, &matches)
}

/// Keeps a competition from elsewhere, and its matches. It also gives what became of each of those.
pub fn keep(library: &mut Library, opened: OpenedCompetition, now: Millis) -> (Stored, Imported) {
    let OpenedCompetition { mut book, matches, .. } = opened;
    let mut taken = library.ids::<Scorebook>();
    let mut kept_matches = Imported::of(Scorebook::KIND);
    let mut given_roots = Vec::new();
    for scorebook in matches {
        let title = scorebook.title();
        let own_id = scorebook.header.id.original();
        let had_no_lineage = scorebook.header.lineage.is_empty();
        let (kept, _) = library.keep_among(scorebook, &mut taken, WhenFull::Wait, now);
        // A different match here had its id, so it is kept under another.
        if !kept.id.is_version_of(&own_id) {
            book.relink(&own_id, &kept.id.original());
        }
        given_roots.extend(had_no_lineage.then(|| kept.id.clone()));
        kept_matches.add(kept, title);
    }
    let scores = library.load_readable(&given_roots).iter().map(MatchScore::of).collect();
    book.give_lineages(scores);
    let kept = library.keep(book, now);
    organising::open(library, &kept.id);
    (kept, kept_matches)
}

/// Puts two rival versions together under the earlier id. The later goes to the bin as it was.
pub fn combine_versions(library: &mut Library, one: &Id, other: &Id, now: Millis) -> Option<Id> {
    let [first, second]: [CompetitionBook; 2] =
        library.load_readable([one.min(other), one.max(other)]).try_into().ok()?;
    let mut merged = first.merged(&second)?;
    merged.header.touch(now);
    library.put(&merged);
    organising::delete(library, &second.header.id, now);
    Some(first.header.id)
}
