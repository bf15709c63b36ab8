//! An organiser's phone, doing what the pages do.

use serde_json::Value;

use super::memory::{Memory, import, said, score_in};
use super::play::read_file;
use crate::competition::commands;
use crate::competition::reports::Objection;
use crate::competition::reports::wording;
use crate::competition::{
    Change, CompetitionBook, Day, Fault, Fixture, Opening, Plan, Score, Stage, Standings, TeamId, Verdict,
};
use crate::document::{Id, Millis};
use crate::engine::{HouseRules, PerTeam, Team, TeamKey};
use crate::file::competition::OpenedCompetition;
use crate::file::read::Contents;
use crate::file::{Problem, link};
use crate::games::Game;
use crate::library::competitions;
use crate::library::competitions::{Progress, fixtures};
use crate::library::importing::{Destination, Intake};
use crate::library::{Library, Merge, Organising};
use crate::scorebook::Scorebook;

/// A Quick INC that the home team wins by 30 to 20, and one that it loses by 20 to 30.
pub const HOME_WINS: &str = "in wheeler,rowler grinner,six,time-up,in wheeler,rowler grinner,four,time-up";
pub const AWAY_WINS: &str = "in wheeler,rowler grinner,four,time-up,in wheeler,rowler grinner,six,time-up";

pub fn json(path: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("{}/tests/{path}.json", env!("CARGO_MANIFEST_DIR"))).unwrap())
        .unwrap()
}

pub fn case(name: &str) -> Value {
    json(&format!("competitions/{name}"))
}

pub fn from_bytes(bytes: &[u8]) -> Result<OpenedCompetition, Problem> {
    let Contents::Competition(opened) = read_file(bytes) else { panic!("not taken for a competition") };
    *opened
}

pub fn open(file: &Value) -> OpenedCompetition {
    from_bytes(file.to_string().as_bytes()).unwrap_or_else(|problem| panic!("{problem}"))
}

pub fn league(home: u32, away: u32) -> Fixture {
    Fixture::new(Stage::League, TeamId(home), TeamId(away))
}

pub fn runs(home: i32, away: i32) -> Score {
    let runs = PerTeam { home, away };
    Score { outcome: Some(Verdict::by_runs(runs)), runs: Some(runs) }
}

pub fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

pub fn of_size(plan: Plan, teams: usize) -> CompetitionBook {
    let teams = (0..teams).map(|team| format!("Team {team}")).collect();
    let opening = Opening { name: "Cup".to_owned(), plan, teams, calendar: None }.checked(TeamKey::of).unwrap();
    CompetitionBook::new(Game::first().first_format(), HouseRules::default(), opening).unwrap()
}

pub struct Phone {
    pub memory: Memory,
    pub library: Library,
    pub id: Id,
    pub now: Millis,
}

impl Phone {
    pub fn with(file: &Value) -> Self {
        let memory = Memory::default();
        let mut library = memory.tab();
        let intake = import(&mut library, &file.to_string(), 1);
        let Intake::Leads(Destination::Document(_, id), _) = intake else { panic!("{}", said(intake)) };
        Self { memory, library, id, now: 10 }
    }

    pub fn starting(book: CompetitionBook) -> Self {
        let memory = Memory::default();
        let mut library = memory.tab();
        let id = competitions::start(&mut library, book, None, 1);
        Self { memory, library, id, now: 10 }
    }

    pub fn open(&mut self) -> Organising {
        Organising::open(&mut self.library, &self.id).unwrap().ok().unwrap()
    }

    pub fn book(&self) -> CompetitionBook {
        self.library.load(&self.id).unwrap().ok().unwrap()
    }

    pub fn standings(&self) -> Standings {
        self.book().standings()
    }

    /// Makes a change, and agrees to any preview.
    pub fn try_to(
        &mut self,
        request: impl FnOnce(&CompetitionBook, &Standings) -> Result<Change, Fault>,
    ) -> Result<(), Fault> {
        let mut organising = self.open();
        self.now += 1;
        let change = request(organising.book(), organising.standings())?;
        if organising.ask(&mut self.library, &|_, _| Ok(change.clone()), self.now)? == Progress::Previewed {
            organising.go_ahead(&mut self.library)?;
        }
        Ok(())
    }

