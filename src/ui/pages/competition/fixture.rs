//! Everything that can be done about one fixture.

use std::sync::Arc;

use leptos::prelude::*;

use super::fixture_card::{Card, FixtureCard};
use super::organiser::use_organiser;
use super::result_form::ResultForm;
use crate::competition::{Day, Fixture, LinkedMatch, Recorded, Score};
use crate::engine::Team;
use crate::library::{Library, MatchListing};
use crate::platform::time;
use crate::record::{Scorebook, link};
use crate::report::Icon;
use crate::report::words::dated;
use crate::ui::components::{Button, DateField, Form, Link, MatchLink, Modal};
use crate::ui::forms::WhoIsFirst;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_saves};

/// What the dialog is asking.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Choices,
    Replay,
    Result,
    Postpone,
    Scored,
}

#[component]
pub fn FixtureDialog() -> impl IntoView {
    let (standings, navigation) = (use_organiser().standings, use_navigation());
    let fixture = Memo::new(move |_| {
        let Some(Dialog::Fixture(fixture)) = navigation.dialog.get() else { return None };
        standings
            .with(|standings| standings.round_of(fixture).is_some() || standings.result(fixture).is_some())
            .then_some(fixture)
    });
    let title = move || fixture.get().map(|fixture| standings.read().title(fixture)).unwrap_or_default();
    let steps = move |fixture| {
        let step = RwSignal::new(Step::Choices);
        move || match step.get() {
            Step::Choices => view! { <Choices fixture step /> }.into_any(),
            Step::Replay => view! { <Play fixture /> }.into_any(),
            Step::Result => view! { <ResultForm fixture /> }.into_any(),
            Step::Postpone => view! { <Postpone fixture /> }.into_any(),
            Step::Scored => view! { <ScoredAlready fixture /> }.into_any(),
        }
    };
    view! {
        <Modal open=Memo::new(move |_| fixture.read().is_some()) title=Signal::derive(title)>
            <div class="stack tight">{move || fixture.get().map(steps)}</div>
        </Modal>
    }
}

#[component]
fn Choices(fixture: Fixture, step: RwSignal<Step>) -> impl IntoView {
    let organiser = use_organiser();
    let go = move |icon, label: &str, to| view! { <Button class="item" icon label on_press=move || step.set(to) /> };
    move || {
        let standings = organiser.standings.read();
        let (result, round) = (standings.result(fixture), standings.round_of(fixture));
        let (is_due, has_outcome) =
            (round.is_some() && !standings.is_settled(fixture), standings.score(fixture).outcome.is_some());
        let linked = result.and_then(|result| result.linked.as_ref());
        let match_id = linked.and_then(|linked| organiser.matches.read().version_that_counts(&linked.id));
        let is_in_play = match_id.is_some() && !has_outcome;
        let entry = match result {
            _ if match_id.is_some() => "Rule on it",
            Some(_) if has_outcome => "Correct the result",
            _ => "Enter a result or a walkover",
        };
        let is_postponed = standings.postponement(fixture).is_some();
        let put_back = move || {
            organiser.change("It is back in its round.".to_owned(), &|competition| {
                competition.put_back(fixture);
                Ok(())
            });
        };
        view! {
            <p class="card-note">{round.map_or_else(|| standings.why_not_counting(fixture), |round| standings.round_title(round, time::day))}</p>
            {(result.is_some() || is_postponed).then(|| view! { <FixtureCard card=Card::of(&standings, fixture) on_paper=true /> })}
            {(linked.is_some() && match_id.is_none()).then(|| view! { <p>"Its match has been deleted, or cannot be opened. The score that it had stands."</p> })}
            {match_id.map(|id| view! { <ItsMatch fixture id is_in_play /> })}
            {(is_due && !is_in_play).then(|| view! { <Play fixture /> })}
            {go(Icon::Sheet, entry, Step::Result)}
            {(is_due && !is_in_play && !candidates(fixture).is_empty()).then(|| go(Icon::Link, "Use a match already scored", Step::Scored))}
            {(is_due && !is_postponed).then(|| go(Icon::Calendar, "Postpone it", Step::Postpone))}
            {is_postponed.then(|| view! { <Button class="item" icon=Icon::Calendar label="Put it back in its round" on_press=put_back /> })}
            {(round.is_some() && !is_due).then(|| go(Icon::Redo, "Replay it", Step::Replay))}
            {result.cloned().map(|result| view! { <Removal fixture result /> })}
        }
    }
}

#[component]
fn ItsMatch(fixture: Fixture, id: String, is_in_play: bool) -> impl IntoView {
    let navigation = use_navigation();
    let (class, label) =
        if is_in_play { ("button primary", "Go on scoring it") } else { ("button item", "Open the match") };
    view! {
        <Link to=Page::Match(id, MatchView::Pad) class icon=Icon::Die>{label}</Link>
        {is_in_play.then(|| view! {
            <Button class="item" icon=Icon::Share label="Send it to another umpire" on_press=move || navigation.open(Dialog::Send(fixture)) />
        })}
    }
}

