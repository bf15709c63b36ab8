//! The parts of setting up that more than one page has.

mod dates;
mod line_ups;
mod names;
mod part;
mod rules;
mod scoring;
mod start_bar;
mod toss;

pub use crate::engine::numbers::typed_number;
pub use dates::{DatesDraft, DatesFields};
pub use line_ups::{LineUpFields, LineUpsDraft, use_line_ups_open};
pub use names::{AddedName, NameBox, TypedNames};
pub use part::FormPart;
pub use rules::{GameAndFormat, HouseRulesButton, HouseRulesDialog, RulesDraft};
pub use scoring::{ScoringDraft, ScoringFields};
pub use start_bar::StartBar;
pub use toss::WhoIsFirst;

use leptos::prelude::*;

/// What is wrong with a form, read out when it appears.
#[component]
pub fn ProblemLine(#[prop(into)] problem: Signal<Option<String>>) -> impl IntoView {
    view! {
        <div class="live-region" role="alert">
            {move || problem.get().map(|problem| view! { <p class="problem">{problem}</p> })}
        </div>
    }
}
