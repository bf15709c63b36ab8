//! A practice leg: the real pad with a coach, on a match that is never saved.

use leptos::prelude::*;

use super::PadDialogs;
use super::coach::Coach;
use super::pad::PadView;
use super::scorer::Scorer;
use crate::games::Format;
use crate::scorebook::Practice;
use crate::ui::components::{Surface, TopBar, Width};

#[component]
pub fn PracticePage(format: &'static Format) -> impl IntoView {
    let scorer = Scorer::practising(Practice::new(format));
    provide_context(scorer);
    view! {
        <div class="match on-pad" class:big-pad=scorer.is_big>
            <TopBar title="Practice" hides_title=true width=Width::Full surface=Surface::Board>
                <Coach />
            </TopBar>
            <PadView />
            <PadDialogs />
        </div>
    }
}
