//! The organiser's view of the room: what is on each board, and each umpire's code.

use leptos::prelude::*;

use super::organiser::use_organiser;
use super::paper_result::PaperResult;
use crate::competition::Change;
use crate::competition::reports::BoardLine;
use crate::competition::reports::league_table;
use crate::competition::reports::room;
use crate::file::code::CodeKind;
use crate::file::slips;
use crate::report::Icon;
use crate::report::words::count;
use crate::ui::components::{Button, CodeLink, Link, Look, Modal};
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::use_navigation;
use crate::ui::transfer::ScanButton;

/// A longer "Next" is set smaller on the projector.
const FITS_A_LINE: usize = 34;

#[component]
pub fn Boards() -> impl IntoView {
    let standings = use_organiser().standings;
    let lines = Memo::new(move |_| {
        let standings = standings.read();
        let queues = standings.boards();
        let is_over = queues.iter().all(|queue| queue.fixtures.is_empty());
        if is_over { Vec::new() } else { room::board_lines(&standings, &queues) }
    });
    let boards = move || lines.read().iter().map(|line| line.board).collect::<Vec<_>>();
    let disputes = move || {
        let standings = standings.read();
        let disputes = (0..standings.tables.len()).filter_map(|group| league_table::disputed_cut(&standings, group));
        disputes.map(|advice| view! { <p class="notice">{advice}</p> }).collect_view()
    };
    view! {
        {disputes}
        <div class="board-cards">
            <For each=boards key=|board| *board let:board>
                <BoardCard board lines />
            </For>
        </div>
        <Show when=move || !lines.read().is_empty()>
            <small>
                "Both scores can go in the first box, as 120-80 or 120.80. "
                "If the side with fewer runs won, tap the match below instead."
            </small>
        </Show>
        <BoardCodeDialog />
    }
}

/// The ways to tell the room who plays, and to hear back from it.
#[component]
pub fn RoomTools() -> impl IntoView {
    let organiser = use_organiser();
    view! {
        <div class="tiles room-tools">
            <ScanButton look=Look::Tile label="Scan results" />
            <Link
                to=organiser.page(CompetitionView::Screen)
                look=Look::Tile
                icon=Icon::Screen
                attr:target="_blank"
                label="Projector"
            />
            <Link
                to=organiser.page(CompetitionView::WallChart)
                look=Look::Tile
                icon=Icon::Print
                label="Order of play"
            />
            <Link to=organiser.page(CompetitionView::Sheets) look=Look::Tile icon=Icon::Sheet label="Score sheets" />
        </div>
    }
}

/// What is typed into it lasts for as long as its fixture is on, whatever happens on the other boards.
#[component]
fn BoardCard(board: usize, lines: Memo<Vec<BoardLine>>) -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let line = Memo::new(move |_| lines.read().iter().find(|line| line.board == board).cloned());
    let fixture = Memo::new(move |_| line.read().as_ref().and_then(|line| line.fixture));
    let early = move || {
        line.read().as_ref().filter(|line| line.fixture.is_none() && !line.is_closing)?;
        let standings = organiser.standings.read();
        let queues = standings.boards();
        let fixture = standings.could_start(&queues)?;
        let planned_on = queues.iter().position(|queue| queue.fixtures.contains(&fixture));
        let done = match planned_on.filter(|&own| own != board) {
            Some(other) => format!("It is on. Boards {} and {} need their codes again.", board + 1, other + 1),
            None => format!("It is on. Board {} needs its code again.", board + 1),
        };
        let start = move || organiser.change(&done, &Change::Call { fixture, board });
        let label = format!("Start {} here", standings.competition.title(fixture));
        Some(view! { <Button look=Look::Chip label on_press=start /> })
    };
    let closing = move || {
        line.read().as_ref().filter(|line| line.is_closing)?;
        let boards = organiser.standings.read().competition.plan.boards?;
        let clear = move || organiser.change("That board is closed.", &Change::Boards { boards, cleared: true });
        Some(view! { <Button look=Look::Chip label="Closing after this. Not started? Move it" on_press=clear /> })
    };
    view! {
        <section class="panel board-card" aria-label=format!("Board {}", board + 1)>
            {move || line.get().map(|line| view! { <BoardLines line /> })}
            <Button
                look=Look::Tile
                icon=Icon::Scan
                label=format!("Code {}", board + 1)
                on_press=move || navigation.open(Dialog::BoardCode(board))
            />
            {move || fixture.get().map(|fixture| view! { <PaperResult fixture /> })}
            {early}
            {closing}
        </section>
    }
}

#[component]
pub fn BoardLines(line: BoardLine) -> impl IntoView {
    let BoardLine { board, now, next, .. } = line;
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
    Effect::new(move || {
        if let Some(board) = board() {
            untrack(|| organiser.note_play_begun(Some(board)));
        }
    });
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
