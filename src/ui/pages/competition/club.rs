//! A club's evening: who is here, the next round, and any two who just want a game.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::commands;
use crate::competition::team_list::{Listed, newcomers};
use crate::competition::{Change, Day, Fault, TeamId, club};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Fold, Form, Look, Select};
use crate::ui::forms::{NameBox, TypedNames};
use crate::ui::state::use_notices;

fn today() -> Result<Day, Fault> {
    time::today().ok_or(Fault::NoDate)
}

/// The register is open until the day's first round is made.
#[component]
pub fn ClubControls() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let is_open = RwSignal::new(club::is_between_meetings(&standings.read_untracked(), time::today()));
    let seen = StoredValue::new(time::today());
    let members = Memo::new(move |_| {
        let standings = standings.read();
        let mut members: Vec<_> =
            standings.competition.playing().map(|member| (member.id, member.name.clone())).collect();
        members.sort_by_cached_key(|(_, name)| name.to_lowercase());
        members
    });
    let count = Signal::derive(move || {
        let here = members.read().iter().filter(|&&(team, _)| standings.read().competition.is_present(team)).count();
        format!("{here} of {}", members.read().len())
    });
    let notices = use_notices();
    let typed = TypedNames::new(|| Listed::Members);
    let welcome = move |names: Vec<String>| {
        let checked = newcomers::check(&standings.read_untracked().competition, &names);
        checked.map_err(|fault| notices.say(fault.to_string())).is_ok()
            && names
                .iter()
                .all(|name| organiser.change_quietly(&|standings| commands::welcome(standings, name, today()?)))
    };
    let next_round = move || {
        if !typed.names().map_err(|unclear| notices.say(unclear.to_string())).is_ok_and(welcome) {
            return is_open.set(true);
        }
        typed.clear();
        let done = format!("Round {} is on the boards.", standings.read_untracked().rounds.len() + 1);
        // If the page has been open since another day, the register is shown first.
        let last_seen = std::mem::replace(&mut *seen.write_value(), time::today());
        let is_made = organiser.try_change(&done, &|_, standings| commands::make_round(standings, today()?, last_seen));
        is_open.set(!is_made);
        if is_made {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! {
        <Fold title="Who is here?" set=count prop:open=move || is_open.get()>
            <Register members />
            <NameBox label="A newcomer’s name" typed on_add=welcome />
        </Fold>
        <Button look=Look::Primary icon=Icon::Play label="Make the next round" on_press=next_round />
        <Fold title="Any two can just play">
            <JustPlay members />
        </Fold>
    }
}

#[component]
fn Register(members: Memo<Vec<(TeamId, String)>>) -> impl IntoView {
    let organiser = use_organiser();
    let mark = move |teams: Vec<TeamId>, here| {
        organiser.change_quietly(&|_| Ok(Change::Present { teams: teams.clone(), here }));
    };
    let mark_all = move |here| mark(members.read_untracked().iter().map(|&(team, _)| team).collect(), here);
    let tick = move |(team, name): (TeamId, String)| {
        let is_here = move || organiser.standings.read().competition.is_present(team);
        view! {
            <label class="choice tick" class:checked=is_here>
                <input
                    type="checkbox"
                    prop:checked=is_here
                    on:change:target=move |change| mark(vec![team], change.target().checked())
                />
                <span>{isolated(&name)}</span>
            </label>
        }
    };
    view! {
        <div class="register" role="group" aria-label="The register">
            <For each=move || members.get() key=Clone::clone children=tick />
        </div>
        <div class="chips">
            <Button look=Look::Chip label="Tick everyone" on_press=move || mark_all(true) />
            <Button look=Look::Chip label="Clear the ticks" on_press=move || mark_all(false) />
        </div>
    }
}

#[component]
fn JustPlay(members: Memo<Vec<(TeamId, String)>>) -> impl IntoView {
    let organiser = use_organiser();
    let options =
        Memo::new(move |_| members.read().iter().map(|(_, name)| isolated(name)).enumerate().collect::<Vec<_>>());
    let [home, away] = [0, 1].map(RwSignal::new);
    let play = move || {
        organiser.try_change("Their match is listed with the round.", &|_, standings| {
            let team = |place: RwSignal<usize>| members.read().get(place.get()).map(|&(team, _)| team);
            let (home, away) = team(home).zip(team(away)).ok_or(Fault::TooFewTeams)?;
            commands::just_play(standings, home, away, today()?)
        });
    };
    view! {
        <Form button="Add their match" on_submit=play>
            <div class="abreast">
                <Select label="Who plays" options value=home />
                <Select label="Against" options value=away />
            </div>
        </Form>
    }
}
