//! What can be printed of a match: its sheet or, once it is over, one page for the fridge.

use leptos::html;
use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::report::Icon;
use crate::ui::components::{Button, Keepsake, Link, Look, Modal};
use crate::ui::route::{Dialog, MatchView};
use crate::ui::state::{use_navigation, use_notices};
use crate::ui::transfer::{exporting, printing};

/// What a Print button does. Until the match is over there is only the sheet, so nothing is asked.
pub fn use_print() -> impl Fn() + Copy {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let notices = use_notices();
    let printable = scorer.printable();
    move || match scorer.scoreboard.read_untracked().outcome {
        Some(_) => navigation.open(Dialog::Print),
        None => printing::print(notices, printable),
    }
}

#[component]
pub fn PrintDialog() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let notices = use_notices();
    let printable = scorer.printable();
    view! {
        <Modal open=navigation.is_open(Dialog::Print) title="Print">
            <div class="stack tight">
                <Link to=scorer.page(MatchView::Fridge) icon=Icon::Trophy label="One page for the fridge" />
                <Button

                    icon=Icon::Sheet
                    label="The full sheet"
                    on_press=move || printing::print(notices, printable)
                />
            </div>
        </Modal>
    }
}

#[component]
pub fn FridgeView() -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let holder = NodeRef::<html::Div>::new();
    view! {
        <main class="page">
            <div class="toolbar">
                <p class="card-title">"One page for the fridge"</p>
                <Button
                    look=Look::Primary
                    icon=Icon::Print
                    label="Print"
                    on_press=move || printing::print_shown(notices, holder, scorer.with_untracked(exporting::file_stem))
                />
            </div>
            <div node_ref=holder>
                <div class="fridge">{move || view! { <Keepsake story=scorer.story() /> }}</div>
            </div>
        </main>
    }
}
