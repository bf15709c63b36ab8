//! The pad's question: who is asked, what, and which die to pick up.

use std::fmt;

use super::Icon;
use super::tone::Tone;
use super::words::capitalised;

/// It displays as "Badgers: who opens?".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    /// Whose roll or choice it is, if that needs saying.
    pub who: String,
    pub addressing: Addressing,
    pub question: String,
    /// A few more words, in smaller type.
    pub aside: String,
    pub dice: Vec<DieLook>,
}

/// How `who` leads in to the question.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Addressing {
    /// "Otters: rowl the Run dice".
    #[default]
    Side,
    /// "Maya, rowl the Run dice".
    Player,
    /// "Gran is out: who comes in?".
    PlayerOut,
}

/// How to pick a die out from the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DieLook {
    pub shape: Icon,
    pub tone: Tone,
    /// The same in words: "red, 12 sides".
    pub words: &'static str,
}

/// A line above the keys, for what has no key or needs explaining.
#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub icons: Vec<Icon>,
    pub text: String,
}

impl Prompt {
    /// `question` is in lower case, to follow `who`.
    pub fn new(who: &str, question: &str) -> Self {
        let question = if who.is_empty() { capitalised(question) } else { question.to_owned() };
        Self { who: who.to_owned(), question, ..Self::default() }
    }

    /// The question for a `player` if there is one, and otherwise for `side`.
    pub fn to_player_or(player: Option<String>, side: &str, question: &str) -> Self {
        match player {
            Some(player) => Self { addressing: Addressing::Player, ..Self::new(&player, question) },
            None => Self::new(side, question),
        }
    }

    pub fn aside(self, aside: &str) -> Self {
        Self { aside: aside.to_owned(), ..self }
    }

    pub fn dice(self, dice: impl IntoIterator<Item = DieLook>) -> Self {
        Self { dice: dice.into_iter().collect(), ..self }
    }

    /// For beneath a strip that has already said who is out.
    pub fn after_the_news(self) -> Self {
        match self.addressing {
            Addressing::PlayerOut => Self { aside: self.aside, ..Self::new("", &self.question) },
            _ => self,
        }
    }

    /// All that follows `who`.
    pub fn after_who(&self) -> String {
        let link = match self.addressing {
            _ if self.who.is_empty() => "",
            Addressing::Side => ": ",
            Addressing::Player => ", ",
            Addressing::PlayerOut => " is out: ",
        };
        [link, &self.question].concat()
    }
}

impl fmt::Display for Prompt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.who, self.after_who())
    }
}
