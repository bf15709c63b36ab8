//! Two boxes on a board's card, for the runs of a match that was scored on paper.

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use super::organiser::use_organiser;
use super::typing::Typing;
use crate::competition::reports::now;
use crate::competition::{Fixture, Score, Verdict, commands, typed_runs};
use crate::engine::{PerTeam, Team};
use crate::ui::components::{Button, Look};
use crate::ui::forms::ProblemLine;

#[component]
pub fn PaperResult(
    fixture: Fixture,
    typing: Typing,
    /// `None` puts the boxes away.
    typed: RwSignal<Option<PerTeam<String>>>,
    /// Not so where it has only come back with its page.
    takes_focus: bool,
    /// Called just before the boxes go, with whatever in them has focus.
    #[prop(into)]
    on_leave: Callback<()>,
) -> impl IntoView {
    let standings = use_organiser().standings;
    let names =
        StoredValue::new(PerTeam::from_fn(|side| standings.read_untracked().competition.name(fixture.team(side))));
    let boxes = PerTeam::from_fn(|_| NodeRef::<html::Input>::new());
    let focus = move |side: Team| _ = boxes[side].get_untracked().map(|input| input.focus());
    Effect::new(move || _ = boxes.home.get().filter(|_| takes_focus).map(|input| input.focus()));
    let texts = move || typed.get().unwrap_or_default();
    let type_into = move |side: Team, text: String| {
        let (both, next) = typed_runs::type_into(&untrack(texts), side, &text);
        typed.set(Some(both));
        typing.problem.set(None);
        focus(next);
    };
    let save = move |submit: SubmitEvent| {
        submit.prevent_default();
        match typed_runs::read(&untrack(texts), &names.read_value()) {
            Err(unread) => {
                typing.problem.set(Some(unread.why));
                focus(unread.side);
            }
            Ok(runs) => {
                let score = Score { outcome: Some(Verdict::by_runs(runs)), runs: Some(runs) };
                let done = now::entered(&standings.read_untracked(), fixture, score);
                on_leave.run(());
                typing.send(&done, &|standings| Ok(commands::enter(standings, fixture, score, false)));
            }
        }
    };
    let cancel = move || {
        on_leave.run(());
        typing.problem.set(None);
        typed.set(None);
    };
    let runs_box = move |&side: &Team| {
        view! {
            <label class="field">
                <b>{names.read_value()[side].clone()}</b>
                <input
                    type="text"
                    // This number pad has a key to put between two scores, even on an iPhone.
                    inputmode="decimal"
                    autocomplete="off"
                    placeholder="Runs"
                    node_ref=boxes[side]
                    prop:value=move || texts()[side].clone()
                    on:input:target=move |input| type_into(side, input.target().value())
                />
            </label>
        }
    };
    view! {
        <form class="paper-result" on:submit=save>
            {Team::ALL.iter().map(runs_box).collect_view()}
            <Button look=Look::Primary label="Save" />
            <Button look=Look::Quiet label="Cancel" on_press=cancel />
            <ProblemLine problem=typing.problem />
        </form>
    }
}
