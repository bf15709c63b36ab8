//! One board, or one fixture of the round, with the two ways to get its result: scoring it here, and from paper.

use leptos::html;
use leptos::prelude::*;

use super::fixture_card::FixtureCard;
use super::organiser::use_organiser;
use super::paper_result::PaperResult;
use super::typing::use_typing;
use crate::competition::Fixture;
use crate::competition::reports::now::{Offer, Tile};
use crate::engine::PerTeam;
use crate::library::matches;
use crate::report::Icon;
use crate::ui::components::{Button, Face, Link, Look};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_saves};

#[component]
pub fn BoardCard(
    tile: Tile,
    /// The boards whose umpires have codes that are out of date.
    stale_codes: RwSignal<Vec<usize>>,
) -> impl IntoView {
    let organiser = use_organiser();
    let Tile { board, label, title, card, is_due, in_play, has_code, next, offer } = tile;
    let section = NodeRef::<html::Section>::new();
    let disc = board.map(|board| Face::Numbered(board + 1).small());
    let code = board.filter(|_| has_code).map(|board| view! { <CodeButton board stale_codes /> });
    let offer = offer.map(|Offer { label, done, change, new_codes }| {
        let take = move || {
            organiser.change(done, &change);
            stale_codes.write().extend(&new_codes);
        };
        view! { <Button label on_press=take /> }
    });
    let here = in_play
        .and_then(|id| use_saves().read(|library| matches::that_counts(library, &id)))
        .map(|scorebook| Page::Match(scorebook.header.id, MatchView::Pad));
    let sides = match card {
        None => view! { <b class="fixture">"Free"</b> }.into_any(),
        Some(card) => match card.fixture.filter(|_| is_due) {
            None => view! { <FixtureCard card /> }.into_any(),
            Some(fixture) => {
                let typing = use_typing(Dialog::Fixture(fixture));
                let typed = typing.field("runs", None::<PerTeam<String>>);
                let is_typing = Memo::new(move |_| typed.read().is_some());
                let is_asked_for = StoredValue::new(false);
                let is_level = card.score.outcome.is_some();
                let open = move || {
                    is_asked_for.set_value(true);
                    typed.set(Some(PerTeam::default()));
                };
                let keep_focus = move || _ = section.get_untracked().map(|section| section.focus());
                (move || match is_typing.get() {
                    true => view! { <PaperResult fixture typing typed takes_focus=is_asked_for.get_value() on_leave=keep_focus /> }.into_any(),
                    false => view! {
                        <FixtureCard card=card.clone() />
                        <Ways fixture is_level here=here.clone() on_result=open />
                    }
                    .into_any(),
                })
                .into_any()
            }
        },
    };
    view! {
        <section class="board-card" aria-label=label tabindex="-1" node_ref=section>
            {(!title.is_empty()).then(|| view! { <h3 class="unseen">{title}</h3> })}
            {disc}
            {sides}
            {(has_code || !next.is_empty())
                .then(|| {
                    view! {
                        <footer>
                            <small>{next}</small>
                            {code}
                        </footer>
                    }
                })}
            {offer}
        </section>
    }
}

/// `here` is its match, if that has been begun on this device. A knock-out that `is_level` needs a winner, not runs.
#[component]
fn Ways(fixture: Fixture, is_level: bool, here: Option<Page>, #[prop(into)] on_result: Callback<()>) -> impl IntoView {
    let navigation = use_navigation();
    let result = move || if is_level { navigation.open(Dialog::Result(fixture)) } else { on_result.run(()) };
    let score = move || navigation.open(Dialog::Fixture(fixture));
    view! {
        <div class="chips">
            <Button look=Look::Quiet label=if is_level { "Rule on it" } else { "Result" } on_press=result />
            {match here {
                Some(to) => view! { <Link to look=Look::Primary label="Resume" /> }.into_any(),
                None => view! { <Button label=if is_level { "Replay" } else { "Score" } on_press=score /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn CodeButton(board: usize, stale_codes: RwSignal<Vec<usize>>) -> impl IntoView {
    let navigation = use_navigation();
    let is_stale = Memo::new(move |_| stale_codes.read().contains(&board));
    let show = move || {
        stale_codes.write().retain(|&stale| stale != board);
        navigation.open(Dialog::BoardCode(board));
    };
    move || {
        let (look, label) = if is_stale.get() { (Look::Primary, "New code") } else { (Look::Quiet, "Code") };
        view! { <Button look icon=Icon::Scan label on_press=show attr:aria-label=format!("{label} for board {}", board + 1) /> }
    }
}
