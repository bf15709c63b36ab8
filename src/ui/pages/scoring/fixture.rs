//! What a match's pages say of the competition that it is a fixture in.

use leptos::prelude::*;

use crate::competition::CompetitionBook;
use crate::document::Id;
use crate::library::competitions::scores;
use crate::report::Icon;
use crate::ui::components::{Link, Look};
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::use_saves;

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

/// The way back to the table, if there is one.
#[component]
pub fn BackToTheTable(#[prop(optional)] look: Look) -> impl IntoView {
    use_competition().0.read_value().as_ref().map(|book| {
        let label = if book.opening.plan.shape.has_league() { "Back to the table" } else { "Back to the draw" };
        view! {
            <Link
                to=Page::Competition(book.header.id.clone(), CompetitionView::Table)
                look
                icon=Icon::Trophy
                label={label}
            />
        }
    })
}
