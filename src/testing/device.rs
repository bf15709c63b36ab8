//! A whole phone, which drives the library as the pages do. Its clock may be wrong, and its browser may be killed.

use super::memory::{Disk, Journal, Memory, import, tap_for};
use super::play::entries;
use crate::competition::reports::Arrival;
use crate::competition::{Change, CompetitionBook, Fault, Fixture, Slip, Standings};
use crate::document::{Id, Millis};
use crate::engine::Team;
use crate::file::code::{Code, CodeKind};
use crate::file::{link, slips};
use crate::library::competitions::{self, Progress, board};
use crate::library::importing::{self, Received};
use crate::library::{Library, Organising, Scoring, backups, matches};
use crate::scorebook::Scorebook;

pub struct Device {
    pub memory: Memory,
    pub library: Library,
    /// Storage as it last reached the disk.
    on_disk: Disk,
    pub journal: Journal,
    pub competition: Id,
    /// It goes on by a second with each thing done.
    pub clock: Millis,
    /// Whether whoever holds it taps Go ahead on a preview, and how many times they have.
    pub agrees: bool,
    pub previews_agreed: usize,
}

impl Device {
    pub fn new(competition: &Id) -> Self {
        let memory = Memory::default();
        Self {
            library: memory.tab(),
            memory,
            on_disk: Disk::default(),
            journal: Journal::default(),
            competition: competition.clone(),
            clock: 1_800_000_000_000,
            agrees: true,
            previews_agreed: 0,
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
        self.journal.catch_up(&mut self.library);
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
        let journal = self.journal.entries();
        self.act(|library, _| library.store.recover(journal));
    }

    /// The competition, as its page opens it.
    pub fn open(&mut self) -> Organising {
        let id = self.competition.clone();
        self.act(|library, _| Organising::open(library, &id).unwrap().ok().unwrap())
    }

    pub fn book(&mut self) -> CompetitionBook {
        self.open().book().clone()
    }

    pub fn standings(&mut self) -> Standings {
        Standings::clone(self.open().standings())
    }

    /// Says whether the change was made: not so if it was previewed, and not agreed to.
    pub fn try_to(
        &mut self,
        request: impl Fn(&CompetitionBook, &Standings) -> Result<Change, Fault>,
    ) -> Result<bool, Fault> {
        let mut organising = self.open();
        let progress = self.act(|library, now| organising.ask(library, &request, now))?;
        let goes_ahead = progress == Progress::Previewed && self.agree();
        if goes_ahead {
            self.act(|library, _| organising.go_ahead(library))?;
        }
        Ok(goes_ahead || progress != Progress::Previewed)
    }

    pub fn change(&mut self, request: impl Fn(&CompetitionBook, &Standings) -> Change) -> bool {
        self.try_to(|book, standings| Ok(request(book, standings))).unwrap()
    }

    fn agree(&mut self) -> bool {
        self.previews_agreed += usize::from(self.agrees);
        self.agrees
    }

    /// The answers to each open question.
    pub fn asked(&mut self) -> Vec<Vec<String>> {
        let organising = self.open();
        let asked = organising.book().asked(organising.standings());
        asked.into_iter().map(|asked| asked.answers.into_iter().map(|answer| answer.text).collect()).collect()
    }

    /// Settles the first question.
    pub fn choose(&mut self, answer: usize) -> bool {
        self.change(|book, standings| book.asked(standings)[0].answers[answer].change.clone())
    }

    pub fn export(&mut self) -> String {
        let book = self.book();
        competitions::export(&self.library, &book)
    }

    pub fn back_up(&mut self) -> String {
        self.act(|library, now| backups::Draft::of(library, now).unwrap().text)
    }

    /// Imports a file. A copy of the competition that has to be previewed is put together with this one, if that is agreed to.
    pub fn import(&mut self, file: &str) {
        self.act(|library, now| import(library, file, now));
        let first = self.competition.clone();
        while let Some(waiting) = self.library.other_version::<CompetitionBook>(&first).filter(|_| self.agree()) {
            self.act(|library, now| competitions::combine_versions(library, &first, &waiting.header.id, now)).unwrap();
        }
    }

    pub fn board_code(&mut self, board: usize) -> String {
        let organising = self.open();
        slips::pack_board(&organising.book().slips(organising.standings(), board))
    }

    fn scan(&mut self, kind: CodeKind, packed: &str) -> Received {
        self.act(|library, now| importing::code(library, Code { kind, packed: packed.to_owned() }, now))
    }

    pub fn scan_board(&mut self, code: &str) {
        assert!(matches!(self.scan(CodeKind::Board, code), Received::Leads(_)));
    }

    pub fn slips(&self) -> Vec<Slip> {
        board::get(&self.library, &self.competition).map(|board| board.slips).unwrap_or_default()
    }

    /// Taps Start on a slip, and gives its match's id.
    pub fn start(&mut self, slip: &Slip, first: Team) -> Id {
        let slips = board::get(&self.library, &self.competition).unwrap();
        self.act(|library, now| board::start_slip(library, &slips, slip, first, now))
    }

    /// Taps Score it on a fixture, and gives its match's id.
    pub fn start_fixture(&mut self, fixture: Fixture) -> Id {
        let mut organising = self.open();
        self.act(|library, now| organising.start_match(library, fixture, Team::Home, now)).unwrap()
    }

    /// `None` with no board.
    pub fn results_code(&self) -> Option<String> {
        Some(slips::pack_hand_in(&board::hand_in(&self.library, &board::get(&self.library, &self.competition)?)))
    }

    /// What was news, or does not simply count.
    pub fn scan_results(&mut self, code: &str) -> Vec<Arrival> {
        let Received::Brought(arrivals, _) = self.scan(CodeKind::Results, code) else { panic!("they were refused") };
        arrivals.into_iter().filter(|arrival| !arrival.text.starts_with("Nothing new")).collect()
    }

    pub fn matches(&self) -> Vec<Scorebook> {
        self.library.load_readable(&self.library.ids::<Scorebook>())
    }

    /// Taps each line of `script`, and says whether all were entered. It stops at a preview that is not agreed to.
    pub fn tap(&mut self, id: &Id, script: &str) -> bool {
        let mut scoring = self.act(|library, now| Scoring::open(library, id, now)).unwrap().ok().unwrap();
        entries(script).into_iter().all(|line| {
            let mut tapped = self.act(|library, now| scoring.tap(library, tap_for(line), None, now));
            if scoring.preview().is_some() && self.agree() {
                tapped = self.act(|library, now| scoring.go_ahead(library, now)).unwrap();
            }
            assert!(tapped.is_entered() || scoring.preview().is_some(), "{tapped:?}");
            tapped.is_entered()
        })
    }

    pub fn match_link(&self, id: &Id) -> String {
        link::pack(&self.library.load(id).unwrap().ok().unwrap()).unwrap()
    }

    pub fn open_link(&mut self, packed: &str) {
        self.act(|library, now| importing::one_match(library, link::unpack(packed).ok().unwrap(), None, "", now));
    }

    pub fn choose_version(&mut self, chosen: &Id, other: &Id) {
        self.act(|library, now| matches::choose_version(library, chosen, other, now));
    }
}
