//! An umpire's board in a competition, and the organiser's taking in of its scores.

use super::{keeping, scores};
use crate::competition::reports::Arrival;
use crate::competition::{BoardSlips, Fault, HandIn, MatchScore, Receipt, Slip, SlipScore};
use crate::document::{Header, Id, Millis};
use crate::engine::{Rules, Team};
use crate::file::slips;
use crate::library::documents::document::Document;
use crate::library::{Library, matches};
use crate::scorebook::{Names, Scorebook, Setup};

pub(in crate::library) const PREFIX: &str = "rowl-call:board:";

fn key(competition: &Id) -> String {
    format!("{PREFIX}{competition}")
}

/// The board that this phone umpires in each competition.
pub fn all(library: &Library) -> Vec<BoardSlips> {
    library.store.keys_under(PREFIX).into_iter().filter_map(|id| get(library, &id.into())).collect()
}

pub fn get(library: &Library, competition: &Id) -> Option<BoardSlips> {
    slips::unpack_board(&library.store.read(&key(competition))?).ok()
}

/// Takes a board's new code.
pub fn keep(library: &mut Library, board: BoardSlips) {
    let earlier = get(library, &board.competition);
    put(library, board, earlier);
}

/// Takes in another copy of a stored board, as one that came before it.
pub(in crate::library) fn merge_stored(library: &mut Library, text: &str) {
    if let Ok(earlier) = slips::unpack_board(text)
        && let Some(board) = get(library, &earlier.competition)
    {
        put(library, board, Some(earlier));
    }
}

/// An `earlier` slip whose match has begun always stays, because the match may yet be amended.
fn put(library: &mut Library, mut board: BoardSlips, earlier: Option<BoardSlips>) {
    if let Some(mut earlier) = earlier {
        let is_issued_again = |old: &Slip| board.slips.iter().any(|slip| slip.match_id == old.match_id);
        let has_begun = |old: &Slip| {
            matches::that_counts(library, &old.match_id)
                .is_some_and(|begun| !begun.log().is_empty() || begun.ended.is_some())
        };
        earlier.slips.retain(|old| !is_issued_again(old) && has_begun(old));
        earlier.slips.iter_mut().for_each(|old| old.is_past = true);
        board.slips = [earlier.slips, board.slips].concat();
        board.receipts.extend(earlier.receipts);
    }
    let for_this_phone: Vec<Receipt> =
        board.slips.iter().flat_map(|slip| scores_of(library, slip)).map(|score| Receipt::of(&score)).collect();
    board.receipts = for_this_phone.into_iter().filter(|receipt| board.receipts.contains(receipt)).collect();
    library.store.write(&key(&board.competition), &slips::pack_board(&board));
}

/// Its matches are kept.
pub fn leave(library: &mut Library, competition: &Id) {
    library.store.remove(&key(competition));
}

/// The competition on whose board the match `id` is played.
pub fn of_match(library: &Library, id: &Id) -> Option<Id> {
    let has_it = |board: &BoardSlips| board.slips.iter().any(|slip| slip.match_id.is_version_of(id));
    all(library).into_iter().find(has_it).map(|board| board.competition)
}

/// The id of a slip's match, which is set up if it is not here yet. `first` counts until it has begun.
pub fn start_slip(library: &mut Library, board: &BoardSlips, slip: &Slip, first: Team, now: Millis) -> Id {
    if let Some(scorebook) = matches::that_counts(library, &slip.match_id) {
        matches::settle_first(library, &scorebook.header.id, first, now);
        return scorebook.header.id;
    }
    let names = Names::of_teams(slip.names.clone()).with_squads(board.format.game, &slip.players);
    let setup = Setup::new(board.format, first, names, board.house_rules.clone());
    let mut scorebook = Scorebook::new(Header::new(slip.match_id.clone(), Some(now)), setup);
    scorebook.fixture = Some(slip.occasion.clone());
    scorebook.give_lineage();
    library.keep_own(scorebook).id
}

/// Each of a board's scores that has no receipt.
pub fn hand_in(library: &Library, board: &BoardSlips) -> HandIn {
    let scores = board.slips.iter().flat_map(|slip| {
        let unreceived = scores_of(library, slip).into_iter().filter(|of| !board.receipts.contains(&Receipt::of(of)));
        unreceived.map(|of| SlipScore { fixture: slip.fixture, playing: slip.playing, of })
    });
    HandIn { competition: board.competition.clone(), scores: scores.collect() }
}

/// The score of each version of a slip's match that has ended, even if it has been reopened since.
fn scores_of(library: &Library, slip: &Slip) -> Vec<MatchScore> {
    let versions = matches::by_original(library).remove(&slip.match_id).unwrap_or_default();
    let has_ended = |scorebook: &&Scorebook| scorebook.ended.is_some() || scorebook.state().outcome().is_some();
    library.load_readable(&versions).iter().filter(has_ended).map(MatchScore::of).collect()
}

/// Puts scores in their fixtures: all of them, or none.
///
/// It gives what there is to say, or `None` if the competition is not here.
pub fn take_in(library: &mut Library, handed: &HandIn, now: Millis) -> Option<Result<Vec<Arrival>, Fault>> {
    let mut open = keeping::open(library, &handed.competition)?.ok()?;
    let book = &mut open.document;
    let taken: Result<Vec<bool>, Fault> =
        handed.scores.iter().map(|score| book.take_in(score, library.new_step(), now)).collect();
    let were_news = match taken.and_then(|were_news| book.check_size(&book.competition()).map(|()| were_news)) {
        Ok(were_news) => were_news,
        Err(fault) => return Some(Err(fault)),
    };
    if were_news.contains(&true) {
        // A match that has only now become a result may be on this device too.
        scores::note_all(library, book);
        library.save(&mut open);
    }
    Some(Ok(open.document.arrivals(handed.scores.iter().map(|score| &score.of).zip(were_news))))
}
