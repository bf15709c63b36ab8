//! Deleted matches and competitions, which wait in a closed row until it is emptied on purpose.

use leptos::prelude::*;

use super::lines::Lines;
use super::saved::{CardLines, JustDeleted, restore};
use crate::library::Kind;
use crate::library::bin::Deleted;
use crate::report::Icon;
use crate::report::words::count;
use crate::ui::components::{Button, IconButton};
use crate::ui::state::{use_notices, use_saves};

#[component]
pub fn RecentlyDeleted() -> impl IntoView {
    let saves = use_saves();
    let deleted = Memo::new(move |_| {
        saves.changed.track();
        let of_kind =
            |kind: Kind| saves.read(|library| kind.deleted(library)).into_iter().map(move |deleted| (kind, deleted));
        Kind::ALL.into_iter().flat_map(of_kind).collect::<Vec<_>>()
    });
    let contents = move || {
        let of_kind = |kind: Kind| (deleted.read().iter().filter(|(own, _)| *own == kind).count() as i32, kind.noun());
        let held = Kind::ALL.map(of_kind).into_iter().filter(|&(held, _)| held > 0);
        held.map(|(held, noun)| count(held, noun)).collect::<Vec<_>>().join(" and ")
    };
    let open = RwSignal::new(false);
    view! {
        <Show when=move || !deleted.read().is_empty()>
            <details class="fold" on:toggle:target=move |toggle| open.set(toggle.target().open())>
                <summary>{move || format!("Recently deleted ({})", deleted.read().len())}</summary>
                // Each is replayed to be listed, which is worth doing only once the row is open.
                <Show when=move || open.get()>
                    <div class="stack">
                        {move || {
                            deleted
                                .get()
                                .into_iter()
                                .map(|(kind, deleted)| view! { <InTheBin kind deleted /> })
                                .collect_view()
                        }} <EmptyBin contents=Signal::derive(contents) on_empty=move || open.set(false) />
                    </div>
                </Show>
            </details>
        </Show>
    }
}

#[component]
fn InTheBin(kind: Kind, deleted: Deleted) -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let asking = RwSignal::new(false);
    let doomed = StoredValue::new(deleted.clone());
    let erase = move || {
        notices.dismiss();
        saves.change(|library| kind.erase(library, &[doomed.get_value()]));
    };
    view! {
        <div class="line-item">
            {match saves.read(|library| Lines::in_the_bin(library, kind, &deleted)) {
                Some(lines) => view! { <CardLines lines /> }.into_any(),
                None => view! { <span class="card-lines card-title">"A save that cannot be opened"</span> }.into_any(),
            }}
            <Button
                class="chip"
                label="Bring back"
                on_press=move || restore(saves, notices, kind, &doomed.get_value())
            />
            <IconButton
                icon=Icon::Bin
                label=format!("Delete this {} for good…", kind.noun())
                on_press=move || asking.update(|asking| *asking = !*asking)
            />
        </div>
        <Show when=move || asking.get()>
            <p role="status">{format!("Delete this {} for good? This cannot be undone.", kind.noun())}</p>
            <div class="actions">
                <Button label="No, keep it" on_press=move || asking.set(false) />
                <Button class="danger" label="Delete it for good" on_press=erase />
            </div>
        </Show>
    }
}

/// Asks before it deletes, and puts the safe answer where the first press was.
#[component]
fn EmptyBin(contents: Signal<String>, #[prop(into)] on_empty: Callback<()>) -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let just_deleted: JustDeleted = expect_context();
    let asking = RwSignal::new(false);
    let empty = move || {
        notices.dismiss();
        saves.change(|library| Kind::ALL.into_iter().for_each(|kind| kind.erase(library, &kind.deleted(library))));
        just_deleted.0.write().clear();
        on_empty.run(());
    };
    view! {
        <Show
            when=move || asking.get()
            fallback=move || view! { <Button label="Empty Recently deleted…" on_press=move || asking.set(true) /> }
        >
            <Button label="No, keep them" on_press=move || asking.set(false) />
            <p role="status">{move || format!("Delete {} for good? This cannot be undone.", contents.get())}</p>
            <Button class="danger" label="Delete for good" on_press=empty />
        </Show>
    }
}
