//! Saves as the rows of a list.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::damaged::DamagedSave;
use super::deleting::{Deleting, restore};
use super::lines::Lines;
use crate::document::{Id, Millis};
use crate::library::bin::Deleted;
use crate::library::{Damage, Document, Index, Kind, Listed};
use crate::report::Icon;
use crate::ui::components::{Button, Link, List, Look, Places};
use crate::ui::route::Page;
use crate::ui::state::{use_notices, use_saves};

/// A save as a list has it.
#[derive(Clone, PartialEq)]
pub struct Saved {
    pub(super) kind: Kind,
    pub(super) id: Id,
    updated: Millis,
    /// Whether there is another version of it.
    has_rival: bool,
    contents: Result<Lines, Damage>,
    /// Its deletion, and what there is to know about that, while its row stays to undo it.
    pub(super) deleted: Option<(Deleted, String)>,
}

impl Saved {
    /// For each of `saves`, which are in `index`.
    pub fn each<D: Document>(kind: Kind, index: &Index<D>, saves: &[&Listed<D::Listing>]) -> Vec<Self>
    where
        for<'a> &'a D::Listing: Into<Lines>,
    {
        let rivals = index.with_rivals();
        let saved = |listed: &&Listed<D::Listing>| Self {
            kind,
            id: listed.id.clone(),
            updated: listed.updated,
            has_rival: rivals.contains(&listed.id.original()),
            contents: listed.contents.as_ref().map(Into::into).map_err(Damage::clone),
            deleted: None,
        };
        saves.iter().map(saved).collect()
    }

    /// Damaged saves come first, and then the latest.
    pub(super) fn rank(&self) -> (bool, Reverse<Millis>, &Id) {
        (self.contents.is_ok(), Reverse(self.updated), &self.id)
    }
}

/// Its rows have bins while its page's [`Deleting`] is on.
#[component]
pub fn SavedList(label: &'static str, saves: Memo<Vec<Saved>>) -> impl IntoView {
    view! {
        <List label>
            <Places of=saves items=Vec::as_slice let:saved>
                {move || view! { <SavedRow saved=saved.get() /> }}
            </Places>
        </List>
    }
}

#[component]
fn SavedRow(saved: Saved) -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let deleting = use_context::<Deleting>();
    let Saved { kind, id, has_rival, contents, deleted, .. } = saved.clone();
    let title = contents.as_ref().map_or_else(|_| "this save".to_owned(), |lines| lines.title.clone());
    let undo = deleted.map(|(deleted, remark)| {
        view! {
            <div class="undo-deletion" role="status">
                <small>"Deleted " {title.clone()} ". " {remark}</small>
                <Button look=Look::Chip label="Undo" on_press=move || restore(saves, notices, kind, &deleted) />
            </div>
        }
    });
    let versions = Page::Versions(kind, id.clone());
    let control = move || match deleting.filter(|deleting| deleting.is_on.get()) {
        Some(deleting) => {
            let saved = saved.clone();
            let delete = move || deleting.delete(saves, &saved);
            view! { <Button look=Look::Icon icon=Icon::Bin label=format!("Delete {title}") on_press=delete /> }
                .into_any()
        }
        None => has_rival.then(|| view! { <Link to=versions.clone() look=Look::Chip label="2 versions" /> }).into_any(),
    };
    let end = ViewFnOnce::from(move || (control, undo));
    match contents {
        Ok(lines) => lines.row(kind.page(id).into(), end).into_any(),
        Err(damage) => view! { <DamagedSave kind id=StoredValue::new(id) damage end /> }.into_any(),
    }
}
