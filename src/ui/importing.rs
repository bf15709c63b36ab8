//! Takes in files, links and pasted text, and says what became of each match.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, FileList};

use super::listen::listen;
use super::route::{MatchView, Page};
use super::state::{Navigation, Notice, Notices, Saves, use_navigation, use_notices, use_saves};
use crate::library::{Kept, Merge};
use crate::platform::{device, files, time};
use crate::record::read::{self, Contents, Opened};
use crate::record::{Scorebook, Unreadable};
use crate::report::words::{count, isolated};

/// How many unreadable matches of one backup get a notice each.
const MOST_REFUSALS: usize = 10;

/// The way in for matches from elsewhere.
#[derive(Clone, Copy)]
pub struct Importer {
    /// What became of the last import, for the start page to show.
    pub outcome: RwSignal<Vec<Notice>>,
    saves: Saves,
    notices: Notices,
    navigation: Navigation,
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

    /// Imports picked or dropped files. A single match is opened.
    pub fn import_files(self, list: &FileList) {
        let picked: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        spawn_local(async move {
            let mut outcome = Vec::new();
            for file in &picked {
                let name = format!("“{}”", isolated(&file.name()));
                outcome.extend(match files::read(file).await {
                    Some(bytes) => self.import(&name, read::file(&bytes), picked.len() == 1),
                    None => vec![Notice::new(format!("{name} could not be read by the browser."))],
                });
            }
            self.show(outcome);
        });
    }

    /// Imports a pasted link, match file or backup.
    pub fn import_text(self, text: &str) {
        self.show(self.import("What you pasted", read::file(text.as_bytes()), true));
    }

    /// Keeps one match and goes to it, saying what became of it and then `remark`.
    pub fn keep_and_open(self, scorebook: Scorebook, remark: &str) {
        let Kept { merge, id } = self.saves.change(|library| library.keep(scorebook, time::now()));
        device::ask_to_persist();
        self.outcome.set(Vec::new());
        let page = if merge == Merge::Conflict { Page::Versions(id) } else { Page::Match(id, MatchView::Pad) };
        match self.navigation.page.get_untracked() {
            Page::Shared(_) => self.navigation.replace(&page),
            _ => self.navigation.go(&page),
        }
        let fate = match merge {
            Merge::New | Merge::Conflict => "",
            Merge::Same => "This match was already here.",
            Merge::Advanced => "This match was already here, and has been brought up to date.",
            Merge::Older => "That was an older copy, so nothing has changed: the one here has moved on since.",
            Merge::Diverged => "A different version of this match was already here. Both are kept.",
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
                Ok(opened) => self.keep_all(name, vec![Ok(opened)]),
                Err(unreadable) => vec![self.refusal(name, unreadable)],
            },
            Contents::Backup { matches, fault: None } => self.keep_all(name, matches),
            Contents::Backup { matches, fault: Some(fault) } => {
                let notice = Notice::new(format!("{name} is a backup that cannot be read to its end. {fault}"));
                let whole = matches.iter().filter(|opened| opened.is_ok()).count() as i32;
                let (name, label) = (name.to_owned(), format!("Add its {}", count(whole, "whole match")));
                vec![if whole == 0 {
                    notice
                } else {
                    notice.offering(label, move || self.show(self.keep_all(&name, matches.clone())))
                }]
            }
        }
    }

    fn keep_all(self, name: &str, matches: Vec<Result<Opened, Unreadable>>) -> Vec<Notice> {
        let (mut sound, mut house_rules, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
        for (opened, number) in matches.into_iter().zip(1..) {
            match opened {
                Ok(opened) => {
                    sound.push(opened.scorebook);
                    house_rules.extend(opened.ignored_house_rules);
                }
                Err(unreadable) => refusals.push((number, unreadable)),
            }
        }
        house_rules.sort_unstable();
        house_rules.dedup();
        let imported = self.saves.change(|library| library.import(sound, time::now()));
        device::ask_to_persist();

        let mut outcome = vec![Notice::new(format!("{name}: {} {}", imported.summary(), ignored(&house_rules)))];
        outcome.extend(imported.conflicts.into_iter().map(|(id, title)| {
            Notice::new(format!("{title} was changed both here and there."))
                .offering("Choose a version", move || self.navigation.go(&Page::Versions(id.clone())))
        }));
        let unlisted = refusals.len().saturating_sub(MOST_REFUSALS) as i32;
        let listed = refusals.into_iter().take(MOST_REFUSALS);
        outcome
            .extend(listed.map(|(number, unreadable)| self.refusal(&format!("Match {number} of {name}"), unreadable)));
        outcome.extend((unlisted > 0).then(|| Notice::new(format!("Nor can {unlisted} more of its matches."))));
        outcome
    }
}

fn ignored(house_rules: &[String]) -> String {
    match house_rules {
        [] => String::new(),
        rules => format!("Ignored, as this game has no such house rule: {}.", rules.join(", ")),
    }
}
