//! The keys that the umpire can tap. A key is on exactly when the rules would accept its entry.

use super::Icon;
use super::prompt::{Prompt, Tip};
use super::tone::Tone;
use crate::engine::{Amendable, Refusal, Team};

/// Where a key is on the big pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BigPadPlace {
    InSight,
    /// Behind one key that stands for several.
    Behind(&'static Group),
    /// Under More, beneath this heading.
    More(&'static str),
}

/// The key that stands for several, such as Out.
#[derive(Debug, PartialEq)]
pub struct Group {
    pub label: &'static str,
    pub icon: Icon,
    pub tone: Tone,
    pub letter: char,
    pub question: &'static str,
}

/// The key on a keyboard that presses a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shortcut {
    Undo,
    Redo,
    Clock,
    Digit(u8),
    /// In lower case.
    Letter(char),
    FullStop,
}

impl Shortcut {
    /// For the choice at `index`, counted from 0 and typed from 1.
    pub fn nth(index: usize) -> Self {
        Self::Digit(index as u8 + 1)
    }

    /// The character that is typed.
    pub fn char(self) -> char {
        match self {
            Self::Undo => 'z',
            Self::Redo => 'y',
            Self::Clock => 'h',
            Self::Digit(digit) => char::from(b'0' + digit),
            Self::Letter(letter) => letter,
            Self::FullStop => '.',
        }
    }
}

/// One key, which makes an entry of type `E`.
#[derive(Clone, Debug, PartialEq)]
pub struct Key<E> {
    pub entry: E,
    pub label: String,
    /// A few more words: what it scores, or what to watch for.
    pub hint: String,
    /// What is at stake: "×7" for each run, or the "last" token.
    pub stake: Option<String>,
    pub lives: Option<Lives>,
    pub icon: Option<Icon>,
    pub tone: Tone,
    pub shortcut: Option<Shortcut>,
    /// Its label is a number, to be drawn large.
    pub numeral: bool,
    /// A choice that is already in force.
    pub chosen: bool,
    /// Its hint matters now, so it shows even on a key that is usually without one.
    pub warning: bool,
    /// The one to tap next, in a practice leg.
    pub wanted: bool,
    pub big_pad_place: BigPadPlace,
    pub off: Option<Off<E>>,
}

/// The entries of `keys`, with commas between.
pub fn entries_of<'a, E: ToString + 'a>(keys: impl IntoIterator<Item = &'a Key<E>>) -> String {
    keys.into_iter().map(|key| key.entry.to_string()).collect::<Vec<_>>().join(",")
}

/// How many of a Willow's pieces wait in the pavilion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lives {
    pub waiting: i32,
    pub of: i32,
}

/// Why a key is off.
#[derive(Clone, Debug, PartialEq)]
pub struct Off<E> {
    pub reason: String,
    /// The entry that records it anyway, where the umpire may.
    pub let_stand: Option<E>,
}

impl<E> Key<E> {
    /// A key for `entry`, which is off if `rules` would refuse it.
    pub fn new<R: Amendable<Entry: Into<E>>>(rules: &R, entry: R::Entry, label: &str, tone: Tone) -> Self {
        let off = |refusal: R::Refusal| Off {
            reason: refusal.to_string(),
            let_stand: rules.let_stand(&entry).map(Into::into),
        };
        Self {
            off: rules.check(&entry).err().map(off),
            entry: entry.into(),
            label: label.to_owned(),
            hint: String::new(),
            stake: None,
            lives: None,
            icon: None,
            tone,
            shortcut: None,
            numeral: false,
            chosen: false,
            warning: false,
            wanted: false,
            big_pad_place: BigPadPlace::InSight,
        }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn big_pad_place(self, big_pad_place: BigPadPlace) -> Self {
        Self { big_pad_place, ..self }
    }

    /// The key for a number on a die, which is also its shortcut.
    pub fn numeral(self, number: i32) -> Self {
        Self { numeral: true, ..self.shortcut(Shortcut::Digit(number as u8)) }
    }

    /// Whether it is on, or could be let stand.
    pub fn is_usable(&self) -> bool {
        self.off.as_ref().is_none_or(|off| off.let_stand.is_some())
    }
}

/// How a row of keys is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RowShape {
    /// Side by side, and small.
    Line,
    /// The same, for symbols that call for another die. They are quiet, with only an edge of its colour.
    Dice,
    /// Side by side, and tall.
    Big,
    /// Options, of which one stays chosen.
    Options,
    ThreeColumns,
    TwoColumns,
    /// Two columns in half the width, beside another such.
    Half,
    List,
}

/// Keys that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct Row<E> {
    pub shape: RowShape,
    pub keys: Vec<Key<E>>,
}

/// A control that asks one question, in a dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu<E> {
    pub label: &'static str,
    pub icon: Icon,
    pub tone: Tone,
    /// Its shortcut, which is also its name in the address.
    pub letter: char,
    pub hint: String,
    pub question: &'static str,
    pub keys: Vec<Key<E>>,
}

impl<E> Menu<E> {
    pub fn new(&Group { label, icon, tone, letter, question }: &Group, keys: Vec<Key<E>>) -> Self {
        Self { label, icon, tone, letter, hint: String::new(), question, keys }
    }

    /// Why it is off, when none of its keys can be used.
    pub fn reason_off(&self) -> Option<&str> {
        let last = self.keys.last().filter(|_| !self.keys.iter().any(Key::is_usable))?;
        last.off.as_ref().map(|off| off.reason.as_str())
    }

