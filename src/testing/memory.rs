//! A device to test the library on: storage in memory, which several tabs can share.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use super::play::{Dice, enter, entries, played, read_file, spelt};
use crate::document::{Header, Millis};
use crate::file::match_reader;
use crate::library::importing::{self, Intake, Source};
use crate::library::{Failure, JournalEntry, Library, Scoring, Storage, Tap};
use crate::scorebook::{Scorebook, wording};

pub const OPENING: &str = "in wheeler,in bludger,rowler grinner";

#[derive(Clone, Default)]
pub struct Disk {
    pub texts: BTreeMap<String, String>,
    /// The most bytes of keys and texts that it holds.
    pub quota: Option<usize>,
    pub denied: bool,
}

impl Disk {
    /// All but what can be cleared without loss.
    pub fn kept(&self) -> BTreeMap<String, String> {
        self.texts
            .clone()
            .into_iter()
            .filter(|(key, _)| !key.starts_with("rowl-call:index:") && key != "rowl-call:journal-number")
            .collect()
    }

    pub fn used(&self) -> usize {
        self.texts.iter().map(|(key, text)| key.len() + text.len()).sum()
    }
}

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Disk>>);

impl Memory {
    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }

    /// Opens another tab on this storage, with nothing in the journal.
    pub fn tab(&self) -> Library {
        let mut library = self.tab_without_journal();
        library.store.recover(Vec::new());
        library
    }

    /// Opens a tab that has not yet heard from the journal.
    pub fn tab_without_journal(&self) -> Library {
        static DRAWN: AtomicU64 = AtomicU64::new(0);
        Library::new(Box::new(self.clone()), || Dice(DRAWN.fetch_add(1, Ordering::Relaxed)).below(usize::MAX) as u64)
    }

    /// Leaves room for only `spare` more bytes.
    pub fn fill(&self, spare: usize) {
        let mut disk = self.disk();
        disk.quota = Some(disk.used() + spare);
    }

    /// What follows the opening in each stored match's log, by id.
    pub fn logs(&self) -> Vec<(String, String)> {
        let log = |(key, text): (&String, &String)| {
            let id = key.strip_prefix("rowl-call:match:")?.to_owned();
            Some((
                id,
                match_reader::save(text).map_or_else(|_| "unreadable".to_owned(), |record| since_opening(&record)),
            ))
        };
        self.disk().texts.iter().filter_map(log).collect()
    }
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.disk().texts.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.disk().texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Failure> {
        let mut disk = self.disk();
        let freed = disk.texts.get(key).map_or(0, |old| key.len() + old.len());
        match disk.quota {
            _ if disk.denied => Err(Failure::Denied),
            Some(quota) if disk.used() - freed + key.len() + text.len() > quota => Err(Failure::Full),
            _ => {
                disk.texts.insert(key.to_owned(), text.to_owned());
                Ok(())
            }
        }
    }

    fn remove(&mut self, key: &str) {
        self.disk().texts.remove(key);
    }
}

pub fn since_opening(record: &Scorebook) -> String {
    spelt(&record.log()[3.min(record.log().len())..]).join(",")
}

/// A match with this id, as the first release would export it: the opening, and then `script`.
pub fn version_1(id: &str, script: &str) -> Scorebook {
    let mut record = played("bang-bang-crumble", &format!("{OPENING},{script}"));
    record.header.id = id.into();
    record
}

/// Expected [`Memory::logs`].
pub fn logs<const N: usize>(expected: [(&str, &str); N]) -> Vec<(String, String)> {
    expected.map(|(id, log)| (id.to_owned(), log.to_owned())).into()
}

pub fn stored(library: &Library, id: impl ToString) -> Scorebook {
    library.load(&id.to_string().into()).unwrap().ok().unwrap()
}

pub fn open(library: &mut Library, id: impl ToString) -> Scoring {
    let Header { id, updated, .. } = stored(library, id).header;
    Scoring::open(library, &id, updated).unwrap().ok().unwrap()
}

/// The tap that a line of a script stands for: an entry, or `undo`, `pause` or `rename NAME`.
pub fn tap_for(line: String) -> Tap {
    Arc::new(move |record, now| match line.split_once(' ').unwrap_or((&line, "")) {
        ("undo", _) => record.undo(now),
        ("pause", _) => {
            record.switch_clock(false, now);
            Ok(())
        }
        ("rename", name) => {
            let mut names = record.setup().names.clone();
            name.clone_into(&mut names.teams.home);
            record.rename(wording::renaming(record.setup(), &names), names, now)
        }
        _ => enter(record, &line, now),
    })
}

/// Taps each line of `script`, and agrees to any preview.
pub fn score(library: &mut Library, scoring: &mut Scoring, script: &str) {
    for line in entries(script) {
        let now = scoring.scorebook().header.updated + 1000;
        let tapped = scoring.tap(library, tap_for(line), None, now);
        let tapped = scoring.go_ahead(library, now).unwrap_or(tapped);
        assert!(tapped.is_entered(), "{tapped:?}");
    }
}

/// Opens the stored match `id` and scores `script` in it.
pub fn score_in(library: &mut Library, id: impl ToString, script: &str) {
    let mut scoring = open(library, id);
    score(library, &mut scoring, script);
}

/// Imports one file, as if it had been picked.
pub fn import(library: &mut Library, file: &str, now: Millis) -> Intake {
    importing::file(library, "The file", read_file(file.as_bytes()), Source::OnlyFile, now)
}

/// All that is said of an import.
pub fn said(intake: Intake) -> String {
    let messages = match intake {
        Intake::Leads(_, message) => Vec::from_iter(message),
        Intake::Told(messages) => messages,
    };
    messages.into_iter().map(|message| message.text).collect::<Vec<_>>().join(" ")
}

/// The journal, as IndexedDB keeps it.
#[derive(Clone, Default)]
pub struct Journal(BTreeMap<String, JournalEntry>);

impl Journal {
    /// Writes what has changed in one tab.
    pub fn catch_up(&mut self, library: &mut Library) {
        for entry in library.store.take_changes() {
            self.0.retain(|slot, _| !entry.replaces.contains(slot));
            self.0.insert(entry.slot.clone(), JournalEntry::read(&entry.about(), entry.text).unwrap());
        }
    }

    pub fn entries(&self) -> Vec<JournalEntry> {
        self.0.values().cloned().collect()
    }
}
