//! What a practice leg adds to the pad.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::games::Game;
use crate::report::Icon;
use crate::scorebook::Practice;
use crate::ui::components::{Button, Drawing, Link, Look};
use crate::ui::route::Page;
use crate::ui::state::use_navigation;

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

#[component]
pub fn AfterThePractice(game: &'static Game) -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <div class="practised">
            <Drawing icon=Icon::Hat />
            <h2>"You can umpire"</h2>
            <p>"Tap what the dice show, do as the yellow cue says, and Undo any slip. None of that was kept."</p>
            <div class="what-next">
                <Button
                    look=Look::Primary
                    icon=Icon::Plus
                    label="New match"
                    on_press=move || navigation.replace(&Page::New)
                />
                <Link to=Page::Rules(game, None) look=Look::Tile icon=Icon::Rules label="Rules" />
            </div>
        </div>
    }
}
