//! Pocket Cricket: six coloured dice and ten wickets.

mod amending;
mod guide;
mod practice;
mod reports;
pub mod rules;

use super::{Format, Game, MatchState, Person};
use crate::engine::Team;
use rules::{ASHES, Match, SOLO, STANDARD};

pub static GAME: Game = Game {
    id: "pocket-cricket",
    name: "Pocket Cricket",
    formats: &[
        Format {
            game: &GAME,
            id: "standard",
            name: "Standard",
            name_alone: "Pocket Cricket",
            length: "Two innings",
            minutes: 20,
            blurb: "An innings each, for sides of any size.",
            solo: false,
            pieces: Vec::new,
            practice: practice::STANDARD,
            house_rules: || STANDARD.house_rules(),
            start: |house, first| MatchState::PocketCricket(Match::new(STANDARD.varied_by(house), first)),
        },
        Format {
            game: &GAME,
            id: "solo",
            name: "Solo",
            name_alone: "Solo Pocket Cricket",
            length: "One innings",
            minutes: 10,
            blurb: "One innings on your own, against your best score.",
            solo: true,
            pieces: Vec::new,
            practice: practice::SOLO,
            house_rules: || SOLO.house_rules(),
            start: |house, _| MatchState::PocketCricket(Match::new(SOLO.varied_by(house), Team::Home)),
        },
        Format {
            game: &GAME,
            id: "ashes",
            name: "The Ashes",
            name_alone: "The Ashes",
            length: "Four innings",
            minutes: 40,
            blurb: "Two innings each, with batting and bowling reviews.",
            solo: false,
            pieces: Vec::new,
            practice: practice::ASHES,
            house_rules: || ASHES.house_rules(),
            start: |house, first| MatchState::PocketCricket(Match::new(ASHES.varied_by(house), first)),
        },
    ],
    people: &[
        Person { key: "home_player", label: "Home player", team: Some(Team::Home) },
        Person { key: "away_player", label: "Away player", team: Some(Team::Away) },
        Person { key: "home_partner", label: "Home partner", team: Some(Team::Home) },
        Person { key: "away_partner", label: "Away partner", team: Some(Team::Away) },
        Person { key: "umpire", label: "Umpire", team: None },
    ],
    most_players: rules::PLAYERS,
    pieces: Vec::new,
    has_turns: true,
    career: reports::CAREER,
    leg_word: "innings",
    delivery_word: "ball",
    dispute_word: "review",
    first_question: "Who bats first?",
    first_advice: "The higher roll of the black die, or toss for it.",
    decider: "a roll of the black die or the toss of a coin",
    causes: reports::CAUSES,
    choices: reports::CHOICES,
    guide: guide::GUIDE,
};
