//! The menu of a match.

use leptos::prelude::*;

use super::fixture::BackToTheTable;
use super::scorer::use_scorer;
use super::tools::UndoAndRedo;
use crate::report::Icon;
use crate::ui::components::{Button, Link, Modal};
use crate::ui::exporting;
use crate::ui::printing;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_notices};

/// `has_undo` is for a view that has no Undo of its own.
#[component]
pub fn MenuDialog(has_undo: bool) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let notices = use_notices();
    let game = scorer.with_untracked(|scorebook| scorebook.setup().game());
    let printable = scorer.printable();
    view! {
        <Modal open=navigation.is_open(Dialog::Menu) title="Menu">
            <div class="stack tight">
                <BackToTheTable class="button item" />
                <Button class="item" icon=Icon::Hat label="Umpire’s powers" on_press=move || navigation.open(Dialog::Powers) />
                <Button class="item" icon=Icon::Share label="Share or hand over" on_press=move || navigation.open(Dialog::Share) />
                <Button
                    class="item"
                    icon=Icon::Download
                    label=format!("{} the match file", exporting::save_verb())
                    on_press=move || scorer.with_untracked(|scorebook| exporting::save_match(notices, scorebook))
                    attr:data-testid="export"
                />
                <Button class="item" icon=Icon::Print label="Print the sheet" on_press=move || printing::print(notices, printable) />
                <Link to=scorer.page(MatchView::Scoreboard) class="button item" icon=Icon::Screen>"Big scoreboard"</Link>
                <Link to=scorer.page(MatchView::Scoreboard) class="button item" icon=Icon::Screen attr:target="_blank">
                    "Scoreboard in a second window"
                </Link>
                <Link to=Page::Rules(game, Some(scorer.id())) class="button item" icon=Icon::Rules>"Rules"</Link>
                <Button class="item" icon=Icon::Keyboard label="Keyboard shortcuts" on_press=move || navigation.open(Dialog::Shortcuts) />
                {has_undo.then(|| view! { <div class="tools"><UndoAndRedo /></div> })}
            </div>
        </Modal>
    }
}
