//! What becomes of a code, however it came.

use super::Destination;
use crate::competition::HandIn;
use crate::competition::reports::Arrival;
use crate::document::{Id, Millis};
use crate::file::code::{Code, CodeKind};
use crate::file::{link, slips};
use crate::library::competitions::fixtures::InFixture;
use crate::library::competitions::{board, scores};
use crate::library::{Kind, Library, Merge};
use crate::report::words::dotted;
use crate::scorebook::wording;

#[derive(Clone)]
pub enum Received {
    /// It is to be looked at.
    Leads(Destination),
    /// It has been taken in. This is what it brought, and to which competition.
    Brought(Vec<Arrival>, Id),
    Refused(String),
}

pub fn code(library: &mut Library, code: Code, now: Millis) -> Received {
    let received = match code.kind {
        CodeKind::Match => Ok(whole_match(library, code.packed, now)),
        CodeKind::Board => slips::unpack_board(&code.packed).map(|slips| {
            let destination = Destination::Board(slips.competition.clone());
            board::keep(library, slips);
            Received::Leads(destination)
        }),
        CodeKind::Results => slips::unpack_hand_in(&code.packed).map(|handed| results(library, handed, now)),
        CodeKind::Part => Ok(Received::Refused(
            "That is one of several codes that are shown in turn. Tap Scan in the app, and hold it there for them all."
                .to_owned(),
        )),
    };
    received.unwrap_or_else(|problem| Received::Refused(problem.to_string()))
}

fn results(library: &mut Library, handed: HandIn, now: Millis) -> Received {
    match board::take_in(library, &handed, now) {
        Some(Ok(mut arrivals)) => {
            if arrivals.is_empty() {
                arrivals.push(Arrival { text: "Nothing new: these results are in already.".to_owned(), remedy: None });
            }
            Received::Brought(arrivals, handed.competition)
        }
        Some(Err(fault)) => Received::Refused(fault.to_string()),
        None => Received::Refused(
            "These results are for a competition that is not on this device. Show them to its organiser.".to_owned(),
        ),
    }
}

/// A fixture's match comes back without a question. Any other is shown first.
fn whole_match(library: &mut Library, packed: String, now: Millis) -> Received {
    let awaited = link::unpack(&packed).ok().filter(|scorebook| scores::is_awaited(library, &scorebook.header.id));
    let Some(scorebook) = awaited else { return Received::Leads(Destination::Shared(packed)) };
    let what = dotted(&wording::title(scorebook.setup()), &scorebook.report().standing());
    let kept = library.keep(scorebook, now);
    match InFixture::of(library, &kept.id) {
        _ if kept.merge == Merge::Conflict => Received::Leads(Destination::Versions(Kind::Match, kept.id)),
        Some(InFixture { competition, objection, .. }) => {
            let (news, remedy) = match objection {
                _ if kept.merge == Merge::Older => ("An older copy than the one here".to_owned(), None),
                Some(objection) => (objection.text, objection.remedy),
                None if kept.merge.is_news() => (String::new(), None),
                None => ("Already in".to_owned(), None),
            };
            Received::Brought(vec![Arrival { text: dotted(&what, &news), remedy }], competition)
        }
        None => Received::Leads(Destination::Document(Kind::Match, kept.id)),
    }
}
