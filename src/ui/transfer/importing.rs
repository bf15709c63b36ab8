//! Hands files and pasted text to the library, and shows what came of them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, FileList};

use crate::engine::Team;
use crate::file::Unreadable;
use crate::file::code::{Code, CodeKind};
use crate::file::read;
use crate::library::Kind;
use crate::library::Library;
use crate::library::importing::{self, Intake, Message, Offer, Source};
use crate::platform::{device, files, time};
use crate::report::words::isolated;
use crate::scorebook::Scorebook;
use crate::ui::input::listen::listen;
use crate::ui::route::{Dialog, Page};
use crate::ui::state::{
    Intention, Navigation, Notice, Notices, Saves, use_intention, use_navigation, use_notices, use_saves,
};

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
        let source = if picked.len() == 1 { Source::OnlyFile } else { Source::OneOfSeveralFiles };
        spawn_local(async move {
            let mut outcome = Vec::new();
            for file in &picked {
                let name = format!("“{}”", isolated(&file.name()));
                if file.type_().starts_with("image/") {
                    let text = format!("{name} is a picture. If it shows a code, open Scan and tap Use a photo.");
                    outcome.push(Notice::new(text).offering("Open Scan", move || self.navigation.open(Dialog::Scan)));
                    continue;
                }
                outcome.extend(match files::read(file).await {
                    Some(bytes) => self.import(&name, &bytes, source),
                    None => vec![Notice::new(format!("{name} could not be read by the browser."))],
                });
            }
            self.list(outcome);
        });
    }

    /// Imports a pasted link, match file or backup.
    pub fn import_text(self, text: &str) {
        // A file may have anything in its names, so only what is not one is searched for a code.
        match Code::find(text).filter(|code| code.kind != CodeKind::Match && !text.starts_with('{')) {
            Some(code) => self.navigation.go(&Page::Code(code)),
            None => self.list(self.import("What you pasted", text.as_bytes(), Source::Pasted)),
        }
    }

    /// Keeps one match, with whoever has just won its `toss` first, and goes to it. `remark` follows what became of it.
    pub fn keep_and_open(self, scorebook: Scorebook, toss: Option<Team>, remark: &str) {
        self.take_in(|library| importing::one_match(library, scorebook, toss, remark, time::now()));
    }

    /// Says why `what` cannot be opened, and offers as much of it as is sound.
    pub fn refusal(self, what: &str, unreadable: Unreadable) -> Notice {
        self.notice(importing::refusal(what, unreadable))
    }

    fn import(self, name: &str, bytes: &[u8], source: Source) -> Vec<Notice> {
        let contents = read::file(bytes, files::decode);
        self.take_in(|library| importing::file(library, name, contents, source, time::now()))
    }

    /// Goes to what has come, or else gives what there is to list.
    fn take_in(self, import: impl FnOnce(&mut Library) -> Intake) -> Vec<Notice> {
        device::ask_to_persist();
        match self.saves.change(import) {
            Intake::Told(messages) => return messages.into_iter().map(|message| self.notice(message)).collect(),
            Intake::Leads(destination, message) => {
                self.outcome.set(Vec::new());
                match self.navigation.page.get_untracked() {
                    Page::Shared(_) => self.navigation.replace(&destination.into()),
                    _ => self.navigation.go(&destination.into()),
                }
                message.into_iter().for_each(|message| self.notices.show(self.notice(message)));
            }
        }
        Vec::new()
    }

    fn list(self, outcome: Vec<Notice>) {
        if !outcome.is_empty() {
            self.navigation.go(&Page::Start);
            self.outcome.set(outcome);
        }
    }

    fn notice(self, Message { text, offer }: Message) -> Notice {
        match offer {
            None => Notice::new(text),
            Some(Offer::Remedy(competition, remedy)) => self.intention.notice(text, &competition, Some(*remedy)),
            Some(Offer::Beginning(beginning)) => Notice::new(text)
                .offering("Open the match up to there", move || self.keep_and_open((*beginning).clone(), None, "")),
            Some(Offer::SoundPart { label, name, backup }) => Notice::new(text).offering(label, move || {
                self.list(
                    self.take_in(|library| importing::sound_part(library, &name, (*backup).clone(), time::now())),
                );
            }),
            Some(Offer::Versions(kind, id)) => {
                let label = if kind == Kind::Match { "Choose a version" } else { "See what it changes" };
                Notice::new(text).offering(label, move || self.navigation.go(&Page::Versions(kind, id.clone())))
            }
        }
    }
}
