//! The toss.

use leptos::prelude::*;

use crate::engine::Team;
use crate::games::Game;
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Radio, RadioLook, Segments};

/// Which side goes `first`: agreed, or by a coin that the app tosses.
#[component]
pub fn WhoIsFirst(
    first: RwSignal<Team>,
    #[prop(into)] game: Signal<&'static Game>,
    /// Gives each side's name.
    #[prop(into)]
    name: Callback<(Team,), String>,
) -> impl IntoView {
    let coin = RwSignal::new(None);
    let toss = move || {
        let team = Team::Home.taking_turn((time::random() % 2) as usize);
        first.set(team);
        coin.set(Some(team));
    };
    let choose = move |team| {
        first.set(team);
        coin.set(None);
    };
    let side = move |&team: &Team| {
        view! {
            <Radio
                look=RadioLook::Segment
                group="first"
                checked=Signal::derive(move || first.get() == team)
                on_choose=move || choose(team)
            >
                {move || isolated(&name.run((team,)))}
            </Radio>
        }
    };
    let advice = move || match coin.get() {
        Some(team) => format!("The coin says {}.", isolated(&name.run((team,)))),
        None => game.get().first_advice.to_owned(),
    };
    view! {
        <fieldset>
            <legend>{move || game.get().first_question}</legend>
            <div class="first">
                <Segments>{Team::ALL.iter().map(side).collect_view()}</Segments>
                <Button icon=Icon::Coin label="Toss" on_press=toss />
                <p class="card-note" class:tossed=move || coin.read().is_some() role="status">
                    {advice}
                </p>
            </div>
        </fieldset>
    }
}
