//! The first question: what sort of thing is being run. The rest of the form follows from it.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::competition::Competition;
use crate::ui::components::{Radio, RadioLook};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    Afternoon,
    Season,
    Club,
}

impl Occasion {
    pub fn of(competition: &Competition) -> Self {
        match competition.plan.boards {
            _ if competition.plan.is_club() => Self::Club,
            Some(_) if competition.calendar.is_none_or(|own| own.every_days == 0) => Self::Afternoon,
            _ => Self::Season,
        }
    }
}

/// Once it is answered, it shrinks to one line.
#[component]
pub fn OccasionQuestion(occasion: RwSignal<Option<Occasion>>) -> impl IntoView {
    let option = move |(own, title, blurb): (Occasion, &'static str, &'static str)| {
        view! {
            <Radio
                look=RadioLook::Option
                group="occasion"
                checked=Signal::derive(move || occasion.get() == Some(own))
                on_choose=move || occasion.set(Some(own))
            >
                <span class="card-title">{title}</span>
                <small>{blurb}</small>
            </Radio>
        }
    };
    let options = [
        (Occasion::Afternoon, "One afternoon", "A tournament in one sitting, fitted to your boards and your time."),
        (Occasion::Season, "A season", "A league or a cup with a list of fixtures, played over weeks."),
        (
            Occasion::Club,
            "A club",
            "No fixture list: whoever is here is paired, a round at a time. It is a Swiss tournament too.",
        ),
    ];
    view! {
        <fieldset class="occasions" class:answered=move || occasion.read().is_some()>
            <legend>"What are you running?"</legend>
            <div class="options-list">{options.map(option).collect_view()}</div>
        </fieldset>
    }
}
