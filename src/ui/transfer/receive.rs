//! What becomes of a code, however it came.

use crate::file::code::{Code, CodeKind};
use crate::file::{link, slips};
use crate::library::{Library, Merge};
use crate::platform::time;
use crate::report::words::dotted;
use crate::scorebook::wording;
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::Saves;
use crate::ui::state::kind::Kind;

pub enum Received {
    /// It is to be looked at, on this page.
    Leads(Page),
    /// It has been taken in. This is what it brought, and where that can be seen.
    Brought(Vec<String>, Page),
    Refused(String),
}

pub fn receive(saves: Saves, code: Code) -> Received {
    let received = saves.change(|library| match code.kind {
        CodeKind::Match => Ok(whole_match(library, code.packed)),
        CodeKind::Board => slips::unpack_board(&code.packed).map(|board| {
            let page = Page::Board(board.competition.clone());
            library.keep_board(board);
            Received::Leads(page)
        }),
        CodeKind::Results => slips::unpack_returns(&code.packed).map(|returns| {
            let table = Page::Competition(returns.competition.clone(), CompetitionView::Table);
            match library.take_in(&returns, time::now()) {
                Some(lines) if lines.is_empty() => {
                    Received::Brought(vec!["Nothing new: these results are in already.".to_owned()], table)
                }
                Some(lines) => Received::Brought(lines, table),
                None => Received::Refused(
                    "These results are for a competition that is not on this device. Show them to its organiser."
                        .to_owned(),
                ),
            }
        }),
        CodeKind::Part => Ok(Received::Refused(
            "That is one of several codes that are shown in turn. Tap Scan in the app, and hold it there for them all."
                .to_owned(),
        )),
    });
    received.unwrap_or_else(|problem| Received::Refused(problem.to_string()))
}

/// A fixture's match comes back without a question. Any other is shown first.
fn whole_match(library: &mut Library, packed: String) -> Received {
    let awaited = link::unpack(&packed).ok().filter(|own| !library.competitions_of(&own.header.id).is_empty());
    let Some(scorebook) = awaited else { return Received::Leads(Page::Shared(packed)) };
    let what = dotted(&wording::title(scorebook.setup()), &scorebook.report().standing());
    let kept = library.keep(scorebook, time::now());
    match library.competitions_of(&kept.id).first() {
        _ if kept.merge == Merge::Conflict => Received::Leads(Page::Versions(Kind::Match, kept.id)),
        Some(book) => {
            let news = if kept.merge.is_news() { book.objection(&kept.id).0 } else { "Already in".to_owned() };
            Received::Brought(
                vec![dotted(&what, &news)],
                Page::Competition(book.header.id.clone(), CompetitionView::Table),
            )
        }
        None => Received::Leads(Kind::Match.page(kept.id)),
    }
}
