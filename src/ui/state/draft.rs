//! What has been typed into a form, kept for as long as the tab is open, so that a reload or a look elsewhere loses none of it.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::storage;

/// What a form can keep.
pub trait Keepable: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Keepable for T {}

/// A value of a form, by a `name` that no other has. Set it to `blank` again once it has been used.
pub fn use_draft<T: Keepable>(name: &str, blank: T) -> RwSignal<T> {
    let value = RwSignal::new(blank);
    keep(key(name), value);
    value
}

/// The drafts of a form with many fields, which are forgotten together.
#[derive(Clone, Copy)]
pub struct FormMemory {
    form: StoredValue<String>,
    keys: StoredValue<Vec<String>>,
}

impl FormMemory {
    pub fn of(form: String) -> Self {
        Self { form: StoredValue::new(form), keys: StoredValue::default() }
    }

    /// Makes a draft of `value`, for which what it holds now is blank.
    pub fn keep<T: Keepable>(self, field: &str, value: RwSignal<T>) {
        let key = key(&format!("{}:{field}", self.form.read_value().as_str()));
        self.keys.write_value().push(key.clone());
        keep(key, value);
    }

    /// The form is blank when it is next drawn.
    pub fn forget(self) {
        self.forgetter()();
    }

    /// What forgets it later, by when the form may have left the page.
    pub fn forgetter(self) -> impl Fn() + Send + Sync {
        let keys = self.keys.try_get_value().unwrap_or_default();
        move || keys.iter().for_each(|key| storage::keep_in_tab::<()>(key, None))
    }
}

fn key(name: &str) -> String {
    format!("rowl-call:draft:{name}")
}

fn keep<T: Keepable>(key: String, value: RwSignal<T>) {
    let blank = value.get_untracked();
    if let Some(earlier) = storage::in_tab(&key) {
        value.set(earlier);
    }
    // At once, since the page may go in the same moment as its form is sent.
    let keep = ImmediateEffect::new(move || {
        value.with(|value| storage::keep_in_tab(&key, (*value != blank).then_some(value)))
    });
    StoredValue::new(keep);
}
