//! A result from paper, a walkover, or a ruling over a match.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::{Fault, Fixture, MOST_RUNS, Score, Verdict};
use crate::engine::{PerTeam, Team};
use crate::ui::components::{Form, Radio, Switch, TextField};
use crate::ui::forms::{ProblemLine, typed_number};

/// It starts with the score as it stands. Unless an outcome is picked, the runs decide it.
#[component]
pub fn ResultForm(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings.read_untracked();
    let (score, result) = (standings.score(fixture), standings.result(fixture));
    let boxes =
        PerTeam::from_fn(|side| RwSignal::new(score.runs.map(|runs| runs[side].to_string()).unwrap_or_default()));
    let picked = RwSignal::new(score.outcome.filter(|&outcome| Some(outcome) != score.runs.map(Verdict::by_runs)));
    let walkover = RwSignal::new(result.is_some_and(|result| result.walkover));
    let runs = move || {
        let typed =
            |side: Team| typed_number(&boxes[side].read()).filter(|runs| (-MOST_RUNS..=MOST_RUNS).contains(runs));
        match typed(Team::Home).zip(typed(Team::Away)) {
            Some((home, away)) => Ok(Some(PerTeam { home, away })),
            None if Team::ALL.iter().all(|&side| boxes[side].read().trim().is_empty()) => Ok(None),
            None => Err(Fault::Runs.to_string()),
        }
    };
    let outcome = move || picked.get().or(runs().ok().flatten().map(Verdict::by_runs));
    let entered = move || match (runs()?, outcome()) {
        (_, None) => Err("Give the runs, or say who won.".to_owned()),
        (_, Some(outcome)) if walkover.get() && outcome.winner().is_none() => {
            Err("Say who the walkover goes to.".to_owned())
        }
        (runs, outcome) => Ok(Score { outcome, runs }),
    };
    let tried = RwSignal::new(false);
    let save = move || {
        tried.set(true);
        let Ok(score) = untrack(entered) else { return };
        organiser.change("The result is in.".to_owned(), &|competition| {
            competition.enter(fixture, score, walkover.get_untracked());
            Ok(())
        });
    };
    let name = |side| standings.name(fixture.team(side));
    let runs_box =
        |&side: &Team| view! { <TextField label=format!("{}: runs", name(side)) value=boxes[side] numeric=true /> };
    let option = |&verdict: &Verdict| {
        let label = verdict.winner().map_or_else(|| verdict.label().to_owned(), |side| format!("{} won", name(side)));
        view! {
            <Radio class="option" group="outcome" checked=Signal::derive(move || outcome() == Some(verdict)) on_choose=move || picked.set(Some(verdict))>
                <span class="card-title">{label}</span>
            </Radio>
        }
    };
    let (runs_boxes, options) =
        (Team::ALL.iter().map(runs_box).collect_view(), Verdict::ALL.iter().map(option).collect_view());
    let over_a_match = result.is_some_and(|result| result.linked.is_some());
    view! {
        <Form button="Save the result" on_submit=save>
            {over_a_match.then(|| view! { <p class="card-note">"Your ruling stands over the match, which is left as it is."</p> })}
            <div class="abreast">{runs_boxes}</div>
            <div class="abreast" role="radiogroup" aria-label="Outcome">{options}</div>
            <Switch label="A walkover" on=walkover on_change=move |on| walkover.set(on) />
            <ProblemLine problem=Signal::derive(move || tried.get().then(|| entered().err()).flatten()) />
        </Form>
    }
}
