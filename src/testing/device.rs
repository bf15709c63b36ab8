//! A whole phone, doing what the pages do. Its clock may be wrong, and its browser may be killed.

use std::collections::BTreeMap;

use super::memory::{Disk, Memory};
use super::organiser::from_bytes;
use super::play::{enter, entries};
use crate::competition::reports::Arrival;
use crate::competition::{Change, CompetitionBook, Slip, Standings};
use crate::document::{Id, Millis};
use crate::engine::{Rules, Team};
use crate::file::{link, slips};
use crate::library::competitions::{self, board, scores};
use crate::library::{JournalEntry, Library, matches};
use crate::scorebook::Scorebook;

pub struct Device {
    pub memory: Memory,
    pub library: Library,
    /// Storage as it last reached the disk.
    on_disk: Disk,
    journal: BTreeMap<String, JournalEntry>,
    pub competition: Id,
    /// It goes on by a second with each thing done.
    pub clock: Millis,
}

impl Device {
    pub fn new(competition: &Id) -> Self {
        let memory = Memory::default();
        let library = memory.tab();
        let competition = competition.clone();
        Self {
            memory,
            library,
            on_disk: Disk::default(),
            journal: BTreeMap::new(),
            competition,
            clock: 1_800_000_000_000,
        }
    }

    pub fn organising(book: CompetitionBook) -> Self {
        let mut device = Self::new(&Id::default());
        device.competition = device.act(|library, now| competitions::start(library, book, None, now));
        device
    }

    /// Does one thing, which then reaches the journal.
    pub fn act<T>(&mut self, act: impl FnOnce(&mut Library, Millis) -> T) -> T {
        self.clock += 1000;
        let outcome = act(&mut self.library, self.clock);
        self.library.flush();
        self.journal.extend(self.library.store.take_changes().into_iter().map(|entry| (entry.key.clone(), entry)));
        outcome
    }

    pub fn reach_the_disk(&mut self) {
        self.on_disk = self.memory.disk().clone();
    }

    pub fn kill(&mut self) {
        *self.memory.disk() = self.on_disk.clone();
        self.reload();
    }

    pub fn reload(&mut self) {
        self.library = self.memory.tab_without_journal();
        let journal = self.journal.values().cloned().collect();
        self.act(|library, _| library.store.recover(journal));
    }

    /// The competition, as its page opens it.
    pub fn book(&mut self) -> CompetitionBook {
        let id = self.competition.clone();
        self.act(|library, _| competitions::open(library, &id).unwrap().ok().unwrap().document)
    }

    pub fn standings(&mut self) -> Standings {
        self.book().standings()
    }

    pub fn change(&mut self, asked: impl FnOnce(&CompetitionBook, &Standings) -> Change) {
        let id = self.competition.clone();
        self.act(|library, now| {
            let mut open = competitions::open(library, &id).unwrap().ok().unwrap();
            let standings = open.document.standings();
            let change = asked(&open.document, &standings);
            open.document = competitions::propose(library, &open.document, &standings, change, now).unwrap().book;
            library.save(&mut open);
        });
    }

    /// The answers to each open question.
    pub fn asked(&mut self) -> Vec<Vec<String>> {
        let book = self.book();
        let asked = book.asked(&book.standings());
        asked.into_iter().map(|asked| asked.answers.into_iter().map(|answer| answer.text).collect()).collect()
    }

    /// Settles the first question.
    pub fn choose(&mut self, answer: usize) {
        self.change(|book, standings| book.asked(standings)[0].answers[answer].change.clone());
    }

    pub fn export(&mut self) -> String {
        let book = self.book();
        competitions::export(&self.library, &book)
    }

    pub fn import(&mut self, file: &str) {
        self.act(|library, now| competitions::keep(library, from_bytes(file.as_bytes()).unwrap(), now));
    }

    pub fn board_code(&mut self, board: usize) -> String {
        let book = self.book();
        slips::pack_board(&book.slips(&book.standings(), board))
    }

    pub fn scan_board(&mut self, code: &str) {
        self.act(|library, _| board::keep(library, slips::unpack_board(code).unwrap()));
    }

    pub fn slips(&self) -> Vec<Slip> {
        board::get(&self.library, &self.competition).map(|board| board.slips).unwrap_or_default()
    }

    /// Taps Start on a slip, and gives its match's id.
    pub fn start(&mut self, slip: &Slip, first: Team) -> Id {
        let own = board::get(&self.library, &self.competition).unwrap();
        self.act(|library, now| board::start_slip(library, &own, slip, first, now))
    }

    /// `None` with no board.
    pub fn results_code(&self) -> Option<String> {
        Some(slips::pack_hand_in(&board::hand_in(&self.library, &board::get(&self.library, &self.competition)?)))
    }

    pub fn scan_results(&mut self, code: &str) -> Vec<Arrival> {
        self.act(|library, now| board::take_in(library, &slips::unpack_hand_in(code).unwrap(), now).unwrap().unwrap())
    }

    pub fn matches(&self) -> Vec<Scorebook> {
        self.library.load_readable(&self.library.ids::<Scorebook>())
    }

    /// Taps each line of `script`, which may also be `undo`.
    pub fn tap(&mut self, id: &Id, script: &str) {
        self.act(|library, now| {
            let mut open = library.open::<Scorebook>(id).unwrap().ok().unwrap();
            for line in entries(script) {
                let had_ended = open.document.state().outcome().is_some();
                if line == "undo" { open.document.undo(now) } else { enter(&mut open.document, &line, now) }.unwrap();
                library.save(&mut open);
                if had_ended || open.document.state().outcome().is_some() {
                    scores::note_as_previewed(library, &open.document);
                }
            }
        });
    }

    pub fn match_link(&self, id: &Id) -> String {
        link::pack(&self.library.load(id).unwrap().ok().unwrap()).unwrap()
    }

    pub fn open_link(&mut self, packed: &str) {
        self.act(|library, now| library.keep(link::unpack(packed).ok().unwrap(), now));
    }

    pub fn choose_version(&mut self, chosen: &Id, other: &Id) {
        self.act(|library, now| matches::choose_version(library, chosen, other, now));
    }
}
