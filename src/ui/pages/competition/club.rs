//! A club's evening: who is here, the next round, and any two who just want a game.

use leptos::prelude::*;

use super::organiser::{Done, Organiser, use_organiser};
use super::typing::{TypedForm, use_typing};
use crate::competition::team_list::{Listed, newcomers};
use crate::competition::{Change, Day, Fault, TeamId, club, commands};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Foot, Look, Modal, Places, Select};
use crate::ui::forms::{NameBox, ProblemLine, TypedNames};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

/// Enough to fill a screen.
const TICKS_IN_A_FRAME: usize = 24;

pub fn today() -> Result<Day, Fault> {
    time::today().ok_or(Fault::NoDate)
}

/// Those who have not left, by name.
fn use_members() -> Memo<Vec<(TeamId, String)>> {
    let standings = use_organiser().standings;
    Memo::new(move |_| {
        let mut members: Vec<_> =
            standings.read().competition.playing().map(|member| (member.id, member.name.clone())).collect();
        members.sort_by_cached_key(|(_, name)| name.to_lowercase());
        members
    })
}

/// What the register and the button for the next round share.
#[derive(Clone, Copy)]
pub struct Meeting {
    /// The day on which the register was last in sight.
    pub seen: RwSignal<Option<Day>>,
    /// The day's first round is yet to be made, so the register is open.
    is_to_begin: Memo<bool>,
    is_register_asked_for: RwSignal<bool>,
    newcomers: TypedNames,
    problem: RwSignal<Option<String>>,
    organiser: Organiser,
}

impl Meeting {
    pub fn new() -> Self {
        let organiser = use_organiser();
        let seen = RwSignal::new(time::today());
        let newcomers = TypedNames::new(|| Listed::Members);
        use_typing("register").memory.keep("newcomers", newcomers.text);
        Self {
            seen,
            is_to_begin: Memo::new(move |_| {
                seen.track();
                club::is_between_meetings(&organiser.standings.read(), time::today())
            }),
            is_register_asked_for: RwSignal::new(!newcomers.text.read_untracked().is_empty()),
            newcomers,
            problem: RwSignal::new(None),
            organiser,
        }
    }

    fn welcome(self, names: &[String]) -> Result<(), String> {
        newcomers::check(&self.organiser.standings.read_untracked().competition, names)
            .map_err(|fault| fault.to_string())?;
        let welcome = |name: &String| {
            self.organiser.ask(Done::default(), &|_, standings| commands::welcome(standings, name, today()?))
        };
        names.iter().try_for_each(welcome)
    }

    /// Anyone who has been typed in and not added is in it too.
    fn make_round(self) -> Result<(), String> {
        self.welcome(&self.newcomers.names().map_err(|unclear| unclear.to_string())?)?;
        self.newcomers.clear();
        let done = format!("Round {} is on the boards.", self.organiser.standings.read_untracked().rounds.len() + 1);
        // If the page has been open since another day, the register is shown first.
        let last_seen = std::mem::replace(&mut *self.seen.write(), time::today());
        self.organiser.ask(done.as_str().into(), &|_, standings| commands::make_round(standings, today()?, last_seen))
    }
}

/// How many are here. Once the meeting has begun, it opens and closes the register.
#[component]
pub fn RegisterButton(meeting: Meeting) -> impl IntoView {
    let is_open = meeting.is_register_asked_for;
    let here = Memo::new(move |_| {
        let standings = meeting.organiser.standings.read();
        standings.competition.playing().filter(|member| standings.competition.is_present(member.id)).count()
    });
    move || {
        let label = format!("{} here", here.get());
        match meeting.is_to_begin.get() {
            true => view! { <b>{label}</b> }.into_any(),
            false => view! {
                <Button
                    icon=Icon::People
                    label
                    on_press=move || is_open.update(|open| *open = !*open)
                    attr:aria-expanded=move || is_open.get().to_string()
                />
            }
            .into_any(),
        }
    }
}

