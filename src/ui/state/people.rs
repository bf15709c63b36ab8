//! The people who have played on this device, for a page that speaks of them.

use leptos::prelude::*;

use super::{Saves, use_index, use_match_index, use_saves};
use crate::competition::CompetitionBook;
use crate::document::Id;
use crate::engine::{Player, Team};
use crate::games::Game;
use crate::library::{Aliases, Document, Index, MatchListing, aliases};
use crate::records::sides::Sides;
use crate::scorebook::Scorebook;

#[derive(Clone, Copy)]
pub struct People {
    pub index: ReadSignal<Index<Scorebook>>,
    /// Each result from paper, by its competition's id.
    on_paper: Memo<Vec<(Id, MatchListing)>>,
    saves: Saves,
}

#[derive(Clone, Copy)]
struct OnPaper(Memo<Vec<(Id, MatchListing)>>);

pub(super) fn provide(competitions: ReadSignal<Index<CompetitionBook>>) {
    provide_context(OnPaper(Memo::new(move |_| competitions.read().paper_results())));
}

/// The app's [`People`], who follow the saves for as long as the calling component lasts.
pub fn use_people() -> People {
    use_index::<CompetitionBook>();
    People { index: use_match_index(), on_paper: expect_context::<OnPaper>().0, saves: use_saves() }
}

impl People {
    pub fn has_paper_results(self) -> bool {
        !self.on_paper.read().is_empty()
    }

    /// The spellings that are joined, as they change.
    pub fn aliases(self) -> Aliases {
        self.saves.changed.track();
        self.saves.read(aliases::get)
    }

    /// Each side that has played, most recent first.
    pub fn names(self) -> Vec<String> {
        self.with(None, &|sides| sides.teams().into_iter().map(|side| sides.names[side].clone()).collect())
    }

    /// The line-up that the side called `name` had when it last played `game`.
    pub fn last_line_up(self, name: &str, game: &Game) -> Vec<Player> {
        let last = self.with(None, &|sides| sides.last_line_up(name, game).map(|own| (own.id.clone(), own.team)));
        let line_up = |(id, team): (Id, Team)| {
            let scorebook: Scorebook = self.saves.read(|library| library.load(&id))?.ok()?;
            Some(scorebook.setup().names.line_ups[team].clone())
        };
        last.and_then(line_up).unwrap_or_default()
    }

    /// Reads them, and follows them. A match that is `open` stands for its save, and for any other version.
    pub fn with<T>(self, open: Option<&Scorebook>, read: &dyn Fn(&Sides) -> T) -> T {
        let aliases = self.aliases();
        let own = open.map(|scorebook| (&scorebook.header.id, scorebook.listing()));
        let index = self.index.read();
        let mut matches = index.played();
        if let Some((id, listing)) = &own {
            matches.retain(|(other, _)| !other.is_version_of(id));
            matches.push((id, listing));
        }
        let on_paper = self.on_paper.read();
        matches.extend(on_paper.iter().map(|(id, listing)| (id, listing)));
        read(&Sides::of(matches, &aliases))
    }

    /// How the two sides of a match stand, counting that match.
    pub fn series(self, scorebook: &Scorebook) -> String {
        let names = &scorebook.setup().names.teams;
        self.with(Some(scorebook), &|sides| {
            if scorebook.setup().format.solo { String::new() } else { sides.series(&names.home, &names.away) }
        })
    }
}
