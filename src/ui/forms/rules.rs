//! The choice of a game, a format and house rules.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::FormPart;
use crate::engine::{HouseRule, HouseRules, Kind, RuleFault};
use crate::games::{Format, GAMES, Game};
use crate::report::Icon;
use crate::ui::components::{Button, List, Look, Modal, Radio, RadioLook, RowOf, Segments, Switch, TextField};
use crate::ui::route::Dialog;
use crate::ui::state::{FormMemory, use_navigation};

/// A format and its house rules in the making. Each format has house rules of its own.
#[derive(Clone, Copy)]
pub struct RulesDraft {
    pub format: Memo<&'static Format>,
    /// The format's [`key`].
    chosen: RwSignal<String>,
    /// What is in each house rule's box, by its [`box_name`]. Empty means the default.
    boxes: RwSignal<BTreeMap<String, String>>,
}

fn key(format: &Format) -> String {
    format!("{} {}", format.game.id, format.id)
}

fn box_name(format: &Format, rule: &str) -> String {
    format!("{} {rule}", key(format))
}

impl RulesDraft {
    pub fn new(format: &'static Format, house_rules: &HouseRules) -> Self {
        let typed = |rule: &HouseRule| Some((box_name(format, rule.name), house_rules.get(rule.name)?.to_string()));
        let chosen = RwSignal::new(key(format));
        let find = move || GAMES.iter().flat_map(|game| game.formats).find(|each| *chosen.read() == key(each));
        Self {
            format: Memo::new(move |_| find().unwrap_or(format)),
            chosen,
            boxes: RwSignal::new(format.house_rules().iter().filter_map(typed).collect()),
        }
    }

    /// The house rules, or what to put right, in the form's own words.
    pub fn house_rules(self) -> Result<HouseRules, String> {
        let rules = self.format.get().house_rules();
        let rule = |name: &str| rules.iter().find(|rule| rule.name == name && rule.applies);
        let typed = |name: &str| rule(name).map(|_| self.typed(name).trim().to_owned());
        HouseRules::read(&rules, &typed).map_err(|problem| match problem {
            RuleFault::OutOfRange(name, min, max) => {
                format!("{} must be a whole number from {min} to {max}.", rule(name).map_or(name, |rule| rule.label))
            }
            other => other.to_string(),
        })
    }

    pub fn choose(self, format: &Format) {
        self.chosen.set(key(format));
    }

    pub fn remember(self, memory: FormMemory) {
        memory.keep("format", self.chosen);
        memory.keep("house_rules", self.boxes);
    }

    /// Those that differ from the format's own, in words.
    fn differences(self) -> String {
        match self.house_rules() {
            Ok(house_rules) => self.format.get().describe_house_rules(&house_rules),
            Err(_) => "one needs putting right".to_owned(),
        }
    }

    fn typed(self, rule: &str) -> String {
        self.boxes.read().get(&box_name(self.format.get(), rule)).cloned().unwrap_or_default()
    }

    /// A signal for one of the chosen format's boxes.
    fn field(self, rule: &str) -> RwSignal<String> {
        let name = box_name(self.format.get_untracked(), rule);
        let value = RwSignal::new(untrack(|| self.typed(rule)));
        Effect::watch(
            move || value.get(),
            move |typed, _, _| _ = self.boxes.write().insert(name.clone(), typed.clone()),
            false,
        );
        value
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
                checked=Signal::derive(move || chosen_game.get() == game)
                on_choose=move || draft.choose(game.first_format())
            >
                {game.name}
            </Radio>
        }
    };
    let format = move |format: &'static Format| {
        view! {
            <Radio
                look=RadioLook::Tile
                group="format"
                checked=Signal::derive(move || draft.format.get() == format)
                on_choose=move || draft.choose(format)
            >
                <b>{format.name}</b>
                <small>{format.length}</small>
            </Radio>
        }
    };
    let formats = move || {
        chosen_game.get().formats.iter().filter(|format| offers_solo || !format.solo).map(format).collect_view()
    };
    let described = move || match draft.differences().as_str() {
        "" => draft.format.get().blurb.to_owned(),
        differences => format!("House rules: {differences}."),
    };
    view! {
        <div class="stack tight">
            <fieldset>
                <legend class="unseen">"Game"</legend>
                <Segments>{GAMES.iter().map(game).collect_view()}</Segments>
            </fieldset>
            <fieldset class="abreast short">
                <legend class="unseen">"Format"</legend>
                {formats}
            </fieldset>
            <small role="status">{described}</small>
        </div>
    }
}

/// Opens the [`HouseRulesDialog`].
#[component]
pub fn HouseRulesButton() -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <Button
            look=Look::Tile
            icon=Icon::Settings
            label="House rules"
            on_press=move || navigation.open(Dialog::HouseRules)
        />
    }
}

/// The house rules that apply to the chosen format. It is a form of its own, so it goes outside the page's.
#[component]
pub fn HouseRulesDialog(draft: RulesDraft) -> impl IntoView {
    let open = use_navigation().is_open(Dialog::HouseRules);
    let fields = move || {
        let field = move |rule: HouseRule| view! { <HouseRuleField value=draft.field(rule.name) rule /> };
        let rules = draft.format.get().house_rules().into_iter().filter(|rule| rule.applies);
        let (switches, numbers): (Vec<_>, Vec<_>) = rules.partition(|rule| matches!(rule.kind, Kind::Switch { .. }));
        view! {
            <FormPart problem=Signal::derive(move || draft.house_rules().err())>
                <div class="abreast">{numbers.into_iter().map(field).collect_view()}</div>
                <List>{switches.into_iter().map(field).collect_view()}</List>
            </FormPart>
        }
    };
    view! {
        <Modal open title=Signal::derive(move || format!("House rules for {}", draft.format.get().name))>
            {move || open.get().then(fields)}
        </Modal>
    }
}

#[component]
fn HouseRuleField(rule: HouseRule, value: RwSignal<String>) -> impl IntoView {
    match rule.kind {
        Kind::Switch { default } => view! {
            <RowOf>
                <Switch
                    label=rule.label
                    on=Signal::derive(move || value.read().parse().unwrap_or(default))
                    on_change=move |on: bool| value.set(on.to_string())
                />
            </RowOf>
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
