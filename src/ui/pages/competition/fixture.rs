//! Everything that can be done about one fixture.

use leptos::prelude::*;

use super::fixture_card::FixtureCard;
use super::organiser::use_organiser;
use super::result_form::ResultForm;
use crate::competition::commands;
use crate::competition::reports::FixtureChoices;
use crate::competition::reports::choices;
use crate::competition::{Change, Day, Fixture};
use crate::document::Id;
use crate::engine::Team;
use crate::library::competitions::fixtures::{self, Candidate};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::dotted;
use crate::ui::components::{Button, DateField, Form, Link, Look, Modal};
use crate::ui::forms::WhoIsFirst;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_match_index, use_navigation, use_saves};

/// What the dialog is asking.
#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Choices,
    Replay,
    Result,
    Postpone,
    Scored,
}

#[component]
pub fn FixtureDialog() -> impl IntoView {
    let standings = use_organiser().standings;
    let navigation = use_navigation();
    let fixture = Memo::new(move |_| match navigation.dialog.get() {
        Some(Dialog::Fixture(fixture)) => choices::of_fixture(&standings.read(), fixture).map(|_| fixture),
        _ => None,
    });
    let title = move || fixture.get().map(|fixture| standings.read().competition.title(fixture)).unwrap_or_default();
    view! {
        <Modal open=Memo::new(move |_| fixture.read().is_some()) title=Signal::derive(title)>
            <div class="stack tight">{move || fixture.get().map(|fixture| view! { <FixtureForms fixture /> })}</div>
        </Modal>
    }
}

#[component]
fn FixtureForms(fixture: Fixture) -> impl IntoView {
    let standings = use_organiser().standings;
    let asking = RwSignal::new(Asking::Choices);
    let index = use_match_index();
    let choices = Memo::new(move |_| choices::of_fixture(&standings.read(), fixture));
    let candidates = Memo::new(move |_| index.read().candidates(&standings.read(), fixture));
    let has_candidates = Signal::derive(move || !candidates.read().is_empty());
    move || match asking.get() {
        Asking::Choices => {
            choices.get().map(|choices| view! { <Choices fixture choices has_candidates asking /> }).into_any()
        }
        Asking::Replay => view! { <Play fixture /> }.into_any(),
        Asking::Result => view! { <ResultForm fixture /> }.into_any(),
        Asking::Postpone => view! { <Postpone fixture /> }.into_any(),
        Asking::Scored => candidates
            .get()
            .into_iter()
            .map(|candidate| view! { <ScoredAlready candidate /> })
            .collect_view()
            .into_any(),
    }
}

#[component]
fn Choices(
    fixture: Fixture,
    choices: FixtureChoices,
    has_candidates: Signal<bool>,
    asking: RwSignal<Asking>,
) -> impl IntoView {
    let organiser = use_organiser();
    let saves = use_saves();
    let navigation = use_navigation();
    let FixtureChoices {
        place,
        card,
        in_play,
        played,
        others,
        is_due,
        can_replay,
        can_postpone,
        entry_label,
        reversals,
    } = choices;
    let stored = |id: &Id| {
        saves
            .read(|library| fixtures::match_behind(library, &organiser.standings.read_untracked(), id))
            .map(|scorebook| scorebook.header.id)
    };
    let being_scored = in_play.as_ref().and_then(stored);
    let finished = played.as_ref().and_then(stored);
    let is_lost = played.is_some() && finished.is_none();
    let is_elsewhere = in_play.is_some() && being_scored.is_none();
    let can_start = is_due && being_scored.is_none();
    let go = move |icon, label: &str, to| view! { <Button icon label on_press=move || asking.set(to) /> };
    let reversal = move |(label, done, change): (&'static str, &'static str, Change)| {
        view! { <Button icon=Icon::Undo label on_press=move || organiser.change(done, &change) /> }
    };
    view! {
        <small>{place}</small>
        {card.map(|card| view! { <FixtureCard card on_paper=true /> })}
        {others.into_iter().map(|other| view! { <small>"Also on file: " {other}</small> }).collect_view()}
        {is_lost
            .then(|| {
                view! {
                    <small>
                        "Its sheet is on another phone, or was deleted or damaged. The score that it had stands."
                    </small>
                }
            })}
        {is_elsewhere
            .then(|| view! { <p>"The match that was begun for it is not on this device, or cannot be opened."</p> })}
        {being_scored
            .map(|id| {
                view! {
                    <Link
                        to=Page::Match(id, MatchView::Pad)
                        look=Look::Primary
                        icon=Icon::Die
                        label="Go on scoring it"
                    />
                    <Button

                        icon=Icon::Share
                        label="Send it to another umpire"
                        on_press=move || navigation.open(Dialog::Send(fixture))
                    />
                }
            })}
        {can_start.then(|| view! { <Play fixture /> })}
        {finished
            .map(|id| {
                view! { <Link to=Page::Match(id, MatchView::Pad) icon=Icon::Die label="Open the match" /> }
            })}
        {go(Icon::Sheet, entry_label, Asking::Result)}
        {move || {
            (can_start && has_candidates.get()).then(|| go(Icon::Link, "Use a match already scored", Asking::Scored))
        }}
        {can_postpone.then(|| go(Icon::Calendar, "Postpone it", Asking::Postpone))}
        {can_replay.then(|| go(Icon::Redo, "Replay it", Asking::Replay))}
        {reversals.into_iter().map(reversal).collect_view()}
    }
}

/// Starts a match for the fixture, here or on another phone.
#[component]
fn Play(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let first = RwSignal::new(Team::Home);
    let score = move || {
        if let Some(id) = organiser.start(fixture, first.get_untracked()) {
            navigation.go(&Page::Match(id, MatchView::Pad));
        }
    };
    let send = move || {
        if organiser.start(fixture, first.get_untracked()).is_some() {
            navigation.open(Dialog::Send(fixture));
        }
    };
    let name = move |side| organiser.standings.read().competition.team(fixture.team(side)).to_owned();
    view! {
        <WhoIsFirst first game=organiser.standings.read_untracked().competition.format.game name />
        <Button look=Look::Primary icon=Icon::Die label="Score it" on_press=score />
        <Button icon=Icon::Share label="Send it to another umpire" on_press=send />
    }
}

#[component]
fn Postpone(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let until = RwSignal::<String>::default();
    let postpone = move || {
        let until = Day::parse(&until.get_untracked());
        organiser.change("Postponed. It waits under the fixtures.", &Change::Postpone { fixture, until });
    };
    view! {
        <Form button="Postpone it" on_submit=postpone>
            <DateField label="New date, if there is one" value=until />
        </Form>
    }
}

/// A match that was set up by itself, and not from the fixture.
#[component]
fn ScoredAlready(candidate: Candidate) -> impl IntoView {
    let organiser = use_organiser();
    let Candidate { fixture, id, listing } = candidate;
    let choose = move || {
        _ = organiser
            .try_change("That match is the result.", &|_, standings| Ok(commands::play(standings, fixture, &id)))
    };
    view! { <Button label=dotted(&listing.standing, &time::date(listing.played)) on_press=choose /> }
}
