//! The parts of setting up that more than one page has.

mod dates;
mod first;
mod line_ups;
mod memory;
mod names;
mod numbers;
mod rules;
mod scoring;
mod start_bar;

pub use dates::{DatesDraft, DatesFields};
pub use first::WhoIsFirst;
pub use line_ups::{LineUpFields, LineUpsDraft};
pub use memory::FormMemory;
pub use names::{AddedName, NameBox, TypedNames};
pub use numbers::{second_score, split_score, typed_number};
pub use rules::{GameAndFormat, HouseRuleFields, RulesDraft};
pub use scoring::{ScoringDraft, ScoringFields};
pub use start_bar::StartBar;

use leptos::prelude::*;

/// What is wrong with a form, read out when it appears.
#[component]
pub fn ProblemLine(#[prop(into)] problem: Signal<Option<String>>) -> impl IntoView {
    view! { <div role="alert">{move || problem.get().map(|problem| view! { <p class="problem">{problem}</p> })}</div> }
}
