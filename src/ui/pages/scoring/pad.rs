//! The view in which a match is scored.

use leptos::prelude::*;

use super::clock::OutOfTime;
use super::fixture::{BackToTheTable, use_competition};
use super::scorer::use_scorer;
use super::solo_best::SoloBest;
use super::tools::{ToolDialogs, Tools};
use crate::report::Icon;
use crate::report::chart::ChartKind;
use crate::report::sheet::Extent;
use crate::ui::components::{
    Banners, Button, ChartView, Each, KeyRows, Link, ScoreSheet, Scores, Show, Sums, by_position,
};
use crate::ui::focus;
use crate::ui::listen::media_matches;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_saves};

/// Keep in step with `style/pad-screens.css`.
const ROOM_FOR_THE_SHEET: &str = "(min-width: 52rem) and (min-height: 32rem)";

/// With no more rows of keys than this, there is room for the question to wrap.
const FEW_ROWS: usize = 2;
/// More flags than this are set closer, and have the whole line.
const FEW_FLAGS: usize = 2;

/// The scoreboard over the pad and, where there is room, the latest leg's sheet beside them.
#[component]
pub fn PadView() -> impl IntoView {
    let scorer = use_scorer();
    let has_room = media_matches(ROOM_FOR_THE_SHEET);
    let rows = Memo::new(move |_| scorer.pad.read().rows.clone());
    // When the focused key goes with its question, focus stays on the pad.
    Effect::watch(move || rows.with(|_| ()), |_, _, _| queue_microtask(|| focus::if_lost("pad")), false);
    view! {
        <main class="table">
            <div class="console" class:at-break=move || scorer.board.read().sums.is_some()>
                <div class="board">
                    <Scores board=scorer.board on_amend=scorer.amender()>
                        <SoloBest />
                    </Scores>
                    <Sums board=scorer.board />
                </div>
                <div class="over-board">
                    <Banners />
                    <OutOfTime />
                </div>
                <Tools />
                <Prompt />
                <div id="pad" class="pad" role="group" aria-label="Pad" tabindex="-1">
                    <Show when=move || !rows.read().is_empty() fallback=AfterTheMatch>
                        <KeyRows rows target=scorer.log() />
                    </Show>
                </div>
            </div>
            <Show when=move || has_room.get()>
                <section class="side-sheet" aria-label="The latest leg’s sheet" tabindex="0">
                    <ScoreSheet sheet=scorer.sheet(Extent::Latest) on_amend=scorer.amender() />
                </section>
            </Show>
            <ToolDialogs />
        </main>
    }
}

/// What just happened and what is asked now. A screen reader hears it, with the score, after each tap.
#[component]
fn Prompt() -> impl IntoView {
    let scorer = use_scorer();
    let crowded = Memo::new(move |_| scorer.board.read().flags.len() > FEW_FLAGS);
    view! {
        <div class="prompt" class:roomy=move || { scorer.pad.read().rows.len() <= FEW_ROWS } role="status">
            <div class="news" class:crowded=move || crowded.get()>
                <span class="consequence" class:unseen=move || crowded.get()>{move || scorer.with(|scorebook| scorebook.replay().consequence())}</span>
                <Each of=scorer.board items=|board| &board.flags key=by_position let:flag>
                    <span class="flag">{flag}</span>
                </Each>
            </div>
            <span class="unseen">{move || scorer.board.read().spoken()}</span>
            <p class="question">{move || scorer.pad.read().question.clone()}</p>
        </div>
    }
}

#[component]
fn AfterTheMatch() -> impl IntoView {
    let (scorer, saves, navigation) = (use_scorer(), use_saves(), use_navigation());
    let chase = Memo::new(move |_| {
        scorer.with(|scorebook| scorebook.report().charts()).into_iter().rfind(|chart| chart.kind == ChartKind::Chase)
    });
    let rematch = move || {
        let id = saves.create_match(scorer.with_untracked(|scorebook| scorebook.setup().rematch()));
        navigation.go(&Page::Match(id, MatchView::Pad));
    };
    view! {
        <div class="afterwards">
            <div class="last-chase">{move || chase.get().map(|chart| view! { <ChartView chart /> })}</div>
            <Link to=scorer.page(MatchView::Sheet) class="button" icon=Icon::Sheet>"Score sheet"</Link>
            <Button icon=Icon::Share label="Share" on_press=move || navigation.open(Dialog::Share) />
            {match scorer.with_untracked(|scorebook| scorebook.fixture.is_some()) {
                _ if use_competition().is_found() => view! { <BackToTheTable class="button primary large" /> }.into_any(),
                true => view! { <Button class="primary large" icon=Icon::Share label="Send it back" on_press=move || navigation.open(Dialog::Share) /> }.into_any(),
                false => view! { <Button class="primary large" icon=Icon::Redo label="Rematch" on_press=rematch /> }.into_any(),
            }}
        </div>
    }
}
