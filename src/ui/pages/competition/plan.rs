//! Changes of plan on the day: a late team, more or fewer boards, and finishing early.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::commands;
use crate::competition::{Fault, MOST_BOARDS};
use crate::platform::time;
use crate::report::words::{count, isolated};
use crate::ui::components::{Button, Form, Look, Select, TextField};

#[component]
pub fn LateTeam() -> impl IntoView {
    let organiser = use_organiser();
    let name = RwSignal::<String>::default();
    let add = move || {
        let typed = name.get_untracked();
        let done = format!("{} joined.", isolated(typed.trim()));
        if organiser
            .try_change(&done, &|_, standings| commands::join(standings, &typed, time::today().ok_or(Fault::NoDate)?))
        {
            name.set(String::new());
        }
    };
    let bar = Memo::new(move |_| commands::bar_to_joining(&organiser.standings.read()));
    move || match bar.get() {
        Some(why) => view! { <p>{why.to_string()}</p> }.into_any(),
        None => view! {
            <Form button="Add the team" on_submit=add>
                <TextField label="Its name" value=name />
                <small>"What has been played stays as it is. You see the new fixtures first."</small>
            </Form>
        }
        .into_any(),
    }
}

#[component]
pub fn BoardCount() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let boards = RwSignal::new(standings.read_untracked().competition.plan.boards.unwrap_or(1));
    let options: Vec<_> = (1..=MOST_BOARDS).map(|boards| (boards, count(boards as i32, "board"))).collect();
    let save = move || {
        let boards = boards.get_untracked();
        let done = format!("Play goes on with {}.", count(boards as i32, "board"));
        organiser.try_change(&done, &|_, standings| commands::with_boards(standings, boards));
    };
    let is_unsure = move || standings.with(|own| !own.competition.has_begun() && !own.on_now().is_empty());
    view! {
        <Form button="Change the boards" on_submit=save>
            <Select label="From now on" options value=boards />
            <small>
                {move || {
                    standings
                        .read()
                        .competition
                        .plan
                        .boards
                        .is_none()
                        .then_some("So far it has had no set number of boards. ")
                }} "The boards with the highest numbers go first. You see what would move before it does."
            </small>
        </Form>
        <Show when=is_unsure>
            <Button label="Play has begun" on_press=move || organiser.note_play_begun(None) />
            <small>
                "This keeps the first matches as they are if a team comes or goes. "
                "Showing a code, opening the projector or printing does the same."
            </small>
        </Show>
    }
}

#[component]
pub fn FinishNow() -> impl IntoView {
    let organiser = use_organiser();
    move || {
        let standings = organiser.standings.read();
        let (label, done, meaning) = match standings.competition.finished_early {
            true => (
                "Play on",
                "Play goes on.",
                "It was finished where it stood. Playing on brings back the matches that were dropped.",
            ),
            false => (
                "See who would win",
                "It is finished.",
                "Matches not yet played are dropped, and the table is made fair to those who played fewer. You see the outcome first.",
            ),
        };
        match commands::finish_or_play_on(&standings) {
            Ok(change) => view! {
                <small>{meaning}</small>
                <Button look=Look::Primary label on_press=move || organiser.change(done, &change) />
            }
            .into_any(),
            Err(why) => view! { <p>{why.to_string()}</p> }.into_any(),
        }
    }
}
