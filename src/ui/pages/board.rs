//! An umpire's board: the results to hand in, and the fixtures to score.

use leptos::prelude::*;

use crate::competition::{BoardSlips, Slip};
use crate::document::Id;
use crate::engine::{Rules, Team};
use crate::file::code::{Code, CodeKind};
use crate::file::slips;
use crate::library::competitions::board;
use crate::library::matches;
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::{count, dotted, isolated};
use crate::scorebook::wording;
use crate::ui::components::{Button, CodeLink, Frame, Look, SafariHelp};
use crate::ui::forms::WhoIsFirst;
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{use_navigation, use_notices, use_saves};
use crate::ui::transfer::ScanButton;

#[component]
pub fn BoardPage(competition: Id) -> impl IntoView {
    let saves = use_saves();
    // The match that the umpire has picked to play out of its turn.
    let picked = RwSignal::new(None);
    let draw = move || {
        picked.track();
        saves.changed.track();
        saves.recovered.track();
        match saves.read(|library| board::get(library, &competition)) {
            Some(board) => view! { <Board board picked /> }.into_any(),
            None => {
                view! { <p class="empty">"This phone has no board in that competition. Scan the organiser’s code."</p> }
                    .into_any()
            }
        }
    };
    view! { <Frame title="Your board">{draw} <ScanButton label="Scan a new code" /></Frame> }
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
fn Board(board: BoardSlips, picked: RwSignal<Option<Id>>) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let notices = use_notices();
    let line = |slip: &Slip| {
        let begun =
            saves.read(|library| matches::that_counts(library, &slip.match_id)).filter(|own| !own.log().is_empty());
        Line {
            slip: slip.clone(),
            title: wording::versus([slip.names.home.as_str(), slip.names.away.as_str()]),
            standing: begun.as_ref().map(|own| own.report().standing()).unwrap_or_default(),
            is_over: begun.is_some_and(|own| own.state().result().outcome.is_some()),
        }
    };
    let (played, mut to_play): (Vec<Line>, Vec<Line>) = board.slips.iter().map(line).partition(|line| line.is_over);
    to_play.retain(|line| !line.slip.is_past || !line.standing.is_empty());
    to_play.sort_by_key(|line| picked.read_untracked().as_ref() != Some(&line.slip.match_id));
    let code = Code { kind: CodeKind::Board, packed: slips::pack_board(&board) };
    let is_untouched = played.is_empty() && to_play.iter().all(|line| line.standing.is_empty());
    let help = is_untouched
        .then(|| view! { <SafariHelp what="this board" link=format!("{}{code}", navigation.app_address()) /> });
    let hand_in = saves.read(|library| board::hand_in(library, &board));
    let heading = isolated(&board.title);
    let game = board.format.game;
    let board = StoredValue::new(board);
    let first = RwSignal::new(Team::Home);
    let button = move |Line { slip, title, standing, .. }, look: Look, verb: &str| {
        let start = move || {
            let id = saves.write(|library| {
                board::start_slip(library, &board.read_value(), &slip, first.get_untracked(), time::now())
            });
            navigation.go(&Page::Match(id, MatchView::Pad));
        };
        view! { <Button look label=dotted(&format!("{verb}{title}"), &standing) on_press=start /> }
    };
    // A later fixture has a toss of its own, so it first becomes the next.
    let other = move |line: Line| {
        if !line.standing.is_empty() {
            return button(line, Look::Plain, "").into_any();
        }
        let pick = move || {
            picked.set(Some(line.slip.match_id.clone()));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        view! { <Button label=line.title on_press=pick /> }.into_any()
    };
    let mut to_play = to_play.into_iter();
    let next = match to_play.next() {
        Some(next) if next.standing.is_empty() => {
            let names = next.slip.names.clone();
            let occasion = isolated(&next.slip.occasion);
            view! {
                {button(next, Look::Primary, "Start ")}
                <small>{occasion}</small>
                <WhoIsFirst first game name=move |team| names[team].clone() />
            }
            .into_any()
        }
        Some(next) => button(next, Look::Primary, "Resume ").into_any(),
        None => {
            let advice = "No fixture is waiting. When the organiser has more for this board, scan its new code.";
            view! { <p class="notice">{advice}</p> }.into_any()
        }
    };
    let leave = move || {
        let left = board.get_value();
        saves.write(|library| board::leave(library, &left.competition));
        navigation.replace(&Page::Start);
        notices.offer("You have left the board.", "Undo", move || {
            saves.change(|library| board::keep(library, left.clone()))
        });
    };
    view! {
        <div class="stack tight umpires-board">
            <h2>{heading}</h2>
            {match hand_in.scores.len() {
                0 => next,
                results => {
                    view! {
                        <p>"Show the organiser this code, for " {count(results as i32, "result")} "."</p>
                        <CodeLink
                            kind=CodeKind::Results
                            packed=Some(slips::pack_hand_in(&hand_in))
                            label="Or send the organiser this link"
                        >
                            {next}
                        </CodeLink>
                    }
                        .into_any()
                }
            }}
            {help}
            {to_play.chain(played.into_iter().rev()).map(other).collect_view()}
            <Button icon=Icon::Close label="Leave this board, and keep its matches" on_press=leave />
        </div>
    }
}
