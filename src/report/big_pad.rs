//! The big pad: the same question, with only its likeliest keys in sight and the rest one tap further.

use super::pad::{BigPadPlace, Key, Menu, Pad};

impl<E> Pad<E> {
    /// With each key of its rows moved to its [`BigPadPlace`], and its folded symbols under More.
    pub fn enlarged(mut self) -> Self {
        for menu in std::mem::take(&mut self.folded) {
            menu.keys.into_iter().for_each(|key| self.put_under_more(menu.label, key));
        }
        for mut row in std::mem::take(&mut self.rows) {
            for key in std::mem::take(&mut row.keys) {
                match (key.big_pad_place, self.groups.last_mut()) {
                    (BigPadPlace::InSight, _) => row.keys.push(key),
                    (BigPadPlace::More(heading), _) => self.put_under_more(heading, key),
                    (BigPadPlace::Behind(group), Some(menu)) if menu.letter == group.letter => menu.keys.push(key),
                    (BigPadPlace::Behind(group), _) => self.groups.push(Menu::new(group, vec![key])),
                }
            }
            if !row.keys.is_empty() {
                self.rows.push(row);
            }
        }
        self
    }

    fn put_under_more(&mut self, heading: &'static str, key: Key<E>) {
        match self.more.last_mut() {
            _ if !key.is_usable() => {}
            Some((last, keys)) if *last == heading => keys.push(key),
            _ => self.more.push((heading, vec![key])),
        }
    }
}
