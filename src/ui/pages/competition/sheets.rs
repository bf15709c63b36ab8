//! A score sheet for each fixture that is still to play, with its teams and its board, to fill in by pencil.

use leptos::html;
use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::SheetToPrint;
use crate::competition::reports::turns;
use crate::engine::Team;
use crate::library::competitions::fixtures;
use crate::report::Icon;
use crate::report::words::count;
use crate::scorebook::named_blank_sheet;
use crate::ui::components::{Button, Look, ScoreSheet, Select};
use crate::ui::state::use_notices;
use crate::ui::transfer::printing;

const ALL_PARTS: usize = usize::MAX;
/// More than this would keep a phone's Print waiting for minutes.
const MOST_SHEETS: usize = 80;

#[component]
pub fn SheetsView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let notices = use_notices();
    let holder = NodeRef::<html::Div>::new();
    let part = RwSignal::new(turns::next_part(&standings.read_untracked()).unwrap_or(ALL_PARTS));
    let options = Memo::new(move |_| {
        [vec![(ALL_PARTS, "All that are left".to_owned())], turns::parts(&standings.read())].concat()
    });
    let wanted = Memo::new(move |_| {
        turns::sheets_to_print(&standings.read(), Some(part.get()).filter(|&part| part != ALL_PARTS))
    });
    let sheet = move |SheetToPrint { fixture, place }| {
        let sheet = Memo::new(move |_| {
            organiser.with(|book, standings| {
                named_blank_sheet(
                    fixtures::setup(book, standings, fixture, Team::Home),
                    &standings.competition.name,
                    &place,
                )
            })
        });
        view! { <ScoreSheet sheet /> }
    };
    let note = move || match wanted.read().len() {
        0 => "No match there is waiting to be played.".to_owned(),
        all if all > MOST_SHEETS => {
            format!("These are the first {MOST_SHEETS} of {all}. Pick the others from the list.")
        }
        all => format!("{} to print.", count(all as i32, "sheet")),
    };
    let print = move || {
        organiser.note_play_begun(None);
        printing::print_shown(notices, holder, organiser.stem() + " sheets");
    };
    view! {
        <div class="toolbar">
            <Select label="Score sheets for" bare=true options value=part />
            <Button look=Look::Primary icon=Icon::Print label="Print" on_press=print />
        </div>
        <small class="screen-only" role="status">
            {note}
        </small>
        <div node_ref=holder class="named-sheets stack">
            {move || wanted.get().into_iter().take(MOST_SHEETS).map(sheet).collect_view()}
        </div>
    }
}
