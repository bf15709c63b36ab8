//! An umpire's boards, and the organiser's taking in of their scores.

use super::{Document, Library};
use crate::competition::{BoardSlips, CompetitionBook, Return, Returns, Score, Slip, Ticket};
use crate::document::{Header, Id, Millis};
use crate::engine::{Team, TeamKey};
use crate::file::competition::sighting_of;
use crate::file::slips;
use crate::report::words::dotted;
use crate::scorebook::{Names, Scorebook, Setup};

const BOARD_PREFIX: &str = "rowl-call:board:";

fn key(competition: &Id) -> String {
    format!("{BOARD_PREFIX}{competition}")
}

impl Library {
    /// The board that this phone umpires in each competition.
    pub fn boards(&self) -> Vec<BoardSlips> {
        self.buffer.keys_under(BOARD_PREFIX).into_iter().filter_map(|id| self.board(&id.into())).collect()
    }

    pub fn board(&self, competition: &Id) -> Option<BoardSlips> {
        slips::unpack_board(&self.buffer.read(&key(competition))?).ok()
    }

    /// Takes a board's new slips. An earlier one whose match has begun stays until the organiser has its score.
    pub fn keep_board(&mut self, mut board: BoardSlips) {
        let mut earlier = self.board(&board.competition).map(|earlier| earlier.slips).unwrap_or_default();
        earlier.retain(|Slip { ticket: Ticket(.., id), .. }| {
            let is_issued_again = board.slips.iter().any(|slip| slip.ticket.2 == *id);
            let has_begun = self.match_that_counts(id).is_some_and(|scorebook| !scorebook.log().is_empty());
            has_begun && !is_issued_again && !board.handed_in.contains(id)
        });
        board.slips = [earlier, board.slips].concat();
        self.buffer.write(&key(&board.competition), &slips::pack_board(&board));
    }

    /// Its matches are kept.
    pub fn leave_board(&mut self, competition: &Id) {
        self.buffer.remove(&key(competition));
    }

    /// The competition on whose board the match `id` is played.
    pub fn board_of(&self, id: &Id) -> Option<Id> {
        let has_it = |board: &BoardSlips| board.slips.iter().any(|slip| slip.ticket.2.is_version_of(id));
        self.boards().into_iter().find(has_it).map(|board| board.competition)
    }

    /// The id of a slip's match, which is set up if it is not here yet. `first` counts until it has begun.
    pub fn start_slip(&mut self, board: &BoardSlips, slip: &Slip, first: Team, now: Millis) -> Id {
        let id = &slip.ticket.2;
        if let Some(scorebook) = self.match_that_counts(id) {
            self.settle_first(&scorebook.header.id, first, now);
            return scorebook.header.id;
        }
        let names = Names { teams: slip.names.clone(), people: Vec::new() };
        let setup = Setup::new(board.format, first, names, board.house_rules.clone());
        // A save that cannot be opened is never written over.
        let taken = self.ids::<Scorebook>();
        let id = if taken.contains(id) { id.for_version(&taken) } else { id.clone() };
        let mut scorebook = Scorebook::new(Header::new(id, Some(now)), setup);
        scorebook.fixture = Some(slip.occasion.clone());
        scorebook.give_lineage();
        self.put(&scorebook);
        scorebook.header.id
    }

    /// The score of each of a board's matches that is over.
    pub fn returns(&self, board: &BoardSlips) -> Returns {
        let score = |slip: &Slip| {
            let scorebook = self.match_that_counts(&slip.ticket.2)?;
            let seen = sighting_of(&scorebook);
            let is_named = |own: Team, side: Team| {
                TeamKey::of(&scorebook.setup().names.teams[own]) == TeamKey::of(&slip.names[side])
            };
            let is_crossed = is_named(Team::Home, Team::Away) || is_named(Team::Away, Team::Home);
            let score: Score = if is_crossed { seen.score.reversed() } else { seen.score };
            score
                .outcome
                .map(|_| Return(slip.ticket.clone(), score, seen.updated, seen.decided, scorebook.header.created))
        };
        Returns { competition: board.competition.clone(), results: board.slips.iter().filter_map(score).collect() }
    }

    /// Puts scores in their fixtures, and says in a line for each what was news. `None` if the competition is not here.
    pub fn take_in(&mut self, returns: &Returns, now: Millis) -> Option<Vec<String>> {
        let mut open = self.open_competition(&returns.competition)?.ok()?;
        let mut book: CompetitionBook = open.document.clone();
        let mut lines = Vec::new();
        for returned in &returns.results {
            let competition = book.competition();
            let taken = book.take_in(&competition, returned, self.new_step(), now);
            match taken.and_then(|news| book.check_size(&competition).map(|()| news)) {
                Err(fault) => return Some(vec![fault.to_string()]),
                Ok(None) => {}
                Ok(Some(result)) => {
                    let objection = result.match_id().map(|id| book.objection(id).0).unwrap_or_default();
                    lines.push(dotted(&competition.describe_result(&result), &objection));
                }
            }
        }
        if !lines.is_empty() {
            open.document = book;
            self.save(&mut open);
        }
        Some(lines)
    }
}
