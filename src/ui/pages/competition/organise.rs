//! The organiser's page: the teams, what can be changed of the set-up, and what has been.

use leptos::prelude::*;

use super::history::History;
use super::organiser::use_organiser;
use super::questions::Questions;
use super::schedule::Schedule;
use crate::competition::{Change, Fault, Plan, TeamId};
use crate::platform::time;
use crate::report::words::isolated;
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
        view! { <Button class="item" label on_press=move || navigation.open(Dialog::Team(team)) /> }
    };
    let has_league = standings.read_untracked().competition.plan.shape.has_league();
    let advice = match has_league {
        true => "Tap one to rename it, list its players, dock or give points, or if it leaves.",
        false => "Tap one to rename it, list its players, or if it leaves.",
    };
    let about = move || {
        organiser.with(|book, standings| {
            let about =
                format!("{} · {}. {}.", standings.competition.kind(), standings.size(), book.format.full_name());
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
                <p class="card-note">{advice}</p>
            </div>
            <div class="team-buttons">{move || standings.read().team_lines().into_iter().map(team).collect_view()}</div>
            <Show when=move || standings.read().takes_late_teams()>
                <Fold title="Add a late team">
                    <LateTeam />
                </Fold>
            </Show>
            <Fold title="Dates">
                <Schedule />
            </Fold>
            <Fold title="Name">
                <Title />
            </Fold>
            {has_league
                .then(|| {
                    view! {
                        <Fold title="Points and tie-breaks">
                            <Scoring />
                        </Fold>
                    }
                })}
            <p class="card-note">{about}</p>
            <section class="stack tight">
                <h2>"What was changed"</h2>
                <History />
            </section>
        </main>
    }
}

#[component]
fn LateTeam() -> impl IntoView {
    let organiser = use_organiser();
    let name = RwSignal::<String>::default();
    let add = move || {
        let typed = name.get_untracked();
        let today = time::day_of(time::now());
        let done = format!("{} joined.", isolated(typed.trim()));
        if organiser.try_change(&done, &|_, standings| standings.join(&typed, today.ok_or(Fault::NoDate)?)) {
            name.set(String::new());
        }
    };
    view! {
        <Form button="Add the team" on_submit=add>
            <TextField label="Its name" value=name />
            <p class="card-note">"What has been played stays as it is. You see the new fixtures first."</p>
        </Form>
    }
}

#[component]
fn Title() -> impl IntoView {
    let organiser = use_organiser();
    let name = RwSignal::new(organiser.standings.read_untracked().competition.name.clone());
    let save = move || _ = organiser.try_change("Renamed.", &|_, standings| standings.retitle(&name.get()));
    view! {
        <Form button="Save the name" on_submit=save>
            <TextField label="The competition’s name" value=name />
        </Form>
    }
}

#[component]
fn Scoring() -> impl IntoView {
    let organiser = use_organiser();
    let draft = ScoringDraft::new(&organiser.standings.read_untracked().competition.plan);
    let save = move || {
        organiser.try_change("The table is worked out again.", &|_, standings| {
            let Plan { points, tie_breaks, .. } = draft.applied_to(standings.competition.plan.clone())?;
            Ok(Change::Scoring { points, tie_breaks })
        });
    };
    view! {
        <Form button="Save the points and tie-breaks" on_submit=save>
            <ScoringFields draft />
        </Form>
    }
}
