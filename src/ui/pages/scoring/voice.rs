//! Says it aloud, when the umpire has asked for that.

use leptos::prelude::*;

use crate::platform::speech;
use crate::report::call::for_the_ear;
use crate::ui::state::{Notices, Preferences, use_notices, use_preferences};

#[derive(Clone, Copy)]
pub struct Voice {
    preferences: Preferences,
    notices: Notices,
}

impl Voice {
    pub fn new() -> Self {
        Self { preferences: use_preferences(), notices: use_notices() }
    }

    pub fn is_wanted(self) -> bool {
        untrack(|| self.preferences.say_aloud.is_on())
    }

    /// Reads out each notice, so that a tap which was refused is never taken for one that counted.
    pub fn attend(self, is_on_the_pad: bool) {
        if self.is_wanted() && is_on_the_pad {
            speech::claim();
        }
        Effect::new(move || {
            if let Some(notice) = self.notices.current.read().as_ref().filter(|_| self.is_wanted()) {
                speech::say(&for_the_ear(std::slice::from_ref(&notice.text)));
            }
        });
    }
}
