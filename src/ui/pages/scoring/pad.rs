//! The view in which a match is scored.

use leptos::prelude::*;

use super::big_pad::{MoreDialog, UndoAndMore};
use super::clock::OutOfTime;
use super::coach::{AfterThePractice, Coach};
use super::prompt::{Prompt, Tips};
use super::result::AfterTheMatch;
use super::scorer::use_scorer;
use super::tools::{CoinToss, MenuKeys, ToolDialog, Tools};
use crate::report::sheet::Extent;
use crate::ui::components::{Banners, KeyRows, ScoreSheet, Scores, Sums, distinct};
use crate::ui::input::focus;
use crate::ui::input::listen::media_matches;

/// Beside the pad, or above it on an upright tablet. Keep in step with `style/pad-screens.css`.
const ROOM_FOR_THE_SHEET: &str = "(min-width: 52rem) and (min-height: 32rem), (orientation: portrait) and (min-width: 44rem) and (min-height: 58rem)";

/// The scoreboard over the pad and, where there is room, the latest leg's sheet.
#[component]
pub fn PadView() -> impl IntoView {
    let scorer = use_scorer();
    let has_room = media_matches(ROOM_FOR_THE_SHEET);
    let rows = Signal::derive(move || scorer.pad.read().rows.clone());
    let first_key =
        distinct(move || scorer.pad.read().rows.first().and_then(|row| row.keys.first()).map(|key| key.entry.clone()));
    let is_asking = distinct(move || scorer.pad.read().is_asking());
    let has_ended = distinct(move || scorer.scoreboard.read().outcome.is_some());
    // The result has the tools at its foot. They stay there under a finger that is undoing, until play goes on.
    let tools_are_low = Memo::new(move |were_low: Option<&bool>| {
        has_ended.get() || (were_low == Some(&true) && scorer.with(|scorebook| scorebook.next_redo().is_some()))
    });
    // When the focused key goes with its question, focus stays on the pad.
    Effect::watch(move || first_key.track(), |_, _, _| focus::keep_in_sight("pad"), false);
    let afterwards = move || match scorer.practice {
        Some(practice) => view! { <AfterThePractice format=practice.get_untracked().format /> }.into_any(),
        None => view! { <AfterTheMatch /> }.into_any(),
    };
    view! {
        <main class="table">
            <div
                class="console"
                class:at-break=move || scorer.scoreboard.read().sums.is_some()
                class:over=move || !is_asking.get()
                class:ended=has_ended
                class:tools-low=tools_are_low
            >
                <div class="board">
                    <Scores scoreboard=scorer.scoreboard on_amend=scorer.amender() is_brief=scorer.is_big />
                    <Sums scoreboard=scorer.scoreboard />
                </div>
                <div class="over-board">
                    <Banners />
                    <Coach />
                </div>
                <Show when=move || scorer.is_big.get() fallback=Tools>
                    <UndoAndMore />
                </Show>
                <Prompt />
                <OutOfTime />
                <div id="pad" class="pad" role="group" aria-label="Pad" tabindex="-1">
                    <Show when=move || is_asking.get() fallback=afterwards>
                        <Tips />
                        <KeyRows rows target=scorer.log() />
                        <MenuKeys items=|pad| &pad.groups />
                        <Show when=move || !scorer.is_big.get()>
                            <CoinToss />
                        </Show>
                    </Show>
                </div>
            </div>
            <Show when=move || has_room.get() && !scorer.is_big.get()>
                <section class="side-sheet" aria-label="The latest leg’s sheet" tabindex="0">
                    <ScoreSheet sheet=scorer.sheet(Extent::Latest) on_amend=scorer.amender() />
                </section>
            </Show>
            <ToolDialog />
            <MoreDialog />
        </main>
    }
}
