//! A document that this tab is changing, while other tabs may change it too.

use super::document::{Document, Merge};
use super::saving::parse;
use crate::document::Id;
use crate::file::Unreadable;
use crate::library::Library;

/// A document, and the save that this tab last read or wrote.
pub struct Open<D> {
    pub document: D,
    seen: String,
}

impl<D> Open<D> {
    /// For a document that is never to be saved.
    pub fn unsaved(document: D) -> Self {
        Self { document, seen: String::new() }
    }
}

/// What [`Library::refresh`] found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refresh {
    Current,
    /// Another tab had changed the document, and this one has caught up.
    CaughtUp,
    /// The save is now unreadable, or has gone another way. It is left alone, and this one goes on under a new id.
    Moved,
    /// Another tab has deleted it. Saving it would bring it back.
    Deleted,
}

impl Library {
    /// `None` where there is no such save.
    pub fn open<D: Document>(&self, id: &Id) -> Option<Result<Open<D>, Unreadable<D>>> {
        let seen = self.text::<D>(id)?;
        Some(parse(id, &seen).map(|document| Open { document, seen }))
    }

    /// Saves a change to an open document. It changes nothing else.
    pub fn save<D: Document>(&mut self, open: &mut Open<D>) {
        open.document.record_change(&mut self.writers);
        open.seen = self.put(&open.document);
    }

    /// Call before any change, so that a stale tab never overwrites newer work. The two copies meet as any others do.
    pub fn refresh<D: Document>(&mut self, open: &mut Open<D>) -> Refresh {
        let id = open.document.header().id.clone();
        match self.text::<D>(&id) {
            None => return Refresh::Deleted,
            Some(text) if text == open.seen => return Refresh::Current,
            Some(_) => {}
        }
        let stored = self.keep_own(open.document.clone());
        if let Some(Ok(merged)) = self.open(&stored.id) {
            *open = merged;
        }
        match stored.merge {
            _ if stored.id != id => Refresh::Moved,
            Merge::Advanced => Refresh::Current,
            _ => Refresh::CaughtUp,
        }
    }
}
