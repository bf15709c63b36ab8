//! What has been typed into a form, kept for as long as the tab is open, so that a reload or a look elsewhere loses none of it.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::storage;

/// A value of a form, by a `name` that no other has. Set it to `blank` again once it has been used.
pub fn use_draft<T>(name: &str, blank: T) -> RwSignal<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let key = format!("rowl-call:draft:{name}");
    let value = RwSignal::new(storage::in_tab(&key).unwrap_or_else(|| blank.clone()));
    // At once, since the page may go in the same moment as its form is sent.
    let keep = ImmediateEffect::new(move || {
        value.with(|value| storage::keep_in_tab(&key, (*value != blank).then_some(value)))
    });
    StoredValue::new(keep);
    value
}
