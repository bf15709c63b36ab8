//! How the pages lie under the four destinations, which is what makes Back go up.

use super::{CompetitionView, MatchView, Page, RecordsView};
use crate::games::Game;
use crate::library::Kind;
use crate::records::ranking::Among;
use crate::report::Icon;

/// One of the destinations that are always in sight, with the pages under it.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
pub enum Area {
    Matches,
    Competitions,
    Records,
    Rules,
}

impl Area {
    pub fn page(self) -> Page {
        match self {
            Self::Matches => Page::Start,
            Self::Competitions => Page::Competitions,
            Self::Records => Page::Records(RecordsView::Ranked(Among::People)),
            Self::Rules => Page::Rules(Game::first(), None),
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Matches => Icon::Die,
            Self::Competitions => Icon::Trophy,
            Self::Records => Icon::Podium,
            Self::Rules => Icon::Rules,
        }
    }
}

/// How far down a page lies. Going to one takes every page that is as deep, or deeper, out of the history.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    Start,
    /// Another destination, or what is opened straight from Matches.
    Destination,
    /// One thing that a destination lists.
    Item,
    /// A part of such a thing.
    Detail,
    Match,
    /// What is opened from a match.
    WithinMatch,
}

impl Page {
    /// `None` where the destinations are out of sight: in a match, and on a projector.
    pub fn area(&self) -> Option<Area> {
        match self {
            Self::Match(..) | Self::Practice(_) | Self::Rules(_, Some(_)) => None,
            Self::Competition(_, CompetitionView::Screen) => None,
            Self::Competitions | Self::Competition(..) | Self::NewCompetition(_) | Self::Board(_) => {
                Some(Area::Competitions)
            }
            Self::Versions(Kind::Competition, _) => Some(Area::Competitions),
            Self::Records(_) | Self::Side(..) => Some(Area::Records),
            Self::Rules(_, None) => Some(Area::Rules),
            _ => Some(Area::Matches),
        }
    }

    pub fn depth(&self) -> Depth {
        match self {
            Self::Start => Depth::Start,
            Self::Competitions | Self::Records(_) | Self::Rules(_, None) => Depth::Destination,
            Self::AllMatches | Self::New | Self::Settings => Depth::Destination,
            Self::Competition(_, view) if view.is_tab() => Depth::Item,
            Self::Board(_) | Self::Side(_, None) | Self::Blank(_) | Self::Deleted => Depth::Item,
            Self::Competition(..) | Self::NewCompetition(_) | Self::Side(..) => Depth::Detail,
            Self::Match(_, MatchView::Pad) | Self::Practice(_) => Depth::Match,
            Self::Shared(_) | Self::Code(_) | Self::Versions(..) => Depth::Match,
            Self::Match(..) | Self::Rules(_, Some(_)) => Depth::WithinMatch,
        }
    }

    /// Whether it is one of the four, which have no way up.
    pub fn is_destination(&self) -> bool {
        matches!(self, Self::Start | Self::Competitions | Self::Records(_) | Self::Rules(_, None))
    }

    /// The first of the tabs that this page is among, if they stay open as one page. Otherwise itself.
    pub fn first_tab(&self) -> Self {
        match self {
            Self::Competition(id, view) if view.is_tab() => Kind::Competition.page(id.clone()),
            _ => self.clone(),
        }
    }

    /// The page that this one is a part of, however it was reached.
    pub fn whole(&self) -> Option<Self> {
        match (self, self.depth()) {
            (Self::Match(id, _) | Self::Rules(_, Some(id)), Depth::WithinMatch) => Some(Kind::Match.page(id.clone())),
            (Self::Competition(id, _), Depth::Detail) => Some(Kind::Competition.page(id.clone())),
            (Self::Blank(_) | Self::Deleted, _) => Some(Self::Settings),
            _ => None,
        }
    }
}
