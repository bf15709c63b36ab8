//! Tells everyone: a picture or a few lines for a group chat, pages to print, the table for a spreadsheet, and the file.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::{bulletin, csv};
use crate::library::competitions;
use crate::platform::files;
use crate::report::Icon;
use crate::ui::components::{Button, List, Look, MenuItem, Modal, Row};
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::{use_navigation, use_notices, use_saves};
use crate::ui::transfer::exporting::{self, follow};
use crate::ui::transfer::printing;

/// The two files are always in the document, since programs look for their handles.
#[component]
pub fn ShareDialog() -> impl IntoView {
    let organiser = use_organiser();
    let notices = use_notices();
    let saves = use_saves();
    let standings = organiser.standings;
    let open = use_navigation().is_open(Dialog::Share);
    let picture =
        move || printing::share_picture(notices, organiser.stem(), bulletin::picture(&standings.read_untracked()));
    let text = move || follow(notices, files::share_text(&bulletin::text(&standings.read_untracked())));
    let spreadsheet =
        move || follow(notices, files::save_csv(&organiser.stem(), &csv::table(&standings.read_untracked())));
    let file = move || {
        let text = saves.read(|library| organiser.with(|book, _| competitions::export(library, book)));
        follow(notices, files::save(&organiser.stem(), &text));
    };
    let save = exporting::save_verb();
    view! {
        <Modal eager=true open title="Share and print">
            <Show when=move || open.get()>
                <div class="actions">
                    <Button look=Look::Primary icon=Icon::Picture label="As a picture" on_press=picture />
                    <Button
                        icon=Icon::Share
                        label=format!("{} the text", exporting::share_verb("Copy"))
                        on_press=text
                    />
                </div>
                <List>
                    <PaperItems />
                    <MenuItem
                        icon=Icon::Trophy
                        label="Certificates"
                        press=organiser.page(CompetitionView::Certificates)
                    />
                </List>
            </Show>
            <List>
                <Row icon=Icon::Podium press=spreadsheet handle="export-csv">
                    <b>{save} " for a spreadsheet (CSV)"</b>
                </Row>
                <Row icon=Icon::Download press=file handle="export">
                    <b>{save} " the competition file"</b>
                </Row>
            </List>
        </Modal>
    }
}

/// What is printed before play.
#[component]
pub fn PaperItems() -> impl IntoView {
    let organiser = use_organiser();
    view! {
        <MenuItem
            icon=Icon::Print
            label="Wall chart"
            note="The order of play, filled or blank"
            press=organiser.page(CompetitionView::WallChart)
        />
        <MenuItem
            icon=Icon::Sheet
            label="Score sheets"
            note="With the names on"
            press=organiser.page(CompetitionView::Sheets)
        />
    }
}
