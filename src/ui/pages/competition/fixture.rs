//! Everything that can be done about one fixture.

use leptos::prelude::*;

use super::fixture_card::FixtureCard;
use super::organiser::use_organiser;
use super::typing::{TypedForm, use_typing};
use crate::competition::reports::{FixtureChoices, choices};
use crate::competition::{Change, Day, Fixture, commands};
use crate::document::Id;
use crate::engine::Team;
use crate::library::competitions::fixtures::{self, Candidate};
use crate::platform::time;
use crate::report::Icon;
use crate::ui::components::{Button, DateField, Link, List, Look, MenuItem, Modal, Row};
use crate::ui::forms::WhoIsFirst;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_match_index, use_navigation, use_saves};

/// What the dialog is asking.
#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Choices,
    Replay,
    Postpone,
    Scored,
}

/// The fixture that the open dialog is `about`, if the competition has it, and its title.
pub fn use_fixture_in(about: fn(Dialog) -> Option<Fixture>) -> (Memo<Option<Fixture>>, Signal<String>) {
    let standings = use_organiser().standings;
    let navigation = use_navigation();
    let fixture = Memo::new(move |_| {
        navigation
            .dialog
            .get()
            .and_then(about)
            .filter(|&fixture| choices::of_fixture(&standings.read(), fixture).is_some())
    });
    let title = move || fixture.get().map(|fixture| standings.read().competition.title(fixture)).unwrap_or_default();
    (fixture, Signal::derive(title))
}

#[component]
pub fn FixtureDialog() -> impl IntoView {
    let (fixture, title) =
        use_fixture_in(|dialog| if let Dialog::Fixture(fixture) = dialog { Some(fixture) } else { None });
    view! {
        <Modal open=Memo::new(move |_| fixture.read().is_some()) title>
            {move || fixture.get().map(|fixture| view! { <FixtureForms fixture /> })}
        </Modal>
    }
}

#[component]
fn FixtureForms(fixture: Fixture) -> impl IntoView {
    let standings = use_organiser().standings;
    let asking = RwSignal::new(Asking::Choices);
    let choices = Memo::new(move |_| choices::of_fixture(&standings.read(), fixture));
    move || match asking.get() {
        Asking::Choices => choices.get().map(|choices| view! { <Choices fixture choices asking /> }).into_any(),
        Asking::Replay => view! {
            <Play fixture />
            <List>
                <SendItem fixture />
            </List>
        }
        .into_any(),
        Asking::Postpone => view! { <Postpone fixture /> }.into_any(),
        Asking::Scored => view! { <ScoredAlready fixture /> }.into_any(),
    }
}

