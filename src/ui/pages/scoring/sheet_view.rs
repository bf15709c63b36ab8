//! The whole sheet of a match, with its charts.

use leptos::prelude::*;

use super::scorer::use_scorer;
use super::tools::UndoAndRedo;
use crate::report::Icon;
use crate::report::sheet::Extent;
use crate::ui::components::{Button, ChartView, Each, ScoreSheet, by_position};
use crate::ui::printing;
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices};

#[component]
pub fn SheetView() -> impl IntoView {
    let (scorer, navigation, notices) = (use_scorer(), use_navigation(), use_notices());
    let charts = Memo::new(move |_| scorer.with(|scorebook| scorebook.report().charts()));
    let printable = scorer.printable();
    view! {
        <main class="page wide">
            <div class="toolbar">
                <div class="tools"><UndoAndRedo /></div>
                <div class="actions">
                    <Button icon=Icon::Share label="Share" on_press=move || navigation.open(Dialog::Share) />
                    <Button class="primary" icon=Icon::Print label="Print" on_press=move || printing::print(notices, printable) />
                </div>
                <p class="card-note">"Tap a box to amend it."</p>
            </div>
            <ScoreSheet sheet=scorer.sheet(Extent::Whole) on_amend=scorer.amender() />
            <div class="charts">
                <Each of=charts items=Vec::as_slice key=by_position let:chart>{move || view! { <ChartView chart=chart.get() /> }}</Each>
            </div>
        </main>
    }
}
