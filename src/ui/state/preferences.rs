//! How this device's umpire likes things. Each is remembered, and holds in every window.

use leptos::prelude::*;

use super::saves::Saves;
use crate::library::settings::Setting;
use crate::ui::input::listen::media_matches;

/// Text so large that the ordinary pad would not fit.
const LARGE_TEXT: &str = "(max-width: 16em), (max-height: 16em), (max-height: 33em) and (min-height: 700px)";

/// One [`Setting`], as it changes.
#[derive(Clone, Copy)]
pub struct Preference {
    setting: Setting,
    value: RwSignal<Option<i64>>,
    saves: Saves,
}

impl Preference {
    fn new(setting: Setting, saves: Saves) -> Self {
        let stored = move || saves.read(|library| setting.get(library));
        let value = RwSignal::new(stored());
        let follow = move |_: &(), _: Option<&()>, _: Option<()>| {
            if stored() != value.get_untracked() {
                value.set(stored());
            }
        };
        Effect::watch(move || saves.changed.track(), follow, false);
        Self { setting, value, saves }
    }

    pub fn get(self) -> Option<i64> {
        self.value.get()
    }

    pub fn is_on(self) -> bool {
        self.get() == Some(1)
    }

    pub fn set(self, value: impl Into<i64>) {
        let value = value.into();
        self.saves.write(|library| self.setting.set(library, value));
        self.value.set(Some(value));
    }
}

#[derive(Clone, Copy)]
pub struct Preferences {
    pub shortcuts_off: Preference,
    pub say_aloud: Preference,
    pub big_pad: Preference,
    pub told_of_screen_lock: Preference,
    has_large_text: ReadSignal<bool>,
}

/// The app's [`Preferences`].
pub fn use_preferences() -> Preferences {
    expect_context()
}

impl Preferences {
    pub(super) fn new(saves: Saves) -> Self {
        Self {
            shortcuts_off: Preference::new(Setting::ShortcutsOff, saves),
            say_aloud: Preference::new(Setting::SayAloud, saves),
            big_pad: Preference::new(Setting::BigPad, saves),
            told_of_screen_lock: Preference::new(Setting::ToldOfScreenLock, saves),
            has_large_text: media_matches(LARGE_TEXT),
        }
    }

    pub fn wants_big_pad(self) -> bool {
        self.big_pad.get().map_or_else(|| self.has_large_text.get(), |chosen| chosen == 1)
    }
}
