//! The organiser's page: the teams, and what can be changed of the set-up.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::{Competition, Fault};
use crate::record::wording;
use crate::report::words::{isolated, signed};
use crate::ui::components::{Button, Fold, Form, TextField};
use crate::ui::forms::{DatesDraft, DatesFields, ScoringDraft, ScoringFields};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn OrganiseView() -> impl IntoView {
    let (organiser, navigation) = (use_organiser(), use_navigation());
    let standings = organiser.standings;
    let teams = move || {
        let competition = &standings.read().competition;
        let button = |team| view! { <Button class="item" label=team_line(competition, team) on_press=move || navigation.open(Dialog::Team(team)) /> };
        (0..competition.teams.len()).map(button).collect_view()
    };
    let (format, house_rules) =
        organiser.with_book(|book| (book.format, wording::house_rules(book.format, &book.house_rules)));
    let (takes_late_teams, has_league) =
        organiser.with_book(|book| (book.competition.takes_late_teams(), book.competition.plan.shape.has_league()));
    view! {
        <main class="page competition">
            <div>
                <h2>"Teams"</h2>
                <p class="card-note">{if has_league { "Tap one to rename it, to dock or give points, or if it leaves." } else { "Tap one to rename it, or if it leaves." }}</p>
            </div>
            <div class="team-buttons">{teams}</div>
            {takes_late_teams.then(|| view! { <Fold title="Add a late team"><LateTeam /></Fold> })}
            <Fold title="Name and dates"><NameAndDates /></Fold>
            {has_league.then(|| view! { <Fold title="Points and tie-breaks"><Scoring /></Fold> })}
            <p class="card-note">
                {move || standings.with(|standings| format!("{} · {}. ", standings.competition.kind(), standings.size()))}
                {format.full_name()} ". "
                {(!house_rules.is_empty()).then(|| format!("House rules: {house_rules}."))}
            </p>
        </main>
    }
}

/// "Otters (−3)".
fn team_line(competition: &Competition, team: usize) -> String {
    let adjusted: i32 = competition.adjustments.iter().filter(|each| each.team == team).map(|each| each.points).sum();
    let name = isolated(competition.team(team));
    match adjusted {
        _ if competition.is_withdrawn(team) => format!("{name} (struck out)"),
        0 => name,
        _ => format!("{name} ({})", signed(adjusted)),
    }
}

#[component]
fn LateTeam() -> impl IntoView {
    let (organiser, name) = (use_organiser(), RwSignal::<String>::default());
    let add = move || {
        let typed = name.get_untracked();
        if organiser
            .change(format!("{} have joined.", isolated(typed.trim())), &|competition| competition.add_team(&typed))
        {
            name.set(String::new());
        }
    };
    view! {
        <Form button="Add the team" on_submit=add>
            <TextField label="Its name" value=name />
            <p class="card-note">"Every result stays. Fixtures may move to other rounds to make room."</p>
        </Form>
    }
}

#[component]
fn NameAndDates() -> impl IntoView {
    let organiser = use_organiser();
    let (name, dates) = organiser
        .with_book(|book| (RwSignal::new(book.competition.name.clone()), DatesDraft::new(book.competition.calendar)));
    let save = move || {
        organiser.change("Saved.".to_owned(), &|competition| {
            competition.calendar = untrack(|| dates.calendar());
            competition.retitle(&name.get_untracked())
        });
    };
    view! {
        <Form button="Save the name and dates" on_submit=save>
            <TextField label="Name" value=name />
            <DatesFields draft=dates />
        </Form>
    }
}

#[component]
fn Scoring() -> impl IntoView {
    let organiser = use_organiser();
    let draft = organiser.with_book(|book| ScoringDraft::new(&book.competition.plan));
    let change = move |competition: &mut Competition| -> Result<(), Fault> {
        competition.plan = untrack(|| draft.applied_to(competition.plan.clone()))?;
        competition.plan.check(competition.teams.len())
    };
    view! {
        <Form button="Save the points and tie-breaks" on_submit=move || _ = organiser.change("The table is worked out again.".to_owned(), &change)>
            <ScoringFields draft />
        </Form>
    }
}
