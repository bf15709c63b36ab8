//! The toss.

use leptos::prelude::*;

use crate::engine::Team;
use crate::games::Game;
use crate::platform::time;
use crate::report::Icon;
use crate::report::tone::Tone;
use crate::report::words::isolated;
use crate::ui::components::{Button, Face, Radio, RadioLook, Segments};

/// Which side goes `first`: agreed, or by a coin that the app tosses.
#[component]
pub fn WhoIsFirst(
    first: RwSignal<Team>,
    #[prop(into)] game: Signal<&'static Game>,
    /// Gives each side's name.
    #[prop(into)]
    name: Callback<(Team,), String>,
) -> impl IntoView {
    let name = move |team| isolated(&name.run((team,)));
    // How many tosses there have been since a side was last chosen by hand.
    let tosses = RwSignal::new(0_u32);
    let toss = move || {
        first.set(Team::Home.taking_turn((time::random() % 2) as usize));
        *tosses.write() += 1;
    };
    let choose = move |team| {
        first.set(team);
        tosses.set(0);
    };
    let side = move |&team: &Team| {
        view! {
            <Radio
                look=RadioLook::Segment
                group="first"
                checked=Signal::derive(move || first.get() == team)
                on_choose=move || choose(team)
            >
                {move || name(team)}
            </Radio>
        }
    };
    let verdict = move || format!("The coin says {}.", name(first.get()));
    view! {
        <fieldset>
            <legend>{move || game.get().first_question}</legend>
            <div class="toss">
                <Segments>{Team::ALL.iter().map(side).collect_view()}</Segments>
                <Button icon=Icon::Coin label="Toss" on_press=toss />
                // Each toss is new to the page, so that it spins, and is read out even if it falls the same way.
                <div role="status">
                    <Show when=move || tosses.get() == 0>
                        <small>{move || game.get().first_advice}</small>
                    </Show>
                    <For each=move || Some(tosses.get()).filter(|&count| count > 0) key=|count| *count let:_count>
                        <small class="toss-verdict">{verdict}</small>
                        <div class="toss-moment" data-surface="board" aria-hidden="true">
                            {Face::Drawn(Icon::Coin, Tone::Gold).large()}
                            <b class="toss-verdict">{untrack(|| name(first.get()))}</b>
                        </div>
                    </For>
                </div>
            </div>
        </fieldset>
    }
}
