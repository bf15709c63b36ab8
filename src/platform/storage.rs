//! localStorage, as the library's storage.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::Object;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::library::{Failure, Storage};

/// The origin's localStorage. It is empty, and takes nothing, where the browser denies it.
pub struct BrowserStorage;

/// gloo-storage throws where storage is denied, so web-sys asks first.
pub(super) fn is_allowed() -> bool {
    web_sys::window().is_some_and(|window| matches!(window.local_storage(), Ok(Some(_))))
}

/// Saves are read and written raw: a damaged one need not be JSON, and must be kept exactly as it is.
fn raw() -> Option<web_sys::Storage> {
    is_allowed().then(LocalStorage::raw)
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        raw()
            .map(|storage| Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect())
            .unwrap_or_default()
    }

    fn get(&self, key: &str) -> Option<String> {
        raw()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Failure> {
        raw().ok_or(Failure::Denied)?.set_item(key, text).map_err(|_| Failure::Full)
    }

    fn remove(&mut self, key: &str) {
        if is_allowed() {
            LocalStorage::delete(key);
        }
    }
}

/// Takes out what this tab alone has under `key`.
pub fn take_from_tab(key: &str) -> Option<String> {
    let text = is_allowed().then(SessionStorage::raw)?.get_item(key).ok()??;
    SessionStorage::delete(key);
    Some(text)
}

/// What this tab alone keeps under `key`, if it is still of that type.
pub fn in_tab<T: DeserializeOwned>(key: &str) -> Option<T> {
    is_allowed().then(|| SessionStorage::get(key).ok())?
}

/// Keeps `value` for this tab alone if there is room, or with `None` takes it away.
pub fn keep_in_tab<T: Serialize>(key: &str, value: Option<&T>) {
    match value {
        _ if !is_allowed() => {}
        Some(value) => _ = SessionStorage::set(key, value),
        None => SessionStorage::delete(key),
    }
}
