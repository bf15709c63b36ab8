//! Where we are, and the ways to go elsewhere.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate, use_query};

use super::Notices;
use crate::ui::input::listen::observe;
use crate::ui::route::{Dialog, Page, Query};

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

/// The page and dialog that the address names.
#[derive(Clone, Copy)]
pub struct Navigation {
    pub page: Memo<Page>,
    pub dialog: Memo<Option<Dialog>>,
    /// The app's own path, which every address begins with.
    folder: Memo<String>,
    navigate: StoredValue<Navigate, LocalStorage>,
    /// Whether going back would close the open dialog: not so after a reload.
    dialog_was_pushed: StoredValue<bool>,
    /// Whether the next step back is only the closing of a dialog, which a notice should outlast.
    closing: StoredValue<bool>,
    notices: Notices,
}

/// The app's [`Navigation`].
pub fn use_navigation() -> Navigation {
    expect_context()
}

impl Navigation {
    pub(super) fn new(notices: Notices) -> Self {
        let location = use_location();
        let query = use_query::<Query>();
        let query = move || query.get().unwrap_or_default();
        let navigation = Self {
            page: Memo::new(move |_| query().page(&location.hash.read())),
            dialog: Memo::new(move |_| query().dialog()),
            folder: location.pathname,
            navigate: StoredValue::new_local(Box::new(use_navigate())),
            dialog_was_pushed: StoredValue::new(false),
            closing: StoredValue::new(false),
            notices,
        };
        // The router skips a push when its own list of addresses ends with the same one, and that list
        // drifts on going back past a replace. Replacing the address with itself puts the list right.
        observe(&window(), "popstate", move |_| {
            navigation.dialog_was_pushed.set_value(false);
            if !std::mem::take(&mut *navigation.closing.write_value()) {
                notices.dismiss();
            }
            navigation.set_address(&navigation.page.get_untracked(), navigation.dialog.get_untracked(), true, false);
        });
        navigation
    }

    /// The address of `page`, from the site's root.
    pub fn href(self, page: &Page) -> String {
        self.folder.get_untracked() + &page.address(None)
    }

    /// The whole address of the start page, for another device.
    pub fn app_address(self) -> String {
        location().origin().unwrap_or_default() + &self.href(&Page::Start)
    }

    /// Goes to `page`. An open dialog is left out of the history.
    pub fn go(self, page: &Page) {
        self.visit(page, None, self.has_dialog(), true);
    }

    /// Goes to `page` in place of this one, so that Back does not return here.
    pub fn replace(self, page: &Page) {
        self.visit(page, None, true, true);
    }

    /// Opens `dialog` over this page, in place of any other.
    pub fn open(self, dialog: Dialog) {
        let replace = self.has_dialog();
        self.dialog_was_pushed.update_value(|pushed| *pushed |= !replace);
        self.visit(&self.page.get_untracked(), Some(dialog), replace, false);
    }

    /// Closes the open dialog, if there is one.
    pub fn close_dialog(self) {
        if !self.has_dialog() {
            return;
        }
        let pushed = std::mem::take(&mut *self.dialog_was_pushed.write_value());
        match window().history() {
            Ok(history) if pushed => {
                self.notices.dismiss();
                self.closing.set_value(true);
                _ = history.back();
            }
            _ => self.visit(&self.page.get_untracked(), None, true, false),
        }
    }

    /// Whether `dialog` is the open one.
    pub fn is_open(self, dialog: Dialog) -> Memo<bool> {
        Memo::new(move |_| self.dialog.get() == Some(dialog))
    }

    fn has_dialog(self) -> bool {
        self.dialog.read_untracked().is_some()
    }

    fn visit(self, page: &Page, dialog: Option<Dialog>, replace: bool, scroll: bool) {
        self.notices.dismiss();
        self.set_address(page, dialog, replace, scroll);
    }

    fn set_address(self, page: &Page, dialog: Option<Dialog>, replace: bool, scroll: bool) {
        let address = self.folder.get_untracked() + &page.address(dialog);
        let options = NavigateOptions { resolve: false, replace, scroll, ..NavigateOptions::default() };
        self.navigate.with_value(|navigate| navigate(&address, options));
    }
}
