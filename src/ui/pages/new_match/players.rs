//! The dialog in which a new match's people are named, and its pieces dealt.

use leptos::prelude::*;

use super::draft::Draft;
use crate::games::Person;
use crate::report::Icon;
use crate::ui::components::{Button, Modal, TextField};
use crate::ui::forms::{FormPart, LineUpFields, use_line_ups_open};
use crate::ui::state::People;

#[component]
pub fn PlayersDialog(draft: Draft, people: People) -> impl IntoView {
    let open = use_line_ups_open();
    let line_ups = draft.line_ups;
    let person = move |person: &Person| view! { <TextField label=person.label value=draft.person(person.key) placeholder="Optional" /> };
    let mix = move || {
        view! {
            <Show when=move || { !draft.format().solo && line_ups.everyone().len() > 1 }>
                <Button icon=Icon::Die label="Mix the teams" on_press=move || line_ups.mix() />
            </Show>
        }
    };
    view! {
        <Modal open title="Players">
            <Show when=move || open.get()>
                <FormPart
                    problem=Signal::derive(move || line_ups.open_question())
                    on_done=move || line_ups.add_typed()
                    beside=mix
                >
                    <LineUpFields draft=line_ups people />
                    {move || draft.format().people().map(person).collect_view()}
                </FormPart>
            </Show>
        </Modal>
    }
}
