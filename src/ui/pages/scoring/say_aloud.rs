//! The switch that has the game called aloud.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::platform::speech;
use crate::report::Icon;
use crate::scorebook::calls;
use crate::ui::components::Switch;
use crate::ui::state::use_preferences;

#[component]
pub fn SayAloudSwitch() -> impl IntoView {
    let scorer = use_scorer();
    let say_aloud = use_preferences().say_aloud;
    let switch = move |on: bool| {
        say_aloud.set(on);
        if !on {
            return speech::hush();
        }
        speech::switch_on();
        speech::say(&scorer.with_untracked(calls::of_position));
    };
    view! {
        <Switch label="Say it aloud" icon=Icon::Speaker on=Signal::derive(move || say_aloud.is_on()) on_change=switch />
    }
}
