//! A document that this tab is changing, while other tabs may change it too.

use super::documents::parse;
use super::merge::compare;
use super::{Document, Library, ids};
use crate::record::Unreadable;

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
}

impl Library {
    /// `None` where there is no such save.
    pub fn open<D: Document>(&self, id: &str) -> Option<Result<Open<D>, Unreadable<D>>> {
        let seen = self.text::<D>(id)?;
        Some(parse(id, &seen).map(|document| Open { document, seen }))
    }

    /// Saves a change to an open document.
    pub fn save<D: Document>(&mut self, open: &mut Open<D>) {
        self.stamp(&mut open.document);
        open.seen = self.put(&open.document);
    }

    /// Call before any change, so that a stale tab never overwrites newer work.
    pub fn refresh<D: Document>(&mut self, open: &mut Open<D>) -> Refresh {
        let id = open.document.header().id.clone();
        // A document deleted elsewhere is simply saved again at its next change.
        let Some(text) = self.text::<D>(&id).filter(|text| *text != open.seen) else { return Refresh::Current };
        let set_aside = self.set_aside(open);
        match parse::<D>(&id, &text) {
            Ok(theirs) if set_aside.is_none() && !has_lost_work(&open.document, &theirs) => {
                *open = Open { document: theirs, seen: text };
                Refresh::CaughtUp
            }
            _ => {
                open.document.header_mut().id = set_aside.unwrap_or_else(|| ids::for_version(&id, &self.ids::<D>()));
                open.seen = self.put(&open.document);
                Refresh::Moved
            }
        }
    }

    /// The id under which this tab's version was stored when storage came back, if another had taken its place.
    fn set_aside<D: Document>(&self, open: &Open<D>) -> Option<String> {
        let family = ids::family(&open.document.header().id);
        let is_ours = |id: &String| ids::family(id) == family && self.text::<D>(id).as_ref() == Some(&open.seen);
        self.ids::<D>().into_iter().find(is_ours)
    }
}

/// Whether `theirs` lacks work of ours because its tab never saw it, and not because it undid it.
fn has_lost_work<D: Document>(ours: &D, theirs: &D) -> bool {
    // A tab that runs the first release keeps no lineage, but does count its changes.
    let counted_on = !theirs.header().lineage.has_changes() && theirs.header().revision > ours.header().revision;
    compare(ours, theirs).is_news() && !counted_on && ours.fingerprint() != theirs.fingerprint()
}
