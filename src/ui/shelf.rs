//! The stored matches as a list, newest first, read a few at a time so that a full shelf opens at once.

use leptos::prelude::*;

use super::app::App;
use super::reactive::{effect, every};
use crate::platform::{files, library, time};
use crate::record::{Record, write};
use crate::report::records::Played;
use crate::report::{self, words};

const BATCH: usize = 6;

#[derive(Clone)]
pub struct Shelved {
    pub id: String,
    pub contents: Result<Listing, Damage>,
}

#[derive(Clone)]
pub struct Listing {
    pub played: Played,
    pub standing: String,
}

#[derive(Clone)]
pub struct Damage {
    pub cause: String,
    pub has_beginning: bool,
}

#[derive(Clone, Default)]
pub struct Shelf {
    pub matches: Vec<Shelved>,
    /// Ids yet to be read, with the next at the end.
    unread: Vec<String>,
}

impl Shelf {
    /// A shelf that fills itself, and starts again whenever the library changes.
    pub fn watch(app: App) -> RwSignal<Self> {
        let shelf = RwSignal::new(Self::default());
        let refill = move || {
            let mut fresh = Self { matches: Vec::new(), unread: library::ids_by_age() };
            fresh.read_some();
            shelf.set(fresh);
            every(
                10,
                Box::new(move || {
                    shelf.try_maybe_update(|shelf| (!shelf.is_whole(), shelf.read_some())).unwrap_or(false)
                }),
            );
        };
        refill();
        let mut first = true;
        effect(move || {
            app.library.track();
            if !std::mem::take(&mut first) {
                refill();
            }
        });
        shelf
    }

    /// Whether there are more to read.
    fn read_some(&mut self) -> bool {
        for _ in 0..BATCH {
            self.matches.extend(self.unread.pop().and_then(shelve));
        }
        !self.is_whole()
    }

    pub fn is_whole(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn played(&self) -> Vec<&Played> {
        self.matches
            .iter()
            .filter_map(|shelved| shelved.contents.as_ref().ok())
            .map(|listing| &listing.played)
            .collect()
    }
}

fn shelve(id: String) -> Option<Shelved> {
    let contents = match library::load(&id)? {
        Ok(record) => Ok(Listing {
            standing: report::of(&record).standing(),
            played: Played::of(&record, time::date(record.created)),
        }),
        Err(unreadable) => {
            Err(Damage { cause: unreadable.problem.to_string(), has_beginning: unreadable.beginning.is_some() })
        }
    };
    Some(Shelved { id, contents })
}

pub fn file_stem(record: &Record) -> String {
    words::file_stem(&record.setup, &time::iso_date(record.created))
}

pub fn download_match(record: &Record) {
    files::download(&(file_stem(record) + ".json"), &write::export(record));
}

pub fn backup_stem() -> String {
    ["Rowl Call backup ", &time::iso_date(Some(time::now()))].concat()
}

pub fn download_backup(records: &[Record]) {
    files::download(&(backup_stem() + ".json"), &write::backup(records));
}