/// Starts a match for the fixture, here or on another phone.
#[component]
fn Play(fixture: Fixture) -> impl IntoView {
    let (organiser, navigation) = (use_organiser(), use_navigation());
    let first = RwSignal::new(Team::Home);
    let score = move || {
        organiser.start(
            fixture,
            first.get_untracked(),
            Arc::new(move |id| navigation.go(&Page::Match(id, MatchView::Pad))),
        )
    };
    let send = move || {
        organiser.start(fixture, first.get_untracked(), Arc::new(move |_| navigation.open(Dialog::Send(fixture))))
    };
    let name = move |side| organiser.standings.read().competition.team(fixture.team(side)).to_owned();
    view! {
        <WhoIsFirst first game=organiser.with_book(|book| book.format.game) name />
        <Button class="primary" icon=Icon::Die label="Score it" on_press=score />
        <Button class="item" icon=Icon::Share label="Send it to another umpire" on_press=send />
    }
}

#[component]
fn Removal(fixture: Fixture, result: Recorded) -> impl IntoView {
    let organiser = use_organiser();
    let has_earlier = organiser.standings.read_untracked().competition.results_of(fixture).len() > 1;
    let done = match (has_earlier, result.linked.is_some()) {
        (true, _) => "Removed. The result before it counts again.",
        (false, true) => "Removed. The match itself is still on the start page.",
        (false, false) => "Removed.",
    };
    let remove = move || {
        organiser.change(done.to_owned(), &|competition| {
            competition.remove_result(fixture);
            Ok(())
        });
    };
    let take_back = move || {
        organiser.change("The match’s own result stands.".to_owned(), &|competition| {
            competition.enter(fixture, Score::default(), false);
            Ok(())
        });
    };
    view! {
        {result.is_ruling().then(|| view! { <Button class="item" icon=Icon::Undo label="Take back the ruling" on_press=take_back /> })}
        <Button class="item" icon=Icon::Bin label="Remove the result" on_press=remove />
        {has_earlier.then(|| view! { <p class="card-note">"It has an earlier result too, which is kept. The last one counts."</p> })}
    }
}

#[component]
fn Postpone(fixture: Fixture) -> impl IntoView {
    let (organiser, until) = (use_organiser(), RwSignal::<String>::default());
    let postpone = move || {
        organiser.change("Postponed. It waits under the fixtures.".to_owned(), &|competition| {
            competition.postpone(fixture, Day::parse(&until.get_untracked()));
            Ok(())
        });
    };
    view! {
        <Form button="Postpone it" on_submit=postpone>
            <DateField label="New date, if there is one" value=until />
        </Form>
    }
}

/// The matches between the fixture's teams that are not in this competition, each with the fixture its way round.
fn candidates(fixture: Fixture) -> Vec<(Fixture, String, MatchListing)> {
    let organiser = use_organiser();
    let game = organiser.with_book(|book| book.format.game);
    organiser.matches.read().candidates(&organiser.standings.read().competition, game, fixture)
}

/// A match that was set up by itself, and not from the fixture.
#[component]
fn ScoredAlready(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let choice = move |(fixture, id, listing): (Fixture, String, MatchListing)| {
        let linked = LinkedMatch { id, score: Score::of(&listing.result) };
        let choose = move || {
            organiser.change("That match is the result.".to_owned(), &|competition| {
                competition.link(fixture, linked.clone());
                Ok(())
            });
        };
        view! { <Button class="item" label=dated(&listing.standing, &time::date(listing.created)) on_press=choose /> }
    };
    move || candidates(fixture).into_iter().map(choice).collect_view()
}

/// The fixture's match, for another umpire's phone.
#[component]
pub fn SendDialog() -> impl IntoView {
    let (standings, navigation, saves) = (use_organiser().standings, use_navigation(), use_saves());
    let id = Memo::new(move |_| {
        let Some(Dialog::Send(fixture)) = navigation.dialog.get() else { return None };
        Some(standings.read().result(fixture)?.linked.as_ref()?.id.clone())
    });
    let code = move || {
        let scorebook = saves.read(|library: &Library| library.load::<Scorebook>(&id.get()?))?.ok()?;
        Some(view! {
            <p>"The other umpire scans this, scores the match, and sends it back. Open what they send, and it drops into its fixture."</p>
            <MatchLink packed=link::pack(&scorebook).ok() label="Or send them this link" />
        })
    };
    view! {
        <Modal open=Memo::new(move |_| id.read().is_some()) title="Send it to another umpire">
            <div class="stack">{code}</div>
        </Modal>
    }
}
