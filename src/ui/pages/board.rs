//! An umpire's board: the results to hand in, and the fixtures to score.

use leptos::prelude::*;
use tiny_sort::stable;

use crate::competition::{BoardSlips, Slip};
use crate::document::Id;
use crate::engine::{Rules, Team};
use crate::file::code::{Code, CodeKind};
use crate::file::slips;
use crate::games::Game;
use crate::library::competitions::board;
use crate::library::matches;
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::{count, dotted, isolated};
use crate::scorebook::wording;
use crate::ui::components::{
    Button, Card, CodeLink, Empty, Figure, Foot, Frame, Group, List, Look, MenuItem, Modal, Row, SafariHelp, Surface,
    Width,
};
use crate::ui::forms::WhoIsFirst;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_notices, use_saves};
use crate::ui::transfer::ScanButton;

const NO_BOARD: &str = "This phone has no board in that competition. Scan the organiser’s code.";
const NO_FIXTURE: &str = "No fixture is waiting. When the organiser has more for this board, scan its new code.";

#[component]
pub fn BoardPage(competition: Id) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    // The match that the umpire has picked to play out of its turn.
    let picked = RwSignal::new(None);
    let board = Signal::derive(move || {
        saves.changed.track();
        saves.recovered.track();
        saves.read(|library| board::get(library, &competition))
    });
    let title =
        Signal::derive(move || board.get().map_or_else(|| "Your board".to_owned(), |board| isolated(&board.title)));
    let draw = move || match board.get() {
        Some(board) => view! { <Board board first_choice=picked.get() picked /> }.into_any(),
        None => view! { <Empty icon=Icon::Scan why=NO_BOARD /> }.into_any(),
    };
    let actions = move || {
        view! {
            <ScanButton look=Look::Icon label="Scan a new code" />
            <Show when=move || board.read().is_some()>
                <Button look=Look::Icon icon=Icon::Menu label="Menu" on_press=move || navigation.open(Dialog::Menu) />
            </Show>
        }
    };
    let notices = use_notices();
    let leave = move || {
        let Some(left) = board.get_untracked() else { return };
        saves.write(|library| board::leave(library, &left.competition));
        navigation.replace(&Page::Competitions);
        notices.offer("You have left the board.", "Undo", move || {
            saves.change(|library| board::keep(library, left.clone()))
        });
    };
    view! {
        <Frame title width=Width::Wide actions>
            {draw}
        </Frame>
        <Modal open=navigation.is_open(Dialog::Menu) title="Menu">
            <List>
                <MenuItem icon=Icon::Close label="Leave this board" note="Its matches stay on this phone" press=leave />
            </List>
        </Modal>
    }
}

/// A slip, with what its match has come to.
struct Line {
    slip: Slip,
    title: String,
    /// Empty until it has begun.
    standing: String,
    is_over: bool,
}

#[component]
fn Board(board: BoardSlips, first_choice: Option<Id>, picked: RwSignal<Option<Id>>) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let line = |slip: &Slip| {
        let begun =
            saves.read(|library| matches::that_counts(library, &slip.match_id)).filter(|begun| !begun.log().is_empty());
        Line {
            slip: slip.clone(),
            title: wording::versus([slip.names.home.as_str(), slip.names.away.as_str()]),
            standing: begun.as_ref().map(|begun| begun.report().standing()).unwrap_or_default(),
            is_over: begun.is_some_and(|begun| begun.state().result().outcome.is_some()),
        }
    };
    let (mut played, mut to_play): (Vec<Line>, Vec<Line>) = board.slips.iter().map(line).partition(|line| line.is_over);
    played.reverse();
    to_play.retain(|line| !line.slip.is_past || !line.standing.is_empty());
    stable::sort_by_key(&mut to_play, |line| first_choice.as_ref() != Some(&line.slip.match_id));
    let code = Code { kind: CodeKind::Board, packed: slips::pack_board(&board) };
    let is_untouched = played.is_empty() && to_play.iter().all(|line| line.standing.is_empty());
    let help = is_untouched
        .then(|| view! { <SafariHelp what="this board" link=format!("{}{code}", navigation.app_address()) /> });
    let hand_in = saves.read(|library| board::hand_in(library, &board));
    let game = board.format.game;
    let board = StoredValue::new(board);
    let first = RwSignal::new(Team::Home);
    let start = move |slip: &Slip| {
        let id = saves
            .write(|library| board::start_slip(library, &board.read_value(), slip, first.get_untracked(), time::now()));
        // The page is come back to where it was left, and the result's code will be at its top.
        window().scroll_to_with_x_and_y(0.0, 0.0);
        navigation.go(&Page::Match(id, MatchView::Pad));
    };
    let row = move |Line { slip, title, standing, .. }| {
        let is_begun = !standing.is_empty();
        // A later fixture has a toss of its own, so it first becomes the next.
        let press = move || match is_begun {
            true => start(&slip),
            false => {
                picked.set(Some(slip.match_id.clone()));
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        };
        view! {
            <Row note=standing press>
                <b>{title}</b>
            </Row>
        }
    };
    let listed = move |title: &'static str, lines: Vec<Line>| {
        (!lines.is_empty()).then(|| {
            view! {
                <Group title>
                    <List>{lines.into_iter().map(row).collect_view()}</List>
                </Group>
            }
        })
    };
    let next = (!to_play.is_empty()).then(|| to_play.remove(0));
    let foot = next.as_ref().map(|Line { slip, title, standing, .. }| {
        let (slip, label) = (slip.clone(), format!("{} {title}", if standing.is_empty() { "Start" } else { "Resume" }));
        view! {
            <Foot>
                <Button look=Look::Main label on_press=move || start(&slip) />
            </Foot>
        }
    });
    let next = match next {
        Some(next) => view! { <Next next first game leads=hand_in.scores.is_empty() /> }.into_any(),
        None => view! { <Empty icon=Icon::Upheld why=NO_FIXTURE /> }.into_any(),
    };
    let lead = match hand_in.scores.len() {
        0 => next,
        results => view! {
            <h2>{count(results as i32, "result")} " to show the organiser"</h2>
            <CodeLink
                kind=CodeKind::Results
                packed=Some(slips::pack_hand_in(&hand_in))
                label="Or send the organiser this link"
            >
                {next}
            </CodeLink>
        }
        .into_any(),
    };
    view! {
        <div class="spread">
            <div class="stack">{lead} {help}</div>
            <div class="stack">{listed("Later", to_play)} {listed("Played", played)}</div>
        </div>
        {foot}
    }
}

/// The fixture to score, with its toss unless it has begun. Beneath a code there is room only for the toss.
#[component]
fn Next(next: Line, first: RwSignal<Team>, game: &'static Game, leads: bool) -> impl IntoView {
    let Line { slip: Slip { names, occasion, .. }, title, standing, .. } = next;
    let toss = standing.is_empty().then(|| view! { <WhoIsFirst first game name=move |team| names[team].clone() /> });
    let card = leads.then(|| {
        view! {
            <Card surface=Surface::Board>
                <small>{dotted(if standing.is_empty() { "Next" } else { "In play" }, &isolated(&occasion))}</small>
                <Figure value=title whose=standing />
            </Card>
        }
    });
    (card, toss)
}
