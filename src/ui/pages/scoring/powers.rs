//! The umpire's other powers, in one dialog.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::engine::Team;
use crate::games::{Entry, Power, Row};
use crate::report::pad::{Control, Form, NumberField, RowShape};
use crate::report::words::isolated;
use crate::scorebook::lining_up::{SideDraft, moved_figures};
use crate::scorebook::{Names, wording};
use crate::ui::components::{Button, EitherOr, Fold, KeyRows, Look, Modal, Radio, RadioLook, Segments, TextField};
use crate::ui::forms::{LineUpFields, LineUpsDraft};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices, use_people};

/// A power with more keys than this sets them three abreast.
const LISTED_KEYS: usize = 3;

#[component]
pub fn PowersDialog() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::Powers);
    let solo = scorer.with_untracked(|scorebook| scorebook.setup().format.solo);
    let powers = move || scorer.with(|scorebook| scorebook.report().powers());
    view! {
        <Modal open title="Umpire’s powers">
            <Show when=move || open.get()>
                <div class="stack tight">
                    {move || powers().into_iter().map(|power| view! { <PowerFold power /> }).collect_view()}
                    <Fold title="Line-ups">
                        <LineUpsForm />
                    </Fold> <Fold title=if solo { "Rename" } else { "Rename teams and people" }>
                        <RenameForm />
                    </Fold> <small>"To put a past delivery right, tap its box, under the score or on the sheet."</small>
                </div>
            </Show>
        </Modal>
    }
}

#[component]
fn PowerFold(power: Power) -> impl IntoView {
    let control = match power.control {
        Control::Form(form) => view! { <EntryForm form /> }.into_any(),
        Control::Keys(keys) => {
            let shape = if keys.len() > LISTED_KEYS { RowShape::ThreeColumns } else { RowShape::List };
            view! { <KeyRows rows=vec![Row { shape, keys }] target=use_scorer().log() /> }.into_any()
        }
    };
    view! {
        <Fold title=power.title>
            <small>{power.help}</small>
            {control}
        </Fold>
    }
}

#[component]
fn EntryForm(form: Form<Entry>) -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let team = RwSignal::new(Team::Home);
    let taken_away = RwSignal::new(false);
    let number = RwSignal::new(String::new());
    let text = RwSignal::new(String::new());
    let record = move |submit: SubmitEvent| {
        submit.prevent_default();
        let number = number.read_untracked().trim().replace('−', "-");
        let sign = if taken_away.get_untracked() && !number.starts_with('-') { "-" } else { "" };
        match (form.entry)(team.get_untracked(), &format!("{sign}{number}"), &text.get_untracked()) {
            Ok(entry) => scorer.enter(entry),
            Err(refusal) => notices.say(refusal.to_string()),
        }
    };
    let setup = scorer.with_untracked(|scorebook| scorebook.setup().clone());
    let side = |&side: &Team| {
        let name = isolated(&setup.names.teams[side]);
        view! {
            <Radio
                look=RadioLook::Segment
                group="team"
                checked=Signal::derive(move || team.get() == side)
                on_choose=move || team.set(side)
            >
                {name}
            </Radio>
        }
    };
    let number_fields = form.number.map(|NumberField { label, signed }| {
        let sides = setup.format.teams().iter().map(side).collect_view();
        view! {
            <Segments>{sides}</Segments>
            // A phone's number pad may have no minus sign.
            {signed.then(|| view! { <EitherOr labels=["Add", "Take away"] is_second=taken_away /> })}
            <TextField label value=number numeric=true />
        }
    });
    view! {
        <form class="stack" on:submit=record>
            {number_fields}
            {form.text.map(|label| view! { <TextField label value=text /> })}
            <Button look=Look::Primary label="Record it" />
        </form>
    }
}

#[component]
fn RenameForm() -> impl IntoView {
    let scorer = use_scorer();
    let take_names = use_renaming();
    let setup = scorer.with_untracked(|scorebook| scorebook.setup().clone());
    let field = |(key, label)| (key, label, RwSignal::new(setup.names.get(key).unwrap_or_default().to_owned()));
    let fields: Vec<_> = setup.name_labels().into_iter().map(field).collect();
    let boxes = fields.iter().map(|&(_, label, value)| view! { <TextField label value /> }).collect_view();
    let rename = move |submit: SubmitEvent| {
        submit.prevent_default();
        let setup = scorer.with_untracked(|scorebook| scorebook.setup().clone());
        let name = |key: &str| match fields.iter().find(|(field, ..)| *field == key) {
            Some((.., value)) => Some(value.get_untracked()),
            None => setup.names.get(key).map(str::to_owned),
        };
        let names = Names::typed(setup.format, &name).map_err(|problem| problem.to_string());
        take_names(names.map(|names| Names { line_ups: setup.names.line_ups.clone(), ..names }));
    };
    view! {
        <form class="stack" on:submit=rename>
            {boxes}
            <Button look=Look::Primary label="Rename" />
        </form>
    }
}

#[component]
fn LineUpsForm() -> impl IntoView {
    let scorer = use_scorer();
    let take_names = use_renaming();
    let replay = StoredValue::new(scorer.with_untracked(|scorebook| scorebook.replay().clone()));
    let format = replay.read_value().setup().format;
    let unchanged = move |team| {
        let replay = replay.read_value();
        (replay.setup().names.teams[team].clone(), SideDraft::of_match(&replay, team))
    };
    let draft = LineUpsDraft::new(Signal::stored(format), !replay.read_value().log().is_empty(), unchanged);
    let moved = Memo::new(move |_| moved_figures(&replay.read_value(), &draft.with_typed()));
    let save = move || {
        let names = scorer.with_untracked(|scorebook| scorebook.setup().names.clone());
        let lined_up = |line_ups| names.with_line_ups(format.game, line_ups).map_err(|problem| problem.to_string());
        take_names(untrack(|| draft.line_ups()).and_then(lined_up));
    };
    let has_moved = Memo::new(move |_| !moved.read().is_empty());
    let label = move || if has_moved.get() { "Save, and move the figures" } else { "Save the line-ups" };
    view! {
        <LineUpFields draft people=use_people() />
        <div role="status">
            <Show
                when=move || has_moved.get()
                fallback=|| view! { <small>"They hold for the whole match. No total changes."</small> }
            >
                <p class="problem">"A line-up holds for the whole match, so these figures would move:"</p>
                <ul class="consequences">
                    {move || moved.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
                </ul>
            </Show>
        </div>
        {move || view! { <Button look=Look::Primary label=label() on_press=save /> }}
    }
}

/// Gives the match other names as one undo step, or says why it cannot have them.
fn use_renaming() -> impl Fn(Result<Names, String>) + Copy {
    let scorer = use_scorer();
    let notices = use_notices();
    let navigation = use_navigation();
    move |names| match names {
        Err(problem) => notices.say(problem),
        Ok(names) => {
            let label = scorer.with_untracked(|scorebook| wording::renaming(scorebook.setup(), &names));
            if label.is_empty()
                || scorer.change(move |scorebook, now| scorebook.rename(label.clone(), names.clone(), now))
            {
                navigation.close_dialog();
            }
        }
    }
}
