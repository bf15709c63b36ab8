//! How this device's umpire likes things.

use super::Library;

/// A number that this device remembers, by its key. A switch is 1 or 0.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "rowl-call:")]
pub enum Setting {
    ShortcutsOff,
    SayAloud,
    /// Not set until it is chosen, and follows the size of text until then.
    BigPad,
    /// The umpire has been told that this device's screen may lock during a timed leg.
    ToldOfScreenLock,
}

impl Setting {
    pub fn get(self, library: &Library) -> Option<i64> {
        library.store.read(self.into())?.parse().ok()
    }

    pub fn set(self, library: &mut Library, number: i64) {
        library.store.write(self.into(), &number.to_string());
    }
}
