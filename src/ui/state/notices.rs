//! The passing notice over a page.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use crate::ui::input::listen::after;

const SHOWN_FOR: Duration = Duration::from_secs(8);

/// Something to tell the umpire, perhaps with one thing to do about it.
#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub action: Option<(String, Arc<dyn Fn() + Send + Sync>)>,
}

impl Notice {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), action: None }
    }

    /// The same, with a button.
    pub fn offering(self, label: impl Into<String>, act: impl Fn() + Send + Sync + 'static) -> Self {
        Self { action: Some((label.into(), Arc::new(act))), ..self }
    }
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

/// Shows one notice at a time.
#[derive(Clone, Copy, Default)]
pub struct Notices {
    pub current: RwSignal<Option<Notice>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

/// The app's [`Notices`].
pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    /// Shows `text` for a few seconds.
    pub fn say(self, text: impl Into<String>) {
        self.show(Notice::new(text));
    }

    /// Shows `text` and a button, until it is pressed or something else happens.
    pub fn offer(self, text: impl Into<String>, label: &str, act: impl Fn() + Send + Sync + 'static) {
        self.show(Notice::new(text).offering(label, act));
    }

    /// A notice with a button stays, and any other passes.
    pub fn show(self, notice: Notice) {
        self.dismiss();
        if notice.action.is_none() {
            self.timer.set_value(after(SHOWN_FOR, move || self.dismiss()));
        }
        self.current.set(Some(notice));
    }

    /// Takes away whatever is showing.
    pub fn dismiss(self) {
        if let Some(timer) = self.timer.write_value().take() {
            timer.clear();
        }
        self.current.maybe_update(|current| current.take().is_some());
    }
}
