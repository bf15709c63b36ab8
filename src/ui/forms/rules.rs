//! The choice of a game, a format and house rules.

use std::collections::HashMap;

use leptos::prelude::*;

use super::FormMemory;
use crate::engine::{HouseRule, HouseRules, Kind, RuleFault};
use crate::games::{Format, GAMES, Game};
use crate::ui::components::{Fold, Radio, RadioLook, Segments, Switch, TextField};

/// A format and its house rules in the making. Each format has house rules of its own.
#[derive(Clone, Copy)]
pub struct RulesDraft {
    pub format: RwSignal<&'static Format>,
    /// Each house rule's box, by its [`box_name`]. Empty means the default.
    boxes: StoredValue<HashMap<String, RwSignal<String>>>,
}

fn box_name(format: &Format, rule: &str) -> String {
    format!("{} {} {rule}", format.game.id, format.id)
}

impl RulesDraft {
    pub fn new(format: &'static Format, house_rules: &HouseRules) -> Self {
        let mut boxes = HashMap::new();
        for each in GAMES.iter().flat_map(|game| game.formats) {
            for rule in each.house_rules() {
                let typed = house_rules.get(rule.name).filter(|_| each == format).map(|setting| setting.to_string());
                boxes.insert(box_name(each, rule.name), RwSignal::new(typed.unwrap_or_default()));
            }
        }
        Self { format: RwSignal::new(format), boxes: StoredValue::new(boxes) }
    }

    /// The house rules, or what to put right, in the form's own words.
    pub fn house_rules(self) -> Result<HouseRules, String> {
        let rules = self.format.get().house_rules();
        let rule = |name: &str| rules.iter().find(|rule| rule.name == name && rule.applies);
        let typed = |name: &str| rule(name).map(|_| self.field(name).read().trim().to_owned());
        HouseRules::read(&rules, &typed).map_err(|problem| match problem {
            RuleFault::OutOfRange(name, min, max) => {
                format!("{} must be a whole number from {min} to {max}.", rule(name).map_or(name, |rule| rule.label))
            }
            other => other.to_string(),
        })
    }

    pub fn remember(self, memory: FormMemory) {
        let ids = |format: &Format| vec![format.game.id.to_owned(), format.id.to_owned()];
        let typed = memory.recall::<Vec<String>>("format");
        let mut formats = GAMES.iter().flat_map(|game| game.formats);
        if let Some(format) = formats.find(|format| Some(ids(format)) == typed) {
            self.format.set(format);
        }
        Effect::new(move || memory.note("format", &ids(self.format.get())));
        self.boxes.read_value().iter().for_each(|(name, &value)| memory.keep(name, value));
    }

    fn field(self, name: &str) -> RwSignal<String> {
        self.boxes.read_value().get(&box_name(self.format.get(), name)).copied().unwrap_or_default()
    }
}

/// The games, and the chosen one's formats.
#[component]
pub fn GameAndFormat(draft: RulesDraft, offers_solo: bool) -> impl IntoView {
    let chosen_game = Memo::new(move |_| draft.format.get().game);
    let game = move |&game: &&'static Game| {
        view! {
            <Radio
                look=RadioLook::Segment
                group="game"
                checked=Signal::derive(move || draft.format.get().game == game)
                on_choose=move || draft.format.set(game.first_format())
            >
                {game.name}
            </Radio>
        }
    };
    let format = move |format: &'static Format| {
        view! {
            <Radio
                look=RadioLook::Option
                group="format"
                checked=Signal::derive(move || draft.format.get() == format)
                on_choose=move || draft.format.set(format)
            >
                <span class="card-title">{format.name}</span>
                <small>{format.length}</small>
            </Radio>
        }
    };
    let formats = move || {
        chosen_game.get().formats.iter().filter(|format| offers_solo || !format.solo).map(format).collect_view()
    };
    view! {
        <fieldset>
            <legend class="unseen">"Game"</legend>
            <Segments>{GAMES.iter().map(game).collect_view()}</Segments>
        </fieldset>
        <fieldset class="formats">
            <legend class="unseen">"Format"</legend>
            <div class="options-list">{formats}</div>
            <p class="card-note" role="status">
                {move || draft.format.get().blurb}
            </p>
        </fieldset>
    }
}

/// The house rules that apply to the chosen format, folded away.
#[component]
pub fn HouseRuleFields(draft: RulesDraft) -> impl IntoView {
    let field = move |rule: HouseRule| view! { <HouseRuleField rule value=untrack(|| draft.field(rule.name)) /> };
    let set = Signal::derive(move || match draft.house_rules() {
        Ok(house_rules) => draft.format.get().describe_house_rules(&house_rules),
        Err(_) => "One needs putting right".to_owned(),
    });
    view! {
        <Fold title="House rules" set>
            <For
                each=move || draft.format.get().house_rules().into_iter().filter(|rule| rule.applies)
                key=move |rule| box_name(draft.format.get_untracked(), rule.name)
                children=field
            />
        </Fold>
    }
}

#[component]
fn HouseRuleField(rule: HouseRule, value: RwSignal<String>) -> impl IntoView {
    match rule.kind {
        Kind::Switch { default } => view! {
            <Switch
                label=rule.label
                on=Signal::derive(move || value.read().parse().unwrap_or(default))
                on_change=move |on: bool| value.set(on.to_string())
            />
        }
        .into_any(),
        Kind::Number { min, max, default } => view! {
            <TextField
                label=format!("{} ({min} to {max})", rule.label)
                value
                placeholder=default.map_or_else(|| "No limit".to_owned(), |default| default.to_string())
                numeric=true
            />
        }
        .into_any(),
    }
}
