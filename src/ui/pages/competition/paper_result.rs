//! Two boxes on a board's card, for the runs of a match that was scored on paper.

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::commands;
use crate::competition::{Fixture, Score, Verdict};
use crate::engine::{PerTeam, Team};
use crate::ui::components::Button;
use crate::ui::forms::{second_score, split_score, typed_number};
use crate::ui::state::use_notices;

#[component]
pub fn PaperResult(fixture: Fixture) -> impl IntoView {
    let organiser = use_organiser();
    let notices = use_notices();
    let typed = PerTeam::from_fn(|_| RwSignal::<String>::default());
    let boxes = PerTeam::from_fn(|_| NodeRef::<html::Input>::new());
    let focus = move |side: Team| _ = boxes[side].get_untracked().map(|own| own.focus());
    let type_into = move |side: Team, text: String| match split_score(&text).filter(|_| side == Team::Home) {
        Some([home, away]) => {
            typed.home.set(home.to_owned());
            typed.away.set(second_score(away).to_owned());
            focus(Team::Away);
        }
        None if side == Team::Away => typed.away.set(second_score(&text).to_owned()),
        None => typed.home.set(text),
    };
    let save = move |submit: SubmitEvent| {
        submit.prevent_default();
        if let Some(&empty) = Team::ALL.iter().find(|&&side| typed[side].read_untracked().trim().is_empty()) {
            return focus(empty);
        }
        let runs = |side: Team| typed_number(&typed[side].read_untracked());
        let Some((home, away)) = runs(Team::Home).zip(runs(Team::Away)) else {
            return notices.say("Give both teams’ runs, as whole numbers.");
        };
        let runs = PerTeam { home, away };
        let score = Score { outcome: Some(Verdict::by_runs(runs)), runs: Some(runs) };
        let line = organiser.standings.read_untracked().competition.score_line(fixture, score);
        let done = match score.winner() {
            Some(_) => format!("{line}."),
            None if score.settles(fixture.stage) => format!("{line}: a tie."),
            None => format!("{line}: a tie. Replay it, or tap it below and pick the winner."),
        };
        organiser.try_change(&done, &|_, standings| Ok(commands::enter(standings, fixture, score, false)));
    };
    let runs_box = move |&side: &Team| {
        let name = move || organiser.standings.read().competition.name(fixture.team(side));
        view! {
            <label class="field">
                <span>{name}</span>
                <input
                    type="text"
                    // This number pad has a key to put between two scores, even on an iPhone.
                    inputmode="decimal"
                    autocomplete="off"
                    placeholder="Runs"
                    node_ref=boxes[side]
                    prop:value=typed[side]
                    on:input:target=move |input| type_into(side, input.target().value())
                />
            </label>
        }
    };
    view! {
        <form class="paper-result" on:submit=save>
            {Team::ALL.iter().map(runs_box).collect_view()}
            <Button label="Save" />
        </form>
    }
}
