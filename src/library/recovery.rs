//! Merges what the store could not keep under its own key, by the rule for its kind.

use super::competitions::board;
use super::documents::document::{Document, key, prefix};
use super::documents::saving::parse;
use super::store::{Displaced, Failure};
use super::{Library, aliases};
use crate::competition::CompetitionBook;
use crate::document::Id;
use crate::scorebook::Scorebook;

impl Library {
    /// Writes whatever is waiting or has been displaced, and says why if saving is not working.
    pub fn flush(&mut self) -> Option<Failure> {
        let failure = self.store.flush();
        let displaced = self.store.take_displaced();
        if displaced.is_empty() {
            return failure;
        }
        // Anything else is a setting or is in the bin, and the text that has the key is as good.
        for Displaced { key, text } in displaced {
            if let Some(id) = key.strip_prefix(&prefix::<Scorebook>()) {
                self.merge_save::<Scorebook>(&id.into(), &text);
            } else if let Some(id) = key.strip_prefix(&prefix::<CompetitionBook>()) {
                self.merge_save::<CompetitionBook>(&id.into(), &text);
            } else if key.starts_with(board::PREFIX) {
                board::merge_stored(self, &text);
            } else if key == aliases::KEY {
                aliases::merge_stored(self, &text);
            }
        }
        self.store.flush()
    }

    fn merge_save<D: Document>(&mut self, id: &Id, text: &str) {
        match parse::<D>(id, text) {
            Ok(document) => _ = self.keep_own(document),
            Err(_) => self.store.write(&key::<D>(&id.for_version(&self.ids::<D>())), text),
        }
    }
}
