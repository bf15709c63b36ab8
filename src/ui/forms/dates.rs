//! The dates of a competition's rounds.

use leptos::prelude::*;

use crate::competition::{Calendar, Day};
use crate::ui::components::{DateField, Select};
use crate::ui::state::FormMemory;

const GAPS: [(u32, &str); 5] =
    [(7, "Every week"), (14, "Every two weeks"), (28, "Every four weeks"), (1, "Every day"), (0, "All on one day")];

/// A calendar in the making.
#[derive(Clone, Copy)]
pub struct DatesDraft {
    first: RwSignal<String>,
    every_days: RwSignal<usize>,
}

impl DatesDraft {
    pub fn new(calendar: Option<Calendar>) -> Self {
        Self {
            first: RwSignal::new(calendar.map(|calendar| calendar.first.to_string()).unwrap_or_default()),
            every_days: RwSignal::new(calendar.map_or(GAPS[0].0, |calendar| calendar.every_days) as usize),
        }
    }

    pub fn remember(self, memory: FormMemory) {
        memory.keep("first", self.first);
        memory.keep("every_days", self.every_days);
    }

    /// In a few words.
    pub fn described(self) -> String {
        let gap = |calendar: Calendar| GAPS.iter().find(|(days, _)| *days == calendar.every_days);
        self.calendar().and_then(gap).map_or("Optional", |(_, label)| label).to_owned()
    }

    /// `None` where the rounds have no dates.
    pub fn calendar(self) -> Option<Calendar> {
        Some(Calendar { first: Day::parse(&self.first.read())?, every_days: self.every_days.get() as u32 })
    }
}

/// The first date, and how often the rounds follow.
#[component]
pub fn DatesFields(draft: DatesDraft) -> impl IntoView {
    let mut options = Vec::from(GAPS.map(|(days, label)| (days as usize, label.to_owned())));
    let given = draft.every_days.get_untracked();
    if options.iter().all(|&(days, _)| days != given) {
        options.push((given, format!("Every {given} days")));
    }
    view! {
        <div class="abreast">
            <DateField label="First round" value=draft.first />
            <Select label="Then" options value=draft.every_days />
        </div>
    }
}
