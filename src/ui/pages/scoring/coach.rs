//! What a practice leg adds to the pad.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::games::Format;
use crate::report::Icon;
use crate::scorebook::Practice;
use crate::ui::components::{Button, Card, Link, Look};
use crate::ui::route::Page;
use crate::ui::state::use_intention;

/// Says what to tap next, in the top bar, which is of one height throughout so that no key moves.
#[component]
pub fn Coach() -> impl IntoView {
    let coach = |practice: Memo<Practice>| {
        let step = move || {
            let practice = practice.get();
            practice.advice().map(|_| format!("{} of {}", practice.done + 1, practice.lessons().len()))
        };
        view! {
            <div class="coach" role="status" data-tone="cloud">
                <small>"Practice: nothing is kept" <span>{step}</span></small>
                <b>{move || practice.get().advice().unwrap_or("That is all there is to it.")}</b>
            </div>
        }
    };
    use_scorer().practice.map(coach)
}

/// Offers a real match of the format that was practised.
#[component]
pub fn AfterThePractice(format: &'static Format) -> impl IntoView {
    let intention = use_intention();
    view! {
        <div class="stack">
            <Card>
                <h2>"You can umpire"</h2>
                <p>"Tap what the dice show, and Undo any slip. " {format.practice.afterwards}</p>
            </Card>
            <Button
                look=Look::Main
                icon=Icon::Play
                label=format!("Play {}", format.name_alone)
                on_press=move || intention.play(format)
            />
            <Link to=Page::Rules(format.game, None) icon=Icon::Rules label="Rules" />
        </div>
    }
}
