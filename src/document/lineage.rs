//! What a copy of a document descends from: a version vector, with a count of changes for each writer.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{base_36, fingerprint};

const WRITER_LENGTH: u32 = 6;

/// A writer's count of changes, and a check of the contents and of every count just after the last of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Stamp(u32, u32);

/// Each writer's latest change that a copy includes. It is empty for a copy whose history is not known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineage(BTreeMap<String, Stamp>);

impl Lineage {
    /// The start of a history. Two devices that start from the same `contents` get the same one.
    pub fn root(contents: u64) -> Self {
        let mut lineage = Self::default();
        lineage.stamp(&format!("{:08x}", contents >> 32), 0, contents);
        lineage
    }

    /// A history that comes after all of `earlier`, and ends in these `contents`. Every device makes the same one.
    pub fn after<'a>(earlier: impl IntoIterator<Item = &'a Self>, contents: u64) -> Self {
        let mut lineage = Self::default();
        earlier.into_iter().for_each(|each| lineage.join(each));
        lineage.advance(&base_36(lineage.check(contents).into(), WRITER_LENGTH), contents);
        lineage
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it records any change since its root.
    pub fn has_changes(&self) -> bool {
        self.counts().any(|(_, count)| count > 0)
    }

    /// Each writer, with its count of changes.
    pub fn counts(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.iter().map(|(writer, &Stamp(count, _))| (writer.as_str(), count))
    }

    /// Records one more change by `writer`, which left these `contents`, and gives that writer's count.
    fn advance(&mut self, writer: &str, contents: u64) -> u32 {
        let count = self.0.get(writer).map_or(1, |Stamp(count, _)| count.saturating_add(1));
        self.stamp(writer, count, contents);
        count
    }

    /// Whether every change that `other` includes is included here.
    pub fn includes(&self, other: &Self) -> bool {
        other.counts().all(|(writer, count)| self.0.get(writer).is_some_and(|&Stamp(ours, _)| ours >= count))
    }

    /// Whether it includes `other`, and more besides.
    pub fn comes_after(&self, other: &Self) -> bool {
        self.includes(other) && !other.includes(self)
    }

    /// Takes in every change that `other` includes. Follow it with [`Writers::stamp`].
    pub fn join(&mut self, other: &Self) {
        for (writer, &theirs) in &other.0 {
            let ours = self.0.entry(writer.clone()).or_insert(theirs);
            *ours = std::cmp::max_by_key(*ours, theirs, |stamp| stamp.0);
        }
    }

    /// The changes that both include: where they parted.
    pub fn shared_with(&self, other: &Self) -> Self {
        let earlier = |(writer, &ours): (&String, &Stamp)| {
            Some((writer.clone(), std::cmp::min_by_key(ours, *other.0.get(writer)?, |stamp| stamp.0)))
        };
        let mut shared = Self::default();
        shared.0.extend(self.0.iter().filter_map(earlier));
        shared
    }

    /// Whether its last change left these `contents`. A file that another program has edited fails this.
    pub fn ends_in(&self, contents: u64) -> bool {
        let expected = self.check(contents);
        self.0.values().any(|&Stamp(_, check)| check == expected)
    }

    fn stamp(&mut self, writer: &str, count: u32, contents: u64) {
        // The check covers the new count, so that goes in first.
        self.0.insert(writer.to_owned(), Stamp(count, 0));
        self.0.insert(writer.to_owned(), Stamp(count, self.check(contents)));
    }

    fn check(&self, contents: u64) -> u32 {
        let counts: Vec<String> = self.counts().map(|(writer, count)| format!("{writer}:{count}")).collect();
        (fingerprint(&format!("{contents} {}", counts.join(" "))) >> 32) as u32 ^ contents as u32
    }
}

/// The latest count of each writer that one tab has been.
pub struct Writers {
    counts: HashMap<String, u32>,
    random: fn() -> u64,
}

impl Writers {
    pub fn new(random: fn() -> u64) -> Self {
        Self { counts: HashMap::new(), random }
    }

    /// Records in `lineage` that this tab has made a change, which left these `contents`.
    ///
    /// A writer's changes must each follow the last, so a copy that lacks this tab's latest gets a new writer.
    pub fn stamp(&mut self, lineage: &mut Lineage, contents: u64) {
        let continued = lineage.counts().find(|&(writer, count)| self.counts.get(writer) == Some(&count));
        let writer = continued.map_or_else(|| base_36((self.random)(), WRITER_LENGTH), |(writer, _)| writer.to_owned());
        let count = lineage.advance(&writer, contents);
        self.counts.insert(writer, count);
    }
}
