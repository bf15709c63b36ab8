//! What a practice leg adds to the pad.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::games::Format;
use crate::report::Icon;
use crate::scorebook::Practice;
use crate::ui::components::{Button, Card, Link, Look, Surface};
use crate::ui::route::Page;
use crate::ui::state::use_intention;

/// Says what to tap next. In a real match it is nothing.
#[component]
pub fn Coach() -> impl IntoView {
    let coach = |practice: Memo<Practice>| {
        let step = move || format!("{} of {}", practice.get().done + 1, practice.get().lessons().len());
        view! {
            <div class="coach" role="status" hidden=move || practice.get().advice().is_none()>
                <span class="step">{step}</span>
                <p>{move || practice.get().advice()}</p>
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
            <Card surface=Surface::Gold>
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
