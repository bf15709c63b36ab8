//! The big pad: the same question, with only its likeliest keys in sight and the rest one tap further.

use super::pad::{BigPadPlace, Group, Key, Menu, Pad, Row, RowShape};

impl<E> Pad<E> {
    /// With each key of its rows moved to its [`BigPadPlace`].
    pub fn enlarged(mut self) -> Self {
        let mut in_sight = Vec::new();
        for key in std::mem::take(&mut self.rows).into_iter().flat_map(|row| row.keys) {
            match (key.big_pad_place, self.groups.last_mut()) {
                (BigPadPlace::InSight, _) => in_sight.push(key),
                (BigPadPlace::More, _) => self.more.extend(Some(key).filter(Key::is_usable)),
                (BigPadPlace::Behind(group), Some(menu)) if menu.letter == group.letter => menu.keys.push(key),
                (BigPadPlace::Behind(&Group { label, icon, tone, letter, question }), _) => {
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
