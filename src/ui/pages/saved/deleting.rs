//! Deleting from a list or from a thing's own page, and undoing that.

use leptos::prelude::*;

use super::row::Saved;
use crate::document::Id;
use crate::library::bin::Deleted;
use crate::library::{Kind, Merge};
use crate::platform::time;
use crate::report::Icon;
use crate::ui::components::{Button, Look};
use crate::ui::input::focus;
use crate::ui::route::Area;
use crate::ui::state::{Notices, Saves, use_navigation, use_notices, use_saves};

/// Whether a list's rows have bins, and what has been deleted since it opened.
#[derive(Clone, Copy, Default)]
pub struct Deleting {
    pub(super) is_on: RwSignal<bool>,
    /// Each keeps its row, so that no other moves under the finger.
    pub gone: RwSignal<Vec<Saved>>,
}

impl Deleting {
    /// For the lists of this page. A row goes once its save has left the bin, so that its Undo is never dead.
    pub fn provide() -> Self {
        let (deleting, saves) = (Self::default(), use_saves());
        let is_in_bin = move |gone: &Saved| {
            let in_bin = saves.read(|library| gone.kind.deleted(library));
            gone.deleted.as_ref().is_some_and(|(deleted, _)| in_bin.contains(deleted))
        };
        Effect::watch(move || saves.changed.track(), move |_, _, _| deleting.gone.write().retain(is_in_bin), false);
        provide_context(deleting);
        deleting
    }

    /// `rows`, which are in order, with those that were deleted back in their places.
    pub fn among(self, mut rows: Vec<Saved>) -> Vec<Saved> {
        for gone in self.gone.read().iter() {
            if rows.iter().all(|row| row.id != gone.id) {
                rows.insert(rows.partition_point(|row| row.rank() < gone.rank()), gone.clone());
            }
        }
        rows
    }

    pub(super) fn delete(self, saves: Saves, saved: &Saved) {
        let Some(deleted) = saves.change(|library| saved.kind.delete(library, &saved.id, time::now())) else { return };
        let mut row = saved.clone();
        row.deleted = Some(deleted);
        self.gone.update(|gone| {
            gone.retain(|earlier| earlier.id != row.id);
            gone.push(row);
        });
        focus::keep_in_sight("app");
    }
}

/// For a list's top bar: it gives each row a bin, or takes them away.
#[component]
pub fn DeleteSome(deleting: Deleting) -> impl IntoView {
    view! {
        <Button
            look=Look::Icon
            icon=Icon::Bin
            label="Choose some to delete"
            attr:aria-pressed=move || deleting.is_on.get().to_string()
            on_press=move || deleting.is_on.update(|is_on| *is_on = !*is_on)
        />
    }
}

/// Deletes a match or a competition from its own page, leaves that, and offers to undo it.
pub fn use_delete(kind: Kind, id: Id) -> impl Fn() + Clone + Send + Sync + 'static {
    let (saves, notices, navigation) = (use_saves(), use_notices(), use_navigation());
    move || {
        let Some((deleted, remark)) = saves.write(|library| kind.delete(library, &id, time::now())) else { return };
        navigation.go(&if kind == Kind::Match { Area::Matches } else { Area::Competitions }.page());
        let text = format!("The {} is in Recently deleted, in Settings. {remark}", kind.noun());
        notices.offer(text, "Undo", move || restore(saves, notices, kind, &deleted));
    }
}

/// Brings one back, and says so if it had to be merged.
pub(super) fn restore(saves: Saves, notices: Notices, kind: Kind, deleted: &Deleted) {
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
