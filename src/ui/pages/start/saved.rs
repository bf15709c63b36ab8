//! One save in a list: its card and its bin, or what can be done if it is damaged.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::lines::Lines;
use crate::document::{Id, Millis};
use crate::file::Unreadable;
use crate::library::Kind;
use crate::library::bin::Deleted;
use crate::library::{Damage, Document, Index, Listed, Merge};
use crate::platform::{files, time};
use crate::report::Icon;
use crate::ui::components::{Button, IconButton, Link};
use crate::ui::input::focus;
use crate::ui::route::Page;
use crate::ui::state::{Notices, Saves, use_notices, use_saves};
use crate::ui::transfer::exporting;
use crate::ui::transfer::importing::use_importer;

/// A save as a list has it.
#[derive(Clone, PartialEq)]
pub struct Saved {
    kind: Kind,
    pub id: Id,
    updated: Millis,
    /// Whether it is the second of two versions.
    has_rival: bool,
    contents: Result<Lines, Damage>,
    /// Its deletion, and what there is to know about that, while its row stays to undo it.
    deleted: Option<(Deleted, String)>,
}

impl Saved {
    pub fn of<D: Document>(kind: Kind, index: &Index<D>, listed: &Listed<D::Listing>) -> Self
    where
        for<'a> &'a D::Listing: Into<Lines>,
    {
        let id = listed.id.clone();
        Self {
            kind,
            has_rival: !id.is_original() && index.readable().any(|(other, _)| *other != id && other.is_version_of(&id)),
            id,
            updated: listed.updated,
            contents: listed.contents.as_ref().map(Into::into).map_err(Damage::clone),
            deleted: None,
        }
    }

    /// Damaged saves come first, and then the latest.
    fn rank(&self) -> (bool, Reverse<Millis>, &Id) {
        (self.contents.is_ok(), Reverse(self.updated), &self.id)
    }
}

/// What has been deleted since the start page opened. Each keeps its row, so that no other moves under the finger.
#[derive(Clone, Copy, Default)]
pub struct JustDeleted(pub RwSignal<Vec<Saved>>);

impl JustDeleted {
    /// A row goes once its save has left the bin, in whatever way, so that its Undo is never dead.
    pub fn following(saves: Saves) -> Self {
        let just_deleted = Self::default();
        let is_in_bin = move |gone: &Saved| {
            let in_bin = saves.read(|library| gone.kind.deleted(library));
            gone.deleted.as_ref().is_some_and(|(deleted, _)| in_bin.contains(deleted))
        };
        Effect::watch(move || saves.changed.track(), move |_, _, _| just_deleted.0.write().retain(is_in_bin), false);
        just_deleted
    }

    /// `rows`, which are in order, with those of their `kind` that were deleted back in their places.
    pub fn among(self, kind: Kind, mut rows: Vec<Saved>) -> Vec<Saved> {
        for gone in self.0.read().iter().filter(|gone| gone.kind == kind) {
            if rows.iter().all(|row| row.id != gone.id) {
                rows.insert(rows.partition_point(|row| row.rank() < gone.rank()), gone.clone());
            }
        }
        rows
    }

    fn forget(self, id: &Id) {
        self.0.write().retain(|gone| gone.id != *id);
    }
}

/// Brings one back, and says so if it had to be merged.
pub fn restore(saves: Saves, notices: Notices, kind: Kind, deleted: &Deleted) {
    let noun = kind.noun();
    match saves.change(|library| kind.restore(library, deleted)).map(|kept| kept.merge) {
        None | Some(Merge::New) => notices.dismiss(),
        Some(Merge::Same | Merge::Older) => notices.say(format!("That {noun} was already back.")),
        Some(Merge::Advanced | Merge::Combined) => {
            notices.say(format!("That {noun} was already back, and has been brought up to date."))
        }
        Some(Merge::Diverged | Merge::Conflict) => {
            notices.say(format!("A different version of that {noun} is here too. Both are kept."))
        }
    }
}

#[component]
pub fn SavedCard(saved: Saved) -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let just_deleted: JustDeleted = expect_context();
    let Saved { kind, id, has_rival, contents, deleted, .. } = saved.clone();
    let title = contents.as_ref().map_or_else(|_| "this save".to_owned(), |lines| lines.title.clone());
    let delete = move || {
        if let Some(deleted) = saves.change(|library| kind.delete(library, &saved.id, time::now())) {
            just_deleted.forget(&saved.id);
            just_deleted.0.write().push(Saved { deleted: Some(deleted), ..saved.clone() });
            focus::keep_in_sight("app");
        }
    };
    let undo = |(deleted, remark): (Deleted, String)| {
        view! {
            <div class="undo-deletion" role="status">
                <p>"Deleted " {title.clone()} ". " {remark}</p>
                <Button class="chip" label="Undo" on_press=move || restore(saves, notices, kind, &deleted) />
            </div>
        }
    };
    view! {
        <div class="listed" class:gone=deleted.is_some()>
            {match contents {
                Ok(lines) => {
                    view! {
                        <Link to=kind.page(id.clone()) class="card">
                            <CardLines lines />
                        </Link>
                    }
                        .into_any()
                }
                Err(damage) => view! { <DamagedSave kind id=StoredValue::new(id.clone()) damage /> }.into_any(),
            }}
            <IconButton icon=Icon::Bin label=format!("Delete {title}") on_press=delete />
            {has_rival
                .then(|| {
                    view! {
                        <Link to=Page::Versions(kind, id.clone()) class="rival">
                            "A second version of this "
                            {kind.noun()}
                            ": compare them"
                        </Link>
                    }
                })}
            {deleted.clone().map(undo)}
        </div>
    }
}

#[component]
pub fn CardLines(lines: Lines) -> impl IntoView {
    view! {
        <div class="card-lines">
            <span class="card-title">{lines.title}</span>
            <span class="card-line" class:in-play=lines.in_play>
                {lines.standing}
            </span>
            <div class="card-notes">
                {lines.notes.into_iter().map(|note| view! { <span class="card-note">{note}</span> }).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn DamagedSave(kind: Kind, id: StoredValue<Id>, damage: Damage) -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let importer = use_importer();
    let save_as_it_is = move || {
        let text = saves.read(|library| kind.text(library, &id.read_value())).unwrap_or_default();
        exporting::follow(notices, files::save(&format!("Rowl Call save {}", *id.read_value()), &text));
    };
    // Only a match has a beginning that is worth having by itself.
    let open_copy = move || {
        if let Some(Err(Unreadable { beginning: Some(beginning), .. })) =
            saves.read(|library| library.load(&id.read_value()))
        {
            importer.keep_and_open(*beginning, None, "This is a copy. The save itself is untouched.");
        }
    };
    view! {
        <div class="notice damaged">
            <span class="card-title">"A save that cannot be opened"</span>
            <p>{damage.cause}</p>
            <div class="actions">
                <Button label=format!("{} it as it is", exporting::save_verb()) on_press=save_as_it_is />
                {damage
                    .has_beginning
                    .then(|| view! { <Button label="Open its valid beginning as a copy" on_press=open_copy /> })}
            </div>
        </div>
    }
}
