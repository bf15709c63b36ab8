//! What one tab remembers across a reload: its half-filled forms and the clocks that it was watching.

use gloo_storage::{SessionStorage, Storage};
use serde_json::{Map, Value};

use super::storage::is_allowed;
use crate::document::Id;

const RUNNING_CLOCKS: &str = "rowl-call:running-clocks";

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
