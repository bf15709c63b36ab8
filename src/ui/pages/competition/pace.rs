//! When the afternoon should finish.

use std::time::Duration;

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::platform::time;
use crate::ui::input::listen::every;

/// Nothing, for what is over or is not played in one sitting.
#[component]
pub fn FinishTime() -> impl IntoView {
    let organiser = use_organiser();
    let minute = Trigger::new();
    every(Duration::from_secs(60), move || minute.notify());
    move || {
        minute.track();
        organiser.with(|book, standings| {
            let clock = time::clock(book.finish_time(standings, time::now())?);
            let words =
                if standings.competition.has_begun() { "Should finish at about" } else { "Started now, ends about" };
            Some(view! {
                <p class="finish-time">
                    <small>{words}</small>
                    " "
                    <b>{clock}</b>
                </p>
            })
        })
    }
}
