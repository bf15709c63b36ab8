//! One save in a list: its card and its bin, or what can be done if it is damaged.

use leptos::prelude::*;

use super::recently_deleted::restore;
use crate::document::Id;
use crate::file::Unreadable;
use crate::library::{Damage, Document, Index, Listed};
use crate::platform::files;
use crate::report::Icon;
use crate::ui::components::{Button, IconButton, Link};
use crate::ui::exporting;
use crate::ui::importing::use_importer;
use crate::ui::kind::{Kind, Lines};
use crate::ui::route::Page;
use crate::ui::state::{use_notices, use_saves};

/// A save as a list has it.
#[derive(Clone, PartialEq)]
pub struct Saved {
    kind: Kind,
    /// Its id, and something that differs whenever it changes.
    key: (Id, u64),
    /// Whether it is the second of two versions.
    has_rival: bool,
    contents: Result<Lines, Damage>,
}

impl Saved {
    pub fn of<D: Document>(kind: Kind, index: &Index<D>, listed: &Listed<D::Listing>) -> Self
    where
        for<'a> &'a D::Listing: Into<Lines>,
    {
        let id = &listed.id;
        let has_rival = !id.is_original() && index.readable().any(|(other, _)| other != id && other.is_version_of(id));
        Self {
            kind,
            key: listed.key(),
            has_rival,
            contents: listed.contents.as_ref().map(Into::into).map_err(Damage::clone),
        }
    }

    /// Its key in a list, under which its card need never change.
    pub fn key(_place: usize, saved: &Self) -> ((Id, u64), bool) {
        (saved.key.clone(), saved.has_rival)
    }
}

#[component]
pub fn SavedCard(saved: Saved) -> impl IntoView {
    let (saves, notices) = (use_saves(), use_notices());
    let Saved { kind, key: (own, _), has_rival, contents } = saved;
    let id = StoredValue::new(own.clone());
    let title = contents.as_ref().map_or_else(|_| "this save".to_owned(), |lines| lines.title.clone());
    let label = format!("Delete {title}");
    let delete = move || {
        if let Some((deleted, remark)) = saves.change(|library| kind.delete(library, &id.read_value())) {
            notices.offer(format!("Deleted {title}. {remark}").trim_end(), "Undo", move || {
                restore(saves, notices, kind, &deleted)
            });
        }
    };
    view! {
        <div class="listed">
            {match contents {
                Ok(lines) => view! { <Link to=kind.page(own) class="card"><CardLines lines /></Link> }.into_any(),
                Err(damage) => view! { <DamagedSave kind id damage /> }.into_any(),
            }}
            <IconButton icon=Icon::Bin label on_press=delete />
            {has_rival.then(|| view! {
                <Link to=Page::Versions(kind, id.get_value()) class="rival">"A second version of this " {kind.noun()} ": compare them"</Link>
            })}
        </div>
    }
}

#[component]
pub fn CardLines(lines: Lines) -> impl IntoView {
    view! {
        <div class="card-lines">
            <span class="card-title">{lines.title}</span>
            <span class="card-line" class:in-play=lines.in_play>{lines.standing}</span>
            <div class="card-notes">{lines.notes.into_iter().map(|note| view! { <span class="card-note">{note}</span> }).collect_view()}</div>
        </div>
    }
}

#[component]
fn DamagedSave(kind: Kind, id: StoredValue<Id>, damage: Damage) -> impl IntoView {
    let (saves, notices, importer) = (use_saves(), use_notices(), use_importer());
    let save_as_it_is = move || {
        let text = saves.read(|library| kind.text(library, &id.read_value())).unwrap_or_default();
        exporting::follow(notices, files::save(&format!("Rowl Call save {}", *id.read_value()), &text));
    };
    // Only a match has a beginning that is worth having by itself.
    let open_copy = move || {
        if let Some(Err(Unreadable { beginning: Some(beginning), .. })) =
            saves.read(|library| library.load(&id.read_value()))
        {
            importer.keep_and_open(*beginning, "This is a copy. The save itself is untouched.");
        }
    };
    view! {
        <div class="notice damaged">
            <span class="card-title">"A save that cannot be opened"</span>
            <p>{damage.cause}</p>
            <div class="actions">
                <Button label=format!("{} it as it is", exporting::save_verb()) on_press=save_as_it_is />
                {damage.has_beginning.then(|| view! { <Button label="Open its valid beginning as a copy" on_press=open_copy /> })}
            </div>
        </div>
    }
}
