//! The organiser's view of the room: what is on each board, and each umpire's code.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::Change;
use crate::competition::reports::BoardLine;
use crate::file::code::CodeKind;
use crate::file::slips;
use crate::report::Icon;
use crate::report::words::count;
use crate::ui::components::{Button, CodeLink, Link, Modal};
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::use_navigation;
use crate::ui::transfer::ScanButton;

/// A longer "Next" is set smaller on the projector.
const FITS_A_LINE: usize = 34;

#[component]
pub fn Boards() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let cards = move || {
        let standings = organiser.standings.read();
        let queues = standings.boards();
        let ready = standings.could_start(&queues);
        let card = |line: BoardLine| {
            let board = line.board;
            let early = ready.filter(|_| line.now.is_empty()).map(|fixture| {
                let planned_on = queues.iter().position(|queue| queue.fixtures.contains(&fixture));
                let done = match planned_on.filter(|&own| own != board) {
                    Some(other) => format!("It is on. Boards {} and {} need their codes again.", board + 1, other + 1),
                    None => format!("It is on. Board {} needs its code again.", board + 1),
                };
                let start = move || organiser.change(&done, &Change::Call { fixture, board });
                let label = format!("Start {} here", standings.competition.title(fixture));
                view! { <Button class="chip" label on_press=start /> }
            });
            view! {
                <div class="panel board-card">
                    <BoardLines line />
                    <Button
                        class="tile"
                        icon=Icon::Scan
                        label=format!("Code {}", board + 1)
                        on_press=move || navigation.open(Dialog::BoardCode(board))
                    />
                    {early}
                </div>
            }
        };
        let is_over = queues.iter().all(|queue| queue.fixtures.is_empty());
        standings.board_lines(&queues).into_iter().filter(|_| !is_over).map(card).collect_view()
    };
    let disputes = move || {
        let standings = organiser.standings.read();
        let disputes = (0..standings.tables.len()).filter_map(|group| standings.disputed_cut(group));
        disputes.map(|advice| view! { <p class="notice">{advice}</p> }).collect_view()
    };
    view! {
        <div class="tiles">
            <ScanButton class="tile" label="Scan results" />
            <Link to=organiser.page(CompetitionView::Screen) class="button tile" icon=Icon::Screen attr:target="_blank">
                "Projector"
            </Link>
            <Link to=organiser.page(CompetitionView::WallChart) class="button tile" icon=Icon::Print>
                "Order of play"
            </Link>
        </div>
        {disputes}
        <div class="board-cards">{cards}</div>
        <BoardCodeDialog />
    }
}

#[component]
pub fn BoardLines(line: BoardLine) -> impl IntoView {
    let BoardLine { board, now, next } = line;
    let is_long = next.chars().count() > FITS_A_LINE;
    let now = if now.is_empty() { "Free".to_owned() } else { now };
    view! {
        <div class="board-lines">
            <span class="board-number">
                <span class="unseen">"Board "</span>
                {(board + 1).to_string()}
            </span>
            <p class="now">{now}</p>
            <p class="card-note" class:long=is_long>
                {(!next.is_empty()).then(|| format!("Next: {next}"))}
            </p>
        </div>
    }
}

#[component]
fn BoardCodeDialog() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let board = move || if let Some(Dialog::BoardCode(board)) = navigation.dialog.get() { Some(board) } else { None };
    let code = move || {
        let board = board()?;
        let own = organiser.with(|book, standings| book.slips(standings, board));
        let purpose = match own.slips.len() {
            0 => "No fixture is waiting on this board.".to_owned(),
            waiting => format!("Its umpire scans this once, for {}.", count(waiting as i32, "fixture")),
        };
        Some(view! {
            <p>{purpose}</p>
            <CodeLink kind=CodeKind::Board packed=Some(slips::pack_board(&own)) label="Or send the umpire this link" />
        })
    };
    let title = Signal::derive(move || format!("Board {}", board().unwrap_or(0) + 1));
    view! {
        <Modal open=Memo::new(move |_| board().is_some()) title>
            <div class="stack tight">{code}</div>
        </Modal>
    }
}
