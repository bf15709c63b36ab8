//! The dialogs, as they are named in an address.

use std::fmt;
use std::str::FromStr;

use strum::ParseError;

use crate::competition::reports::Task;
use crate::competition::{Fixture, Meeting, Stage, TeamId};
use crate::engine::{DeliveryId, Team};

/// A dialog over a page. It is in the address so that Back closes it.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Menu,
    Powers,
    /// The ways to stop a match early.
    Stop,
    /// One of the umpire's powers, by its place among them.
    Power(usize),
    Rename,
    /// The line-ups, opened at one side's.
    Players(Team),
    /// The line-ups, opened at who has which piece.
    Pieces,
    HouseRules,
    Share,
    /// The choice of what to print.
    Print,
    /// Asks before a match that is long over is undone.
    Reopen,
    Shortcuts,
    Paste,
    Scan,
    /// The code of the app's own address.
    PassOn,
    /// A fixture's finished match, for its organiser.
    SendBack,
    /// The code for the umpire of a board, counted from 0.
    BoardCode(usize),
    /// The names that are joined to a side.
    Spellings,
    /// The top few legs of each format.
    Bests,
    /// The choice of a format to practise.
    Practice,
    /// The rest of the big pad.
    More,
    /// The limits, tokens and pieces that the pad keeps one tap away.
    Details,
    /// One of the pad's menus, by its letter.
    Tool(char),
    Amend(DeliveryId),
    Fixture(Fixture),
    /// A fixture's match, for another umpire.
    Send(Fixture),
    /// The form for a fixture's result.
    Result(Fixture),
    Team(TeamId),
    Organise(Task),
    /// A match between any two of a club's members.
    JustPlay,
    /// Asks before anything is deleted for good.
    Erase,
    /// What a change to a competition would do.
    Preview,
}

impl fmt::Display for Dialog {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |team: TeamId| u64::from(team.0) + 1;
        let written = |fixture: &Fixture| {
            let meeting = fixture
                .meeting
                .map(|meeting| format!(".{}.{}", meeting.round, meeting.earlier + 1))
                .unwrap_or_default();
            format!("{}.{}.{}{meeting}", fixture.stage.word(), number(fixture.home), number(fixture.away))
        };
        match self {
            Self::Menu => out.write_str("menu"),
            Self::Powers => out.write_str("powers"),
            Self::Stop => out.write_str("stop"),
            Self::Power(place) => write!(out, "power.{}", place + 1),
            Self::Rename => out.write_str("rename"),
            Self::Players(team) => write!(out, "players.{}", team.word()),
            Self::Pieces => out.write_str("pieces"),
            Self::HouseRules => out.write_str("house-rules"),
            Self::Share => out.write_str("share"),
            Self::Print => out.write_str("print"),
            Self::Reopen => out.write_str("reopen"),
            Self::Shortcuts => out.write_str("shortcuts"),
            Self::Paste => out.write_str("paste"),
            Self::Scan => out.write_str("scan"),
            Self::PassOn => out.write_str("pass-on"),
            Self::SendBack => out.write_str("send-back"),
            Self::BoardCode(board) => write!(out, "board.{}", board + 1),
            Self::Spellings => out.write_str("spellings"),
            Self::Bests => out.write_str("bests"),
            Self::Practice => out.write_str("practice"),
            Self::Details => out.write_str("details"),
            Self::More => out.write_str("more"),
            Self::Tool(letter) => write!(out, "tool.{letter}"),
            Self::Amend(id) => write!(out, "amend.{}.{}", id.leg + 1, id.number + 1),
            Self::Fixture(fixture) => write!(out, "fixture.{}", written(fixture)),
            Self::Send(fixture) => write!(out, "send.{}", written(fixture)),
            Self::Result(fixture) => write!(out, "result.{}", written(fixture)),
            Self::Organise(task) => write!(out, "organise.{task}"),
            Self::JustPlay => out.write_str("just-play"),
            Self::Team(team) => write!(out, "team.{}", number(*team)),
            Self::Erase => out.write_str("erase"),
            Self::Preview => out.write_str("preview"),
        }
    }
}

impl FromStr for Dialog {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let from_one = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        let team = |text: &str| Some(TeamId(text.parse::<u32>().ok()?.checked_sub(1)?));
        let fixture = |parts: &[&str]| {
            let [stage, home, away, meeting @ ..] = parts else { return None };
            let meeting = match meeting {
                [] => None,
                [round, nth] => Some(Meeting { round: round.parse().ok()?, earlier: from_one(nth)? }),
                _ => return None,
            };
            Some(Fixture { stage: Stage::from_word(stage)?, home: team(home)?, away: team(away)?, meeting })
        };
        let dialog = match name.split('.').collect::<Vec<_>>()[..] {
            ["menu"] => Some(Self::Menu),
            ["powers"] => Some(Self::Powers),
            ["stop"] => Some(Self::Stop),
            ["power", number] => from_one(number).map(Self::Power),
            ["rename"] => Some(Self::Rename),
            ["players", team] => Team::from_word(team).map(Self::Players),
            ["pieces"] => Some(Self::Pieces),
            ["house-rules"] => Some(Self::HouseRules),
            ["share"] => Some(Self::Share),
            ["print"] => Some(Self::Print),
            ["reopen"] => Some(Self::Reopen),
            ["shortcuts"] => Some(Self::Shortcuts),
            ["paste"] => Some(Self::Paste),
            ["scan"] => Some(Self::Scan),
            ["pass-on"] => Some(Self::PassOn),
            ["send-back"] => Some(Self::SendBack),
            ["board", number] => from_one(number).map(Self::BoardCode),
            ["spellings"] => Some(Self::Spellings),
            ["bests"] => Some(Self::Bests),
            ["practice"] => Some(Self::Practice),
            ["details"] => Some(Self::Details),
            ["more"] => Some(Self::More),
            ["tool", letter] => letter.parse().ok().map(Self::Tool),
            ["amend", leg, number] => {
                from_one(leg).zip(from_one(number)).map(|(leg, number)| Self::Amend(DeliveryId { leg, number }))
            }
            ["fixture", ref parts @ ..] => fixture(parts).map(Self::Fixture),
            ["send", ref parts @ ..] => fixture(parts).map(Self::Send),
            ["result", ref parts @ ..] => fixture(parts).map(Self::Result),
            ["organise", task] => task.parse().ok().map(Self::Organise),
            ["just-play"] => Some(Self::JustPlay),
            ["team", number] => team(number).map(Self::Team),
            ["erase"] => Some(Self::Erase),
            ["preview"] => Some(Self::Preview),
            _ => None,
        };
        dialog.ok_or(ParseError::VariantNotFound)
    }
}
