//! The boards and the minutes, for a competition that is played in one sitting.

use leptos::prelude::*;

use crate::competition::{MOST_MINUTES, Plan};
use crate::games::Format;
use crate::ui::components::TextField;
use crate::ui::forms::typed_number;
use crate::ui::state::FormMemory;

/// As they are typed. Each may be left empty.
#[derive(Clone, Copy, Default)]
pub struct SittingDraft {
    pub boards: RwSignal<String>,
    available: RwSignal<String>,
    a_match: RwSignal<String>,
}

impl SittingDraft {
    pub fn of(plan: &Plan) -> Self {
        let field = |number: Option<usize>| RwSignal::new(number.map(|number| number.to_string()).unwrap_or_default());
        Self { boards: field(plan.boards), available: field(None), a_match: field(plan.minutes_a_match) }
    }

    pub fn remember(self, memory: FormMemory) {
        memory.keep("boards", self.boards);
        memory.keep("available", self.available);
        memory.keep("a_match", self.a_match);
    }

    /// What cannot be read counts as none at all, which the plan refuses.
    pub fn boards(self) -> Option<usize> {
        typed(self.boards)
    }

    /// The minutes that a match takes, and those that there are.
    pub fn minutes(self, format: &Format) -> Result<(usize, Option<usize>), String> {
        let [a_match, available] = [self.a_match, self.available].map(typed);
        match [a_match, available].into_iter().flatten().all(|minutes| (1..=MOST_MINUTES).contains(&minutes)) {
            true => Ok((a_match.unwrap_or(format.minutes), available)),
            false => Err(format!("Minutes must be a whole number from 1 to {MOST_MINUTES}.")),
        }
    }
}

fn typed(field: RwSignal<String>) -> Option<usize> {
    let text = field.read();
    (!text.trim().is_empty()).then(|| typed_number(&text).map_or(0, |number| number.max(0) as usize))
}

#[component]
pub fn SittingFields(draft: SittingDraft, format: Memo<&'static Format>) -> impl IntoView {
    view! {
        <div class="abreast short">
            <TextField label="Boards" value=draft.boards placeholder="1" numeric=true leads_on=true />
            <TextField label="Minutes in all" value=draft.available numeric=true leads_on=true />
            {move || {
                view! {
                    <TextField
                        label="Minutes a match"
                        value=draft.a_match
                        placeholder=format.get().minutes.to_string()
                        numeric=true
                        leads_on=true
                    />
                }
            }}
        </div>
    }
}
