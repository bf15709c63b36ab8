//! Sheets to print and fill in by pencil.

use leptos::prelude::*;

use crate::games::{Format, GAMES};
use crate::report::Icon;
use crate::scorebook::blank_sheet;
use crate::ui::components::{Button, Foot, Frame, Link, Look, ScoreSheet, Width};
use crate::ui::route::Page;
use crate::ui::state::use_notices;
use crate::ui::transfer::printing::{self, Paper};

/// The blank sheet of one format, and the way to the others.
#[component]
pub fn BlankPage(format: &'static Format) -> impl IntoView {
    let notices = use_notices();
    let printable =
        Callback::new(move |()| (Paper::Sheet(blank_sheet(format)), format!("Blank {} sheet", format.name)));
    let chip = |format: &'static Format| {
        view! { <Link to=Page::Blank(format) look=Look::Chip label={format.name} /> }
    };
    view! {
        <Frame title="Blank sheets" width=Width::Wide>
            <nav class="chips screen-only" aria-label="Formats">
                {GAMES.iter().flat_map(|game| game.formats).map(chip).collect_view()}
            </nav>
            <ScoreSheet sheet=Memo::new(move |_| blank_sheet(format)) />
            <Foot>
                <Button
                    look=Look::Main
                    icon=Icon::Print
                    label="Print"
                    on_press=move || printing::print(notices, printable)
                />
            </Foot>
        </Frame>
    }
}
