//! Saves in localStorage, one key a match. What cannot be written waits in memory until it can be.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage};
use js_sys::{JsString, Reflect};
use wasm_bindgen::JsCast;

use crate::record::merge::free_id;

const PREFIX: &str = "rowl-call:match:";
const SHORTCUTS_OFF: &str = "rowl-call:shortcuts-off";

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    Denied,
    Full,
}

struct Waiting {
    id: String,
    text: String,
    /// What storage held when this began to wait.
    replaces: Option<String>,
}

thread_local! {
    static WAITING: RefCell<Vec<Waiting>> = const { RefCell::new(Vec::new()) };
}

/// gloo-storage throws where storage is denied, so web-sys asks first.
fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?.map(|_| LocalStorage::raw())
}

fn key(id: &str) -> String {
    [PREFIX, id].concat()
}

fn stored(id: &str) -> Option<String> {
    storage()?.get_item(&key(id)).ok()?
}

fn put(id: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&key(id), text).is_ok())
}

fn waiting(id: &str) -> Option<String> {
    WAITING.with_borrow(|all| all.iter().find(|waiting| waiting.id == id).map(|waiting| waiting.text.clone()))
}

fn stored_ids() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let id = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
    (0..storage.length().unwrap_or(0)).filter_map(id).collect()
}

pub fn ids() -> Vec<String> {
    let mut ids = stored_ids();
    for id in waiting_ids() {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

pub fn waiting_ids() -> Vec<String> {
    WAITING.with_borrow(|all| all.iter().map(|waiting| waiting.id.clone()).collect())
}

pub fn read(id: &str) -> Option<String> {
    waiting(id).or_else(|| stored(id))
}

/// The first few fields of a save, without copying the rest into wasm.
pub fn read_head(id: &str) -> Option<String> {
    let head = || {
        Some(Reflect::get(storage()?.as_ref(), &key(id).into()).ok()?.dyn_into::<JsString>().ok()?.slice(0, 128).into())
    };
    waiting(id).or_else(head)
}

pub fn write(id: &str, text: &str) {
    WAITING.with_borrow_mut(|all| match all.iter_mut().find(|waiting| waiting.id == id) {
        Some(waiting) => text.clone_into(&mut waiting.text),
        None if put(id, text) => {}
        None => all.push(Waiting { id: id.to_owned(), text: text.to_owned(), replaces: stored(id) }),
    });
}

pub fn remove(id: &str) {
    WAITING.with_borrow_mut(|all| all.retain(|waiting| waiting.id != id));
    if let Some(storage) = storage() {
        _ = storage.remove_item(&key(id));
    }
}

/// Tries again to write whatever is waiting, and says why if some still is.
pub fn flush() -> Option<Failure> {
    let all_written = WAITING.with_borrow_mut(|all| {
        all.retain(|waiting| {
            // If another tab has saved this match meanwhile, both versions are kept.
            let overtaken = stored(&waiting.id).is_some_and(|text| Some(text) != waiting.replaces);
            let id = if overtaken { free_id(&waiting.id, &stored_ids()) } else { waiting.id.clone() };
            !put(&id, &waiting.text)
        });
        all.is_empty()
    });
    (!all_written).then(|| if storage().is_some() { Failure::Full } else { Failure::Denied })
}

pub fn shortcuts_off() -> bool {
    storage().is_some_and(|storage| matches!(storage.get_item(SHORTCUTS_OFF), Ok(Some(_))))
}

pub fn set_shortcuts_off(off: bool) {
    if let Some(storage) = storage() {
        _ = if off { storage.set_item(SHORTCUTS_OFF, "1") } else { storage.remove_item(SHORTCUTS_OFF) };
    }
}
