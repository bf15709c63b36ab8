//! What a change would do to a competition, before it is made.

use leptos::prelude::*;

use super::{Button, Card, Figure, Foot, List, Look, Modal, Row, Surface};
use crate::competition::reports::{Block, Preview};
use crate::document::Millis;
use crate::platform::time;
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

const ROUNDS_AT_A_TIME: usize = 4;

/// When an afternoon should finish as things stand, and when it would after a change.
type FinishTimes = Option<(Option<Millis>, Millis)>;

#[component]
pub fn PreviewDialog(
    preview: Memo<Option<Preview>>,
    #[prop(optional, into)] finish_times: Signal<FinishTimes>,
    #[prop(into)] go_ahead: Callback<()>,
) -> impl IntoView {
    let title =
        Signal::derive(move || preview.read().as_ref().map_or("Nothing to show", |preview| preview.title).to_owned());
    let contents = move || match preview.get() {
        Some(preview) => view! { <Proposal preview finish_times=finish_times.get() go_ahead /> }.into_any(),
        None => view! { <p>"No change is waiting."</p> }.into_any(),
    };
    view! {
        <Modal open=use_navigation().is_open(Dialog::Preview) title>
            {contents}
        </Modal>
    }
}

#[component]
fn Proposal(preview: Preview, finish_times: FinishTimes, go_ahead: Callback<()>) -> impl IntoView {
    let navigation = use_navigation();
    let Preview { lines, rounds, .. } = preview;
    let finish = |(was, would): (Option<Millis>, Millis)| {
        let was = was.map(|was| view! { <Figure label="Without this change" value=time::clock(was) /> });
        view! {
            <Card label="Finishing time" surface=Surface::Board>
                <div class="abreast">
                    <Figure label="It would finish at about" value=time::clock(would) leading=true />
                    {was}
                </div>
            </Card>
        }
    };
    let round = |Block { heading, cards, note }: &Block| {
        let fixtures = cards.iter().map(|card| view! { <p>{format!("{} v {}", card.names.home, card.names.away)}</p> });
        let (heading, fixtures, note) = (heading.clone(), fixtures.collect_view(), note.clone());
        view! {
            <Card>
                <h3>{heading}</h3>
                <div>{fixtures} <small>{note}</small></div>
            </Card>
        }
    };
    let (all, shown) = (rounds.len(), RwSignal::new(ROUNDS_AT_A_TIME));
    view! {
        {finish_times.map(finish)}
        <Consequences lines />
        {move || rounds.iter().take(shown.get()).map(round).collect_view()}
        <Show when=move || { all > shown.get() }>
            <Button look=Look::Quiet label="Show later fixtures" on_press=move || *shown.write() += ROUNDS_AT_A_TIME />
        </Show>
        <small>"No result is deleted."</small>
        <Foot>
            <div class="actions">
                <Button label="Cancel" on_press=move || navigation.close_dialog() />
                <Button look=Look::Primary label="Go ahead" on_press=go_ahead />
            </div>
        </Foot>
    }
}

#[component]
pub fn Consequences(lines: Vec<String>) -> impl IntoView {
    view! { <List>{lines.into_iter().map(|line| view! { <Row>{line}</Row> }).collect_view()}</List> }
}
