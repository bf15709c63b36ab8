//! Whether a match has only just ended, or is closed and must be reopened before anything is undone.

use std::time::Duration;

use leptos::prelude::*;

use super::scorer::{Scorer, use_scorer};
use super::tools::Undo;
use crate::engine::Rules;
use crate::platform::time;
use crate::report::Icon;
use crate::scorebook::Scorebook;
use crate::ui::components::{Button, Look, Modal};
use crate::ui::input::listen::every;
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

/// A phone may be left on a result overnight.
const LOOK_AGAIN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Ending {
    pub is_closed: Memo<bool>,
    /// Whether this page saw it in play.
    pub was_watched: StoredValue<bool>,
}

/// The [`Ending`] of the match that this component is within.
pub fn use_ending() -> Ending {
    expect_context()
}

impl Ending {
    pub fn of(scorer: Scorer) -> Self {
        let tick = Trigger::new();
        every(LOOK_AGAIN, move || tick.notify());
        let is_closed = Memo::new(move |_| {
            tick.track();
            scorer.with(|scorebook| scorebook.is_closed(time::now()))
        });
        let is_in_play = Memo::new(move |_| scorer.with(|scorebook| scorebook.state().outcome().is_none()));
        let was_watched = StoredValue::new(false);
        Effect::new(move || *was_watched.write_value() |= is_in_play.get());
        Self { is_closed, was_watched }
    }
}

/// Undo or, once the match is closed, a button that asks first.
#[component]
pub fn UndoOrReopen() -> impl IntoView {
    let is_closed = use_ending().is_closed;
    let navigation = use_navigation();
    view! {
        <Show when=move || is_closed.get() fallback=Undo>
            <Button look=Look::Tile icon=Icon::Pencil label="Reopen" on_press=move || navigation.open(Dialog::Reopen) />
        </Show>
    }
}

/// For a closed match. It holds that match's only Undo, which programs expect to find even while it is shut.
#[component]
pub fn ReopenDialog() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let (date, step) = scorer.with_untracked(|scorebook| {
        (time::date(scorebook.played()), scorebook.next_undo().map(|step| scorebook.describe(step)).unwrap_or_default())
    });
    let when = if date.is_empty() { "is over".to_owned() } else { format!("ended on {date}") };
    let reopen = move || {
        if scorer.change(Scorebook::reopen) {
            navigation.close_dialog();
        }
    };
    view! {
        <Modal eager=true open=navigation.is_open(Dialog::Reopen) title="Reopen this match?">
            <p>{format!("It {when}. Reopening it undoes its last step, “{step}”, which may change the result.")}</p>
            <small>"To mend one delivery, tap its box on the sheet instead."</small>
            <div class="actions">
                <Button label="Leave it" on_press=move || navigation.close_dialog() />
                <Button
                    look=Look::Danger
                    icon=Icon::Undo
                    label="Reopen and undo"
                    on_press=reopen
                    attr:data-testid="undo"
                />
            </div>
        </Modal>
    }
}
