//! A practice leg: the real pad with a coach, on a match that is never saved.

use leptos::prelude::*;

use super::pad::PadView;
use super::scorer::{Scorer, use_scorer};
use super::shortcuts::ShortcutsDialog;
use crate::games::Game;
use crate::report::Icon;
use crate::scorebook::Practice;
use crate::ui::components::{Button, Drawing, Link, TopBar};
use crate::ui::route::Page;
use crate::ui::state::use_navigation;

#[component]
pub fn PracticePage(game: &'static Game) -> impl IntoView {
    let scorer = Scorer::practising(Practice::new(game));
    provide_context(scorer);
    let wants_undo = move || scorer.practice.is_some_and(|practice| practice.get().wants_undo());
    view! {
        <div class="match on-pad" class:big-pad=scorer.is_big class:wants-undo=wants_undo>
            <TopBar title="Practice: nothing is kept" />
            <PadView />
            <ShortcutsDialog />
        </div>
    }
}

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
                <Button class="primary" icon=Icon::Plus label="New match" on_press=move || navigation.replace(&Page::New) />
                <Link to=Page::Rules(game, None) class="button tile" icon=Icon::Rules>"Rules"</Link>
            </div>
        </div>
    }
}
