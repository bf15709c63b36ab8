//! The keys that the umpire can tap. A key is on exactly when the rules would accept its entry.

use crate::rules::{Refusal, Rules};

/// What fits under a thumb at 48 px a key.
pub const MOST_ROWS: usize = 5;
pub const MOST_KEYS_A_ROW: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub entry: String,
    pub label: String,
    /// A few more words: what it scores, or what to watch for.
    pub hint: String,
    pub icon: &'static str,
    /// Its colour, as a style's name.
    pub tone: &'static str,
    pub shortcut: Option<char>,
    /// A choice that is in force.
    pub chosen: bool,
    pub warning: bool,
    pub refusal: Option<Refusal>,
}

impl Key {
    pub fn new(rules: &dyn Rules, entry: &str, label: &str, tone: &'static str) -> Self {
        Self {
            entry: entry.to_owned(),
            label: label.to_owned(),
            hint: String::new(),
            icon: "",
            tone,
            shortcut: None,
            chosen: false,
            warning: false,
            refusal: rules.check(entry).err(),
        }
    }

    pub fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon, ..self }
    }

    /// Takes as its shortcut the character at `index` of `keys`.
    pub fn shortcut(self, keys: &str, index: usize) -> Self {
        Self { shortcut: keys.chars().nth(index), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Its layout, as a style's name.
    pub shape: &'static str,
    pub keys: Vec<Key>,
}

/// A control beside undo: one key, or a short menu of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Tool {
    pub label: &'static str,
    pub icon: &'static str,
    pub shortcut: char,
    /// What its menu asks; empty where it is one key.
    pub question: &'static str,
    pub keys: Vec<Key>,
}

impl Tool {
    /// Why it is off, when none of its keys is on or could be let stand.
    pub fn refusal(&self) -> Option<Refusal> {
        let off = |key: &Key| key.refusal.filter(|refusal| !refusal.may_stand());
        if self.keys.iter().all(|key| off(key).is_some()) { self.keys.last().and_then(off) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pad {
    pub question: String,
    pub rows: Vec<Row>,
    pub tools: Vec<Tool>,
    /// The key that ends a timed leg.
    pub time_up: Option<Key>,
}

impl Pad {
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.rows
            .iter()
            .flat_map(|row| &row.keys)
            .chain(self.tools.iter().flat_map(|tool| &tool.keys))
            .chain(&self.time_up)
    }
}

/// One of the umpire's other powers.
#[derive(Clone, Debug, PartialEq)]
pub struct Power {
    pub title: &'static str,
    pub help: &'static str,
    pub keys: Vec<Key>,
    pub form: Option<Form>,
}

/// An entry to fill in: its verb, then a team and a number, then some words, as it needs them.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub verb: &'static str,
    /// The label and bounds of the number that goes to a team.
    pub number: Option<(&'static str, i32, i32)>,
    pub text: Option<&'static str>,
}
