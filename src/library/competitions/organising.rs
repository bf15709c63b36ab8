//! Starting, opening, changing and deleting a competition.

use super::scores;
use crate::competition::{Change, CompetitionBook, Fault, Standings, StepId};
use crate::document::{Id, Millis};
use crate::engine::TeamKey;
use crate::file::Unreadable;
use crate::library::Library;
use crate::library::documents::bin::{self, Deleted};
use crate::library::documents::open::Open;

/// A change that has been worked out, and is yet to be saved.
#[derive(Clone)]
pub struct Proposal {
    pub step: StepId,
    pub book: CompetitionBook,
    pub standings: Standings,
}

/// Saves a new competition. A team that was in the `last_season` keeps its players.
pub fn start(
    library: &mut Library,
    mut book: CompetitionBook,
    last_season: Option<&CompetitionBook>,
    now: Millis,
) -> Id {
    for entrant in last_season.map(|last| last.competition().teams).unwrap_or_default() {
        let same = book.opening.founders().find(|(_, name)| TeamKey::of(name) == TeamKey::of(&entrant.name));
        if let Some((team, _)) = same.filter(|_| !entrant.players.is_empty()) {
            book.log.push(
                library.new_step(),
                Change::Players { team, names: entrant.players },
                Vec::new(),
                Default::default(),
                now,
            );
        }
    }
    library.create(now, |header| CompetitionBook { header, ..book })
}

/// Opens a competition with the scores that its matches have now.
pub fn open(library: &mut Library, id: &Id) -> Option<Result<Open<CompetitionBook>, Unreadable<CompetitionBook>>> {
    let mut opened = library.open(id)?;
    if let Ok(open) = &mut opened {
        scores::catch_up(library, open);
    }
    Some(opened)
}

/// `book` with one more change, and how it then stands. It is not saved.
pub fn propose(
    library: &Library,
    book: &CompetitionBook,
    before: &Standings,
    change: Change,
    now: Millis,
) -> Result<Proposal, Fault> {
    let step = library.new_step();
    let has_new_match = change.match_id().is_some_and(|id| book.place_of(id).is_none());
    let (mut book, mut standings) = book.with(before, step, change, now)?;
    if has_new_match && scores::note_all(library, &mut book) {
        standings = book.standings();
    }
    Ok(Proposal { step, book, standings })
}

/// Moves a competition to the bin with its matches' scores, in case those are deleted next.
pub fn delete(library: &mut Library, id: &Id, now: Millis) -> Option<Deleted> {
    _ = open(library, id)?;
    bin::delete::<CompetitionBook>(library, id, now)
}
