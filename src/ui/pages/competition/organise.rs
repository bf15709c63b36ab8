//! The organiser's page: the teams, what can be changed of the set-up, and what has been.

use leptos::prelude::*;

use super::history::History;
use super::organiser::use_organiser;
use super::plan::{BoardCount, FinishNow, LateTeam};
use super::questions::Questions;
use super::schedule::Schedule;
use crate::competition::commands;
use crate::competition::reports::choices;
use crate::competition::reports::wording;
use crate::competition::{Change, Plan, TeamId};
use crate::ui::components::{Button, Fold, Form, TextField};
use crate::ui::forms::{ScoringDraft, ScoringFields};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn OrganiseView() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let standings = organiser.standings;
    let team = move |(team, label): (TeamId, String)| {
        view! { <Button label on_press=move || navigation.open(Dialog::Team(team)) /> }
    };
    let has_league = standings.read_untracked().competition.plan.shape.has_league();
    let is_club = standings.read_untracked().competition.plan.is_club();
    let boards = Signal::derive(move || {
        standings.read().competition.plan.boards.map(|boards| boards.to_string()).unwrap_or_default()
    });
    let advice = match has_league {
        _ if is_club => "Tap one to rename them, or if they leave. Newcomers join on the register, under Fixtures.",
        true => "Tap one to rename it, list its players, dock or give points, or if it leaves.",
        false => "Tap one to rename it, list its players, or if it leaves.",
    };
    let about = move || {
        organiser.with(|book, standings| {
            let about = format!(
                "{} · {}. {}.",
                standings.competition.kind(),
                wording::size(standings),
                book.format.full_name()
            );
            match book.format.describe_house_rules(&book.house_rules) {
                house_rules if house_rules.is_empty() => about,
                house_rules => format!("{about} House rules: {house_rules}."),
            }
        })
    };
    view! {
        <main class="page competition">
            <Questions />
            <div>
                <h2>"Teams"</h2>
                <small>{advice}</small>
            </div>
            <div class="team-buttons">
                {move || choices::team_lines(&standings.read()).into_iter().map(team).collect_view()}
            </div>
            {(!is_club)
                .then(|| {
                    view! {
                        <Fold title="Add a late team">
                            <LateTeam />
                        </Fold>
                    }
                })}
            <Fold title="Boards" set=boards>
                <BoardCount />
            </Fold>
            <Fold title="Finish now">
                <FinishNow />
            </Fold>
            {(!is_club)
                .then(|| {
                    view! {
                        <Fold title="Dates">
                            <Schedule />
                        </Fold>
                    }
                })}
            <Fold title="Name">
                <Title />
            </Fold>
            {has_league
                .then(|| {
                    view! {
                        <Fold title=if is_club { "Points" } else { "Points and tie-breaks" }>
                            <Scoring is_club />
                        </Fold>
                    }
                })}
            <small>{about}</small>
            <section class="stack tight">
                <h2>"What was changed"</h2>
                <History />
            </section>
        </main>
    }
}

#[component]
fn Title() -> impl IntoView {
    let organiser = use_organiser();
    let name = RwSignal::new(organiser.standings.read_untracked().competition.name.clone());
    let save = move || _ = organiser.try_change("Renamed.", &|_, standings| commands::retitle(standings, &name.get()));
    view! {
        <Form button="Save the name" on_submit=save>
            <TextField label="The competition’s name" value=name />
        </Form>
    }
}

#[component]
fn Scoring(is_club: bool) -> impl IntoView {
    let organiser = use_organiser();
    let draft = ScoringDraft::new(&organiser.standings.read_untracked().competition.plan);
    let save = move || {
        organiser.try_change("The table is worked out again.", &|_, standings| {
            let Plan { points, tie_breaks, .. } = draft.applied_to(standings.competition.plan.clone())?;
            Ok(Change::Scoring { points, tie_breaks })
        });
    };
    view! {
        <Form button=if is_club { "Save the points" } else { "Save the points and tie-breaks" } on_submit=save>
            <ScoringFields draft is_club />
        </Form>
    }
}
