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
            Some(_) if competition.calendar.is_none_or(|calendar| calendar.every_days == 0) => Self::Afternoon,
            _ => Self::Season,
        }
    }

    pub fn example_name(self) -> &'static str {
        match self {
            Self::Afternoon => "Summer Cup",
            Self::Season => "Winter League",
            Self::Club => "Thursday Club",
        }
    }
}

/// Once it is answered, it shrinks to one line.
#[component]
pub fn OccasionQuestion(occasion: RwSignal<Option<Occasion>>) -> impl IntoView {
    let is_answered = Memo::new(move |_| occasion.read().is_some());
    let look = Signal::derive(move || if is_answered.get() { RadioLook::Segment } else { RadioLook::Option });
    let option = move |(each, title, blurb): (Occasion, &'static str, &'static str)| {
        view! {
            <Radio
                look
                group="occasion"
                checked=Signal::derive(move || occasion.get() == Some(each))
                on_choose=move || occasion.set(Some(each))
            >
                <b>{title}</b>
                <small hidden=is_answered>{blurb}</small>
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
        <fieldset>
            <legend class:unseen=is_answered>"What are you running?"</legend>
            <div class=move || {
                if is_answered.get() { "tabs" } else { "stack tight" }
            }>{options.map(option).collect_view()}</div>
        </fieldset>
    }
}
