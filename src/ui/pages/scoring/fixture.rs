//! What a match's pages say of the competition that it is a fixture in.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::competition::reports::now;
use crate::competition::{CompetitionBook, Shape};
use crate::document::Id;
use crate::library::competitions::{board, scores};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Link, Look};
use crate::ui::route::{CompetitionView, Dialog, Page};
use crate::ui::state::{use_navigation, use_saves};

/// The competition on this device that has the open match as a result, if there is one.
#[derive(Clone, Copy)]
pub struct InCompetition(StoredValue<Option<CompetitionBook>>);

/// The [`InCompetition`] of the match that this component is within.
pub fn use_competition() -> InCompetition {
    expect_context()
}

impl InCompetition {
    pub fn of(match_id: &Id) -> Self {
        let books = use_saves().write(|library| scores::competitions_of(library, match_id));
        Self(StoredValue::new(books.into_iter().find(|book| book.has_result_from(match_id))))
    }

    pub fn is_found(self) -> bool {
        self.0.read_value().is_some()
    }
}

/// The competition's name if the open match is a fixture, and the way back to it if this device has it or its board.
pub fn way_up() -> (Option<String>, Option<(Page, String)>) {
    let scorer = use_scorer();
    if let Some(book) = &*use_competition().0.read_value() {
        let (id, name) = (&book.header.id, isolated(&book.competition().name));
        let came_from =
            use_navigation().above().filter(|page| matches!(page, Page::Competition(from, _) if from == id));
        let page = came_from.unwrap_or_else(|| Page::Competition(id.clone(), CompetitionView::Now));
        return (Some(name.clone()), Some((page, format!("Back to {name}"))));
    }
    let occasion = scorer.with_untracked(|scorebook| scorebook.fixture.as_deref().map(isolated));
    let board = occasion.as_ref().and_then(|_| use_saves().read(|library| board::of_match(library, &scorer.id())));
    (occasion, board.map(|id| (Page::Board(id), "Back to the board".to_owned())))
}

/// Opens the fixture that follows this one at its toss or, if none waits, leads back to the table.
#[component]
pub fn NextFixture() -> impl IntoView {
    let navigation = use_navigation();
    let id = use_scorer().id();
    // The competition has to be read again, since this match has ended since it was opened.
    let next = InCompetition::of(&id).0.read_value().as_ref().and_then(|book| {
        let next = now::after(&book.standings(), book.place_of(&id.original())?.0, time::today())?;
        Some((Page::Competition(book.header.id.clone(), CompetitionView::Now), Dialog::Fixture(next)))
    });
    match next {
        Some((page, dialog)) => {
            let go = move || navigation.go_and_open(&page, dialog);
            view! { <Button look=Look::Primary label="Next fixture" on_press=go /> }.into_any()
        }
        None => view! { <BackToTheTable look=Look::Primary /> }.into_any(),
    }
}

/// The way back to the table, if there is one.
#[component]
pub fn BackToTheTable(#[prop(optional)] look: Look) -> impl IntoView {
    use_competition().0.read_value().as_ref().map(|book| {
        let label = match book.opening.plan.shape {
            Shape::Club => "Back to the club",
            Shape::KnockOut => "Back to the cup",
            Shape::League | Shape::LeagueAndFinals => "Back to the league",
        };
        view! {
            <Link
                to=Page::Competition(book.header.id.clone(), CompetitionView::Now)
                look
                icon=Icon::Trophy
                label={label}
            />
        }
    })
}
