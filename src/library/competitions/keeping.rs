//! Starting, opening and deleting a competition.

use super::scores;
use crate::competition::{Change, CompetitionBook};
use crate::document::{Id, Millis};
use crate::engine::TeamKey;
use crate::file::Unreadable;
use crate::library::Library;
use crate::library::documents::bin::{self, Deleted};
use crate::library::documents::open::Open;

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

/// Moves a competition to the bin with its matches' scores, in case those are deleted next.
pub fn delete(library: &mut Library, id: &Id, now: Millis) -> Option<Deleted> {
    _ = open(library, id)?;
    bin::delete::<CompetitionBook>(library, id, now)
}
