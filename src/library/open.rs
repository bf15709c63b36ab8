//! A document that this tab is changing, while other tabs may change it too.

use super::document::key;
use super::saving::parse;
use super::{Document, Library, Merge};
use crate::document::Id;
use crate::file::Unreadable;

/// A document, and the save that this tab last read or wrote.
pub struct Open<D> {
    pub document: D,
    seen: String,
    /// Whether that save had a result.
    had_result: bool,
}

impl<D: Document> Open<D> {
    fn of(document: D, seen: String) -> Self {
        Self { had_result: document.has_result(), document, seen }
    }

    /// For a document that is never to be saved.
    pub fn unsaved(document: D) -> Self {
        Self::of(document, String::new())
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
        Some(parse(id, &seen).map(|document| Open::of(document, seen)))
    }

    /// Saves a change to an open document.
    pub fn save<D: Document>(&mut self, open: &mut Open<D>) {
        open.seen = open.document.write_changed(&mut self.writers);
        self.buffer.write(&key::<D>(&open.document.header().id), &open.seen);
        let had_result = std::mem::replace(&mut open.had_result, open.document.has_result());
        if had_result || open.had_result {
            D::follow(self, std::slice::from_ref(&open.document.header().id));
        }
    }

    /// Call before any change, so that a stale tab never overwrites newer work.
    pub fn refresh<D: Document>(&mut self, open: &mut Open<D>) -> Refresh {
        let id = open.document.header().id.clone();
        let Some(text) = self.text::<D>(&id) else { return Refresh::Deleted };
        if text == open.seen {
            return Refresh::Current;
        }
        let set_aside = self.set_aside(open);
        let theirs = parse::<D>(&id, &text).ok().filter(|_| set_aside.is_none());
        match theirs.map(|theirs| (open.document.compare(&theirs), theirs)) {
            Some((Merge::Combined, theirs)) => {
                let both = theirs.absorb(&open.document, Merge::Combined, &mut self.writers).unwrap_or(theirs);
                let seen = self.put(&both);
                *open = Open::of(both, seen);
                Refresh::CaughtUp
            }
            Some((merge, theirs)) if !merge.is_news() || has_lost_nothing(&open.document, &theirs) => {
                *open = Open::of(theirs, text);
                Refresh::CaughtUp
            }
            _ => {
                open.document.header_mut().id = set_aside.unwrap_or_else(|| id.for_version(&self.ids::<D>()));
                open.seen = self.put(&open.document);
                Refresh::Moved
            }
        }
    }

    /// The id under which this tab's version was stored when storage came back, if another had taken its place.
    fn set_aside<D: Document>(&self, open: &Open<D>) -> Option<Id> {
        let own = &open.document.header().id;
        self.ids::<D>().into_iter().find(|id| id.is_kin_of(own) && self.text::<D>(id).as_ref() == Some(&open.seen))
    }
}

/// Whether `theirs`, which does not descend from `ours`, lacks no work of it all the same.
fn has_lost_nothing<D: Document>(ours: &D, theirs: &D) -> bool {
    // A tab that runs the first release keeps no lineage, but does count its changes.
    let counted_on = !theirs.header().lineage.has_changes() && theirs.header().revision > ours.header().revision;
    counted_on || ours.is_like(theirs)
}