    /// The rule that any of its keys would break, when all are off but some could be let stand.
    pub fn breach(&self) -> Option<&str> {
        let reasons: Option<Vec<&Off<E>>> = self.keys.iter().map(|key| key.off.as_ref()).collect();
        reasons?.into_iter().find(|off| off.let_stand.is_some()).map(|off| off.reason.as_str())
    }
}

/// The question that the umpire is asked, and every key that answers it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pad<E> {
    pub prompt: Prompt,
    pub tips: Vec<Tip>,
    pub rows: Vec<Row<E>>,
    /// The keys beside undo.
    pub tools: Vec<Key<E>>,
    pub menus: Vec<Menu<E>>,
    /// Symbols that share a key among the tools.
    pub folded: Vec<Menu<E>>,
    /// Tools that are too rare for the pad, and are in the match's menu.
    pub rare: Vec<Menu<E>>,
    /// The key that ends a timed leg.
    pub time_up: Option<Key<E>>,
    /// Two entries that the umpire may leave to a coin.
    pub coin: Option<[E; 2]>,
    /// On the big pad, the keys that each stand for several.
    pub groups: Vec<Menu<E>>,
    /// On the big pad, the keys under More, by their headings.
    pub more: Vec<(&'static str, Vec<Key<E>>)>,
}

impl<E> Default for Pad<E> {
    fn default() -> Self {
        Self::asking(Prompt::default(), Vec::new())
    }
}

impl<E> Pad<E> {
    /// A question and its keys, with no tools yet.
    pub fn asking(prompt: Prompt, rows: Vec<Row<E>>) -> Self {
        Self {
            prompt,
            tips: Vec::new(),
            rows,
            tools: Vec::new(),
            menus: Vec::new(),
            folded: Vec::new(),
            rare: Vec::new(),
            time_up: None,
            coin: None,
            groups: Vec::new(),
            more: Vec::new(),
        }
    }

    /// Every control that opens more keys.
    pub fn all_menus(&self) -> impl Iterator<Item = &Menu<E>> {
        self.groups.iter().chain(&self.menus).chain(&self.folded).chain(&self.rare)
    }

    /// The keys of its rows, its tools and its clock.
    pub fn keys(&self) -> impl Iterator<Item = &Key<E>> {
        let menus = self.all_menus().flat_map(|menu| &menu.keys);
        let rows = self.rows.iter().flat_map(|row| &row.keys).chain(self.more.iter().flat_map(|(_, keys)| keys));
        rows.chain(&self.tools).chain(menus).chain(&self.time_up)
    }

    /// The keys of its rows and menus.
    pub fn keys_mut(&mut self) -> impl Iterator<Item = &mut Key<E>> {
        let menus = self.menus.iter_mut().chain(&mut self.folded).chain(&mut self.rare);
        self.rows.iter_mut().flat_map(|row| &mut row.keys).chain(menus.flat_map(|menu| &mut menu.keys))
    }

    /// Its rows, and then one for any folded symbols that can be used.
    pub fn unfolded(self) -> Vec<Row<E>> {
        let usable = self.folded.into_iter().filter(|menu| menu.reason_off().is_none());
        self.rows.into_iter().chain(usable.map(|menu| Row { shape: RowShape::Line, keys: menu.keys })).collect()
    }

    /// What its options and tools keep to themselves until it matters, by their labels.
    pub fn quiet_hints(&self) -> Vec<(&str, &str)> {
        let options = self.rows.iter().filter(|row| row.shape == RowShape::Options).flat_map(|row| &row.keys);
        let keys = options.chain(&self.tools).map(|key| (key.label.as_str(), key.hint.as_str()));
        let menus = self.menus.iter().map(|menu| (menu.label, menu.hint.as_str()));
        keys.chain(menus).filter(|(_, hint)| !hint.is_empty()).collect()
    }

    /// Whether it has a question, as it does until the match is over.
    pub fn is_asking(&self) -> bool {
        !self.rows.is_empty() || !self.groups.is_empty()
    }

    /// Switches off the keys of its rows and menus whose entries are `barred`, for `reason`.
    pub fn switch_off(&mut self, barred: impl Fn(&E) -> bool, reason: &str) {
        for key in self.keys_mut().filter(|key| barred(&key.entry)) {
            key.off = Some(Off { reason: reason.to_owned(), let_stand: None });
        }
    }
}

/// One of the umpire's other powers.
#[derive(Clone)]
pub struct Power<E> {
    pub purpose: Purpose,
    pub icon: Icon,
    pub title: &'static str,
    pub help: String,
    pub control: Control<E>,
}

/// What an umpire wants of a power.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// To make the app agree with what is on the table.
    Table,
    /// To write something on the sheet, which can be done after the match too.
    Sheet,
    /// To stop early.
    Stop,
}

/// How a power is used.
#[derive(Clone)]
pub enum Control<E> {
    Keys(Vec<Key<E>>),
    Form(Form<E>),
}

/// An entry to fill in.
#[derive(Clone)]
pub struct Form<E> {
    /// The number that goes to a team, if there is one.
    pub number: Option<NumberField>,
    /// The label of its words, if it has any.
    pub text: Option<&'static str>,
    /// Makes the entry from a team, a number and words, as they were typed.
    pub entry: fn(Team, &str, &str) -> Result<E, Refusal>,
}

/// A number to type.
#[derive(Clone, Copy)]
pub struct NumberField {
    pub label: &'static str,
    /// Whether it may be taken away as well as added.
    pub signed: bool,
}
