//! Keeps what is typed into a form through a reload.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Map;

use crate::platform::tab;

/// One form's fields, in this tab.
#[derive(Clone, Copy)]
pub struct FormMemory(StoredValue<String>);

impl FormMemory {
    pub fn of(form: String) -> Self {
        Self(StoredValue::new(form))
    }

    /// Gives `value` what the `field` had, and notes each change from now on.
    pub fn keep<T: Serialize + DeserializeOwned + Send + Sync + 'static>(self, field: &str, value: RwSignal<T>) {
        if let Some(earlier) = self.recall(field) {
            value.set(earlier);
        }
        let field = field.to_owned();
        Effect::watch(move || value.track(), move |_, _, _| self.note(&field, &*value.read_untracked()), false);
    }

    pub fn recall<T: DeserializeOwned>(self, field: &str) -> Option<T> {
        T::deserialize(tab::draft(&self.0.read_value()).get(field)?).ok()
    }

    pub fn note(self, field: &str, value: &impl Serialize) {
        let mut fields = tab::draft(&self.0.read_value());
        fields.insert(field.to_owned(), serde_json::to_value(value).unwrap_or_default());
        tab::set_draft(&self.0.read_value(), &fields);
    }

    pub fn forget(self) {
        tab::set_draft(&self.0.read_value(), &Map::new());
    }
}
