//! What a change would do to a competition, before it is made.

use leptos::prelude::*;

use super::Button;
use super::Look;
use super::modal::Modal;
use crate::competition::reports::{Block, Card, Preview};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn PreviewDialog(preview: Memo<Option<Preview>>, #[prop(into)] go_ahead: Callback<()>) -> impl IntoView {
    let title =
        Signal::derive(move || preview.read().as_ref().map_or("Nothing to show", |preview| preview.title).to_owned());
    let contents = move || match preview.get() {
        Some(preview) => view! { <Proposal preview go_ahead /> }.into_any(),
        None => view! { <p>"No change is waiting."</p> }.into_any(),
    };
    view! {
        <Modal open=use_navigation().is_open(Dialog::Preview) title>
            <div class="stack">{contents}</div>
        </Modal>
    }
}

#[component]
fn Proposal(preview: Preview, go_ahead: Callback<()>) -> impl IntoView {
    let navigation = use_navigation();
    let fixture = |Card { names, .. }| view! { <li>{names.home} " v " {names.away}</li> };
    let round = |Block { heading, cards, note }| {
        view! {
            <section>
                <h3>{heading}</h3>
                <ul class="plain-list">{cards.into_iter().map(fixture).collect_view()}</ul>
                <small>{note}</small>
            </section>
        }
    };
    view! {
        <Consequences lines=preview.lines />
        {preview.rounds.into_iter().map(round).collect_view()}
        <small>"No result is deleted."</small>
        <div class="actions foot">
            <Button label="Cancel" on_press=move || navigation.close_dialog() />
            <Button look=Look::Primary label="Go ahead" on_press=go_ahead />
        </div>
    }
}

#[component]
pub fn Consequences(lines: Vec<String>) -> impl IntoView {
    view! { <ul class="consequences">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul> }
}
