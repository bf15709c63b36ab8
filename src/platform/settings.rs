//! Small things that are remembered beside the library. Losing one costs nothing.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use serde_json::{Map, Value};

use super::storage::is_allowed;
use crate::document::Id;

const RUNNING_CLOCKS: &str = "rowl-call:running-clocks";

/// A number that this device remembers, by its key. A switch is 1 or 0.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "rowl-call:")]
pub enum Setting {
    ShortcutsOff,
    SayAloud,
    /// Not set until it is chosen, and follows the size of text until then.
    BigPad,
    /// When the last backup was made.
    BackedUp,
}

impl Setting {
    pub fn get(self) -> Option<i64> {
        is_allowed().then(|| LocalStorage::get(<&str>::from(self)).ok()).flatten()
    }

    pub fn set(self, number: i64) {
        if is_allowed() {
            _ = LocalStorage::set(<&str>::from(self), number);
        }
    }
}

/// The ids of the matches whose clocks this tab was watching before it reloaded.
pub fn running_clocks() -> Vec<Id> {
    is_allowed().then(|| SessionStorage::get(RUNNING_CLOCKS).ok()).flatten().unwrap_or_default()
}

pub fn set_running_clocks(ids: &[Id]) {
    if is_allowed() {
        _ = SessionStorage::set(RUNNING_CLOCKS, ids);
    }
}

/// What had been typed into the `form` in this tab before it reloaded, by field.
pub fn draft(form: &str) -> Map<String, Value> {
    is_allowed().then(|| SessionStorage::get(draft_key(form)).ok()).flatten().unwrap_or_default()
}

pub fn set_draft(form: &str, fields: &Map<String, Value>) {
    if is_allowed() {
        _ = SessionStorage::set(draft_key(form), fields);
    }
}

fn draft_key(form: &str) -> String {
    format!("rowl-call:draft:{form}")
}
