//! The parts of setting up that more than one page has.

mod dates;
mod first;
mod line_ups;
mod memory;
mod rules;
mod scoring;
mod start_bar;

pub use dates::{DatesDraft, DatesFields};
pub use first::WhoIsFirst;
pub use line_ups::{LineUpFields, LineUpsDraft};
pub use memory::FormMemory;
pub use rules::{GameAndFormat, HouseRuleFields, RulesDraft};
pub use scoring::{ScoringDraft, ScoringFields};
pub use start_bar::StartBar;

use leptos::prelude::*;

/// What is wrong with a form, read out when it appears.
#[component]
pub fn ProblemLine(#[prop(into)] problem: Signal<Option<String>>) -> impl IntoView {
    view! { <div role="alert">{move || problem.get().map(|problem| view! { <p class="problem">{problem}</p> })}</div> }
}

/// A whole number as it is typed, with any minus sign and any commas or spaces between its thousands.
pub fn typed_number(text: &str) -> Option<i32> {
    let text = text.trim().replace(['−', '–'], "-");
    let in_thousands = text.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    in_thousands.then(|| text.replace([',', ' '], "").parse().ok())?
}
