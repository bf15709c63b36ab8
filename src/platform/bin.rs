//! Deleted matches, held until the tab closes so that deleting can be undone.
//!
//! They wait in sessionStorage, which outlives a reload and does not use up the room for saves.

use std::cell::RefCell;

use super::store;
use crate::record::merge::free_id;

thread_local! {
    /// For each deletion, oldest first: its id, its name and its save, on a line each.
    static DELETED: RefCell<Vec<String>> = RefCell::new((0..).map_while(|index| session()?.get_item(&key(index)).ok()?).collect());
}

fn session() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

fn key(index: usize) -> String {
    format!("rowl-call:deleted:{index}")
}

pub fn delete(id: &str, name: &str) {
    let Some(save) = store::read(id) else { return };
    let deleted = [id, name, &save].join("\n");
    DELETED.with_borrow_mut(|all| {
        _ = session().map(|session| session.set_item(&key(all.len()), &deleted));
        all.push(deleted);
    });
    store::remove(id);
}

/// The name of the match that [`restore`] would bring back.
pub fn latest() -> Option<String> {
    DELETED.with_borrow(|all| all.last()?.lines().nth(1).map(str::to_owned))
}

fn take_latest() -> Option<String> {
    DELETED
        .with_borrow_mut(|all| all.pop().inspect(|_| _ = session().map(|session| session.remove_item(&key(all.len())))))
}

pub fn restore() {
    if let [id, _, save] = take_latest().unwrap_or_default().splitn(3, '\n').collect::<Vec<_>>()[..] {
        store::write(&free_id(id, &store::ids()), save);
    }
}

pub fn empty() {
    while take_latest().is_some() {}
}
