//! A practice leg: the real pad with a coach, on a match that is never saved.

use leptos::prelude::*;

use super::pad::PadView;
use super::scorer::Scorer;
use super::shortcuts::ShortcutsDialog;
use crate::games::Format;
use crate::scorebook::Practice;
use crate::ui::components::TopBar;

#[component]
pub fn PracticePage(format: &'static Format) -> impl IntoView {
    let scorer = Scorer::practising(Practice::new(format));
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
