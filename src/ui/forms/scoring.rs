//! A league's points and tie-breaks.

use leptos::prelude::*;

use super::typed_number;
use crate::competition::reports::wording;
use crate::competition::{Fault, Plan, Points, TieBreak};
use crate::report::words::capitalised;
use crate::ui::components::{Select, TextField};
use crate::ui::state::FormMemory;

/// Points and tie-breaks in the making.
#[derive(Clone, Copy)]
pub struct ScoringDraft {
    /// For a win, a tie and no result.
    points: [RwSignal<String>; 3],
    /// Each as its place in [`TieBreak::ALL`], or just past its end for none.
    tie_breaks: [RwSignal<usize>; TieBreak::ALL.len()],
}

impl ScoringDraft {
    pub fn new(plan: &Plan) -> Self {
        let Points { win, tie, no_result } = plan.points;
        let place =
            |turn: usize| plan.tie_breaks.get(turn).map_or(TieBreak::ALL.len(), |&tie_break| tie_break as usize);
        Self {
            points: [win, tie, no_result].map(|worth| RwSignal::new(worth.to_string())),
            tie_breaks: std::array::from_fn(|turn| RwSignal::new(place(turn))),
        }
    }

    pub fn remember(self, memory: FormMemory) {
        self.points.iter().zip(1..).for_each(|(&value, place)| memory.keep(&format!("points {place}"), value));
        self.tie_breaks.iter().zip(1..).for_each(|(&value, place)| memory.keep(&format!("tie-break {place}"), value));
    }

    /// In a few words.
    pub fn described(self) -> String {
        let [win, tie, _] = self.points.map(|worth| worth.get());
        format!("{win} for a win, {tie} for a tie")
    }

    /// `plan` with these points and tie-breaks.
    pub fn applied_to(self, plan: Plan) -> Result<Plan, Fault> {
        let [win, tie, no_result] = self.points.map(|worth| typed_number(&worth.read()).ok_or(Fault::Points));
        let mut tie_breaks = Vec::new();
        for &tie_break in self.tie_breaks.iter().filter_map(|place| TieBreak::ALL.get(place.get())) {
            if !tie_breaks.contains(&tie_break) {
                tie_breaks.push(tie_break);
            }
        }
        Ok(Plan { points: Points { win: win?, tie: tie?, no_result: no_result? }, tie_breaks, ..plan })
    }
}

/// The points for each outcome, and the tie-breaks in their order. A club's tie-breaks are fixed.
#[component]
pub fn ScoringFields(draft: ScoringDraft, is_club: bool) -> impl IntoView {
    let worth = |(label, value): (&str, _)| view! { <TextField label=label.to_owned() value numeric=true /> };
    let tie_break = |(value, turn): (_, usize)| {
        let labels = TieBreak::ALL.iter().map(|tie_break| capitalised(tie_break.label())).chain(["None".to_owned()]);
        view! {
            <Select
                label=format!("{} tie-break", wording::ordinal(turn))
                options={labels.enumerate().collect::<Vec<_>>()}
                value
            />
        }
    };
    view! {
        <div class="abreast short">
            {["Win", "Tie", "No result"].into_iter().zip(draft.points).map(worth).collect_view()}
        </div>
        {(!is_club)
            .then(|| {
                view! {
                    <div class="abreast">{draft.tie_breaks.into_iter().zip(1..).map(tie_break).collect_view()}</div>
                }
            })}
    }
}
