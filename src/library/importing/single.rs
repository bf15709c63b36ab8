//! One match or competition by itself, which is opened once it is kept.

use super::{Destination, Intake, Message, Offer};
use crate::competition::reports::Remedy;
use crate::document::Millis;
use crate::engine::Team;
use crate::library::competitions::fixtures::InFixture;
use crate::library::{Kind, Library, Merge, Stored, matches};
use crate::scorebook::Scorebook;

/// What keeping a match would do here, for someone who is about to be asked.
pub fn how_it_stands(library: &Library, scorebook: &Scorebook) -> &'static str {
    match library.compare(scorebook) {
        Merge::New => "It is new to this device.",
        Merge::Same => "This device has it already, just as it is here.",
        Merge::Advanced | Merge::Combined => {
            "It is later than the copy on this device, which it would bring up to date."
        }
        Merge::Older => "It is older than the copy on this device, which would stay as it is.",
        Merge::Diverged | Merge::Conflict => "The copy on this device has gone another way, so both would be kept.",
    }
}

/// Keeps a match, with whoever has just won its `toss` first. What became of it is followed by `remark`.
pub fn one_match(library: &mut Library, scorebook: Scorebook, toss: Option<Team>, remark: &str, now: Millis) -> Intake {
    let stored = library.keep(scorebook, now);
    if let Some(first) = toss {
        matches::settle_first(library, &stored.id, first, now);
    }
    match InFixture::of(library, &stored.id).filter(|_| stored.merge != Merge::Conflict) {
        Some(InFixture { competition, objection: Some(objection), .. }) => {
            let destination = match objection.remedy {
                Some(_) => Destination::Document(Kind::Competition, competition.clone()),
                None => Destination::Document(Kind::Match, stored.id),
            };
            // An open question is on that page already.
            let remedy = objection.remedy.filter(|remedy| *remedy != Remedy::Choose);
            let offer = remedy.map(|remedy| Offer::Remedy(competition, Box::new(remedy)));
            Intake::Leads(destination, Some(Message { offer, ..Message::of(&[&objection.text, remark]) }))
        }
        Some(InFixture { title, .. }) if matches!(stored.merge, Merge::New | Merge::Advanced) => {
            let message = Message::of(&[&format!("This match is back in its fixture in {title}."), remark]);
            Intake::Leads(Destination::Document(Kind::Match, stored.id), Some(message))
        }
        _ => opening(Kind::Match, stored, remark),
    }
}

/// Leads to what has been `stored`, and says what became of it and then `remark`.
pub(super) fn opening(kind: Kind, Stored { merge, id }: Stored, remark: &str) -> Intake {
    let noun = kind.noun();
    let fate = match merge {
        Merge::New | Merge::Conflict => String::new(),
        Merge::Same => format!("This {noun} was already here."),
        Merge::Advanced | Merge::Combined => format!("This {noun} was already here, and has been brought up to date."),
        Merge::Older => "That was an older copy, so nothing has changed: the one here has moved on since.".to_owned(),
        Merge::Diverged => format!("A different version of this {noun} was already here. Both are kept."),
    };
    // A competition's second version is only waiting to be put together with the first.
    let is_to_be_asked = merge == Merge::Conflict || merge == Merge::Combined && !id.is_original();
    let destination = if is_to_be_asked { Destination::Versions(kind, id) } else { Destination::Document(kind, id) };
    Intake::Leads(destination, Some(Message::of(&[&fate, remark])).filter(|message| !message.text.is_empty()))
}
