//! Every league, cup and club on this device, and each board that this phone umpires.

use leptos::prelude::*;

use super::saved::{DeleteSome, Deleting, Saved, SavedList};
use crate::competition::{BoardSlips, CompetitionBook};
use crate::library::Kind;
use crate::library::competitions::board;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Empty, Frame, Link, List, Look, MenuItem, Width};
use crate::ui::route::Page;
use crate::ui::state::{use_index, use_saves};
use crate::ui::transfer::ScanButton;

const WHAT_THEY_ARE: &str = "Give it the names, and it makes the fixtures, keeps the table and finds the champion.";

#[component]
pub fn CompetitionsPage() -> impl IntoView {
    let saves = use_saves();
    let index = use_index::<CompetitionBook>();
    let deleting = Deleting::provide();
    let rows = Memo::new(move |_| {
        let index = index.read();
        deleting.among(Saved::each(Kind::Competition, &index, &index.damaged_first()))
    });
    let board = |BoardSlips { competition, title, .. }| {
        view! { <MenuItem icon=Icon::Hat label=isolated(&title) note="You are its umpire" press=Page::Board(competition) /> }
    };
    let boards = move || {
        saves.changed.track();
        saves.read(board::all).into_iter().map(board).collect_view()
    };
    let actions = move || view! { <DeleteSome deleting attr:hidden=move || rows.read().is_empty() /> };
    view! {
        <Frame title="Competitions" width=Width::Wide actions>
            <div class="spread">
                <div class="stack">
                    <List label="Your boards">{boards}</List>
                    <SavedList label="Competitions" saves=rows />
                    <Show when=move || rows.read().is_empty()>
                        <Empty icon=Icon::Trophy why=WHAT_THEY_ARE />
                    </Show>
                </div>
                <div class="stack">
                    <Link
                        to=Page::NewCompetition(None)
                        look=Look::Main
                        icon=Icon::Plus
                        label="Run a league, a cup or a club"
                    />
                    <ScanButton label="Scan an organiser’s code" />
                </div>
            </div>
        </Frame>
    }
}
