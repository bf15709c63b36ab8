//! Changes to a whole competition: a late team, more or fewer boards, finishing early, its name and its points.

use leptos::prelude::*;

use super::club::today;
use super::organiser::use_organiser;
use super::schedule::Schedule;
use super::typing::{TypedForm, use_typing};
use crate::competition::reports::{Task, tasks};
use crate::competition::{Change, MOST_BOARDS, Plan, commands};
use crate::report::words::{count, isolated};
use crate::ui::components::{Button, MenuItem, Modal, Select, TextField};
use crate::ui::forms::{ScoringDraft, ScoringFields};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

/// A row for each that is `often` wanted, or else for each of the rest.
#[component]
pub fn TaskItems(often: bool) -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let begin = move |task: Task| {
        let finishing = commands::finish_or_play_on(&organiser.standings.read_untracked());
        match finishing.ok().filter(|_| task == Task::Finish) {
            // Its preview asks all that there is to ask.
            Some(change @ Change::Finish { early: true }) => organiser.change("It is finished.", &change),
            Some(change) => organiser.change("Play goes on.", &change),
            None => navigation.open(Dialog::Organise(task)),
        }
    };
    let lines = Memo::new(move |_| {
        let standings = organiser.standings.read();
        let line = |task: Task| (task, task.label(&standings), task.note(&standings));
        tasks::listed(&standings, often).into_iter().map(line).collect::<Vec<_>>()
    });
    let item = move |(task, label, note): (Task, &'static str, String)| {
        view! { <MenuItem icon=task.icon() label note press=move || begin(task) /> }
    };
    move || lines.get().into_iter().map(item).collect_view()
}

#[component]
pub fn TaskDialog() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let navigation = use_navigation();
    let task =
        Memo::new(move |_| if let Some(Dialog::Organise(task)) = navigation.dialog.get() { Some(task) } else { None });
    let why_not_finish =
        move || commands::finish_or_play_on(&standings.read()).err().map(|why| why.told_to(organiser.shape()));
    let form = move |task| match task {
        Task::Dates => view! { <Schedule /> }.into_any(),
        Task::LateEntry => view! { <LateEntry /> }.into_any(),
        Task::Boards => view! { <BoardCount /> }.into_any(),
        Task::Finish => view! { <p>{why_not_finish}</p> }.into_any(),
        Task::Name => view! { <Title /> }.into_any(),
        Task::Points => view! { <Scoring /> }.into_any(),
    };
    let title = Signal::derive(move || task.get().map_or("", |task| task.label(&standings.read())).to_owned());
    view! {
        <Modal open=Memo::new(move |_| task.read().is_some()) title>
            {move || task.get().map(form)}
        </Modal>
    }
}

#[component]
fn LateEntry() -> impl IntoView {
    let organiser = use_organiser();
    let is_club = organiser.is_club();
    let typing = use_typing(Task::LateEntry);
    let name = typing.field("name", String::new());
    let add = move || {
        let typed = name.get_untracked();
        typing.send(&format!("{} joined.", isolated(typed.trim())), &|standings| {
            commands::join(standings, &typed, today()?)
        });
    };
    let bar = Memo::new(move |_| commands::bar_to_joining(&organiser.standings.read()));
    move || match bar.get() {
        Some(why) => view! { <p>{why.told_to(organiser.shape())}</p> }.into_any(),
        None => view! {
            <TypedForm typing button=if is_club { "Add the member" } else { "Add the team" } on_submit=add>
                <TextField label="Their name" value=name />
                {(!is_club)
                    .then(|| {
                        view! { <small>"What has been played stays as it is. You see the new fixtures first."</small> }
                    })}
            </TypedForm>
        }
        .into_any(),
    }
}

#[component]
fn BoardCount() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let so_far = standings.read_untracked().competition.plan.boards;
    let typing = use_typing(Task::Boards);
    let boards = typing.field("number", so_far.unwrap_or(1));
    let options: Vec<_> = (1..=MOST_BOARDS).map(|boards| (boards, count(boards as i32, "board"))).collect();
    let save = move || {
        let boards = boards.get_untracked();
        let done = format!("Play goes on with {}.", count(boards as i32, "board"));
        typing.send(&done, &|standings| commands::with_boards(standings, boards));
    };
    let is_unsure =
        move || standings.with(|standings| !standings.competition.has_begun() && !standings.on_now().is_empty());
    view! {
        <TypedForm typing button="Change the boards" on_submit=save>
            <Select label="From now on" options value=boards />
            <small>
                {so_far.is_none().then_some("So far it has had no set number of boards. ")}
                "The boards with the highest numbers go first. You see what would move before it does."
            </small>
        </TypedForm>
        <Show when=is_unsure>
            <Button label="Play has begun" on_press=move || organiser.note_play_begun(None) />
            <small>
                "This keeps the first matches as they are if anyone comes or goes. "
                "Showing a code, opening the projector or printing does the same."
            </small>
        </Show>
    }
}

#[component]
fn Title() -> impl IntoView {
    let typing = use_typing(Task::Name);
    let name = typing.field("name", use_organiser().standings.read_untracked().competition.name.clone());
    let save = move || typing.send("Renamed.", &|standings| commands::retitle(standings, &name.get()));
    view! {
        <TypedForm typing button="Save the name" on_submit=save>
            <TextField label="The competition’s name" value=name />
        </TypedForm>
    }
}

#[component]
fn Scoring() -> impl IntoView {
    let organiser = use_organiser();
    let is_club = organiser.is_club();
    let typing = use_typing(Task::Points);
    let draft = ScoringDraft::new(&organiser.standings.read_untracked().competition.plan);
    draft.remember(typing.memory);
    let save = move || {
        typing.send("The table is worked out again.", &|standings| {
            let Plan { points, tie_breaks, .. } = draft.applied_to(standings.competition.plan.clone())?;
            Ok(Change::Scoring { points, tie_breaks })
        });
    };
    view! {
        <TypedForm
            typing
            button=if is_club { "Save the points" } else { "Save the points and tie-breaks" }
            on_submit=save
        >
            <ScoringFields draft is_club />
        </TypedForm>
    }
}
