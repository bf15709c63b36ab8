//! Takes in files, links and pasted text, and says what became of each match and competition.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, FileList};

use crate::competition::reports::Remedy;
use crate::file::Unreadable;
use crate::file::backup::Backup;
use crate::file::code::{Code, CodeKind};
use crate::file::competition::OpenedCompetition;
use crate::file::read::{self, Contents};
use crate::library::competitions::fixtures::InFixture;
use crate::library::import::{self, Imported};
use crate::library::matches::backups;
use crate::library::{Document, Merge, Stored, aliases, competitions};
use crate::platform::{device, files, time};
use crate::report::words::{count, isolated};
use crate::scorebook::Scorebook;
use crate::ui::input::listen::listen;
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::kind::Kind;
use crate::ui::state::{
    Intention, Navigation, Notice, Notices, Saves, use_intention, use_navigation, use_notices, use_saves,
};

/// How many unreadable matches of one backup get a notice each.
const MOST_REFUSALS: usize = 10;

/// The way in for matches and competitions from elsewhere.
#[derive(Clone, Copy)]
pub struct Importer {
    /// What became of the last import, for the start page to show.
    pub outcome: RwSignal<Vec<Notice>>,
    saves: Saves,
    notices: Notices,
    navigation: Navigation,
    intention: Intention,
}

/// The app's [`Importer`].
pub fn use_importer() -> Importer {
    expect_context()
}

impl Importer {
    /// Makes it available to every page, and takes files that are dropped on any.
    pub fn provide() {
        let importer = Self {
            outcome: RwSignal::default(),
            saves: use_saves(),
            notices: use_notices(),
            navigation: use_navigation(),
            intention: use_intention(),
        };
        provide_context(importer);
        listen(&window(), "dragover", |drag| drag.prevent_default());
        listen(&window(), "drop", move |drop| {
            let dropped = drop.dyn_ref::<DragEvent>().and_then(|drop| drop.data_transfer()?.files());
            if let Some(files) = dropped.filter(|files| files.length() > 0) {
                drop.prevent_default();
                importer.import_files(&files);
            }
        });
    }

    /// Imports picked or dropped files. A single match or competition is opened.
    pub fn import_files(self, list: &FileList) {
        let picked: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        spawn_local(async move {
            let mut outcome = Vec::new();
            for file in &picked {
                let name = format!("“{}”", isolated(&file.name()));
                outcome.extend(match files::read(file).await {
                    Some(bytes) => self.import(&name, read::file(&bytes, files::decode), picked.len() == 1),
                    None => vec![Notice::new(format!("{name} could not be read by the browser."))],
                });
            }
            self.show(outcome);
        });
    }

    /// Imports a pasted link, match file or backup.
    pub fn import_text(self, text: &str) {
        // A file may have anything in its names, so only what is not one is searched for a code.
        match Code::find(text).filter(|code| code.kind != CodeKind::Match && !text.starts_with('{')) {
            Some(code) => self.navigation.go(&Page::Code(code)),
            None => self.show(self.import("What you pasted", read::file(text.as_bytes(), files::decode), true)),
        }
    }

    /// Keeps one match and goes to it, saying what became of it and then `remark`.
    pub fn keep_and_open(self, scorebook: Scorebook, remark: &str) {
        let kept = self.saves.change(|library| library.keep(scorebook, time::now()));
        self.open(Kind::Match, kept, remark);
    }

    /// Goes to what has been `kept`, saying what became of it and then `remark`.
    pub fn open(self, kind: Kind, Stored { merge, id }: Stored, remark: &str) {
        device::ask_to_persist();
        self.outcome.set(Vec::new());
        let in_fixture = self.saves.write(|library| InFixture::of(library, &id)).filter(|_| kind == Kind::Match);
        let objection = in_fixture.as_ref().and_then(|found| found.objection.clone());
        let remedy = objection.as_ref().and_then(|objection| objection.remedy.clone());
        let page = match &in_fixture {
            _ if merge == Merge::Conflict => Page::Versions(kind, id),
            Some(found) if remedy.is_some() => Page::Competition(found.competition.clone(), CompetitionView::Fixtures),
            _ => kind.page(id),
        };
        match self.navigation.page.get_untracked() {
            Page::Shared(_) => self.navigation.replace(&page),
            _ => self.navigation.go(&page),
        }
        let noun = kind.noun();
        if let Some((found, objection)) = in_fixture.as_ref().zip(objection).filter(|_| merge != Merge::Conflict) {
            // An open question is on that page already.
            let remedy = remedy.filter(|remedy| *remedy != Remedy::Choose);
            let said = format!("{} {remark}", objection.text).trim().to_owned();
            return self.notices.show(self.intention.notice(said, &found.competition, remedy));
        }
        let fate = match (merge, in_fixture) {
            (Merge::New | Merge::Advanced, Some(found)) => {
                format!("This match is back in its fixture in {}.", found.title)
            }
            (Merge::New | Merge::Conflict, _) => String::new(),
            (Merge::Same, _) => format!("This {noun} was already here."),
            (Merge::Advanced | Merge::Combined, _) => {
                format!("This {noun} was already here, and has been brought up to date.")
            }
            (Merge::Older, _) => {
                "That was an older copy, so nothing has changed: the one here has moved on since.".to_owned()
            }
            (Merge::Diverged, _) => format!("A different version of this {noun} was already here. Both are kept."),
        };
        let said = format!("{fate} {remark}");
        if !said.trim().is_empty() {
            self.notices.say(said.trim());
        }
    }

