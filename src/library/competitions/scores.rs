//! How a competition learns the scores of the matches on this device. A match's save knows nothing of it.

use std::collections::HashMap;

use tiny_sort::stable;

use crate::competition::reports::Preview;
use crate::competition::{Change, CompetitionBook, MatchScore, Notes, Slip, SlipScore};
use crate::document::Id;
use crate::file::match_reader;
use crate::library::documents::open::Open;
use crate::library::{Library, matches};
use crate::scorebook::{Replay, Scorebook};

/// Notes any new scores in an open competition, saves it if there were some, and says whether there were.
pub(super) fn catch_up(library: &mut Library, open: &mut Open<CompetitionBook>) -> bool {
    let has_news = note_all(library, &mut open.document);
    if has_news {
        library.save(open);
    }
    has_news
}

/// Notes the score of each version of each of `book`'s matches, and says whether any was news.
pub(super) fn note_all(library: &Library, book: &mut CompetitionBook) -> bool {
    let mut versions = matches::by_original(library);
    let by_match = Notes::by_match(book.log.steps());
    let mut changed = Vec::new();
    for id in book.match_ids() {
        let notes = by_match.get(id).map_or(&[][..], |notes| &notes.0);
        // Replaying a match is slow, and most have been noted as they are.
        let is_noted = |version: &Id| {
            let lineage = library.text::<Scorebook>(version).and_then(|save| match_reader::lineage_in(&save));
            lineage.is_some_and(|lineage| notes.iter().any(|note| note.score.lineage == lineage))
        };
        let version_ids = versions.remove(id).unwrap_or_default();
        let unnoted = library.load_readable::<Scorebook>(version_ids.iter().filter(|version| !is_noted(version)));
        changed.extend(unnoted.into_iter().filter(|scorebook| !scorebook.log().is_empty() || !notes.is_empty()));
    }
    let mut has_news = false;
    for scorebook in changed {
        has_news |= book.note(MatchScore::of(&scorebook), None, scorebook.header.updated);
    }
    take_in_slips(library, book, &versions) || has_news
}

/// Notes the score of the match `id` in a `book` that is only proposed. It is not held, since the whole is previewed.
pub(super) fn note_for_a_preview(library: &Library, book: &mut CompetitionBook, id: &Id) -> bool {
    matches::that_counts(library, id).filter(|scorebook| !scorebook.log().is_empty()).is_some_and(|scorebook| {
        let score = MatchScore::of(&scorebook);
        let preview = book.preview_of(&score);
        book.note(score, preview.as_ref(), scorebook.header.updated)
    })
}

/// A slip's match that has ended on this device, or has come here whole, needs no code.
fn take_in_slips(library: &Library, book: &mut CompetitionBook, unlinked: &HashMap<Id, Vec<Id>>) -> bool {
    let has_had_boards = book.log.steps().iter().any(|step| matches!(step.change, Change::Boards { .. }));
    if !(book.opening.plan.is_on_boards() || has_had_boards) || unlinked.is_empty() {
        return false;
    }
    let mut has_news = false;
    for Slip { fixture, playing, match_id, .. } in book.slips_of_matches(|id| unlinked.contains_key(id)) {
        for scorebook in library.load_readable::<Scorebook>(unlinked.get(&match_id).into_iter().flatten()) {
            let handed = SlipScore { fixture, playing, of: MatchScore::of(&scorebook) };
            has_news |= book.take_in(&handed, library.new_step(), scorebook.header.updated) == Ok(true);
        }
    }
    has_news
}

/// The competitions that have the match `id` as a result, or once had, each with the scores on this device noted.
pub fn competitions_of(library: &mut Library, id: &Id) -> Vec<CompetitionBook> {
    let mut opened = open_those_with(library, id);
    opened.iter_mut().for_each(|open| _ = catch_up(library, open));
    opened.into_iter().map(|open| open.document).collect()
}

/// What it would do to a title or a draw on this device if `scorebook` were changed to `changed`.
pub(in crate::library) fn preview(library: &Library, scorebook: &Scorebook, changed: &Replay) -> Option<Preview> {
    let score = MatchScore::after_change(scorebook, changed);
    open_those_with(library, &score.match_id).iter().find_map(|open| open.document.preview_of(&score))
}

/// Gives its competitions the score of a match that has just been changed. Any [`preview`] but the one `agreed` to holds it.
pub(in crate::library) fn note(library: &mut Library, scorebook: &Scorebook, agreed: Option<&Preview>) {
    for mut open in open_those_with(library, &scorebook.header.id) {
        if open.document.note(MatchScore::of(scorebook), agreed, scorebook.header.updated) {
            library.save(&mut open);
        }
    }
}

/// Whether a competition on this device has the match `id` as a result, or once had.
pub fn is_awaited(library: &Library, id: &Id) -> bool {
    !open_those_with(library, id).is_empty()
}

fn open_those_with(library: &Library, match_id: &Id) -> Vec<Open<CompetitionBook>> {
    let match_id = match_id.original();
    let written = match_id.to_string();
    let mut ids = library.ids::<CompetitionBook>();
    ids.retain(|id| library.text::<CompetitionBook>(id).is_some_and(|save| save.contains(&written)));
    stable::sort(&mut ids);
    let opened = ids.iter().filter_map(|id| library.open::<CompetitionBook>(id)?.ok());
    opened.filter(|open| open.document.place_of(&match_id).is_some()).collect()
}
