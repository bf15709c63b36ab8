//! A game and its formats as data, for set-up forms and match files.

use super::guide::Guide;
use super::{Cause, GAMES, Lessons, MatchState};
use crate::engine::{HouseRule, HouseRules, Piece, Setting, Team};
use crate::report::career::CareerWords;
use crate::report::choices::Choice;

/// What is true of a game in every format.
pub struct Game {
    pub id: &'static str,
    pub name: &'static str,
    /// At least one.
    pub formats: &'static [Format],
    pub people: &'static [Person],
    /// The most players in a side's line-up.
    pub most_players: usize,
    /// What is dealt out among them. A game with none has a batting order.
    pub pieces: fn() -> Vec<Piece>,
    /// Whether, in a new match, a side with fewer than the most players takes turns to bat and bowl.
    pub has_turns: bool,
    /// What the records say of this game.
    pub career: CareerWords,
    /// The game's words for a team's turn, for one delivery of it, and for disputing one.
    pub leg_word: &'static str,
    pub delivery_word: &'static str,
    pub dispute_word: &'static str,
    /// The question that settles `first`, and how the table answers it.
    pub first_question: &'static str,
    pub first_advice: &'static str,
    /// How two teams that nothing else splits can settle it.
    pub decider: &'static str,
    /// What its matches may be won on. Of several that each turned a match, the first is named.
    pub causes: &'static [Cause],
    /// What its players choose between.
    pub choices: &'static [Choice],
    pub guide: Guide,
}

impl Game {
    /// The game with this id.
    pub fn find(id: &str) -> Option<&'static Self> {
        GAMES.iter().copied().find(|game| game.id == id)
    }

    /// The game that is offered first.
    pub fn first() -> &'static Self {
        GAMES[0]
    }

    /// Whether its players are dealt pieces, and have no batting order.
    pub fn has_pieces(&self) -> bool {
        !(self.pieces)().is_empty()
    }

    /// This game's format with this id.
    pub fn format(&self, id: &str) -> Option<&'static Format> {
        self.formats.iter().find(|format| format.id == id)
    }

    /// The format that is offered first.
    pub fn first_format(&self) -> &'static Format {
        &self.formats[0]
    }
}

/// A way to play a game.
pub struct Format {
    pub game: &'static Game,
    /// Unique within its game.
    pub id: &'static str,
    pub name: &'static str,
    /// What it is called where its game is not named beside it.
    pub name_alone: &'static str,
    /// How long it takes, roughly.
    pub length: &'static str,
    /// The same as a number, for planning a day's play.
    pub minutes: usize,
    pub blurb: &'static str,
    /// Played by `home` alone.
    pub solo: bool,
    /// Those of its game's pieces that it uses.
    pub pieces: fn() -> Vec<Piece>,
    pub practice: Lessons,
    pub(super) house_rules: fn() -> Vec<HouseRule>,
    pub(super) start: fn(&HouseRules, Team) -> MatchState,
}

impl Format {
    /// Every house rule of its game, with this format's defaults.
    pub fn house_rules(&self) -> Vec<HouseRule> {
        (self.house_rules)()
    }

    /// The house rules that differ from its own, in words.
    pub fn describe_house_rules(&self, house_rules: &HouseRules) -> String {
        let describe = |rule: &HouseRule| {
            Some(match house_rules.get(rule.name).filter(|_| rule.applies)? {
                Setting::Switch(on) => if on { rule.label } else { rule.otherwise }.to_owned(),
                Setting::Number(number) => {
                    let (noun, rest) = rule.label.split_once(' ').unwrap_or((rule.label, ""));
                    let noun = noun.to_ascii_lowercase();
                    let noun = if number == 1 && !rest.is_empty() { noun.trim_end_matches('s') } else { &noun };
                    format!("{number} {noun} {rest}").trim_end().to_owned()
                }
            })
        };
        self.house_rules().iter().filter_map(describe).collect::<Vec<_>>().join("; ")
    }

    /// A match with no entry yet, in which `first` bats first.
    pub fn start(&self, house_rules: &HouseRules, first: Team) -> MatchState {
        (self.start)(house_rules, first)
    }

    /// The teams that play.
    pub fn teams(&self) -> &'static [Team] {
        if self.solo { &[Team::Home] } else { Team::ALL }
    }

    /// Those whom a form asks for. A side's people are in its line-up, though older matches name some apart.
    pub fn people(&'static self) -> impl Iterator<Item = &'static Person> {
        self.game.people.iter().filter(|person| person.team.is_none())
    }

    /// What a form calls the name of `team`.
    pub fn side_label(&self, team: Team) -> &'static str {
        match team {
            _ if self.solo => "Player",
            Team::Home => "Home team",
            Team::Away => "Away team",
        }
    }

    /// What a team, or a solo player, is called until it is given a name.
    pub fn stand_in_name(&self, team: Team) -> &'static str {
        if self.solo { "Player" } else { team.label() }
    }

    /// "It’s Not Cricket! · Rowly Poly".
    pub fn full_name(&self) -> String {
        format!("{} · {}", self.game.name, self.name)
    }
}

/// Someone who may be named on the sheet.
pub struct Person {
    pub key: &'static str,
    pub label: &'static str,
    pub team: Option<Team>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.id == other.id
    }
}

impl std::fmt::Debug for Format {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.id)
    }
}
