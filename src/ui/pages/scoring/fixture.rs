//! What a match's pages say of the competition that it is a fixture in.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::competition::reports::Preview;
use crate::competition::{CompetitionBook, Sighting};
use crate::document::Id;
use crate::engine::{MatchResult, Rules};
use crate::report::Icon;
use crate::scorebook::Scorebook;
use crate::ui::components::Link;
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
        let books = use_saves().read(|library| library.competitions_of(match_id));
        Self(StoredValue::new(books.into_iter().max_by_key(|book| book.header.updated)))
    }

    pub fn is_found(self) -> bool {
        self.0.read_value().is_some()
    }
}

/// The way back to the table, if there is one.
#[component]
pub fn BackToTheTable(class: &'static str) -> impl IntoView {
    use_competition().0.read_value().as_ref().map(|book| {
        let label = if book.opening.plan.shape.has_league() { "Back to the table" } else { "Back to the draw" };
        view! { <Link to=Page::Competition(book.header.id.clone(), CompetitionView::Table) class icon=Icon::Trophy>{label}</Link> }
    })
}

/// What it would unsettle in its knock-out if the match came to `result` instead.
#[component]
pub fn Unsettles(result: MatchResult, lead: &'static str) -> impl IntoView {
    let book = use_competition().0.get_value().filter(|book| book.opening.plan.shape.has_knock_out())?;
    let scorer = use_scorer();
    let standings = move |scorebook: &Scorebook, result: &MatchResult| {
        let mut book = book.clone();
        let sighting = Sighting::new(&scorebook.header, scorebook.setup().names.teams.clone(), result, String::new());
        book.sightings.insert(scorebook.header.id.original(), sighting);
        book.standings()
    };
    Some(move || {
        let preview =
            scorer.with(|now| Preview::of(&standings(now, &now.state().result()), &standings(now, &result)))?;
        Some(view! { <p class="notice">{lead} " " {preview.lines.join(" ")}</p> })
    })
}
