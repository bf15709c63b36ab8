//! The switch that has the game called aloud.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::scorer::use_scorer;
use super::voice::Voice;
use crate::platform::speech;
use crate::scorebook::calls;
use crate::ui::components::Switch;
use crate::ui::state::use_preferences;

#[component]
pub fn SayAloudSwitch() -> impl IntoView {
    let scorer = use_scorer();
    let voice = Voice::new();
    let say_aloud = use_preferences().say_aloud;
    let switch = move |on: bool| {
        say_aloud.set(on);
        if !on {
            return speech::hush();
        }
        let position = scorer.with_untracked(calls::of_position);
        let finding = speech::has_voice();
        spawn_local(async move {
            match finding.await {
                true if voice.is_wanted() => voice.say(&position),
                true => {}
                false => voice.give_up(),
            }
        });
    };
    view! { <Switch label="Say it aloud" on=Signal::derive(move || say_aloud.is_on()) on_change=switch /> }
}
