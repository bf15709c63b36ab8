//! Joins other names to a side, and parts them again.

use leptos::prelude::*;

use crate::engine::TeamKey;
use crate::library::aliases;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Empty, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::{People, use_navigation, use_notices, use_saves};

/// The names are those that there were when it opened, so that none moves under a finger.
#[component]
pub fn SpellingsDialog(people: People, name: String) -> impl IntoView {
    let open = use_navigation().is_open(Dialog::Spellings);
    let is_ready = Memo::new(move |_| open.get() && people.are_all_counted.get());
    let rows = move || {
        is_ready.get().then_some(())?;
        let (side, others) = untrack(|| candidates(people, &name))?;
        let row = |other: String| view! { <Spelling people side=side.clone() other /> };
        Some(match others.is_empty() {
            true => view! { <Empty icon=Icon::People why="There is no other name to join." /> }.into_any(),
            false => others.into_iter().map(row).collect_view().into_any(),
        })
    };
    view! {
        <Modal open title="Other spellings">
            <div class="stack tight">
                <small>
                    "A name that is joined counts as this one in the records. "
                    "No sheet changes, and it can be parted again."
                </small>
                {rows}
            </div>
        </Modal>
    }
}

/// The side that `name` stands for, and each name that is joined to it or could be, in alphabetical order.
fn candidates(people: People, name: &str) -> Option<(String, Vec<String>)> {
    people.with(None, &|sides| {
        let side = sides.find(name)?;
        let strangers = (0..sides.names.len()).filter(|&other| other != side && !sides.have_met(side, other));
        let mut others = people.aliases().of(&sides.names[side]);
        others.extend(strangers.map(|other| sides.names[other].clone()));
        others.sort_by_cached_key(|other| TeamKey::of(other));
        Some((sides.names[side].clone(), others))
    })
}

#[component]
fn Spelling(people: People, side: String, other: String) -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let names = StoredValue::new((side, other));
    let is_joined = Memo::new(move |_| {
        let (side, other) = &*names.read_value();
        people.aliases().key(other) == TeamKey::of(side)
    });
    let change = move || {
        let (side, other) = names.get_value();
        let have_met = untrack(|| {
            people.with(None, &|sides| {
                sides.find(&side).zip(sides.find(&other)).is_some_and(|(side, other)| sides.have_met(side, other))
            })
        });
        match is_joined.get_untracked() {
            true => saves.change(|library| aliases::change(library, |aliases| aliases.part(&other))),
            false if have_met => notices
                .say(format!("{} has been in a match with this name, so the two cannot be joined.", isolated(&other))),
            false => saves.change(|library| aliases::change(library, |aliases| aliases.join(&other, &side))),
        }
    };
    move || {
        let label =
            format!("{} {}", if is_joined.get() { "Part from" } else { "Join" }, isolated(&names.read_value().1));
        view! { <Button label on_press=change /> }
    }
}
