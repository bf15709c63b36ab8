//! A result from paper, a walkover, or a ruling over a match.

use leptos::prelude::*;

use super::fixture::use_fixture_in;
use super::organiser::use_organiser;
use super::typing::{TypedForm, use_typing};
use crate::competition::reports::wording;
use crate::competition::{Fixture, Score, Verdict, commands, typed_runs};
use crate::engine::{PerTeam, Team};
use crate::ui::components::{Modal, Radio, RadioLook, Switch, TextField};
use crate::ui::route::Dialog;

#[component]
pub fn ResultDialog() -> impl IntoView {
    let (fixture, title) =
        use_fixture_in(|dialog| if let Dialog::Result(fixture) = dialog { Some(fixture) } else { None });
    view! {
        <Modal open=Memo::new(move |_| fixture.read().is_some()) title>
            {move || fixture.get().map(|fixture| view! { <ResultForm fixture /> })}
        </Modal>
    }
}

/// It starts with the score as it stands. The runs decide the outcome, unless one is picked after they are typed.
#[component]
fn ResultForm(fixture: Fixture) -> impl IntoView {
    let standings = use_organiser().standings.get_untracked();
    let result = standings.result(fixture).filter(|result| result.has_outcome());
    let score = if result.is_some() { wording::shown_score(&standings, fixture) } else { Score::default() };
    let names = StoredValue::new(PerTeam::from_fn(|side| standings.competition.name(fixture.team(side))));
    let typing = use_typing(Dialog::Result(fixture));
    let boxes = PerTeam::from_fn(|side| {
        typing.field(&format!("{side:?}"), score.runs.map(|runs| runs[side].to_string()).unwrap_or_default())
    });
    let picked = typing.field("outcome", score.outcome);
    let was_walkover = result.is_some_and(|result| result.walkover);
    let walkover = typing.field("walkover", was_walkover);
    let runs = move || {
        let typed = PerTeam::from_fn(|side| boxes[side].get());
        let is_empty = typed.home.trim().is_empty() && typed.away.trim().is_empty();
        (!is_empty).then(|| typed_runs::read(&typed, &names.read_value())).transpose()
    };
    let follow_the_runs = move |_| {
        typing.problem.set(None);
        if let Ok(Some(runs)) = untrack(runs) {
            picked.set(Some(Verdict::by_runs(runs)));
            // A walkover that is given runs was played after all.
            walkover.update(|on| *on &= !was_walkover);
        }
    };
    let save = move || match untrack(runs) {
        Err(unread) => typing.problem.set(Some(unread.why)),
        Ok(runs) => typing.send("The result is in.", &|standings| {
            let score = Score::typed(picked.get(), runs, walkover.get())?;
            Ok(commands::enter(standings, fixture, score, walkover.get()))
        }),
    };

    let name = move |side: Team| names.read_value()[side].clone();
    let runs_box = move |&side: &Team| view! { <TextField label=format!("{}: runs", name(side)) value=boxes[side] numeric=true /> };
    let option = move |&verdict: &Verdict| {
        let label = match verdict.winner() {
            Some(side) => format!("{} won", name(side)),
            None => verdict.label().to_owned(),
        };
        view! {
            <Radio
                look=RadioLook::Option
                group="outcome"
                checked=Signal::derive(move || picked.get() == Some(verdict))
                on_choose=move || picked.set(Some(verdict))
            >
                <b>{label}</b>
            </Radio>
        }
    };
    let over_a_match = result.is_some_and(|result| result.linked.is_some());
    let against_the_runs = move || {
        let score = Score { outcome: picked.get(), runs: runs().ok()? };
        let winner = score.winner().filter(|_| score.needs_explaining())?;
        Some(format!("The win goes to {}, without the most runs.", name(winner)))
    };
    view! {
        <TypedForm typing button="Save the result" on_submit=save>
            {over_a_match
                .then(|| view! { <small>"Your ruling stands over the match, which is left as it is."</small> })}
            <div class="abreast" on:input=follow_the_runs>
                {Team::ALL.iter().map(runs_box).collect_view()}
            </div>
            <div class="abreast" role="radiogroup" aria-label="Outcome">
                {Verdict::ALL.iter().map(option).collect_view()}
            </div>
            <p role="status">{against_the_runs}</p>
            <Switch label="A walkover" on=walkover on_change=move |on| walkover.set(on) />
        </TypedForm>
    }
}
