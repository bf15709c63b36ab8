//! What the organiser has to settle: two answers for one thing, or a match that came back too late.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::{Asked, Offered};
use crate::platform::time;
use crate::report::words::dotted;
use crate::ui::components::{Button, Look};

/// Each open question. With none, it is nothing.
#[component]
pub fn Questions() -> impl IntoView {
    let organiser = use_organiser();
    let asked = Memo::new(move |_| organiser.with(|book, standings| book.asked(standings)));
    move || asked.get().into_iter().map(|asked| view! { <QuestionCard asked /> }).collect_view()
}

#[component]
fn QuestionCard(asked: Asked) -> impl IntoView {
    let answer = |(offered, place): (Offered, usize)| view! { <Answer offered counts_now={place == 0} /> };
    view! {
        <section class="panel stack tight question-panel" aria-label=asked.title.clone()>
            <h2>{asked.title.clone()}</h2>
            {asked.answers.into_iter().zip(0..).map(answer).collect_view()}
            <small>"The other is kept, under Organise."</small>
        </section>
    }
}

#[component]
fn Answer(offered: Offered, counts_now: bool) -> impl IntoView {
    let organiser = use_organiser();
    let Offered { text, at, change } = offered;
    let note = dotted(if counts_now { "Counts for now" } else { "" }, &at.map(time::date_and_time).unwrap_or_default());
    let label = format!("Choose: {text}");
    view! {
        <div class="line-item">
            <span class="card-lines">
                <span class="card-title">{text}</span>
                <small>{note}</small>
            </span>
            <Button
                look=Look::Chip
                label="Choose"
                on_press=move || organiser.change("That is settled.", &change)
                attr:aria-label=label
            />
        </div>
    }
}