    /// Says why `what` cannot be opened, and offers as much of it as is sound.
    pub fn refusal(self, what: &str, unreadable: Unreadable) -> Notice {
        let notice = Notice::new(format!("{what} cannot be opened. {}", unreadable.problem));
        match unreadable.beginning {
            Some(beginning) => {
                notice.offering("Open the match up to there", move || self.keep_and_open((*beginning).clone(), ""))
            }
            None => notice,
        }
    }

    fn show(self, outcome: Vec<Notice>) {
        if !outcome.is_empty() {
            self.navigation.go(&Page::Start);
            self.outcome.set(outcome);
        }
    }

    fn import(self, name: &str, contents: Contents, alone: bool) -> Vec<Notice> {
        match contents {
            Contents::Match(opened) => match *opened {
                Ok(opened) if alone => {
                    self.keep_and_open(opened.scorebook, &ignored(&opened.ignored_house_rules));
                    Vec::new()
                }
                Ok(opened) => self.keep_all(name, Backup { matches: vec![Ok(opened)], ..Backup::default() }),
                Err(unreadable) => vec![self.refusal(name, unreadable)],
            },
            Contents::Competition(opened) => match *opened {
                Ok(opened) => self.keep_competition(name, opened, alone),
                Err(problem) => vec![self.refusal(name, problem.into())],
            },
            Contents::Backup(backup) => {
                let Some(fault) = &backup.fault else { return self.keep_all(name, backup) };
                let notice = Notice::new(format!("{name} is a backup that cannot be read to its end. {fault}"));
                let whole = backup.matches.iter().filter(|opened| opened.is_ok()).count() as i32;
                let name = name.to_owned();
                let label = format!("Add its {}", count(whole, "whole match"));
                vec![if whole == 0 && backup.competitions.is_empty() {
                    notice
                } else {
                    notice.offering(label, move || self.show(self.keep_all(&name, backup.clone())))
                }]
            }
        }
    }

    fn keep_competition(self, name: &str, opened: OpenedCompetition, alone: bool) -> Vec<Notice> {
        let title = opened.book.title();
        let mut remark = ignored(&opened.ignored_house_rules);
        let (kept, matches) = self.saves.change(|library| competitions::keep(library, opened, time::now()));
        if kept.merge != Merge::New && matches.merged.iter().any(|merge| merge.is_news()) {
            remark = format!("Of its matches: {} {remark}", matches.summary());
        }
        if alone && matches.conflicts.is_empty() {
            self.open(Kind::Competition, kept, &remark);
            return Vec::new();
        }
        let mut imported = Imported::of(Kind::Competition.noun());
        imported.add(kept, title);
        let mut outcome = vec![Notice::new(format!("{name}: {} {remark}", imported.summary()))];
        outcome.extend(self.questions(Kind::Competition, imported).chain(self.questions(Kind::Match, matches)));
        outcome
    }

    fn keep_all(self, name: &str, backup: Backup) -> Vec<Notice> {
        self.saves.write(|library| aliases::change(library, |aliases| aliases.merge(&backup.spellings)));
        let mut sound = Vec::new();
        let mut books = Vec::new();
        let mut house_rules = Vec::new();
        let mut refusals = Vec::new();
        for (opened, number) in backup.competitions.into_iter().zip(1..) {
            match opened {
                Ok(opened) => {
                    sound.extend(opened.matches);
                    books.push(opened.book);
                }
                Err(problem) => refusals.push((format!("Competition {number} of {name}"), problem.into())),
            }
        }
        for (opened, number) in backup.matches.into_iter().zip(1..) {
            match opened {
                Ok(opened) => {
                    sound.push(opened.scorebook);
                    house_rules.extend(opened.ignored_house_rules);
                }
                Err(unreadable) => refusals.push((format!("Match {number} of {name}"), unreadable)),
            }
        }
        house_rules.sort();
        house_rules.dedup();
        let has_matches = !sound.is_empty() || books.is_empty();
        // Competitions go first: they are small, and hold their matches' scores if there is no room for those.
        let competitions =
            (!books.is_empty()).then(|| self.saves.change(|library| import::all(library, books, time::now())));
        let matches = has_matches.then(|| {
            self.saves.change(|library| {
                backups::note_restored(library, &sound);
                import::all(library, sound, time::now())
            })
        });
        device::ask_to_persist();

        let summaries: Vec<String> = matches.iter().chain(&competitions).map(Imported::summary).collect();
        let mut outcome = vec![Notice::new(format!("{name}: {} {}", summaries.join(" "), ignored(&house_rules)))];
        for (kind, imported) in [(Kind::Competition, competitions), (Kind::Match, matches)] {
            outcome.extend(self.questions(kind, imported.unwrap_or_default()));
        }
        let unlisted = refusals.len().saturating_sub(MOST_REFUSALS) as i32;
        let listed = refusals.into_iter().take(MOST_REFUSALS);
        outcome.extend(listed.map(|(what, unreadable)| self.refusal(&what, unreadable)));
        if unlisted > 0 {
            outcome.push(Notice::new(format!("Nor can {unlisted} more of its matches.")));
        }
        outcome
    }

    /// A notice for each that now has two versions to choose between.
    fn questions(self, kind: Kind, imported: Imported) -> impl Iterator<Item = Notice> {
        imported.conflicts.into_iter().map(move |(id, title)| {
            Notice::new(format!("{title} was changed both here and there."))
                .offering("Choose a version", move || self.navigation.go(&Page::Versions(kind, id.clone())))
        })
    }
}

fn ignored(house_rules: &[String]) -> String {
    match house_rules {
        [] => String::new(),
        rules => format!("Ignored, as this game has no such house rule: {}.", rules.join(", ")),
    }
}
