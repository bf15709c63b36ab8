//! The tab that a competition opens on: what to do now or, once it is won, who won it.

use leptos::prelude::*;

use super::board_card::BoardCard;
use super::club::{JustPlayDialog, Meeting, NextRound, Register, RegisterButton};
use super::fixture_card::FixtureBlock;
use super::organiser::use_organiser;
use super::pace::FinishTime;
use super::table::Tables;
use crate::competition::reports::now::{self, Now};
use crate::competition::reports::{league_table, wording};
use crate::platform::time;
use crate::report::Icon;
use crate::report::tone::Tone;
use crate::ui::components::{Button, Card, Face, Link, Look, NoticeCard, Places, Surface, distinct};
use crate::ui::input::listen::media_matches;
use crate::ui::route::{CompetitionView, Dialog, Page};
use crate::ui::state::use_navigation;

/// Enough to fill a screen.
const TILES_IN_A_FRAME: usize = 6;

#[component]
pub fn NowView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let meeting = organiser.is_club().then(Meeting::new);
    let now = Memo::new(move |_| {
        meeting.inspect(|meeting| meeting.seen.track());
        now::of(&standings.read(), time::today())
    });
    let is_over = Memo::new(move |_| standings.read().is_over());
    let is_meeting = Memo::new(move |_| !standings.read().competition.finished_early);
    let meeting = move || meeting.filter(|_| is_meeting.get());
    let is_wide = media_matches("(width >= 60em)");
    // A draw is not put beside the boards, since it would list their fixtures again.
    let has_tables = Memo::new(move |_| {
        let standings = standings.read();
        (is_wide.get() || is_over.get()) && (standings.draw.is_empty() || !standings.league_complete)
    });
    let disputes = move || {
        let standings = standings.read();
        let disputes = (0..standings.tables.len()).filter_map(|group| league_table::disputed_cut(&standings, group));
        disputes.map(|notice| view! { <NoticeCard notice /> }).collect_view()
    };
    let latest = distinct(move || now.read().latest.clone());
    view! {
        <div class="spread">
            <div class="stack">
                <Champions />
                <Show when=move || !is_over.get() fallback=Afterwards>
                    <Heading now>{move || meeting().map(|meeting| view! { <RegisterButton meeting /> })}</Heading>
                    {disputes}
                    {move || meeting().map(|meeting| view! { <Register meeting /> })}
                    <Tiles now />
                </Show>
                <Places of=now items=|now| &now.waiting let:block>
                    <FixtureBlock block />
                </Places>
            </div>
            <div class="stack">
                <Show when=move || has_tables.get()>
                    <Tables />
                </Show>
                <Show when=move || !latest.read().cards.is_empty()>
                    <FixtureBlock block=latest />
                </Show>
            </div>
        </div>
        {move || {
            meeting()
                .map(|meeting| {
                    view! {
                        <NextRound meeting />
                        <JustPlayDialog />
                    }
                })
        }}
    }
}

#[component]
fn Heading(now: Memo<Now>, children: Children) -> impl IntoView {
    view! {
        <div class="headline">
            <div>
                <h2>{move || now.read().heading.clone()}</h2>
                <small role="status">{move || now.read().note.clone()}</small>
            </div>
            <FinishTime />
            {children()}
        </div>
    }
}

#[component]
fn Tiles(now: Memo<Now>) -> impl IntoView {
    let round = Memo::new(move |_| now.read().round);
    let stale_codes = RwSignal::default();
    // A new round is drawn afresh, so that only its first cards hold up the screen.
    move || {
        round.track();
        view! {
            <div class="board-cards">
                <Places of=now items=|now| &now.tiles in_a_frame=TILES_IN_A_FRAME let:tile>
                    {move || view! { <BoardCard tile=tile.get() stale_codes /> }}
                </Places>
            </div>
        }
    }
}

/// Nothing, until the title is won.
#[component]
fn Champions() -> impl IntoView {
    let standings = use_organiser().standings;
    let title = Memo::new(move |_| wording::title(&standings.read()));
    move || {
        let [names, what] = title.get()?;
        Some(view! {
            <Card surface=Surface::Gold>
                <div class="champions" role="status">
                    {Face::Drawn(Icon::Trophy, Tone::White).large()}
                    <h2>{names}</h2>
                    " "
                    <b>{what}</b>
                </div>
            </Card>
        })
    }
}

/// What there is to do once it is over.
#[component]
fn Afterwards() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    view! {
        <div class="actions">
            <Link
                to=organiser.page(CompetitionView::Certificates)
                look=Look::Primary
                icon=Icon::Print
                label="Certificates"
            />
            <Button icon=Icon::Share label="Tell everyone" on_press=move || navigation.open(Dialog::Share) />
            <Link to=Page::NewCompetition(Some(organiser.id())) icon=Icon::Again label="Start the next season" />
        </div>
    }
}
