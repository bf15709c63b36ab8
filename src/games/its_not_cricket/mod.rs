//! It's Not Cricket!: Willows, Rowlers and a chain of dice.

mod amending;
mod guide;
mod practice;
mod reports;
pub mod rules;

use super::{Format, Game, MatchState, Person};
use crate::engine::Team;
use rules::{BANG_BANG_CRUMBLE, HOLY_MOLY, Match, QUICK_INC, ROWLY_POLY, Rowler};

pub static GAME: Game = Game {
    id: "its-not-cricket",
    name: "It’s Not Cricket!",
    formats: &[
        Format {
            game: &GAME,
            id: "quick-inc",
            name: "Quick INC",
            name_alone: "Quick INC",
            length: "10 minutes",
            minutes: 10,
            blurb: "Three minutes a side, one life each and no extras.",
            solo: false,
            pieces: || rules::pieces(QUICK_INC.rowlers()),
            practice: practice::QUICK_INC,
            house_rules: || QUICK_INC.house_rules(),
            start: |house, first| MatchState::ItsNotCricket(Match::new(QUICK_INC.varied_by(house), first)),
        },
        Format {
            game: &GAME,
            id: "bang-bang-crumble",
            name: "Bang Bang Crumble",
            name_alone: "Bang Bang Crumble",
            length: "40 minutes",
            minutes: 40,
            blurb: "Fifteen minutes a side, two lives and one challenge.",
            solo: false,
            pieces: || rules::pieces(BANG_BANG_CRUMBLE.rowlers()),
            practice: practice::BANG_BANG_CRUMBLE,
            house_rules: || BANG_BANG_CRUMBLE.house_rules(),
            start: |house, first| MatchState::ItsNotCricket(Match::new(BANG_BANG_CRUMBLE.varied_by(house), first)),
        },
        Format {
            game: &GAME,
            id: "rowly-poly",
            name: "Rowly Poly",
            name_alone: "Rowly Poly",
            length: "1½ hours",
            minutes: 90,
            blurb: "The standard game: best of three innings, no clock.",
            solo: false,
            pieces: || rules::pieces(ROWLY_POLY.rowlers()),
            practice: practice::ROWLY_POLY,
            house_rules: || ROWLY_POLY.house_rules(),
            start: |house, first| MatchState::ItsNotCricket(Match::new(ROWLY_POLY.varied_by(house), first)),
        },
        Format {
            game: &GAME,
            id: "holy-moly",
            name: "Holy Moly",
            name_alone: "Holy Moly",
            length: "5+ hours",
            minutes: 300,
            blurb: "Best of five, with NoD limits. See Rules for awards.",
            solo: false,
            pieces: || rules::pieces(HOLY_MOLY.rowlers()),
            practice: practice::HOLY_MOLY,
            house_rules: || HOLY_MOLY.house_rules(),
            start: |house, first| MatchState::ItsNotCricket(Match::new(HOLY_MOLY.varied_by(house), first)),
        },
    ],
    people: &[
        Person { key: "home_captain", label: "Home captain", team: Some(Team::Home) },
        Person { key: "away_captain", label: "Away captain", team: Some(Team::Away) },
        Person { key: "umpire", label: "Umpire", team: None },
    ],
    most_players: 6,
    pieces: || rules::pieces(Rowler::ALL),
    has_turns: false,
    career: reports::CAREER,
    leg_word: "leg",
    delivery_word: "delivery",
    dispute_word: "challenge",
    first_question: "Who are Willows (batting) first?",
    first_advice: "Agree it, or toss for it.",
    decider: "a Rowl-Out or the toss of a coin",
    causes: reports::CAUSES,
    choices: reports::CHOICES,
    guide: guide::GUIDE,
};
