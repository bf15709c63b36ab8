//! Changes the names in a match: its teams', its umpire's and its line-ups.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::document::fingerprint;
use crate::scorebook::lining_up::{SideDraft, moved_figures};
use crate::scorebook::{Names, wording};
use crate::ui::components::{Button, Card, Consequences, Foot, Form, Look, Modal, Surface, TextField};
use crate::ui::forms::{LineUpFields, LineUpsDraft, use_line_ups_open};
use crate::ui::route::Dialog;
use crate::ui::state::{FormMemory, use_navigation, use_notices, use_people};

#[component]
pub fn RenameDialog() -> impl IntoView {
    let open = use_navigation().is_open(Dialog::Rename);
    view! {
        <Modal open title="Rename">
            <Show when=move || open.get()>
                <RenameForm />
            </Show>
        </Modal>
    }
}

#[component]
pub fn LineUpsDialog() -> impl IntoView {
    let open = use_line_ups_open();
    view! {
        <Modal open title="Players">
            <Show when=move || open.get()>
                <LineUpsForm />
            </Show>
        </Modal>
    }
}

#[component]
fn RenameForm() -> impl IntoView {
    let scorer = use_scorer();
    let memory = FormMemory::of(format!("{}:rename", scorer.id()));
    let take_names = use_renaming(memory);
    let setup = scorer.with_untracked(|scorebook| scorebook.setup().clone());
    let field = |(key, label)| (key, label, RwSignal::new(setup.names.get(key).unwrap_or_default().to_owned()));
    let fields: Vec<_> = setup.name_labels().into_iter().map(field).collect();
    fields.iter().for_each(|&(key, _, value)| memory.keep(key, value));
    let boxes = fields.iter().map(|&(_, label, value)| view! { <TextField label value /> }).collect_view();
    let rename = move || {
        let setup = scorer.with_untracked(|scorebook| scorebook.setup().clone());
        let name = |key: &str| match fields.iter().find(|(field, ..)| *field == key) {
            Some((.., value)) => Some(value.get_untracked()),
            None => setup.names.get(key).map(str::to_owned),
        };
        let names = Names::typed(setup.format, &name).map_err(|problem| problem.to_string());
        take_names(names.map(|names| Names { line_ups: setup.names.line_ups.clone(), ..names }));
    };
    view! {
        <Form button="Rename" on_submit=rename>
            {boxes}
        </Form>
    }
}

#[component]
fn LineUpsForm() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let replay = StoredValue::new(scorer.with_untracked(|scorebook| scorebook.replay().clone()));
    let format = replay.read_value().setup().format;
    let unchanged = move |team| {
        let replay = replay.read_value();
        (replay.setup().names.teams[team].clone(), SideDraft::of_match(&replay, team))
    };
    let is_in_play = !replay.read_value().log().is_empty();
    let draft = LineUpsDraft::new(Signal::stored(format), is_in_play, unchanged);
    // A draft is of changes, so it holds only for the line-ups that they were made to.
    let line_ups = serde_json::to_string(&replay.read_value().setup().names.line_ups).unwrap_or_default();
    let memory = FormMemory::of(format!("{}:line-ups:{}:{is_in_play}", scorer.id(), fingerprint(&line_ups)));
    draft.remember(memory);
    let take_names = use_renaming(memory);
    let cancel = move || {
        memory.forget();
        navigation.close_dialog();
    };
    let moved = Memo::new(move |_| moved_figures(&replay.read_value(), &draft.with_typed()));
    let save = move || {
        let names = scorer.with_untracked(|scorebook| scorebook.setup().names.clone());
        let lined_up = |line_ups| names.with_line_ups(format.game, line_ups).map_err(|problem| problem.to_string());
        take_names(untrack(|| draft.line_ups()).and_then(lined_up));
    };
    let has_moved = Memo::new(move |_| !moved.read().is_empty());
    let label = move || if has_moved.get() { "Save, and move the figures" } else { "Save the line-ups" };
    let note = move || match draft.is_changed() {
        true => "Not saved yet. A line-up holds for the whole match.",
        false => "A line-up holds for the whole match, and changes no total.",
    };
    view! {
        <LineUpFields draft people=use_people() />
        <div role="status">
            <Show when=move || has_moved.get() fallback=move || view! { <small>{note}</small> }>
                <Card surface=Surface::Gold>
                    <b>"A line-up holds for the whole match, so these figures would move:"</b>
                    {move || view! { <Consequences lines=moved.get() /> }}
                </Card>
            </Show>
        </div>
        <Foot>
            <div class="actions">
                <Button label="Cancel" on_press=cancel />
                {move || view! { <Button look=Look::Primary label=label() on_press=save /> }}
            </div>
        </Foot>
    }
}

/// Gives the match other names as one undo step, or says why it cannot have them.
fn use_renaming(memory: FormMemory) -> impl Fn(Result<Names, String>) + Copy {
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
                memory.forget();
                navigation.close_dialog();
            }
        }
    }
}
