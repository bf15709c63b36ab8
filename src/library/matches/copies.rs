//! Two copies of one match: which comes after the other. Only their lineages say, unless one has none.

use crate::document::Writers;
use crate::library::documents::document::Merge;
use crate::scorebook::Scorebook;

/// How `incoming` stands to the copy `here`.
pub fn compare(incoming: &Scorebook, here: &Scorebook) -> Merge {
    let theirs = &incoming.header.lineage;
    let ours = &here.header.lineage;
    if theirs.is_empty() {
        return by_contents(incoming, here);
    }
    let their_contents = incoming.replay().fingerprint();
    let our_contents = here.replay().fingerprint();
    let same_contents = their_contents == our_contents;
    match (theirs.includes(ours), ours.includes(theirs)) {
        (true, true) if same_contents => return Merge::Same,
        (true, false) => return Merge::Advanced,
        (false, true) => return if same_contents { Merge::Same } else { Merge::Older },
        _ => {}
    }
    // A copy that is as it was where they parted, after an entry and its undo, has not really changed.
    let parting = theirs.shared_with(ours);
    match same_contents {
        true => Merge::Same,
        false if parting.ends_in(our_contents) => Merge::Advanced,
        false if parting.ends_in(their_contents) => Merge::Older,
        false if !parting.is_empty() && theirs.has_changes() && ours.has_changes() => Merge::Conflict,
        false => by_contents(incoming, here),
    }
}

/// For copies whose history is not known.
fn by_contents(incoming: &Scorebook, here: &Scorebook) -> Merge {
    match (incoming.continues(here), here.continues(incoming)) {
        _ if !incoming.setup().plays_like(here.setup()) => Merge::Diverged,
        (true, false) => Merge::Advanced,
        (false, true) => Merge::Older,
        // Another program may have dropped the corrections and kept the log.
        (false, false) if incoming.replay().fingerprint() != here.replay().fingerprint() => Merge::Diverged,
        _ => Merge::Same,
    }
}

/// `scorebook`, known from now on to come after `earlier` too.
pub(super) fn superseding(mut scorebook: Scorebook, earlier: &Scorebook, writers: &mut Writers) -> Scorebook {
    if !scorebook.header.lineage.includes(&earlier.header.lineage) {
        scorebook.header.lineage.join(&earlier.header.lineage);
        stamp(&mut scorebook, writers);
    }
    scorebook
}

/// Records one more change in its lineage.
pub(super) fn stamp(scorebook: &mut Scorebook, writers: &mut Writers) {
    let contents = scorebook.replay().fingerprint();
    writers.stamp(&mut scorebook.header.lineage, contents);
}