#[component]
fn Choices(fixture: Fixture, choices: FixtureChoices, asking: RwSignal<Asking>) -> impl IntoView {
    let organiser = use_organiser();
    let saves = use_saves();
    let navigation = use_navigation();
    let FixtureChoices {
        place,
        card,
        in_play,
        played,
        others,
        board,
        is_due,
        can_replay,
        can_postpone,
        entry_label,
        reversals,
    } = choices;
    let stored = |id: &Id| {
        saves
            .read(|library| fixtures::match_behind(library, &organiser.standings.read_untracked(), id))
            .map(|scorebook| Page::Match(scorebook.header.id, MatchView::Pad))
    };
    let being_scored = in_play.as_ref().and_then(stored);
    let finished = played.as_ref().and_then(stored);
    let remarks = [
        (
            played.is_some() && finished.is_none(),
            "Its sheet is on another phone, or was deleted or damaged. The score that it had stands.",
        ),
        (
            in_play.is_some() && being_scored.is_none(),
            "The match that was begun for it is not on this device, or cannot be opened.",
        ),
    ];
    let remarks = remarks.into_iter().filter(|&(applies, _)| applies).map(|(_, remark)| remark.to_owned());
    let notes = others.into_iter().map(|other| format!("Also on file: {other}")).chain(remarks);
    let notes = notes.map(|note| view! { <small>{note}</small> }).collect_view();
    let is_begun = being_scored.is_some();
    let can_start = is_due && !is_begun;
    let has_candidates = can_start.then(|| use_candidates(fixture));
    let has_candidates = move || has_candidates.is_some_and(|candidates| !candidates.read().is_empty());
    let ask = move |icon, label: &'static str, next| view! { <MenuItem icon label press=move || asking.set(next) /> };
    let open =
        move |icon, label: String, dialog| view! { <MenuItem icon label press=move || navigation.open(dialog) /> };
    let reversal = move |(label, done, change): (&'static str, &'static str, Change)| {
        view! { <MenuItem icon=Icon::Undo label press=move || organiser.change(done, &change) /> }
    };
    view! {
        <small>{place}</small>
        {card.map(|card| view! { <FixtureCard card on_paper=true /> })}
        {notes}
        {being_scored.map(|to| view! { <Link to look=Look::Main icon=Icon::Play label="Go on scoring it" /> })}
        {can_start.then(|| view! { <Play fixture /> })}
        <List>
            {finished.map(|press| view! { <MenuItem icon=Icon::Die label="Open the match" press /> })}
            {open(Icon::Pencil, entry_label.to_owned(), Dialog::Result(fixture))}
            {board.map(|board| open(Icon::Scan, format!("Code for board {}", board + 1), Dialog::BoardCode(board)))}
            {can_start.then(|| view! { <SendItem fixture /> })}
            {is_begun.then(|| open(Icon::Share, SEND.to_owned(), Dialog::Send(fixture)))}
            {move || has_candidates().then(|| ask(Icon::Link, "Use a match already scored", Asking::Scored))}
            {can_postpone.then(|| ask(Icon::Calendar, "Postpone it", Asking::Postpone))}
            {can_replay.then(|| ask(Icon::Redo, "Replay it", Asking::Replay))}
            {reversals.into_iter().map(reversal).collect_view()}
        </List>
    }
}

const SEND: &str = "Send it to another umpire";

/// Starts a match for the fixture on this device.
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
    let name = move |side| organiser.standings.read().competition.team(fixture.team(side)).to_owned();
    view! {
        <WhoIsFirst first game=organiser.standings.read_untracked().competition.format.game name />
        <Button look=Look::Main icon=Icon::Play label="Score it" on_press=score />
    }
}

/// Starts a match for another phone, whose umpire makes the toss.
#[component]
fn SendItem(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let send = move || {
        if organiser.start(fixture, Team::Home).is_some() {
            navigation.open(Dialog::Send(fixture));
        }
    };
    view! { <MenuItem icon=Icon::Share label=SEND press=send /> }
}

#[component]
fn Postpone(fixture: Fixture) -> impl IntoView {
    let typing = use_typing(format!("postpone.{}", Dialog::Fixture(fixture)));
    let until = typing.field("until", String::new());
    let postpone =
        move || typing.send("Postponed.", &|_| Ok(Change::Postpone { fixture, until: Day::parse(&until.get()) }));
    view! {
        <TypedForm typing button="Postpone it" on_submit=postpone>
            <DateField label="New date, if there is one" value=until />
        </TypedForm>
    }
}

/// The matches that were set up by themselves, and not from the fixture.
fn use_candidates(fixture: Fixture) -> Memo<Vec<Candidate>> {
    let (standings, index) = (use_organiser().standings, use_match_index());
    Memo::new(move |_| index.read().candidates(&standings.read(), fixture))
}

#[component]
fn ScoredAlready(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let candidates = use_candidates(fixture);
    let row = move |Candidate { fixture, id, listing }| {
        let choose = move || {
            organiser
                .try_change("That match is the result.", &|_, standings| Ok(commands::play(standings, fixture, &id)));
        };
        view! {
            <Row note=time::date(listing.played) press=choose>
                <b>{listing.standing}</b>
            </Row>
        }
    };
    view! { <List>{move || candidates.get().into_iter().map(row).collect_view()}</List> }
}
