//! What a list says of a match or a competition.

use leptos::prelude::*;

use crate::competition::CompetitionBook;
use crate::library::bin::{self, Deleted};
use crate::library::{CompetitionListing, Headline, Kind, Library, MatchListing};
use crate::platform::time;
use crate::report::words::dotted;
use crate::scorebook::Scorebook;
use crate::ui::components::{Face, Press, Row};

#[derive(Clone, PartialEq)]
pub struct Lines {
    /// What it is called in a sentence.
    pub title: String,
    face: Option<Face>,
    headline: Headline,
    note: String,
}

impl Lines {
    /// For one in the bin, if it can be opened.
    pub fn in_the_bin(library: &Library, kind: Kind, deleted: &Deleted) -> Option<Self> {
        Some(match kind {
            Kind::Match => Self::from(&bin::listed::<Scorebook>(library, deleted)?.contents.ok()?),
            Kind::Competition => Self::from(&bin::listed::<CompetitionBook>(library, deleted)?.contents.ok()?),
        })
    }

    /// With its score in its note, which leaves room for buttons.
    pub fn narrowed(mut self) -> Self {
        self.note = dotted(&std::mem::take(&mut self.headline.scores).concat(), &self.note);
        Self { face: None, ..self }
    }

    pub fn row(self, press: Press, end: ViewFnOnce) -> impl IntoView {
        let Headline { first, rest, scores: [figure, after_figure], .. } = self.headline;
        view! {
            <Row nostrip:face=self.face note=self.note figure after_figure press end>
                <b>{first}</b>
                {rest}
            </Row>
        }
    }
}

impl From<&MatchListing> for Lines {
    fn from(listing: &MatchListing) -> Self {
        let headline = listing.headline();
        let format = listing.format().map(|format| format.name_alone.to_owned());
        let notes =
            [time::day_beside_today(listing.played), listing.fixture.clone().or(format), headline.remark.clone()];
        Self {
            title: listing.title(),
            face: None,
            headline,
            note: notes.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        }
    }
}

impl From<&CompetitionListing> for Lines {
    fn from(listing: &CompetitionListing) -> Self {
        let title = listing.name.clone();
        let note = dotted(&listing.kind, &listing.progress);
        Self {
            face: Some(Face::Named(title.clone())),
            headline: Headline { first: title.clone(), ..Headline::default() },
            title,
            note,
        }
    }
}
