//! Reading, making and saving documents.

use super::document::{key, prefix};
use super::{Document, Library, ids};
use crate::record::{Header, Lineage, Millis, Unreadable};

const ID_LENGTH: u32 = 12;
const WRITER_LENGTH: u32 = 6;

impl Library {
    /// The id of every save of one kind, readable or not.
    pub fn ids<D: Document>(&self) -> Vec<String> {
        self.store.keys_under(&prefix::<D>())
    }

    /// A save exactly as it is stored.
    pub fn text<D: Document>(&self, id: &str) -> Option<String> {
        self.store.read(&key::<D>(id))
    }

    /// `None` where there is no such save.
    pub fn load<D: Document>(&self, id: &str) -> Option<Result<D, Unreadable<D>>> {
        self.text::<D>(id).map(|text| parse(id, &text))
    }

    /// Those of `ids` that can be opened.
    pub fn load_readable<D: Document>(&self, ids: impl IntoIterator<Item: AsRef<str>>) -> Vec<D> {
        ids.into_iter().filter_map(|id| self.load(id.as_ref())?.ok()).collect()
    }

    /// The documents whose latest change is only in memory.
    pub fn unsaved<D: Document>(&self) -> Vec<D> {
        let prefix = prefix::<D>();
        self.load_readable(self.store.waiting_keys().filter_map(|key| key.strip_prefix(&prefix)))
    }

    /// Saves a new document, which `make` builds on its header, and gives its id.
    pub fn create<D: Document>(&mut self, now: Millis, make: impl FnOnce(Header) -> D) -> String {
        let id = ids::spell((self.random)(), ID_LENGTH);
        let mut document = make(Header::new(id.clone(), Some(now)));
        give_lineage(&mut document);
        self.put(&document);
        id
    }

    /// Saves a document as it is, and gives its text.
    pub(super) fn put<D: Document>(&mut self, document: &D) -> String {
        let text = document.write();
        self.store.write(&key::<D>(&document.header().id), &text);
        text
    }

    /// Records in its lineage that this tab has changed `document`.
    ///
    /// A writer's changes must each follow the last, so a copy that lacks this tab's latest gets a new writer.
    pub(super) fn stamp<D: Document>(&mut self, document: &mut D) {
        let contents = document.fingerprint();
        let lineage = &mut document.header_mut().lineage;
        let own = lineage.counts().find(|&(writer, count)| self.writers.get(writer) == Some(&count));
        let writer = own.map_or_else(|| ids::spell((self.random)(), WRITER_LENGTH), |(writer, _)| writer.to_owned());
        let count = lineage.advance(&writer, contents);
        self.writers.insert(writer, count);
    }
}

/// Opens a save. Its key says which document it is: a copy's text may still hold its original's id.
pub(super) fn parse<D: Document>(id: &str, text: &str) -> Result<D, Unreadable<D>> {
    let own = |mut document: D| {
        id.clone_into(&mut document.header_mut().id);
        give_lineage(&mut document);
        document
    };
    D::read(text).map(own).map_err(|mut unreadable| {
        unreadable.beginning.iter_mut().for_each(|beginning| id.clone_into(&mut beginning.header_mut().id));
        unreadable
    })
}

/// Starts a history for a document that has none.
pub(super) fn give_lineage<D: Document>(document: &mut D) {
    if document.header().lineage.is_empty() {
        document.header_mut().lineage = Lineage::root(document.fingerprint());
    }
}
