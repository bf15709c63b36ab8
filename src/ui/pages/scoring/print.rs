//! What can be printed of a match: its sheet or, once it is over, a poster for the fridge.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::report::Icon;
use crate::ui::components::{Button, Foot, List, Look, MenuItem, Modal, Poster};
use crate::ui::route::{Dialog, MatchView};
use crate::ui::state::{use_navigation, use_notices};
use crate::ui::transfer::exporting::file_stem;
use crate::ui::transfer::printing::{self, Paper};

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
pub fn ShareAndPrint() -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <Button look=Look::Tile icon=Icon::Share label="Share" on_press=move || navigation.open(Dialog::Share) />
        <Button look=Look::Tile icon=Icon::Print label="Print" on_press=use_print() />
    }
}

#[component]
pub fn PrintDialog() -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let printable = scorer.printable();
    let navigation = use_navigation();
    // The poster's page would print the poster, so its sheet is a page away.
    let print_sheet = move || match navigation.page.get_untracked() == scorer.page(MatchView::Fridge) {
        true => navigation.go(&scorer.page(MatchView::Sheet)),
        false => printing::print(notices, printable),
    };
    view! {
        <Modal open=navigation.is_open(Dialog::Print) title="Print">
            <List>
                <MenuItem
                    icon=Icon::Trophy
                    label="A poster for the fridge"
                    note="One page, with everyone on it"
                    press=scorer.page(MatchView::Fridge)
                />
                <MenuItem
                    icon=Icon::Sheet
                    label="The full sheet"
                    note="Every delivery, with lines to sign"
                    press=print_sheet
                />
            </List>
        </Modal>
    }
}

#[component]
pub fn FridgeView() -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let printable = Callback::new(move |()| untrack(|| (Paper::Poster(scorer.story()), scorer.with(file_stem))));
    printing::print_instead_of_page(printable);
    view! {
        <main class="page">
            {move || view! { <Poster story=scorer.story() /> }} <Foot>
                <Button
                    look=Look::Main
                    icon=Icon::Print
                    label="Print"
                    on_press=move || printing::print(notices, printable)
                />
            </Foot>
        </main>
    }
}
