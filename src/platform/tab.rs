//! What one tab remembers across a reload: the clocks that it was watching.

use gloo_storage::{SessionStorage, Storage};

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
