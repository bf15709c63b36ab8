//! What was changed and when, with the way to take any of it back.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::HistoryLine;
use crate::platform::time;
use crate::report::words::dotted;
use crate::ui::components::{Button, Group, List, Look, Row};

const SHOWN_AT_FIRST: usize = 3;
const MORE_AT_A_TIME: usize = 20;

#[component]
pub fn History() -> impl IntoView {
    let organiser = use_organiser();
    let most = RwSignal::new(SHOWN_AT_FIRST);
    // One more than is shown, to know whether there are more.
    let lines = Memo::new(move |_| organiser.with(|book, standings| book.history(standings, most.get() + 1)));
    view! {
        <Show when=move || !lines.read().is_empty()>
            <Group title="What was changed">
                <List>
                    {move || {
                        lines.get().into_iter().take(most.get()).map(|line| view! { <Done line /> }).collect_view()
                    }}
                </List>
                <Show when=move || { lines.read().len() > most.get() }>
                    <Button
                        look=Look::Quiet
                        label="Show earlier changes"
                        on_press=move || *most.write() += MORE_AT_A_TIME
                    />
                </Show>
            </Group>
        </Show>
    }
}

#[component]
fn Done(line: HistoryLine) -> impl IntoView {
    let organiser = use_organiser();
    let HistoryLine { step, text, at, is_replaced, is_taken_back } = line;
    let (state, action, done) = match (is_taken_back, is_replaced) {
        (true, _) => ("Taken back", "Put back", "It is put back."),
        (_, true) => ("Replaced since", "Use again", "It stands again."),
        _ => ("", "Take back", "It is taken back."),
    };
    let when = at.map_or_else(|| "From its file".to_owned(), time::date_and_time);
    let label = format!("{action}: {text}");
    let reverse = move || organiser.try_change(done, &|book, _| book.reversal(step));
    let end = move || view! { <Button look=Look::Quiet label=action on_press=reverse attr:aria-label=label /> };
    view! {
        <Row note=dotted(&when, state) end>
            {if state.is_empty() { text.into_any() } else { view! { <s>{text}</s> }.into_any() }}
        </Row>
    }
}
