//! A result from paper, a walkover, or a ruling over a match.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::commands;
use crate::competition::reports::wording;
use crate::competition::{Fault, Fixture, Score, Verdict};
use crate::engine::{PerTeam, Team};
use crate::ui::components::{Form, Radio, RadioLook, Switch, TextField};
use crate::ui::forms::{ProblemLine, typed_number};

/// It starts with the score as it stands. The runs decide the outcome, unless one is picked after they are typed.
#[component]
pub fn ResultForm(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings.read_untracked();
    let result = standings.result(fixture).filter(|result| result.has_outcome());
    let score = if result.is_some() { wording::shown_score(&standings, fixture) } else { Score::default() };
    let boxes =
        PerTeam::from_fn(|side| RwSignal::new(score.runs.map(|runs| runs[side].to_string()).unwrap_or_default()));
    let picked = RwSignal::new(score.outcome);
    let was_walkover = result.is_some_and(|result| result.walkover);
    let walkover = RwSignal::new(was_walkover);
    let runs = Memo::new(move |_| {
        let typed = |side: Team| typed_number(&boxes[side].read());
        match typed(Team::Home).zip(typed(Team::Away)) {
            Some((home, away)) => Ok(Some(PerTeam { home, away })),
            None if Team::ALL.iter().all(|&side| boxes[side].read().trim().is_empty()) => Ok(None),
            None => Err(Fault::Runs),
        }
    });
    let follow_the_runs = move |runs: &Result<Option<PerTeam<i32>>, Fault>, _: Option<&_>, _: Option<()>| {
        if let Ok(Some(runs)) = runs {
            picked.set(Some(Verdict::by_runs(*runs)));
            // A walkover that is given runs was played after all.
            walkover.update(|on| *on &= !was_walkover);
        }
    };
    Effect::watch(move || runs.get(), follow_the_runs, false);
    let entered = move || Score::typed(picked.get(), runs.get()?, walkover.get());
    let tried = RwSignal::new(false);
    let save = move || {
        tried.set(true);
        if let Ok(score) = untrack(entered) {
            organiser.try_change("The result is in.", &|_, standings| {
                Ok(commands::enter(standings, fixture, score, walkover.get()))
            });
        }
    };

    let names = PerTeam::from_fn(|side| standings.competition.name(fixture.team(side)));
    let runs_box =
        |&side: &Team| view! { <TextField label=format!("{}: runs", names[side]) value=boxes[side] numeric=true /> };
    let option = |&verdict: &Verdict| {
        let label = match verdict.winner() {
            Some(side) => format!("{} won", names[side]),
            None if verdict == Verdict::BothLose => "Neither came: both lose".to_owned(),
            None => verdict.label().to_owned(),
        };
        view! {
            <Radio
                look=RadioLook::Option
                group="outcome"
                checked=Signal::derive(move || picked.get() == Some(verdict))
                on_choose=move || picked.set(Some(verdict))
            >
                <span class="card-title">{label}</span>
            </Radio>
        }
    };
    let runs_boxes = Team::ALL.iter().map(runs_box).collect_view();
    let options = Verdict::ALL.iter().map(option).collect_view();
    let over_a_match = result.is_some_and(|result| result.linked.is_some());
    let against_the_runs = move || {
        let winner = entered().ok().filter(|score| score.needs_explaining())?.winner()?;
        Some(format!("The win goes to {}, without the most runs.", names[winner]))
    };
    view! {
        <Form button="Save the result" on_submit=save>
            {over_a_match
                .then(|| {
                    view! { <small>"Your ruling stands over the match, which is left as it is."</small> }
                })}
            <div class="abreast">{runs_boxes}</div>
            <div class="abreast" role="radiogroup" aria-label="Outcome">
                {options}
            </div>
            <p class="card-note tossed" role="status">
                {against_the_runs}
            </p>
            <Switch label="A walkover" on=walkover on_change=move |on| walkover.set(on) />
            <ProblemLine problem=Signal::derive(move || {
                entered().err().filter(|_| tried.get()).map(|fault| fault.to_string())
            }) />
        </Form>
    }
}
