//! The dates of all the rounds, and of any one that is still to come.

use leptos::prelude::*;

use super::organiser::use_organiser;
use super::typing::{TypedForm, use_typing};
use crate::competition::commands;
use crate::competition::reports::wording;
use crate::competition::{Change, Day, Fault};
use crate::report::Icon;
use crate::ui::components::{Button, DateField, Select};
use crate::ui::forms::{DatesDraft, DatesFields};

#[component]
pub fn Schedule() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let typing = use_typing("dates");
    let dates = DatesDraft::new(standings.read_untracked().competition.calendar);
    dates.remember(typing.memory);
    let save = move || typing.send("The dates are saved.", &|_| Ok(Change::Dates { calendar: dates.calendar() }));
    let to_come = Memo::new(move |_| {
        let standings = standings.read();
        let rounds = (0..standings.rounds.len()).filter(|&round| standings.is_to_come(round));
        rounds.map(|round| (round, wording::round_title(&standings, round))).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !to_come.read().is_empty()>
            <OneRound to_come />
        </Show>
        <h3>"Every round"</h3>
        <TypedForm typing button="Save the dates" on_submit=save>
            <DatesFields draft=dates />
        </TypedForm>
    }
}

#[component]
fn OneRound(to_come: Memo<Vec<(usize, String)>>) -> impl IntoView {
    let organiser = use_organiser();
    let typing = use_typing("one-round");
    let picked = typing.field("round", 0);
    let round = Signal::derive(move || {
        let rounds = to_come.read();
        rounds.iter().find(|&&(round, _)| round >= picked.get()).or(rounds.last()).map_or(0, |&(round, _)| round)
    });
    let date = typing.field("date", String::new());
    let skip = move || {
        typing.send("That round and all after it are a week later.", &|standings| {
            commands::skip_week(standings, round.get())
        });
    };
    let redate = move || {
        typing.send("That round has its new date.", &|standings| {
            commands::redate(standings, round.get(), Some(Day::parse(&date.get()).ok_or(Fault::NoDate)?))
        });
    };
    view! {
        <Select label="A round to come" options=to_come value=picked shown=round />
        <Show when=move || commands::can_skip(&organiser.standings.read(), round.get())>
            <Button icon=Icon::Calendar label="Skip a week, from this round on" on_press=skip />
        </Show>
        <TypedForm typing button="Move this round alone" on_submit=redate>
            <DateField label="Its new date" value=date />
        </TypedForm>
    }
}
