//! A power whose entry is typed, such as an adjustment or a note.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::engine::Team;
use crate::games::Entry;
use crate::report::pad::{Form, NumberField};
use crate::report::words::isolated;
use crate::ui::components::{Button, EitherOr, Foot, Look, Radio, RadioLook, Segments, TextField};
use crate::ui::state::{FormMemory, use_navigation, use_notices};

/// Its children go beside its button.
#[component]
pub fn EntryForm(form: Form<Entry>, title: &'static str, children: Children) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let notices = use_notices();
    let team = RwSignal::new(Team::Home);
    let taken_away = RwSignal::new(false);
    let number = RwSignal::new(String::new());
    let text = RwSignal::new(String::new());
    let memory = FormMemory::of(format!("{}:{title}", scorer.id()));
    memory.keep("team", team);
    memory.keep("taken_away", taken_away);
    memory.keep("number", number);
    memory.keep("text", text);
    let record = move |submit: SubmitEvent| {
        submit.prevent_default();
        let number = number.read_untracked().trim().replace('−', "-");
        let sign = if taken_away.get_untracked() && !number.starts_with('-') { "-" } else { "" };
        match (form.entry)(team.get_untracked(), &format!("{sign}{number}"), &text.get_untracked()) {
            Ok(entry) => {
                if scorer.change(move |scorebook, now| scorebook.enter(entry.clone(), now)) {
                    memory.forget();
                    navigation.close_dialog();
                }
            }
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
            {(!setup.format.solo).then(|| view! { <Segments>{sides}</Segments> })}
            // A phone's number pad may have no minus sign.
            {signed.then(|| view! { <EitherOr labels=["Add", "Take away"] is_second=taken_away /> })}
            <TextField label value=number numeric=true />
        }
    });
    view! {
        <form class="stack tight" on:submit=record>
            {number_fields}
            {form.text.map(|label| view! { <TextField label value=text /> })}
            <Foot>
                <div class="actions">{children()} <Button look=Look::Primary label="Record it" /></div>
            </Foot>
        </form>
    }
}
