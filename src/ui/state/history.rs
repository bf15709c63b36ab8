//! Keeps the browser's history in the shape of a trail: the pages from the top down to this one.
//!
//! Each entry's state has the addresses of those beneath it, so a trail outlasts a reload, Back and Forward.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use leptos_router::location::State;

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

/// Addresses within the app's folder. The last is the one on show.
pub type Trail = Vec<String>;

#[derive(Clone, Copy)]
pub struct History {
    /// The trail that is wanted, while the browser is still going back to where it branches off.
    pub awaited: RwSignal<Option<Trail>>,
    folder: Memo<String>,
    navigate: StoredValue<Navigate, LocalStorage>,
}

impl History {
    pub fn new(folder: Memo<String>) -> Self {
        Self { awaited: RwSignal::new(None), folder, navigate: StoredValue::new_local(Box::new(use_navigate())) }
    }

    /// The trail as it is, or is about to be.
    pub fn trail(self) -> Trail {
        self.awaited.get_untracked().unwrap_or_else(actual_trail)
    }

    /// Goes back, replaces and adds entries until the history is `wanted`.
    pub fn make(self, wanted: Trail) {
        if self.awaited.read_untracked().is_some() {
            return self.awaited.set(Some(wanted));
        }
        let actual = actual_trail();
        let shared = actual.iter().zip(&wanted).take_while(|(one, other)| one == other).count();
        let branch = shared.min(wanted.len().saturating_sub(1));
        let too_far = actual.len().saturating_sub(branch + 1);
        if too_far > 0 && window().history().and_then(|history| history.go_with_delta(-(too_far as i32))).is_ok() {
            return self.awaited.set(Some(wanted));
        }
        for place in branch..wanted.len() {
            self.write(&wanted[..=place], place < actual.len());
        }
    }

    /// Call when the browser has gone back or forward. Says whether that was asked for here.
    pub fn arrive(self) -> bool {
        // The router skips a push when its own list of addresses ends with the same one, and that list
        // drifts on going back past a replace. Replacing the address with itself puts the list right.
        self.write(&actual_trail(), true);
        let Some(wanted) = self.awaited.write().take() else { return false };
        self.make(wanted);
        true
    }

    fn write(self, trail: &[String], replace: bool) {
        let Some((address, beneath)) = trail.split_last() else { return };
        let state = State::new(serde_json::to_string(beneath).ok().map(Into::into));
        let options = NavigateOptions { resolve: false, replace, scroll: false, state };
        self.navigate.with_value(|navigate| navigate(&(self.folder.get_untracked() + address), options));
    }
}

fn actual_trail() -> Trail {
    let beneath = || {
        let history = window().history().ok()?;
        let beneath: Trail = serde_json::from_str(&history.state().ok()?.as_string()?).ok()?;
        // A restored tab may have kept an entry's state without the entries before it.
        (beneath.len() < history.length().ok()? as usize).then_some(beneath)
    };
    let mut trail = beneath().unwrap_or_default();
    trail.push(location().search().unwrap_or_default() + &location().hash().unwrap_or_default());
    trail
}