#[component]
pub fn Register(meeting: Meeting) -> impl IntoView {
    let welcome = move |names: Vec<String>| {
        meeting.problem.set(meeting.welcome(&names).err());
        meeting.problem.read_untracked().is_none()
    };
    view! {
        <Show when=move || meeting.is_to_begin.get() || meeting.is_register_asked_for.get()>
            <Ticks problem=meeting.problem />
            <NameBox label="A newcomer’s name" typed=meeting.newcomers on_add=welcome />
        </Show>
    }
}

#[component]
fn Ticks(problem: RwSignal<Option<String>>) -> impl IntoView {
    let organiser = use_organiser();
    let members = use_members();
    let mark = move |teams: Vec<TeamId>, here| {
        problem.set(organiser.ask(Done::default(), &|_, _| Ok(Change::Present { teams: teams.clone(), here })).err());
    };
    let mark_all = move |here| mark(members.read_untracked().iter().map(|&(team, _)| team).collect(), here);
    let tick = move |member: ReadSignal<(TeamId, String)>| {
        let is_here = Memo::new(move |_| organiser.standings.read().competition.is_present(member.read().0));
        view! {
            <label class="choice tick" data-look="option" class:checked=is_here>
                <input
                    type="checkbox"
                    prop:checked=is_here
                    on:change:target=move |change| mark(vec![member.get_untracked().0], change.target().checked())
                />
                <b>{move || isolated(&member.read().1)}</b>
            </label>
        }
    };
    view! {
        <div class="register" role="group" aria-label="The register">
            <Places of=members items=|members| members in_a_frame=TICKS_IN_A_FRAME children=tick />
        </div>
        <div class="toolbar">
            <Button look=Look::Quiet label="Tick everyone" on_press=move || mark_all(true) />
            <Button look=Look::Quiet label="Clear the ticks" on_press=move || mark_all(false) />
        </div>
    }
}

/// It stands out once the last round has been played.
#[component]
pub fn NextRound(meeting: Meeting) -> impl IntoView {
    let navigation = use_navigation();
    let standings = meeting.organiser.standings;
    let button = Memo::new(move |_| {
        let standings = standings.read();
        let is_time = meeting.is_to_begin.get() || standings.next_round().is_none();
        (if is_time { Look::Primary } else { Look::Plain }, format!("Make round {}", standings.rounds.len() + 1))
    });
    let make = move || {
        let problem = meeting.make_round().err();
        meeting.is_register_asked_for.set(problem.is_some());
        meeting.problem.set(problem);
        if window().scroll_y().is_ok_and(|down| down > 0.0) && meeting.newcomers.text.read_untracked().is_empty() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! {
        <Foot>
            <ProblemLine problem=meeting.problem />
            <div class="actions">
                <Button
                    look=Look::Quiet
                    icon=Icon::Plus
                    label="Add a match"
                    on_press=move || navigation.open(Dialog::JustPlay)
                />
                {move || {
                    let (look, label) = button.get();
                    view! { <Button look label on_press=make /> }
                }}
            </div>
        </Foot>
    }
}

#[component]
pub fn JustPlayDialog() -> impl IntoView {
    let open = use_navigation().is_open(Dialog::JustPlay);
    view! {
        <Modal open title="Any two can just play">
            <Show when=move || open.get()>
                <JustPlay />
            </Show>
        </Modal>
    }
}

#[component]
fn JustPlay() -> impl IntoView {
    let members = use_members();
    let options =
        Memo::new(move |_| members.read().iter().map(|(_, name)| isolated(name)).enumerate().collect::<Vec<_>>());
    let typing = use_typing(Dialog::JustPlay);
    let [home, away] = [typing.field("home", 0), typing.field("away", 1)];
    let play = move || {
        typing.send("Their match is with the round.", &|standings| {
            let team = |place: RwSignal<usize>| members.read().get(place.get()).map(|&(team, _)| team);
            let (home, away) = team(home).zip(team(away)).ok_or(Fault::PlaysItself)?;
            commands::just_play(standings, home, away, today()?)
        });
    };
    view! {
        <TypedForm typing button="Add their match" on_submit=play>
            <div class="abreast">
                <Select label="Who plays" options value=home />
                <Select label="Against" options value=away />
            </div>
        </TypedForm>
    }
}
