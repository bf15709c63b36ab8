//! The library in this browser: its changes, its journal, and whether saving works.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::document::Id;
use crate::file::migrations;
use crate::library::{Failure, Library, bin};
use crate::platform::journal::{Failed, Journal};
use crate::platform::storage::{self, BrowserStorage};
use crate::platform::{device, time};
use crate::scorebook::{Scorebook, Setup};
use crate::ui::input::listen::{after, every, listen, observe};

const RETRY_EVERY: Duration = Duration::from_secs(2);
/// Long enough for a tap to have been drawn.
const JOURNAL_AFTER: Duration = Duration::from_millis(90);
/// IndexedDB sometimes never answers.
const WAIT_FOR_JOURNAL: Duration = Duration::from_secs(2);
/// By when storage has surely written to disk all that it had at launch. Chromium takes about a minute.
const ON_DISK_AFTER: Duration = Duration::from_secs(120);

/// The app's one [`Library`].
#[derive(Clone, Copy)]
pub struct Saves {
    /// Notified when saves may have been added, changed or removed, other than by the page that has them open.
    pub changed: Trigger,
    pub failure: RwSignal<Option<Failure>>,
    /// Whether anything that a crash left only in the journal is back in storage.
    pub recovered: RwSignal<bool>,
    library: StoredValue<Library>,
    /// How often another tab may have saved.
    changes_elsewhere: StoredValue<u64>,
    journal: StoredValue<Option<Rc<Journal>>, LocalStorage>,
    /// The journal is being opened or written, and is asked for nothing else meanwhile.
    journal_is_busy: StoredValue<bool>,
    /// Nothing may be written over the journal until it has been read.
    journal_was_read: StoredValue<bool>,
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
            changes_elsewhere: StoredValue::new(0),
            journal: StoredValue::new_local(None),
            journal_is_busy: StoredValue::new(false),
            journal_was_read: StoredValue::new(false),
        };
        saves.write(|library| {
            library.store.check_room();
            let deletions = (0..).map_while(|nth| storage::take_from_tab(&migrations::deletion_key(nth)));
            for text in deletions {
                if let Some((id, save)) = migrations::deletion(&text) {
                    bin::put::<Scorebook>(library, &id, save, time::now());
                }
            }
        });
        saves.write_journal();
        after(WAIT_FOR_JOURNAL, move || saves.finish_recovery());

        every(RETRY_EVERY, move || saves.write(|_| ()));
        observe(&window(), "storage", move |_| saves.note_change_elsewhere());
        // A page that was frozen has missed other tabs' storage events, and a hidden one may be killed.
        observe(&document(), "visibilitychange", move |_| {
            saves.write_journal();
            saves.note_change_elsewhere();
        });
        listen(&window(), "beforeunload", move |leaving| {
            if saves.read(|library| library.store.has_unsaved()) {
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

    /// A number that grows whenever any save may have changed.
    pub(super) fn edition(self) -> u64 {
        self.read(|library| library.store.writes) + self.changes_elsewhere.get_value()
    }

    /// Changes something that only the caller is showing.
    pub fn write<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let mut library = self.library.write_value();
        let outcome = change(&mut library);
        let failure = library.flush();
        let has_changes = library.store.has_changes();
        drop(library);
        if failure != self.failure.get_untracked() {
            self.failure.set(failure);
            self.changed.notify();
        }
        if has_changes {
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
    pub fn create_match(self, setup: Setup) -> Id {
        device::ask_to_persist();
        self.change(|library| library.create(time::now(), |header| Scorebook::new(header, setup)))
    }

    fn note_change_elsewhere(self) {
        *self.changes_elsewhere.write_value() += 1;
        self.changed.notify();
    }

    fn finish_recovery(self) {
        self.recovered.maybe_update(|recovered| !std::mem::replace(recovered, true));
    }

    /// After a failure the changes wait, and the next try opens the journal again.
    fn write_journal(self) {
        if std::mem::replace(&mut *self.journal_is_busy.write_value(), true) {
            return;
        }
        spawn_local(async move {
            if self.catch_journal_up().await.is_err() {
                self.journal.set_value(None);
            }
            self.journal_is_busy.set_value(false);
            // Where IndexedDB is refused, storage alone must do.
            self.finish_recovery();
        });
    }

    async fn catch_journal_up(self) -> Result<(), Failed> {
        let journal = match self.journal.get_value() {
            Some(journal) => journal,
            None => Rc::new(Journal::open().await?),
        };
        self.journal.set_value(Some(journal.clone()));
        if !self.journal_was_read.get_value() {
            self.recover_from(&journal).await?;
        }
        while self.has_changes() {
            let changes = self.library.write_value().store.take_changes();
            if let Err(failed) = journal.write(&changes).await {
                self.library.write_value().store.retake_changes(changes);
                return Err(failed);
            }
        }
        Ok(())
    }

    async fn recover_from(self, journal: &Journal) -> Result<(), Failed> {
        let entries = journal.entries().await?;
        self.journal_was_read.set_value(true);
        let in_storage = self.write(|library| library.store.recover(entries));
        if self.has_changes() {
            self.changed.notify();
        }
        self.finish_recovery();
        after(ON_DISK_AFTER, move || {
            // If this fails, a later launch does it.
            if let Some(journal) = self.journal.get_value() {
                spawn_local(async move { _ = journal.forget_up_to(in_storage).await });
            }
        });
        Ok(())
    }

    fn has_changes(self) -> bool {
        self.read(|library| library.store.has_changes())
    }
}
