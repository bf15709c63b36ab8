//! What every page shares: where we are, the open dialog, the passing notice, and whether saving works.

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use wasm_bindgen::JsValue;

use super::reactive::{after, effect, every, listen};
use super::route::{self, Page};
use crate::platform::store::{self, Failure};

/// How long a new question ignores taps, so that a bounced one cannot answer it.
const BOUNCE_MS: u64 = 250;
const NOTICE_MS: u64 = 8_000;
const RETRY_SAVE_MS: u64 = 2_000;

pub type Action = Arc<dyn Fn() + Send + Sync>;
type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub action: Option<(&'static str, Action)>,
}

#[derive(Clone, Copy)]
pub struct App {
    pub page: Memo<Page>,
    /// The name of the open dialog, or nothing.
    pub dialog: Memo<String>,
    /// The notice over the page, if any.
    pub notice: RwSignal<Vec<Notice>>,
    /// What became of the files last imported.
    pub imported: RwSignal<Vec<Notice>>,
    pub unsaved: RwSignal<Option<Failure>>,
    /// True just after a tap has changed the question.
    pub resting: RwSignal<bool>,
    /// Notified when matches may have been added, changed or removed.
    pub library: Trigger,
    /// Whether going back would close the open dialog: not so after a reload.
    dialog_pushed: RwSignal<bool>,
    navigate: StoredValue<Navigate, LocalStorage>,
}

impl App {
    pub fn provide() -> Self {
        let location = use_location();
        let app = Self {
            page: Memo::new(move |_| Page::parse(&location.search.get(), &location.hash.get())),
            dialog: Memo::new(move |_| route::dialog(&location.search.get())),
            notice: RwSignal::new(Vec::new()),
            imported: RwSignal::new(Vec::new()),
            unsaved: RwSignal::new(None),
            resting: RwSignal::new(false),
            library: Trigger::new(),
            dialog_pushed: RwSignal::new(false),
            navigate: StoredValue::new_local(Box::new(use_navigate())),
        };
        listen(&window(), "storage", move |_| app.library.notify());
        listen(&window(), "popstate", move |_| app.hush());
        listen(&window(), "beforeunload", move |leaving| {
            if app.unsaved.get_untracked().is_some() {
                leaving.prevent_default();
            }
        });
        effect(move || {
            // The crash page must not claim that the match is saved when it is not.
            let unsaved = app.unsaved.get().is_some();
            _ = document().document_element().map(|root| root.toggle_attribute_with_force("data-unsaved", unsaved));
        });
        every(
            RETRY_SAVE_MS,
            Box::new(move || {
                app.check_saving();
                true
            }),
        );
        app
    }

    pub fn check_saving(self) {
        let failure = store::flush();
        if failure != self.unsaved.get_untracked() {
            self.unsaved.set(failure);
            self.library.notify();
        }
    }

    /// Call after adding or removing a match.
    pub fn library_changed(self) {
        self.check_saving();
        self.library.notify();
    }

    fn visit(self, suffix: &str, push: bool, scroll: bool) {
        // The router skips a push whenever its own record of history, which drifts after a replace,
        // ends with the same address. So the entry is pushed here and the router only fills it in.
        if push && let Ok(history) = window().history() {
            _ = history.push_state(&JsValue::NULL, "");
        }
        let address = window().location().pathname().unwrap_or_default() + suffix;
        let options = NavigateOptions { resolve: false, replace: true, scroll, ..NavigateOptions::default() };
        self.hush();
        self.navigate.with_value(|navigate| navigate(&address, options));
    }

    fn dialog_is_open(self) -> bool {
        !self.dialog.read_untracked().is_empty()
    }

    pub fn go(self, page: &Page) {
        self.resting.set(false);
        self.visit(&page.suffix(), !self.dialog_is_open() && *page != self.page.get_untracked(), true);
    }

    /// Goes to `page` in place of this one, so that Back does not return here.
    pub fn go_instead(self, page: &Page) {
        self.visit(&page.suffix(), false, true);
    }

    pub fn open_dialog(self, name: &str) {
        let push = !self.dialog_is_open();
        if push {
            self.dialog_pushed.set(true);
        }
        self.visit(&[&self.page.get_untracked().suffix(), "&dialog=", name].concat(), push, false);
    }

    pub fn close_dialog(self) {
        if !self.dialog_is_open() {
            return;
        }
        match window().history() {
            Ok(history) if self.dialog_pushed.get_untracked() => _ = history.back(),
            _ => self.visit(&self.page.get_untracked().suffix(), false, false),
        }
        self.dialog_pushed.set(false);
    }

    pub fn say(self, text: &str) {
        let text = text.to_owned();
        self.notice.set(vec![Notice { text: text.clone(), action: None }]);
        after(NOTICE_MS, move || {
            if self.notice.read_untracked().iter().any(|notice| notice.text == text && notice.action.is_none()) {
                self.hush();
            }
        });
    }

    /// A notice that stays until it is acted on or something else happens.
    pub fn offer(self, text: String, label: &'static str, action: Action) {
        self.notice.set(vec![Notice { text, action: Some((label, action)) }]);
    }

    pub fn hush(self) {
        if !self.notice.read_untracked().is_empty() {
            self.notice.set(Vec::new());
        }
    }

    pub fn rest(self) {
        self.rest_for(BOUNCE_MS);
    }

    pub fn rest_for(self, milliseconds: u64) {
        self.resting.set(true);
        after(milliseconds, move || self.resting.set(false));
    }
}
