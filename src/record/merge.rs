//! What to do with an incoming match that may already be here. No entry is ever lost.

use super::Record;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merge {
    New,
    Same,
    /// It continues the one here, and replaces it.
    Advanced,
    /// The one here continues it.
    Older,
    /// Each has something that the other lacks, so both are kept.
    Diverged,
}

impl Merge {
    pub fn stores(self) -> bool {
        !matches!(self, Self::Same | Self::Older)
    }
}

/// The id that a match shares with its copies, which add `~2`, `~3` and so on.
pub fn family(id: &str) -> &str {
    id.split_once('~').map_or(id, |(family, _)| family)
}

/// `id`, or the first id for a copy of it, that is not among `taken`.
pub fn free_id(id: &str, taken: &[String]) -> String {
    let mut free = id.to_owned();
    let mut copy = 1_usize;
    while taken.contains(&free) {
        copy += 1;
        free = format!("{}~{copy}", family(id));
    }
    free
}

/// How `incoming` stands to the readable matches of its family, and the id under which it belongs.
pub fn plan(incoming: &Record, kin: &[Record], taken: &[String]) -> (Merge, String) {
    for wanted in [Merge::Same, Merge::Older, Merge::Advanced] {
        if let Some(here) = kin.iter().find(|here| compare(incoming, here) == wanted) {
            return (wanted, here.id.clone());
        }
    }
    (if kin.is_empty() { Merge::New } else { Merge::Diverged }, free_id(&incoming.id, taken))
}

pub fn compare(incoming: &Record, here: &Record) -> Merge {
    match (descends(incoming, here), descends(here, incoming)) {
        _ if !incoming.setup.plays_like(&here.setup) => Merge::Diverged,
        (true, true) => Merge::Same,
        (true, false) => Merge::Advanced,
        (false, true) => Merge::Older,
        // Another program may have dropped the corrections and kept the log.
        _ if incoming.log == here.log && incoming.setup.names == here.setup.names => Merge::Same,
        _ => Merge::Diverged,
    }
}

/// Whether undoing `later` far enough would reach `earlier`.
fn descends(later: &Record, earlier: &Record) -> bool {
    let Some(since) = later.corrections.strip_prefix(earlier.corrections.as_slice()) else { return false };
    let mut log = later.log.clone();
    let mut names = &later.setup.names;
    for reverse in since.iter().rev() {
        let Some(before) = reverse.applied(&log) else { return false };
        log = before;
        names = reverse.names.as_ref().unwrap_or(names);
    }
    log.starts_with(&earlier.log) && *names == earlier.setup.names
}
