//! Where we are, and the ways to go elsewhere.

use std::collections::HashMap;

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::Notices;
use super::history::History;
use crate::ui::input::listen::observe;
use crate::ui::route::{Area, Dialog, Page, Place};

const FRAMES_TO_DRAW_A_LIST: usize = 20;

/// The page and dialog that the address names.
#[derive(Clone, Copy)]
pub struct Navigation {
    pub page: Memo<Page>,
    pub dialog: Memo<Option<Dialog>>,
    /// The app's own path, which every address begins with.
    folder: Memo<String>,
    history: History,
    /// How far down each page was left, by its address.
    scrolled: StoredValue<HashMap<String, f64>>,
    notices: Notices,
}

/// The app's [`Navigation`].
pub fn use_navigation() -> Navigation {
    expect_context()
}

impl Navigation {
    pub(super) fn new(notices: Notices) -> Self {
        let location = use_location();
        let history = History::new(location.pathname);
        let place = Memo::new(move |_| match history.awaited.read().as_ref().and_then(|trail| trail.last()) {
            Some(address) => Place::at(address),
            None => Place::of(&location.query.read(), &location.hash.read()),
        });
        let navigation = Self {
            page: Memo::new(move |_| place.read().page.clone()),
            dialog: Memo::new(move |_| place.read().dialog),
            folder: location.pathname,
            history,
            scrolled: StoredValue::default(),
            notices,
        };
        observe(&window(), "popstate", move |_| {
            if !history.arrive() {
                notices.dismiss();
            }
        });
        navigation.keep_places();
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

    /// Where the way up from this page leads. A destination has none.
    pub fn above(self) -> Option<Page> {
        let page = self.page.get_untracked();
        let mut trail = self.history.trail().into_iter().rev().map(|address| Place::at(&address).page);
        let came_from = trail.find(|earlier| earlier.depth() < page.depth());
        let above = match page.whole() {
            // Any tab of the whole will do, so that it is as it was left.
            Some(whole) => came_from.filter(|earlier| earlier.depth() == whole.depth()).unwrap_or(whole),
            None => came_from.unwrap_or_else(|| page.area().unwrap_or(Area::Matches).page()),
        };
        (!page.is_destination()).then_some(above)
    }

    /// Goes to `page`. Only pages above it stay in the history, so Back goes up, and a tab adds nothing.
    pub fn go(self, page: &Page) {
        self.visit(page, None, &|earlier| earlier.depth() < page.depth());
    }

    /// The same, with `dialog` open over it.
    pub fn go_and_open(self, page: &Page, dialog: Dialog) {
        self.visit(page, Some(dialog), &|earlier| earlier.depth() < page.depth());
    }

    /// Like [`Self::go`], but Back does not return to this page.
    pub fn replace(self, page: &Page) {
        let here = self.page.get_untracked();
        self.visit(page, None, &|earlier| earlier.depth() < page.depth() && *earlier != here);
    }

    /// Opens `dialog` over this page, in place of any other.
    pub fn open(self, dialog: Dialog) {
        self.set_dialog(Some(dialog));
    }

    /// Closes the open dialog, if there is one.
    pub fn close_dialog(self) {
        if self.dialog.read_untracked().is_some() {
            self.set_dialog(None);
        }
    }

    /// Whether `dialog` is the open one.
    pub fn is_open(self, dialog: Dialog) -> Memo<bool> {
        Memo::new(move |_| self.dialog.get() == Some(dialog))
    }

    fn visit(self, page: &Page, dialog: Option<Dialog>, stays: &dyn Fn(&Page) -> bool) {
        self.notices.dismiss();
        // A scroll is not reported until the next frame.
        self.note_place();
        if page.depth() > self.page.read_untracked().depth() && !page.is_destination() {
            self.scrolled.write_value().remove(&page.address(None));
        }
        let mut trail = self.history.trail();
        trail.retain(|address| matches!(Place::at(address), Place { page, dialog: None } if stays(&page)));
        trail.push(page.address(None));
        trail.extend(dialog.map(|dialog| page.address(Some(dialog))));
        self.history.make(trail);
    }

    fn set_dialog(self, dialog: Option<Dialog>) {
        self.notices.dismiss();
        let page = self.page.get_untracked();
        let mut trail = self.history.trail();
        trail.retain(|address| Place::at(address).dialog.is_none());
        if trail.last().is_none_or(|address| Place::at(address).page != page) {
            trail.push(page.address(None));
        }
        trail.extend(dialog.map(|dialog| page.address(Some(dialog))));
        self.history.make(trail);
    }

    fn note_place(self) {
        let down = window().scroll_y().unwrap_or_default();
        self.scrolled.write_value().insert(self.page.read_untracked().address(None), down);
    }

    /// A long list is drawn over several frames, so the place may not be there at first.
    fn scroll_back(self, page: Page, down: f64, frames: usize) {
        request_animation_frame(move || {
            if frames > 0 && *self.page.read_untracked() == page {
                window().scroll_to_with_x_and_y(0.0, down);
                if window().scroll_y().is_ok_and(|reached| reached + 1.0 < down) {
                    self.scroll_back(page, down, frames - 1);
                }
            }
        });
    }

    /// A page that is come back to is where it was left. The browser would restore that before the page is drawn.
    fn keep_places(self) {
        _ = window().history().map(|history| history.set_scroll_restoration(web_sys::ScrollRestoration::Manual));
        observe(&window(), "scroll", move |_| self.note_place());
        let restore = move |page: &Page, left: Option<&Page>, _: Option<()>| {
            let down =
                |page: &Page| self.scrolled.read_value().get(&page.address(None)).copied().filter(|&down| down > 0.0);
            if let Some(down) = down(page) {
                self.scroll_back(page.clone(), down, FRAMES_TO_DRAW_A_LIST);
            } else if left.and_then(down).is_some() {
                // Scrolling lays the page out, so it is not done for nothing.
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        };
        Effect::watch(move || self.page.get(), restore, false);
    }
}
