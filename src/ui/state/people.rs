//! The people who have played on this device, shared by every page that speaks of them.

use leptos::prelude::*;

use super::index::Indexes;
use super::{Saves, use_index, use_match_index};
use crate::competition::CompetitionBook;
use crate::document::Id;
use crate::engine::{Player, Team};
use crate::games::Game;
use crate::library::{Aliases, Document, Index, aliases};
use crate::records::look_back::LookBack;
use crate::records::sides::Sides;
use crate::scorebook::Scorebook;

#[derive(Clone, Copy)]
pub struct People {
    pub index: ReadSignal<Index<Scorebook>>,
    /// Whether every save has been counted.
    pub are_all_counted: Memo<bool>,
    aliases: Memo<Aliases>,
    /// Built when it is first read after a change to the matches, and not otherwise.
    sides: Memo<Sides>,
    saves: Saves,
}

pub(super) fn provide(saves: Saves, (index, competitions): Indexes) {
    let aliases = Memo::new(move |_| {
        saves.changed.track();
        saves.read(aliases::get)
    });
    let from_competitions = Memo::new(move |_| competitions.with(|index| (index.paper_results(), index.members())));
    let sides = Memo::new_owning(move |last: Option<Sides>| {
        let (index, aliases, from_competitions) = (index.read(), aliases.read(), from_competitions.read());
        let (on_paper, members) = &*from_competitions;
        let mut matches = index.played();
        matches.extend(on_paper.iter().map(|(id, listing)| (id, listing)));
        if let Some(last) = last.filter(|last| last.members == *members && last.is_of(matches.clone(), &aliases)) {
            return (last, false);
        }
        let mut sides = Sides::of(matches, &aliases);
        sides.members.clone_from(members);
        (sides, true)
    });
    let are_all_counted = Memo::new(move |_| index.read().is_checked() && competitions.read().is_checked());
    provide_context(People { index, are_all_counted, aliases, sides, saves });
}

/// The app's [`People`], who follow the saves for as long as the calling component lasts.
pub fn use_people() -> People {
    use_index::<CompetitionBook>();
    use_match_index();
    expect_context()
}

impl People {
    /// The spellings that are joined, as they change.
    pub fn aliases(self) -> Aliases {
        self.aliases.get()
    }

    /// Each side that has played, most recent first.
    pub fn names(self) -> Vec<String> {
        self.with(None, &|sides| sides.teams().into_iter().map(|side| sides.names[side].clone()).collect())
    }

    /// The line-up that the side called `name` had when it last played `game`.
    pub fn last_line_up(self, name: &str, game: &Game) -> Vec<Player> {
        let last = self.with(None, &|sides| sides.last_line_up(name, game).map(|part| (part.id.clone(), part.team)));
        let line_up = |(id, team): (Id, Team)| {
            let scorebook: Scorebook = self.saves.read(|library| library.load(&id))?.ok()?;
            Some(scorebook.setup().names.line_ups[team].clone())
        };
        last.and_then(line_up).unwrap_or_default()
    }

    /// Reads them, and follows them. A match that is `open` stands for its save, and for any other version.
    pub fn with<T>(self, open: Option<&Scorebook>, read: &dyn Fn(&Sides) -> T) -> T {
        let sides = self.sides.read();
        let counting = open.and_then(|scorebook| sides.counting(&scorebook.header.id, &scorebook.listing()));
        read(counting.as_ref().unwrap_or(&sides))
    }

    /// What the matches before it make of a finished one.
    pub fn look_back(self, scorebook: &Scorebook) -> LookBack {
        if !scorebook.setup().format.solo {
            return self.with(Some(scorebook), &|sides| LookBack::of_two_sides(sides, scorebook));
        }
        LookBack::of_solo(&self.index.read().played(), &self.aliases(), scorebook)
    }
}
