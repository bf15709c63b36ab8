//! The library in this browser: its changes, its journal, and whether saving works.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::library::{Failure, Library};
use crate::platform::journal::Journal;
use crate::platform::storage::{self, BrowserStorage};
use crate::platform::{device, time};
use crate::record::{Scorebook, Setup};
use crate::ui::listen::{after, every, listen, observe};

const RETRY_EVERY: Duration = Duration::from_secs(2);
/// Long enough for a tap to have been drawn.
const JOURNAL_AFTER: Duration = Duration::from_millis(90);
/// IndexedDB sometimes never answers.
const WAIT_FOR_JOURNAL: Duration = Duration::from_secs(2);

/// The app's one [`Library`].
#[derive(Clone, Copy)]
pub struct Saves {
    /// Notified when saves may have been added, changed or removed, other than by the page that has them open.
    pub changed: Trigger,
    pub failure: RwSignal<Option<Failure>>,
    /// Whether anything that a crash left only in the journal is back in storage.
    pub recovered: RwSignal<bool>,
    library: StoredValue<Library>,
    journal: StoredValue<Option<Rc<Journal>>, LocalStorage>,
}

/// The app's [`Saves`].
pub fn use_saves() -> Saves {
    expect_context()
}

impl Saves {
    pub(super) fn new() -> Self {
        let saves = Self {
            changed: Trigger::new(),
            failure: RwSignal::new(None),
            recovered: RwSignal::new(false),
            library: StoredValue::new(Library::new(Box::new(BrowserStorage), time::random)),
            journal: StoredValue::new_local(None),
        };
        saves.write(|library| {
            library.check_room();
            for (id, save) in storage::take_version_1_deletions() {
                library.put_in_bin::<Scorebook>(&id, &save, time::now());
            }
        });
        spawn_local(async move {
            // Where IndexedDB is refused, storage alone must do.
            _ = saves.recover().await;
            saves.finish_recovery();
        });
        after(WAIT_FOR_JOURNAL, move || saves.finish_recovery());

        every(RETRY_EVERY, move || saves.write(|_| ()));
        observe(&window(), "storage", move |_| saves.changed.notify());
        // A page that was frozen has missed other tabs' storage events, and a hidden one may be killed.
        observe(&document(), "visibilitychange", move |_| {
            saves.write_journal();
            saves.changed.notify();
        });
        listen(&window(), "beforeunload", move |leaving| {
            if saves.read(Library::has_unsaved) {
                leaving.prevent_default();
            }
        });
        // The crash page must not claim that the match is saved when it is not.
        Effect::new(move || {
            let unsaved = saves.failure.read().is_some();
            _ = document().document_element().map(|root| root.toggle_attribute_with_force("data-unsaved", unsaved));
        });
        saves
    }

    /// Looks in the library.
    pub fn read<T>(self, look: impl FnOnce(&Library) -> T) -> T {
        look(&self.library.read_value())
    }

    /// Changes something that only the caller is showing.
    pub fn write<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let mut library = self.library.write_value();
        let outcome = change(&mut library);
        let (failure, has_changes) = (library.flush(), library.has_changes());
        drop(library);
        if failure != self.failure.get_untracked() {
            self.failure.set(failure);
            self.changed.notify();
        }
        if has_changes && self.journal.read_value().is_some() {
            after(JOURNAL_AFTER, move || self.write_journal());
        }
        outcome
    }

    /// Changes the library, and tells every page.
    pub fn change<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let outcome = self.write(change);
        self.changed.notify();
        outcome
    }

    /// Saves a new match, and gives its id.
    pub fn create_match(self, setup: Setup) -> String {
        device::ask_to_persist();
        self.change(|library| library.create(time::now(), |header| Scorebook::new(header, setup)))
    }

    async fn recover(self) -> rexie::Result<()> {
        let journal = Rc::new(Journal::open().await?);
        let entries = journal.entries().await?;
        self.journal.set_value(Some(journal.clone()));
        let settled = self.write(|library| library.recover(&entries, time::now()));
        if self.read(Library::has_changes) {
            self.changed.notify();
        }
        self.finish_recovery();
        if settled.is_empty() { Ok(()) } else { journal.forget(&settled).await }
    }

    fn finish_recovery(self) {
        self.recovered.maybe_update(|recovered| !std::mem::replace(recovered, true));
    }

    fn write_journal(self) {
        let Some(journal) = self.journal.get_value() else { return };
        let changes = self.library.write_value().take_changes(time::now());
        if !changes.is_empty() {
            // The saves themselves are in storage, so a journal that fails costs only its own protection.
            spawn_local(async move { _ = journal.write(&changes).await });
        }
    }
}
