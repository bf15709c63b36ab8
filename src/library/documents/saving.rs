//! Reading, making and saving documents.

use super::document::{Document, key, prefix};
use crate::document::{Header, Id, Millis};
use crate::file::Unreadable;
use crate::library::Library;

impl Library {
    /// The id of every save of one kind, readable or not.
    pub fn ids<D: Document>(&self) -> Vec<Id> {
        self.store.keys_under(&prefix::<D>()).into_iter().map(Id::from).collect()
    }

    /// A save exactly as it is stored.
    pub fn text<D: Document>(&self, id: &Id) -> Option<String> {
        self.store.read(&key::<D>(id))
    }

    /// `None` where there is no such save.
    pub fn load<D: Document>(&self, id: &Id) -> Option<Result<D, Unreadable<D>>> {
        self.text::<D>(id).map(|text| parse(id, &text))
    }

    /// Those of `ids` that can be opened.
    pub fn load_readable<'a, D: Document>(&self, ids: impl IntoIterator<Item = &'a Id>) -> Vec<D> {
        ids.into_iter().filter_map(|id| self.load(id)?.ok()).collect()
    }

    /// The documents whose latest change is only in memory.
    pub fn unsaved<D: Document>(&self) -> Vec<D> {
        self.load_readable(self.ids::<D>().iter().filter(|id| self.store.is_waiting(&key::<D>(id))))
    }

    /// Saves a new document, which `make` builds on its header, and gives its id.
    pub fn create<D: Document>(&mut self, now: Millis, make: impl FnOnce(Header) -> D) -> Id {
        let mut document = make(self.new_header(now));
        document.give_lineage();
        self.put(&document);
        document.header().id.clone()
    }

    pub(in crate::library) fn new_header(&self, now: Millis) -> Header {
        Header::new(Id::new((self.random)()), Some(now))
    }

    /// Saves a document as it is, and gives its text.
    pub(in crate::library) fn put<D: Document>(&mut self, document: &D) -> String {
        let text = document.write();
        self.store.write(&key::<D>(&document.header().id), &text);
        text
    }
}

/// Opens a save. Its key says which document it is: a copy's text may still hold its original's id.
pub fn parse<D: Document>(id: &Id, text: &str) -> Result<D, Unreadable<D>> {
    let under_its_id = |mut document: D| {
        document.header_mut().id = id.clone();
        document.give_lineage();
        document
    };
    D::read(text).map(under_its_id).map_err(|mut unreadable| {
        unreadable.beginning.iter_mut().for_each(|beginning| beginning.header_mut().id = id.clone());
        unreadable
    })
}
