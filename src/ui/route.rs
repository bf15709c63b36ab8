//! Addresses. Each page is the app's own folder plus a query, so any static host serves every deep link.

use std::fmt;
use std::str::FromStr;

use leptos_router::params::{Params, ParamsMap};
use strum::ParseError;

use crate::engine::DeliveryId;
use crate::games::{Format, GAMES, Game};
use crate::record::link;

/// A page of the app.
#[derive(Clone, PartialEq)]
pub enum Page {
    Start,
    New,
    Records,
    /// A game's guide, and the id of the match that it was opened from.
    Rules(&'static Game, Option<String>),
    Blank(&'static Format),
    /// A match packed in the link itself.
    Shared(String),
    /// A stored match, by its id.
    Match(String, MatchView),
    /// A stored match beside its rival version.
    Versions(String),
}

/// A way of looking at a stored match.
#[derive(Clone, Copy, PartialEq)]
pub enum MatchView {
    Pad,
    Sheet,
    Scoreboard,
}

/// A dialog over a page. It is in the address so that Back closes it.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Menu,
    Powers,
    Share,
    Shortcuts,
    Paste,
    /// One of the pad's menus, by its letter.
    Tool(char),
    Amend(DeliveryId),
}

/// The query of an address.
#[derive(Clone, Default, PartialEq, leptos::Params)]
pub struct Query {
    page: Option<Known<PageName>>,
    r#match: Option<String>,
    game: Option<String>,
    format: Option<String>,
    dialog: Option<Known<Dialog>>,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum PageName {
    New,
    Records,
    Rules,
    Blank,
    Sheet,
    Scoreboard,
    Versions,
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
    /// The dialog that it opens.
    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog?.0
    }

    /// The page at an address with this query and `fragment`.
    pub fn page(&self, fragment: &str) -> Page {
        if let Some(packed) = fragment.strip_prefix(link::FRAGMENT) {
            return Page::Shared(packed.to_owned());
        }
        let game = self.game.as_deref().and_then(Game::find);
        match (self.page.and_then(|name| name.0), self.r#match.clone().filter(|id| !id.is_empty())) {
            (Some(PageName::New), _) => Page::New,
            (Some(PageName::Records), _) => Page::Records,
            (Some(PageName::Rules), from) => Page::Rules(game.unwrap_or(Game::first()), from),
            (Some(PageName::Blank), _) => {
                // Without a game, it is the first that has such a format.
                let mut games = game.into_iter().chain(GAMES.iter().copied());
                let format = games.find_map(|game| game.format(self.format.as_deref()?));
                Page::Blank(format.unwrap_or(game.unwrap_or(Game::first()).first_format()))
            }
            (_, None) => Page::Start,
            (Some(PageName::Versions), Some(id)) => Page::Versions(id),
            (Some(PageName::Sheet), Some(id)) => Page::Match(id, MatchView::Sheet),
            (Some(PageName::Scoreboard), Some(id)) => Page::Match(id, MatchView::Scoreboard),
            (None, Some(id)) => Page::Match(id, MatchView::Pad),
        }
    }
}

impl Page {
    /// What follows the app's folder in this page's address, with `dialog` open.
    pub fn address(&self, dialog: Option<Dialog>) -> String {
        let named = |name: PageName| ("page", name.to_string());
        let of_match = |id: &String| ("match", id.clone());
        let mut query = match self {
            Self::Shared(packed) => return format!("{}{packed}", link::FRAGMENT),
            Self::Start => Vec::new(),
            Self::New => vec![named(PageName::New)],
            Self::Records => vec![named(PageName::Records)],
            Self::Rules(game, from) => [named(PageName::Rules), ("game", game.id.to_owned())]
                .into_iter()
                .chain(from.iter().map(of_match))
                .collect(),
            Self::Blank(format) => {
                vec![named(PageName::Blank), ("game", format.game.id.to_owned()), ("format", format.id.to_owned())]
            }
            Self::Match(id, MatchView::Pad) => vec![of_match(id)],
            Self::Match(id, MatchView::Sheet) => vec![of_match(id), named(PageName::Sheet)],
            Self::Match(id, MatchView::Scoreboard) => vec![of_match(id), named(PageName::Scoreboard)],
            Self::Versions(id) => vec![of_match(id), named(PageName::Versions)],
        };
        query.extend(dialog.map(|dialog| ("dialog", dialog.to_string())));
        query.into_iter().collect::<ParamsMap>().to_query_string()
    }
}

impl fmt::Display for Dialog {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu => out.write_str("menu"),
            Self::Powers => out.write_str("powers"),
            Self::Share => out.write_str("share"),
            Self::Shortcuts => out.write_str("shortcuts"),
            Self::Paste => out.write_str("paste"),
            Self::Tool(letter) => write!(out, "tool.{letter}"),
            Self::Amend(id) => write!(out, "amend.{}.{}", id.leg + 1, id.number + 1),
        }
    }
}

impl FromStr for Dialog {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let from_one = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        let dialog = match name.split('.').collect::<Vec<_>>()[..] {
            ["menu"] => Some(Self::Menu),
            ["powers"] => Some(Self::Powers),
            ["share"] => Some(Self::Share),
            ["shortcuts"] => Some(Self::Shortcuts),
            ["paste"] => Some(Self::Paste),
            ["tool", letter] => letter.parse().ok().map(Self::Tool),
            ["amend", leg, number] => {
                from_one(leg).zip(from_one(number)).map(|(leg, number)| Self::Amend(DeliveryId { leg, number }))
            }
            _ => None,
        };
        dialog.ok_or(ParseError::VariantNotFound)
    }
}
