//! Addresses. Each page is the app's own folder plus a query, so any static host serves every deep link.

mod dialog;
mod hierarchy;

use std::str::FromStr;

use leptos_router::location::{BrowserUrl, LocationProvider, Url};
use leptos_router::params::{Params, ParamsMap};

pub use dialog::Dialog;
pub use hierarchy::Area;

use crate::document::Id;
use crate::file::code::{Code, CodeKind};
use crate::file::link;
use crate::games::{Format, GAMES, Game};
use crate::library::Kind;
use crate::library::importing::Destination;
use crate::records::ranking::Among;

/// A page of the app.
#[derive(Clone, PartialEq)]
pub enum Page {
    /// The one thing to do, and the latest matches.
    Start,
    AllMatches,
    Competitions,
    Settings,
    /// Recently deleted.
    Deleted,
    New,
    Practice(&'static Format),
    Records(RecordsView),
    /// A side or a person by name, perhaps against one other.
    Side(String, Option<String>),
    /// A game's guide, and the id of the match that it was opened from.
    Rules(&'static Game, Option<Id>),
    Blank(&'static Format),
    /// A match packed in the link itself.
    Shared(String),
    /// A link that carries something other than a match.
    Code(Code),
    /// This phone's board, by its competition's id.
    Board(Id),
    /// A stored match, by its id.
    Match(Id, MatchView),
    /// A stored match or competition beside its rival version.
    Versions(Kind, Id),
    /// The set-up of a competition, and the id of the one whose next season it is.
    NewCompetition(Option<Id>),
    /// A stored competition, by its id.
    Competition(Id, CompetitionView),
}

/// A tab of Records.
#[derive(Clone, Copy, PartialEq)]
pub enum RecordsView {
    Ranked(Among),
    Dice,
}

/// A way of looking at a stored competition.
#[derive(Clone, Copy, PartialEq)]
pub enum CompetitionView {
    /// What to do now or, once it is over, who won.
    Now,
    Table,
    Fixtures,
    Organise,
    WallChart,
    /// A score sheet for each fixture, to fill in by pencil.
    Sheets,
    /// For a projector.
    Screen,
    Certificates,
}

/// A way of looking at a stored match.
#[derive(Clone, Copy, PartialEq)]
pub enum MatchView {
    Pad,
    Sheet,
    Scoreboard,
    /// Its story on one page, to print.
    Fridge,
}

/// All that an address names.
#[derive(Clone, PartialEq)]
pub struct Place {
    pub page: Page,
    pub dialog: Option<Dialog>,
}

impl Place {
    pub fn of(query: &ParamsMap, fragment: &str) -> Self {
        let query = Query::from_map(query).unwrap_or_default();
        Self { page: query.page(fragment), dialog: query.dialog.and_then(|dialog| dialog.0) }
    }

    /// For what follows the app's folder in an address.
    pub fn at(address: &str) -> Self {
        let url = BrowserUrl::parse(&format!("/{address}")).unwrap_or_default();
        Self::of(url.search_params(), url.hash())
    }
}

/// The query of an address.
#[derive(Clone, Default, PartialEq, leptos::Params)]
struct Query {
    page: Option<Known<PageName>>,
    r#match: Option<String>,
    competition: Option<String>,
    side: Option<String>,
    against: Option<String>,
    game: Option<String>,
    format: Option<String>,
    dialog: Option<Known<Dialog>>,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum PageName {
    Matches,
    Competitions,
    Settings,
    Deleted,
    New,
    Practice,
    Records,
    Sides,
    Dice,
    Rules,
    Blank,
    Sheet,
    Scoreboard,
    Fridge,
    Versions,
    NewCompetition,
    Table,
    Fixtures,
    Organise,
    WallChart,
    Sheets,
    Screen,
    Certificates,
    Board,
}

/// A parameter that counts as missing if it cannot be read, so that the rest of the address still works.
#[derive(Clone, Copy, PartialEq)]
struct Known<T>(Option<T>);

impl<T: FromStr> FromStr for Known<T> {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(text.parse().ok()))
    }
}

impl Query {
    /// Without a `game`, it is of the first that has such a format.
    fn format(&self, game: Option<&'static Game>) -> &'static Format {
        let mut games = game.into_iter().chain(GAMES.iter().copied());
        let format = games.find_map(|game| game.format(self.format.as_deref()?));
        format.unwrap_or(game.unwrap_or(Game::first()).first_format())
    }

    /// The page at an address with this query and `fragment`.
    fn page(&self, fragment: &str) -> Page {
        if let Some(packed) = fragment.strip_prefix(link::FRAGMENT) {
            return Page::Shared(packed.to_owned());
        }
        if let Some(code) = Code::find(fragment).filter(|code| code.kind != CodeKind::Match) {
            return Page::Code(code);
        }
        let game = self.game.as_deref().and_then(Game::find);
        let name = self.page.and_then(|name| name.0);
        let id = |given: &Option<String>| given.as_deref().filter(|id| !id.is_empty()).map(Id::from);
        match (name, id(&self.competition)) {
            (Some(PageName::NewCompetition), follows) => return Page::NewCompetition(follows),
            (Some(PageName::Versions), Some(id)) => return Page::Versions(Kind::Competition, id),
            (Some(PageName::Table), Some(id)) => return Page::Competition(id, CompetitionView::Table),
            (Some(PageName::Fixtures), Some(id)) => return Page::Competition(id, CompetitionView::Fixtures),
            (Some(PageName::Organise), Some(id)) => return Page::Competition(id, CompetitionView::Organise),
            (Some(PageName::WallChart), Some(id)) => return Page::Competition(id, CompetitionView::WallChart),
            (Some(PageName::Sheets), Some(id)) => return Page::Competition(id, CompetitionView::Sheets),
            (Some(PageName::Screen), Some(id)) => return Page::Competition(id, CompetitionView::Screen),
            (Some(PageName::Certificates), Some(id)) => return Page::Competition(id, CompetitionView::Certificates),
            (Some(PageName::Board), Some(id)) => return Page::Board(id),
            (_, Some(id)) => return Page::Competition(id, CompetitionView::Now),
            (_, None) => {}
        }
        match (name, id(&self.r#match)) {
            (Some(PageName::Matches), _) => Page::AllMatches,
            (Some(PageName::Competitions), _) => Page::Competitions,
            (Some(PageName::Settings), _) => Page::Settings,
            (Some(PageName::Deleted), _) => Page::Deleted,
            (Some(PageName::New), _) => Page::New,
            (Some(PageName::Practice), _) => Page::Practice(self.format(game)),
            (Some(PageName::Records), _) => {
                self.side.clone().map_or(Area::Records.page(), |side| Page::Side(side, self.against.clone()))
            }
            (Some(PageName::Sides), _) => Page::Records(RecordsView::Ranked(Among::Sides)),
            (Some(PageName::Dice), _) => Page::Records(RecordsView::Dice),
            (Some(PageName::Rules), from) => Page::Rules(game.unwrap_or(Game::first()), from),
            (Some(PageName::Blank), _) => Page::Blank(self.format(game)),
            (_, None) => Page::Start,
            (Some(PageName::Versions), Some(id)) => Page::Versions(Kind::Match, id),
            (Some(PageName::Sheet), Some(id)) => Page::Match(id, MatchView::Sheet),
            (Some(PageName::Scoreboard), Some(id)) => Page::Match(id, MatchView::Scoreboard),
            (Some(PageName::Fridge), Some(id)) => Page::Match(id, MatchView::Fridge),
            (_, Some(id)) => Page::Match(id, MatchView::Pad),
        }
    }
}

impl From<Destination> for Page {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Document(kind, id) => kind.page(id),
            Destination::Versions(kind, id) => Self::Versions(kind, id),
            Destination::Board(id) => Self::Board(id),
            Destination::Shared(packed) => Self::Shared(packed),
        }
    }
}

impl Kind {
    /// The page that one opens on.
    pub fn page(self, id: Id) -> Page {
        match self {
            Self::Match => Page::Match(id, MatchView::Pad),
            Self::Competition => Page::Competition(id, CompetitionView::Now),
        }
    }
}

impl CompetitionView {
    pub fn is_tab(self) -> bool {
        matches!(self, Self::Now | Self::Table | Self::Fixtures | Self::Organise)
    }

    fn name(self) -> Option<PageName> {
        match self {
            Self::Now => None,
            Self::Table => Some(PageName::Table),
            Self::Fixtures => Some(PageName::Fixtures),
            Self::Organise => Some(PageName::Organise),
            Self::WallChart => Some(PageName::WallChart),
            Self::Sheets => Some(PageName::Sheets),
            Self::Screen => Some(PageName::Screen),
            Self::Certificates => Some(PageName::Certificates),
        }
    }
}

impl Page {
    /// What follows the app's folder in this page's address, with `dialog` open.
    pub fn address(&self, dialog: Option<Dialog>) -> String {
        let named = |name: PageName| ("page", name.to_string());
        let of_match = |id: &Id| ("match", id.to_string());
        let of_competition = |id: &Id| ("competition", id.to_string());
        let of_format = |name: PageName, format: &Format| {
            vec![named(name), ("game", format.game.id.to_owned()), ("format", format.id.to_owned())]
        };
        let mut query = match self {
            Self::Shared(packed) => return format!("{}{packed}", link::FRAGMENT),
            Self::Code(code) => return code.to_string(),
            Self::Start => Vec::new(),
            Self::AllMatches => vec![named(PageName::Matches)],
            Self::Competitions => vec![named(PageName::Competitions)],
            Self::Settings => vec![named(PageName::Settings)],
            Self::Deleted => vec![named(PageName::Deleted)],
            Self::New => vec![named(PageName::New)],
            Self::Practice(format) => of_format(PageName::Practice, format),
            Self::Records(RecordsView::Ranked(Among::People)) => vec![named(PageName::Records)],
            Self::Records(RecordsView::Ranked(Among::Sides)) => vec![named(PageName::Sides)],
            Self::Records(RecordsView::Dice) => vec![named(PageName::Dice)],
            Self::Side(side, against) => {
                let against = against.iter().map(|name| ("against", Url::escape(name)));
                [named(PageName::Records), ("side", Url::escape(side))].into_iter().chain(against).collect()
            }
            Self::Rules(game, from) => [named(PageName::Rules), ("game", game.id.to_owned())]
                .into_iter()
                .chain(from.iter().map(of_match))
                .collect(),
            Self::Blank(format) => of_format(PageName::Blank, format),
            Self::Match(id, MatchView::Pad) => vec![of_match(id)],
            Self::Match(id, MatchView::Sheet) => vec![of_match(id), named(PageName::Sheet)],
            Self::Match(id, MatchView::Scoreboard) => vec![of_match(id), named(PageName::Scoreboard)],
            Self::Match(id, MatchView::Fridge) => vec![of_match(id), named(PageName::Fridge)],
            Self::Versions(kind, id) => vec![(kind.noun(), id.to_string()), named(PageName::Versions)],
            Self::NewCompetition(follows) => {
                [named(PageName::NewCompetition)].into_iter().chain(follows.iter().map(of_competition)).collect()
            }
            Self::Board(id) => vec![of_competition(id), named(PageName::Board)],
            Self::Competition(id, view) => [of_competition(id)].into_iter().chain(view.name().map(named)).collect(),
        };
        query.extend(dialog.map(|dialog| ("dialog", dialog.to_string())));
        query.into_iter().collect::<ParamsMap>().to_query_string()
    }
}
