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
        let sentence = organiser.with(|book, standings| {
            let clock = time::clock(book.finish_time(standings, time::now())?);
            Some(match standings.competition.has_begun() {
                true => format!("Should finish at about {clock}"),
                false => format!("Started now, it would finish at about {clock}"),
            })
        })?;
        Some(view! { <p class="finish-time">{sentence}</p> })
    }
}
