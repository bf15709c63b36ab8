//! What the organiser has to settle: two answers for one thing, or a match that came back too late.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::{Asked, Offered};
use crate::platform::time;
use crate::report::words::dotted;
use crate::ui::components::{Button, Card, List, Look, Row, Surface};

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
    let Asked { title, answers, .. } = asked;
    let label = title.clone();
    view! {
        <section class="stack tight" aria-label=label>
            <Card surface=Surface::Gold>
                <h2>{title}</h2>
                <small>"Choose which counts. The other is kept, under Organise."</small>
            </Card>
            <List>{answers.into_iter().zip(0..).map(answer).collect_view()}</List>
        </section>
    }
}

#[component]
fn Answer(offered: Offered, counts_now: bool) -> impl IntoView {
    let organiser = use_organiser();
    let Offered { text, at, change } = offered;
    let note = dotted(if counts_now { "Counts for now" } else { "" }, &at.map(time::date_and_time).unwrap_or_default());
    let label = format!("Choose: {text}");
    let choose = move || organiser.change("That is settled.", &change);
    let end = move || view! { <Button look=Look::Primary label="Choose" on_press=choose attr:aria-label=label /> };
    view! {
        <Row note end>
            <b>{text}</b>
        </Row>
    }
}
