//! Amends a past delivery, one question at a time. Nothing changes until the preview is accepted.

use leptos::html;
use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::engine::DeliveryId;
use crate::report::Icon;
use crate::scorebook::amend::question::AmendPrompt;
use crate::scorebook::amend::questions::{self, Choice};
use crate::scorebook::amend::{Amendment, Answer, Edit, Target};
use crate::scorebook::{Replay, wording};
use crate::ui::components::{Button, Card, Figures, Foot, KeyRows, KeyTarget, List, Look, MenuItem, Modal, Surface};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices};

/// The amendment as it stood after each answer so far, so that Back is a pop.
type Steps = RwSignal<Vec<Amendment>>;

#[component]
pub fn AmendDialog() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let delivery =
        Memo::new(move |_| if let Some(Dialog::Amend(id)) = navigation.dialog.get() { Some(id) } else { None });
    let title = Signal::derive(move || {
        delivery.get().map(|id| scorer.with(|scorebook| wording::place(scorebook.replay(), id))).unwrap_or_default()
    });
    // Answers given before the match changed in another tab would no longer fit it, so that starts again.
    let attempt = move || {
        let id = delivery.get()?;
        scorer.with(|_| ());
        Some(view! { <Attempt id /> })
    };
    view! {
        <Modal open=Memo::new(move |_| delivery.read().is_some()) title>
            {attempt}
        </Modal>
    }
}

#[component]
fn Attempt(id: DeliveryId) -> impl IntoView {
    let steps: Steps = RwSignal::default();
    // Keyed by the step, so that each question is new to the page and takes the focus.
    view! {
        <For each=move || [steps.read().len()] key=|step| *step let:_step>
            {match steps.read_untracked().last().cloned() {
                None => view! { <Choices id steps /> }.into_any(),
                Some(amendment) => view! { <Asking amendment steps /> }.into_any(),
            }}
        </For>
    }
}

/// The question, which takes the focus so that it is read out.
#[component]
fn Asked(text: String) -> impl IntoView {
    let heading = NodeRef::<html::H3>::new();
    // The dialog opens, and gives focus to its first control, before this runs.
    heading.on_load(|heading| queue_microtask(move || _ = heading.focus()));
    view! {
        <h3 node_ref=heading tabindex="-1">
            {text}
        </h3>
    }
}

#[component]
fn Choices(id: DeliveryId, steps: Steps) -> impl IntoView {
    let scorer = use_scorer();
    let offered = scorer.with_untracked(|scorebook| {
        let replay = scorebook.replay();
        let target = Target::find(scorebook.replay(), id)?;
        Some((questions::current(replay, &target), questions::choices(replay, &target)))
    });
    let Some((current, choices)) = offered else {
        return view! { <p>"That one is not on the sheet, or has not ended yet."</p> }.into_any();
    };
    let button = move |Choice { edit, label }| {
        let begin = move || {
            let amendment = scorer.with_untracked(|scorebook| Some(Target::find(scorebook.replay(), id)?.begin(edit)));
            steps.set(amendment.into_iter().collect());
        };
        view! { <MenuItem icon=icon_of(edit) label press=begin /> }
    };
    let is_about_what_was_missed =
        |choice: &Choice| matches!(choice.edit, Edit::Tag | Edit::InsertBefore | Edit::InsertAfter);
    let (missed, changes) = choices.into_iter().partition(is_about_what_was_missed);
    let list = |choices: Vec<Choice>| {
        let rows = choices.into_iter().map(button).collect_view();
        view! { <List>{rows}</List> }
    };
    view! {
        <div class="stack tight">
            <Asked text=current />
            {[changes, missed].map(list)}
        </div>
    }
    .into_any()
}

fn icon_of(edit: Edit) -> Icon {
    match edit {
        Edit::Symbols => Icon::Die,
        Edit::Rowler { .. } | Edit::Arrival(_) => Icon::People,
        Edit::Dispute => Icon::Challenge,
        Edit::Tag => Icon::Tag,
        Edit::InsertBefore | Edit::InsertAfter => Icon::Plus,
        Edit::RemoveDispute | Edit::Remove(_) => Icon::Close,
        Edit::Delete => Icon::Bin,
    }
}

#[component]
fn Asking(amendment: Amendment, steps: Steps) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let notices = use_notices();
    let AmendPrompt { title, lines, rows, answers, tables, amended } =
        scorer.with_untracked(|scorebook| questions::question(scorebook.replay(), &amendment));
    let answer = Callback::new(move |answer: Answer| match amendment.answer(answer) {
        Ok(next) => {
            notices.dismiss();
            steps.write().push(next);
        }
        Err(refusal) => notices.say(refusal.to_string()),
    });
    let back = move || {
        notices.dismiss();
        steps.write().pop();
    };
    let target =
        KeyTarget { enter: Callback::new(move |entry| answer.run(Answer::Enter(entry))), is_log: false.into() };
    let answer_button = move |(label, given): (String, Answer)| {
        let on_press = move || answer.run(given.clone());
        view! { <Button label on_press /> }
    };
    let replayed = amended.as_ref().and_then(|amended| {
        scorer.with_untracked(|scorebook| Replay::of(scorebook.setup().clone(), amended.log.iter().cloned())).ok()
    });
    let preview = replayed.and_then(|replayed| scorer.preview_of(&replayed));
    let upset = preview.as_ref().map(|preview| format!("{}. {}", preview.title, preview.lines.join(" ")));
    let accept = amended.map(|amended| {
        let amend = move || {
            let amended = amended.clone();
            if scorer.change_as_previewed(preview.as_ref(), move |scorebook, now| scorebook.amend(&amended, now)) {
                navigation.close_dialog();
            }
        };
        view! { <Button look=Look::Primary label="Amend" on_press=amend /> }
    });
    view! {
        <div class="stack tight">
            <Asked text=title />
            {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            {(!rows.is_empty()).then(|| view! { <KeyRows rows target /> })}
            {answers.into_iter().map(answer_button).collect_view()}
            {tables
                .into_iter()
                .map(|table| {
                    view! {
                        <Card>
                            <Figures table />
                        </Card>
                    }
                })
                .collect_view()}
            {upset
                .map(|upset| {
                    view! {
                        <Card surface=Surface::Gold>
                            <p>{upset}</p>
                        </Card>
                    }
                })}
            <Foot>
                <div class="actions">
                    <Button label="Back" on_press=back />
                    <Button label="Cancel" on_press=move || navigation.close_dialog() />
                    {accept}
                </div>
            </Foot>
        </div>
    }
}
