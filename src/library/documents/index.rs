//! What lists need of every save, kept so that they do not replay each one. It can always be rebuilt.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use tiny_sort::stable;

use super::document::Document;
use super::saving::parse;
use crate::document::{Id, Millis, fingerprint};
use crate::library::Library;
use crate::library::store::CACHE_PREFIX;

/// A shorter index is rebuilt in no time, so it is not stored.
const WORTH_STORING: usize = 6;

/// One save, as lists show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed<Listing> {
    pub id: Id,
    pub updated: Millis,
    /// The fingerprint of the text that it was made from.
    pub(in crate::library) source: u64,
    pub contents: Result<Listing, Damage>,
}

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Damage {
    pub cause: String,
    /// Whether some of it can be.
    pub has_beginning: bool,
}

impl<Listing> Listed<Listing> {
    pub(super) fn of<D: Document<Listing = Listing>>(id: &Id, text: &str) -> Self {
        let opened = parse::<D>(id, text);
        let updated = opened.as_ref().map_or(0, |document| document.header().updated);
        let contents = opened.map(|document| document.listing()).map_err(|unreadable| Damage {
            cause: unreadable.problem.to_string(),
            has_beginning: unreadable.beginning.is_some(),
        });
        Self { id: id.clone(), updated, source: fingerprint(text), contents }
    }
}

/// The saves of one kind. It is checked against them one at a time, so that a full library never holds up a page.
pub struct Index<D: Document> {
    listed: HashMap<Id, Listed<D::Listing>>,
    /// The next is at the end.
    unchecked: Vec<Id>,
    differs_from_stored: bool,
}

impl<D: Document> Default for Index<D> {
    fn default() -> Self {
        Self { listed: HashMap::new(), unchecked: Vec::new(), differs_from_stored: false }
    }
}

impl<D: Document> Index<D> {
    /// The index as it was last stored, or an empty one. Either way it is yet to be checked.
    pub fn load(library: &Library) -> Self {
        let text = library.store.read(&Self::key());
        let stored: Option<(u64, _)> = text.as_ref().and_then(|text| serde_json::from_str(text).ok());
        let listed: Vec<Listed<D::Listing>> = match stored {
            Some((version, listed)) if D::LISTING_VERSION == version => listed,
            _ => Vec::new(),
        };
        let differs_from_stored = text.is_some() && listed.is_empty();
        let listed = listed.into_iter().map(|each| (each.id.clone(), each)).collect();
        let mut index = Self { listed, unchecked: Vec::new(), differs_from_stored };
        index.begin_check(library);
        index
    }

    /// Drops what has been deleted, and lines up the rest to be checked: new saves first, then the latest.
    pub fn begin_check(&mut self, library: &Library) {
        let ids = library.ids::<D>();
        let mut earlier = std::mem::take(&mut self.listed);
        self.listed = ids.iter().filter_map(|id| earlier.remove_entry(id)).collect();
        self.differs_from_stored |= !earlier.is_empty();
        let known = self.newest_first().into_iter().rev().map(|listed| listed.id.clone());
        let unknown = ids.into_iter().filter(|id| !self.listed.contains_key(id));
        self.unchecked = known.chain(unknown).collect();
    }

    /// Checks one save, and says whether its listing has changed. After the last, the index is stored.
    pub fn check_next(&mut self, library: &mut Library) -> bool {
        let changed = self.unchecked.pop().is_some_and(|id| self.check(&id, library));
        self.differs_from_stored |= changed;
        if self.is_checked() {
            self.store(library);
        }
        changed
    }

    /// Writes it, if it differs from the stored one, so that nothing of a deleted save is left there.
    pub(super) fn store(&mut self, library: &mut Library) {
        if std::mem::take(&mut self.differs_from_stored) {
            let text = || serde_json::to_string(&(D::LISTING_VERSION, self.newest_first())).unwrap_or_default();
            library.store.replace_cache(&Self::key(), (self.listed.len() >= WORTH_STORING).then(text).as_deref());
        }
    }

    /// Whether every save has been checked since [`Self::begin_check`].
    pub fn is_checked(&self) -> bool {
        self.unchecked.is_empty()
    }

    pub fn len(&self) -> usize {
        self.listed.len()
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Every save listed so far, with the one changed last at the top.
    pub fn newest_first(&self) -> Vec<&Listed<D::Listing>> {
        let mut listed: Vec<_> = self.listed.values().collect();
        stable::sort_by_key(&mut listed, |&listed| (Reverse(listed.updated), &listed.id));
        listed
    }

    /// The same, after those that cannot be opened.
    pub fn damaged_first(&self) -> Vec<&Listed<D::Listing>> {
        let mut listed = self.newest_first();
        stable::sort_by_key(&mut listed, |listed| listed.contents.is_ok());
        listed
    }

    /// The original id of each that has more than one version which can be opened.
    pub fn with_rivals(&self) -> HashSet<Id> {
        let mut seen = HashSet::new();
        let readable = self.listed.values().filter(|listed| listed.contents.is_ok());
        readable.map(|listed| listed.id.original()).filter(|original| !seen.insert(original.clone())).collect()
    }

    /// The id and listing of each save that can be opened, newest first.
    pub fn readable(&self) -> impl Iterator<Item = (&Id, &D::Listing)> {
        self.newest_first().into_iter().filter_map(|listed| Some((&listed.id, listed.contents.as_ref().ok()?)))
    }

    fn check(&mut self, id: &Id, library: &Library) -> bool {
        let Some(text) = library.text::<D>(id) else { return self.listed.remove(id).is_some() };
        let stale = self.listed.get(id).is_none_or(|listed| listed.source != fingerprint(&text));
        if stale {
            self.listed.insert(id.clone(), Listed::of::<D>(id, &text));
        }
        stale
    }

    fn key() -> String {
        format!("{CACHE_PREFIX}{}", D::KIND)
    }
}
