//! Addresses. Each page is the app's own folder plus a query, so any static host serves every deep link.

const SHARED: &str = "#match=";

#[derive(Clone, PartialEq)]
pub enum Page {
    Start,
    New,
    Records,
    /// Of the game with this id.
    Rules(String),
    /// The sheet of the format with this id.
    Blank(String),
    /// A match packed in the link itself.
    Shared(String),
    Match(String, MatchView),
}

#[derive(Clone, Copy, PartialEq)]
pub enum MatchView {
    Pad,
    Sheet,
    Scoreboard,
}

fn parameter(query: &str, name: &str) -> String {
    let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    value.unwrap_or_default().replace("%7E", "~")
}

/// The name of the open dialog. It is in the address so that Back closes it.
pub fn dialog(query: &str) -> String {
    parameter(query, "dialog")
}

impl Page {
    pub fn parse(query: &str, fragment: &str) -> Self {
        if let Some(packed) = fragment.strip_prefix(SHARED) {
            return Self::Shared(packed.to_owned());
        }
        let id = parameter(query, "match");
        match parameter(query, "page").as_str() {
            "new" => Self::New,
            "records" => Self::Records,
            "rules" => Self::Rules(parameter(query, "game")),
            "blank" => Self::Blank(parameter(query, "format")),
            _ if id.is_empty() => Self::Start,
            "sheet" => Self::Match(id, MatchView::Sheet),
            "scoreboard" => Self::Match(id, MatchView::Scoreboard),
            _ => Self::Match(id, MatchView::Pad),
        }
    }

    /// What follows the app's folder in this page's address.
    pub fn suffix(&self) -> String {
        let (start, value, end) = match self {
            Self::Start => ("", "", ""),
            Self::New => ("?page=new", "", ""),
            Self::Records => ("?page=records", "", ""),
            Self::Rules(game) => ("?page=rules&game=", game.as_str(), ""),
            Self::Blank(format) => ("?page=blank&format=", format.as_str(), ""),
            Self::Shared(packed) => (SHARED, packed.as_str(), ""),
            Self::Match(id, view) => ("?match=", id.as_str(), ["", "&page=sheet", "&page=scoreboard"][*view as usize]),
        };
        [start, value, end].concat()
    }
}
