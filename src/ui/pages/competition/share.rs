//! Tells everyone: a picture or a few lines for a group chat, the wall chart, the table for a spreadsheet, and the file.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::csv;
use crate::platform::{files, time};
use crate::report::Icon;
use crate::ui::components::{Button, Link, Modal};
use crate::ui::exporting::{self, follow};
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::{use_navigation, use_notices, use_saves};

/// Its buttons stay in the document, since two carry handles for tests.
#[component]
pub fn ShareDialog() -> impl IntoView {
    let (organiser, notices, saves) = (use_organiser(), use_notices(), use_saves());
    let (standings, open) = (organiser.standings, use_navigation().is_open(Dialog::Share));
    let stem = move || organiser.with_book(exporting::competition_stem);
    let picture = move || {
        let standings = standings.read_untracked();
        let title = [standings.competition.name.clone(), standings.progress()];
        follow(notices, files::share_bulletin(&stem(), &title, &standings.bulletin(time::day)));
    };
    let text = move || follow(notices, files::share_text(&standings.read_untracked().bulletin_text(time::day)));
    let spreadsheet = move || follow(notices, files::save_csv(&stem(), &csv::table(&standings.read_untracked())));
    let file = move || {
        follow(
            notices,
            files::save(&stem(), &saves.read(|library| organiser.with_book(|book| library.export_competition(book)))),
        )
    };
    let save = exporting::save_verb();
    view! {
        <Modal open title="Share">
            <div class="stack tight">
                <div class="actions">
                    <Button class="primary" icon=Icon::Picture label="As a picture" on_press=picture />
                    <Button icon=Icon::Share label=format!("{} the text", exporting::share_verb("Copy")) on_press=text />
                </div>
                <Link to=organiser.page(CompetitionView::WallChart) class="button item" icon=Icon::Print>"Wall chart, filled or blank"</Link>
                <Button class="item" icon=Icon::Sheet label=format!("{save} for a spreadsheet (CSV)") on_press=spreadsheet attr:data-testid="export-csv" />
                <Button class="item" icon=Icon::Download label=format!("{save} the competition file") on_press=file attr:data-testid="export" />
                <p class="recap">{move || open.get().then(|| standings.read().bulletin_text(time::day))}</p>
            </div>
        </Modal>
    }
}
