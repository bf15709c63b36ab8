//! Tells everyone: a picture or a few lines for a group chat, the wall chart, the table for a spreadsheet, and the file.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::bulletin;
use crate::competition::reports::csv;
use crate::library::competitions;
use crate::platform::files;
use crate::report::Icon;
use crate::ui::components::{Button, Link, Look, Modal};
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::{use_navigation, use_notices, use_saves};
use crate::ui::transfer::exporting::{self, follow};
use crate::ui::transfer::printing;

/// Its buttons stay in the document, since two carry handles for tests.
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
        <Modal eager=true open title="Share">
            <div class="stack tight">
                <div class="actions">
                    <Button look=Look::Primary icon=Icon::Picture label="As a picture" on_press=picture />
                    <Button
                        icon=Icon::Share
                        label=format!("{} the text", exporting::share_verb("Copy"))
                        on_press=text
                    />
                </div>
                <Link
                    to=organiser.page(CompetitionView::WallChart)
                    icon=Icon::Print
                    label="Wall chart, filled or blank"
                />
                <Link
                    to=organiser.page(CompetitionView::Sheets)
                    icon=Icon::Sheet
                    label="Score sheets, with the teams’ names"
                />
                <Link to=organiser.page(CompetitionView::Certificates) icon=Icon::Trophy label="Certificates" />
                <Button

                    icon=Icon::Sheet
                    label=format!("{save} for a spreadsheet (CSV)")
                    on_press=spreadsheet
                    attr:data-testid="export-csv"
                />
                <Button

                    icon=Icon::Download
                    label=format!("{save} the competition file")
                    on_press=file
                    attr:data-testid="export"
                />
                <p class="recap">{move || open.get().then(|| bulletin::text(&standings.read()))}</p>
            </div>
        </Modal>
    }
}
