//! The boards and the minutes, for a competition that is played in one sitting.

use leptos::prelude::*;

use crate::games::Format;
use crate::ui::components::TextField;
use crate::ui::forms::{FormMemory, typed_number};

const MOST_MINUTES: usize = 10_000;

/// As they are typed. Each may be left empty.
#[derive(Clone, Copy, Default)]
pub struct SittingDraft {
    boards: RwSignal<String>,
    available: RwSignal<String>,
    a_match: RwSignal<String>,
}

impl SittingDraft {
    pub fn with(boards: Option<usize>) -> Self {
        Self { boards: RwSignal::new(boards.map(|boards| boards.to_string()).unwrap_or_default()), ..Self::default() }
    }

    pub fn remember(self, memory: FormMemory) {
        memory.keep("boards", self.boards);
        memory.keep("available", self.available);
        memory.keep("a_match", self.a_match);
    }

    /// What cannot be read counts as none at all, which the plan refuses. Minutes alone mean one board.
    pub fn boards(self) -> Option<usize> {
        typed(self.boards).or(typed(self.available).map(|_| 1))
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
pub fn SittingFields(draft: SittingDraft, format: RwSignal<&'static Format>) -> impl IntoView {
    view! {
        <p class="card-note">"For one sitting, give the boards and the time. Each shape then says how it fits."</p>
        <div class="abreast">
            <TextField label="Boards" value=draft.boards numeric=true leads_on=true />
            <TextField label="Minutes in all" value=draft.available numeric=true leads_on=true />
        </div>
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
    }
}