    /// The lines of the preview that a change would have. It is not made.
    pub fn preview(&self, change: &Change) -> Vec<String> {
        let mut copy = Self::with(&self.export());
        let mut organising = copy.open();
        organising.ask(&mut copy.library, &|_, _| Ok(change.clone()), self.now).unwrap();
        organising.preview().map(|preview| preview.lines.clone()).unwrap_or_default()
    }

    pub fn change(&mut self, request: impl FnOnce(&Standings) -> Change) {
        self.try_to(|_, standings| Ok(request(standings))).unwrap();
    }

    /// Makes a club's next round.
    pub fn make_round(&mut self, date: &str) {
        self.try_to(|_, standings| commands::make_round(standings, day(date), Some(day(date)))).unwrap();
    }

    pub fn enter(&mut self, fixture: Fixture, score: Score) {
        self.change(|standings| commands::enter(standings, fixture, score, false));
    }

    /// Starts a match for `fixture`, and scores `script` in it.
    pub fn score(&mut self, fixture: Fixture, script: &str) -> Id {
        self.now += 1;
        let id = self.open().start_match(&mut self.library, fixture, Team::Home, self.now).unwrap();
        score_in(&mut self.library, &id, script);
        self.open();
        id
    }

    pub fn export(&self) -> Value {
        serde_json::from_str(&competitions::export(&self.library, &self.book())).unwrap()
    }

    /// Imports a file, and gives how its competition stood to those here. Any preview is agreed to.
    pub fn import(&mut self, file: &Value) -> Merge {
        let intake = import(&mut self.library, &file.to_string(), self.now);
        if let Intake::Leads(Destination::Versions(_, id), _) = &intake {
            competitions::combine_versions(&mut self.library, id, &self.id, self.now).unwrap();
            return Merge::Conflict;
        }
        let said = said(intake);
        let of_it = said.split("Of its matches").next().unwrap();
        let fates = [
            ("different", Merge::Diverged),
            ("older", Merge::Older),
            ("up to date", Merge::Combined),
            ("already here", Merge::Same),
        ];
        fates.into_iter().find(|(words, _)| of_it.contains(words)).map_or(Merge::New, |(_, merge)| merge)
    }

    /// The fixture as its page shows it, once the exported file is seen to agree, with and without its history.
    pub fn shown(&self, fixture: Fixture) -> String {
        let mut file = self.export();
        assert_eq!(Self::with(&file).export()["summary"], file["summary"]);
        file["history"].take();
        assert_eq!(Self::with(&file).export()["summary"], file["summary"]);
        wording::result_line(&self.standings(), fixture)
    }

    /// The answers to each open question.
    pub fn asked(&self) -> Vec<Vec<String>> {
        let asked = self.book().asked(&self.standings());
        asked.into_iter().map(|asked| asked.answers.into_iter().map(|answer| answer.text).collect()).collect()
    }

    /// What is said of the match `id` when it arrives whole.
    pub fn objection(&mut self, id: &Id) -> Option<Objection> {
        fixtures::InFixture::of(&mut self.library, id).unwrap().objection
    }

    /// Settles the first question.
    pub fn choose(&mut self, answer: usize) {
        self.try_to(|book, standings| Ok(book.asked(standings)[0].answers[answer].change.clone())).unwrap();
    }

    /// Presses the button beside the latest line of the history that has these `words`.
    pub fn reverse(&mut self, words: &str) -> Result<(), Fault> {
        self.try_to(|book, standings| {
            book.reversal(
                book.history(standings, usize::MAX).iter().find(|line| line.text.contains(words)).expect(words).step,
            )
        })
    }
}

/// A match as it arrives by link.
pub fn by_link(from: &Library, id: &Id) -> Scorebook {
    link::unpack(&link::pack(&from.load(id).unwrap().ok().unwrap()).unwrap()).ok().unwrap()
}
