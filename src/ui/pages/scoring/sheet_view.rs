//! The sheet of a match on a screen: the result, the people, and then the legs.

use leptos::prelude::*;

use super::decided::WhatDecidedIt;
use super::ending::UndoOrReopen;
use super::print::ShareAndPrint;
use super::scorer::use_scorer;
use super::tools::Redo;
use crate::report::sheet::Extent;
use crate::scorebook::story;
use crate::ui::components::{ChartView, Fold, FoldedSheet, Foot, PlayersFigures, StandingBoard};
use crate::ui::transfer::printing;

#[component]
pub fn SheetView() -> impl IntoView {
    let scorer = use_scorer();
    let sheet = scorer.sheet(Extent::Whole);
    let standing = Memo::new(move |_| scorer.with(|scorebook| story::standing(scorebook.replay(), "")));
    let charts = Memo::new(move |_| scorer.with(|scorebook| scorebook.report().charts()));
    let has_result = Memo::new(move |_| scorer.with(|scorebook| story::has_result(scorebook.replay())));
    let can_redo = Memo::new(move |_| scorer.with(|scorebook| scorebook.next_redo().is_some()));
    let sought = RwSignal::new(None);
    printing::print_instead_of_page(scorer.printable());
    if sheet.with_untracked(|sheet| sheet.unfinished && sheet.body.legs.len() > 2) {
        request_animation_frame(show_the_leg_in_play);
    }
    view! {
        <main class="page sheet-page" data-width="wide">
            {move || view! { <StandingBoard standing=standing.get() /> }}
            <PlayersFigures sheet />
            <Show when=move || !sheet.read().body.legs.is_empty()>
                <small>"To amend a delivery, tap its box."</small>
            </Show>
            <FoldedSheet sheet on_amend=scorer.amender() sought>
                <Show when=move || has_result.get()>
                    <Fold title="What decided it">
                        <WhatDecidedIt sought />
                    </Fold>
                </Show>
                <Show when=move || !charts.read().is_empty()>
                    <Fold title="Charts">
                        <div class="spread">
                            {move || charts.get().into_iter().map(|chart| view! { <ChartView chart /> }).collect_view()}
                        </div>
                    </Fold>
                </Show>
            </FoldedSheet>
            <Foot>
                <div class="next-steps" role="group" aria-label="What next">
                    <ShareAndPrint />
                    <Show when=move || can_redo.get()>
                        <Redo />
                    </Show>
                    <UndoOrReopen />
                </div>
            </Foot>
        </main>
    }
}

fn show_the_leg_in_play() {
    if let Ok(Some(leg)) = document().query_selector(".legs > :last-child") {
        leg.scroll_into_view();
    }
}
