//! A competition on its way to another device, and two copies of one that are yet to be put together.

use std::collections::HashMap;

use super::document::combined;
use crate::competition::reports::Preview;
use crate::competition::{CompetitionBook, MatchScore};
use crate::document::{Id, Millis};
use crate::file::competition as file;
use crate::library::{Library, matches};
use crate::scorebook::Scorebook;

/// A competition's file. It holds each match whole, unless the copy here would give another table.
pub fn export(library: &Library, book: &CompetitionBook) -> String {
    let versions = matches::by_original(library);
    let counting = book.competition().match_scores;
    let gives_the_same = |whole: &Scorebook| {
        let as_saved = MatchScore::of(whole);
        counting
            .get(&as_saved.match_id)
            .is_none_or(|counting| counting.score == as_saved.score && counting.agrees_with(&as_saved))
    };
    let whole = |id: &Id| {
        let scorebook = library.load_readable(versions.get(id)?).into_iter().find(gives_the_same)?;
        Some((id.clone(), scorebook.paused_at(scorebook.header.updated)))
    };
    let matches: HashMap<Id, Scorebook> = book.match_ids().filter_map(whole).collect();
    file::export(book, &matches)
}

/// Two rival versions put together, and what that would do to the title or the draw of the one that was here first.
pub fn combination([first, second]: &[CompetitionBook; 2]) -> Option<(CompetitionBook, Option<Preview>)> {
    let merged = combined(first, second)?;
    let preview = Preview::of_upset(&first.standings(), &merged.standings());
    Some((merged, preview))
}

/// Keeps their [`combination`] under the earlier id. The later goes to the bin as it was.
pub fn combine_versions(library: &mut Library, one: &Id, other: &Id, now: Millis) -> Option<Id> {
    let both = library.load_readable([one.min(other), one.max(other)]).try_into().ok()?;
    let (mut merged, _) = combination(&both)?;
    merged.header.touch(now);
    library.put(&merged);
    super::delete(library, one.max(other), now);
    Some(merged.header.id)
}
