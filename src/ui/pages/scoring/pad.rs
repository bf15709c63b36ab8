//! The view in which a match is scored.

use leptos::prelude::*;

use super::big_pad::UndoAndMore;
use super::clock::OutOfTime;
use super::coach::AfterThePractice;
use super::ending::use_ending;
use super::interval::{IntervalHead, IntervalSums};
use super::prompt::Question;
use super::result::AfterTheMatch;
use super::scorer::use_scorer;
use super::tools::{CoinToss, MenuKeys, Tools};
use crate::games::Row;
use crate::platform::device;
use crate::report::news::Mood;
use crate::report::pad::RowShape;
use crate::report::sheet::Extent;
use crate::ui::components::{Banners, Deliveries, Figures, KeyRows, LiveSheet, NewsStrip, Scores, distinct};
use crate::ui::input::focus;
use crate::ui::input::listen::media_matches;

/// The styles learn of this from the class `with-sheet`.
const ROOM_FOR_THE_SHEET: &str = "(min-width: 44rem) and (min-height: 36rem)";

/// The pad or, once the match is over, its result.
#[component]
pub fn PadView() -> impl IntoView {
    let scorer = use_scorer();
    let has_ended = Memo::new(move |_| scorer.scoreboard.read().outcome.is_some() && scorer.practice.is_none());
    let has_shown_result = Memo::new(move |had: Option<&bool>| has_ended.get() || had == Some(&true));
    let event = distinct(move || scorer.scoreboard.read().event());
    Effect::watch(move || event.get(), |event, _, _| _ = event.map(|_| device::cheer()), false);
    move || {
        let was_reopened = has_shown_result.get_untracked();
        if !has_ended.get() {
            return view! { <Console tools_are_low=was_reopened /> }.into_any();
        }
        let was_close =
            use_ending().was_watched.get_value() && scorer.scoreboard.read_untracked().news.mood == Mood::LastBall;
        view! {
            <Banners />
            {was_close
                .then(|| {
                    view! {
                        <aside class="finish" aria-label="The finish" data-surface="board">
                            <NewsStrip scoreboard=scorer.scoreboard />
                        </aside>
                    }
                })}
            <AfterTheMatch />
        }
        .into_any()
    }
}

/// The scoreboard, the question, the tools and the keys. Each has a place that no question changes.
#[component]
fn Console(
    /// The tools are at the foot, where the result had Undo, so that a finger which repeats it finds it again.
    tools_are_low: bool,
) -> impl IntoView {
    let scorer = use_scorer();
    let has_room = media_matches(ROOM_FOR_THE_SHEET);
    let with_sheet = Memo::new(move |_| has_room.get() && !scorer.is_big.get());
    let interval = distinct(move || scorer.scoreboard.read().interval.clone());
    let has_gone_on = RwSignal::new(false);
    Effect::watch(move || interval.track(), move |_, _, _| has_gone_on.set(false), false);
    let at_break = Memo::new(move |_| interval.read().is_some() && !has_gone_on.get());
    // The big pad has options in sight only when they are the question.
    let rows = move |are_options: bool| {
        let is_wanted = |row: &&Row| (row.shape == RowShape::Options && !scorer.is_big.get()) == are_options;
        scorer.pad.read().rows.iter().filter(is_wanted).cloned().collect::<Vec<_>>()
    };
    let options = distinct(move || rows(true));
    let answers = distinct(move || if at_break.get() { Vec::new() } else { rows(false) });
    let first_key = distinct(move || Some(answers.read().first()?.keys.first()?.entry.clone()));
    // When the focused key goes with its question, focus stays on the pad.
    Effect::watch(move || first_key.track(), |_, _, _| focus::keep_in_sight("pad"), false);
    let is_asking = distinct(move || scorer.pad.read().is_asking());
    let question_is_alone =
        distinct(move || options.read().is_empty() && scorer.pad.read().coin.is_none() && !scorer.is_big.get());
    let after_the_practice = move || {
        let practice = scorer.practice.filter(|_| !is_asking.get())?;
        Some(view! { <AfterThePractice format=practice.get_untracked().format /> })
    };
    view! {
        <main class="console" class:with-sheet=with_sheet class:tools-low=tools_are_low class:at-break=at_break>
            <Board at_break />
            {move || interval.get().filter(|_| at_break.get()).map(|interval| view! { <IntervalHead interval /> })}
            <div class="asking" class:alone=question_is_alone hidden=move || at_break.get() || !is_asking.get()>
                <Question />
                <Show when=move || !at_break.get()>
                    <KeyRows rows=options target=scorer.log() />
                </Show>
                <Show when=move || !scorer.is_big.get()>
                    <CoinToss />
                </Show>
            </div>
            <div class="pad-tools" data-width="wide" hidden=move || !is_asking.get()>
                <Show when=move || scorer.is_big.get() fallback=Tools>
                    <UndoAndMore />
                </Show>
            </div>
            <div
                id="pad"
                class="keypad"
                class:practised=move || !is_asking.get()
                role="group"
                aria-label="Pad"
                tabindex="-1"
            >
                {move || {
                    let interval = interval.get().filter(|_| at_break.get())?;
                    Some(view! { <IntervalSums interval options go_on=move || has_gone_on.set(true) /> })
                }}
                <Show when=move || !at_break.get() && scorer.is_big.get()>
                    <div class="key-row" data-shape="line">
                        <MenuKeys items=|pad| &pad.groups />
                    </div>
                </Show>
                <KeyRows rows=answers target=scorer.log() />
                {after_the_practice}
            </div>
            <Show when=move || with_sheet.get()>
                <section class="side-sheet" aria-label="The latest leg’s sheet" tabindex="0">
                    <LiveSheet sheet=scorer.sheet(Extent::Latest) on_amend=scorer.amender() />
                </section>
            </Show>
        </main>
    }
}

/// A banner or the question of time takes its room from the deliveries' boxes, so that no key moves.
#[component]
fn Board(at_break: Memo<bool>) -> impl IntoView {
    let scorer = use_scorer();
    let scoreboard = scorer.scoreboard;
    let tie_break =
        distinct(move || scoreboard.with(|board| board.sums.clone().filter(|_| board.deliveries.is_empty())));
    view! {
        <section class="board" aria-label="Scoreboard" data-surface="board" hidden=at_break>
            <Show when=move || !at_break.get()>
                <Banners />
            </Show>
            <Scores scoreboard attr:hidden=move || tie_break.read().is_some() />
            <NewsStrip scoreboard />
            <Deliveries scoreboard on_amend=scorer.amender() />
            {move || tie_break.get().map(|table| view! { <Figures table /> })}
            <OutOfTime />
        </section>
    }
}
