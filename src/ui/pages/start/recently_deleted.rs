//! Deleted matches, which wait in a closed row until it is emptied on purpose.

use leptos::prelude::*;

use super::match_list::MatchLines;
use crate::library::{Deleted, Library, Merge};
use crate::platform::time;
use crate::record::Scorebook;
use crate::report::words::count;
use crate::ui::components::{Button, Each, Show};
use crate::ui::state::{Notices, Saves, use_notices, use_saves};

/// Brings a match back, and says so if it had to be merged.
pub fn restore(saves: Saves, notices: Notices, deleted: &Deleted) {
    match saves.change(|library| library.restore::<Scorebook>(deleted, time::now())).map(|kept| kept.merge) {
        None | Some(Merge::New) => notices.dismiss(),
        Some(Merge::Same | Merge::Older) => notices.say("That match was already back."),
        Some(Merge::Advanced) => notices.say("That match was already back, and has been brought up to date."),
        Some(Merge::Diverged | Merge::Conflict) => {
            notices.say("A different version of that match is here too. Both are kept.")
        }
    }
}

#[component]
pub fn RecentlyDeleted() -> impl IntoView {
    let saves = use_saves();
    let deleted = Memo::new(move |_| {
        saves.changed.track();
        saves.read(Library::deleted::<Scorebook>)
    });
    let open = RwSignal::new(false);
    view! {
        <Show when=move || !deleted.read().is_empty()>
            <details class="fold" on:toggle:target=move |toggle| open.set(toggle.target().open())>
                <summary>{move || format!("Recently deleted ({})", deleted.read().len())}</summary>
                // Each is replayed to be listed, which is worth doing only once the row is open.
                <Show when=move || open.get()>
                    <div class="stack">
                        <Each of=deleted items=Vec::as_slice key=|_, deleted| deleted.clone() let:deleted>
                            <DeletedMatch deleted=deleted.get_untracked() />
                        </Each>
                        <EmptyBin matches=Signal::derive(move || deleted.read().len() as i32) on_empty=move || open.set(false) />
                    </div>
                </Show>
            </details>
        </Show>
    }
}

#[component]
fn DeletedMatch(deleted: Deleted) -> impl IntoView {
    let (saves, notices) = (use_saves(), use_notices());
    let listing =
        saves.read(|library| library.list_deleted::<Scorebook>(&deleted)).and_then(|listed| listed.contents.ok());
    view! {
        <div class="deleted">
            {match listing {
                Some(listing) => view! { <MatchLines listing /> }.into_any(),
                None => view! { <span class="card-lines card-title">"A save that cannot be opened"</span> }.into_any(),
            }}
            <Button class="chip" label="Bring back" on_press=move || restore(saves, notices, &deleted) />
        </div>
    }
}

/// Asks before it deletes, and puts the safe answer where the first press was.
#[component]
fn EmptyBin(matches: Signal<i32>, #[prop(into)] on_empty: Callback<()>) -> impl IntoView {
    let (saves, notices) = (use_saves(), use_notices());
    let asking = RwSignal::new(false);
    let empty = move || {
        notices.dismiss();
        saves.change(Library::empty_bin::<Scorebook>);
        on_empty.run(());
    };
    view! {
        <Show when=move || asking.get() fallback=move || view! { <Button label="Empty Recently deleted…" on_press=move || asking.set(true) /> }>
            <Button label="No, keep them" on_press=move || asking.set(false) />
            <p role="status">{move || format!("Delete {} for good? This cannot be undone.", count(matches.get(), "match"))}</p>
            <Button class="danger" label="Delete for good" on_press=empty />
        </Show>
    }
}
