//! The big pad: the same question, with only its likeliest keys in sight and the rest one tap further.

use super::Icon;
use super::pad::{Menu, Pad, Row, RowShape, Tone};

/// Where a key is on the big pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    InSight,
    /// Behind one key that stands for several.
    Behind(&'static Group),
    More,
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

impl<E> Pad<E> {
    /// With each key of its rows moved to where its [`Reach`] says.
    pub fn enlarged(mut self) -> Self {
        let mut in_sight = Vec::new();
        for key in std::mem::take(&mut self.rows).into_iter().flat_map(|row| row.keys) {
            match (key.reach, self.groups.last_mut()) {
                (Reach::InSight, _) => in_sight.push(key),
                (Reach::More, _) => self.more.push(key),
                (Reach::Behind(group), Some(menu)) if menu.letter == group.letter => menu.keys.push(key),
                (Reach::Behind(&Group { label, icon, tone, letter, question }), _) => {
                    let hint = String::new();
                    self.groups.push(Menu { label, icon, tone, letter, hint, question, keys: vec![key] });
                }
            }
        }
        if !in_sight.is_empty() {
            self.rows.push(Row { shape: RowShape::Large, keys: in_sight });
        }
        self
    }
}
