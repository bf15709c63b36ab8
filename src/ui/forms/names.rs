//! The one way to take names: a box to type or paste them into, and a box to correct one.

use leptos::html;
use leptos::prelude::*;

use crate::competition::team_list::{Listed, PastedList, Reading, Unclear};
use crate::report::Icon;
use crate::report::words::{count, isolated};
use crate::ui::components::{Button, List, MenuItem};
use crate::ui::input::focus;

/// How many names stand for one way of reading a list.
const SAMPLED: usize = 3;

/// What is in a [`NameBox`] and has not been added. A form counts it all the same.
#[derive(Clone, Copy)]
pub struct TypedNames {
    pub text: RwSignal<String>,
    list: Memo<PastedList>,
}

impl TypedNames {
    pub fn new(listed: impl Fn() -> Listed + Send + Sync + 'static) -> Self {
        let text = RwSignal::<String>::default();
        Self { text, list: Memo::new(move |_| PastedList::new(&text.read(), listed())) }
    }

    pub fn names(self) -> Result<Vec<String>, Unclear> {
        self.list.read().names()
    }

    pub fn clear(self) {
        self.text.set(String::new());
    }
}

/// Adds names on Enter, on Add or when lines are pasted. It asks about a list that could mean several things.
#[component]
pub fn NameBox(
    #[prop(into)] label: Signal<String>,
    /// For a box whose heading already says what it is for.
    #[prop(optional)]
    hides_label: bool,
    typed: TypedNames,
    /// Says whether the names were taken. If not, they stay in the box.
    #[prop(into)]
    on_add: Callback<(Vec<String>,), bool>,
) -> impl IntoView {
    let add = move |names: Vec<String>| {
        if names.is_empty() || on_add.run((names,)) {
            typed.clear();
        }
    };
    let question = NodeRef::<html::Fieldset>::new();
    let show_question =
        move || question.try_get_untracked().flatten().map(|asked| asked.scroll_into_view_with_bool(false));
    let add_typed = move || match untrack(|| typed.names()) {
        Ok(names) => add(names),
        Err(Unclear) => request_animation_frame(move || _ = show_question()),
    };
    // Lines that were refused or asked about can be edited without being sent again at each key.
    let type_in = move |text: String| {
        let ends_a_line = text.contains('\n') && !typed.text.read_untracked().contains('\n');
        typed.text.set(text);
        if ends_a_line {
            add_typed();
        }
    };
    let readings = Memo::new(move |_| typed.list.read().readings());
    let answer = move |reading: Reading| {
        let names = typed.list.read().read(reading);
        let first: Vec<String> = names.iter().take(SAMPLED).map(|name| isolated(name)).collect();
        let more = if names.len() > SAMPLED { " …" } else { "" };
        let note = format!("{}: {}{more}", count(names.len() as i32, "name"), first.join(" · "));
        view! { <MenuItem icon=Icon::Plus label=reading.label() note press=move || add(names.clone()) /> }
    };
    view! {
        <div class="name-box">
            // Unlike a box of one line, this keeps the lines of a list that is pasted.
            <label class="field">
                <span class:unseen=hides_label>{label}</span>
                <textarea
                    rows="1"
                    dir="auto"
                    spellcheck="false"
                    autocapitalize="words"
                    enterkeyhint="enter"
                    placeholder="Type or paste names"
                    prop:value=typed.text
                    on:input:target=move |input| type_in(input.target().value())
                    on:keydown=move |press| {
                        if press.key() == "Enter" && !press.is_composing() {
                            press.prevent_default();
                            add_typed();
                        }
                    }
                ></textarea>
            </label>
            <Button label="Add" on_press=add_typed />
            <Show when=move || { readings.read().len() > 1 }>
                <fieldset node_ref=question>
                    <legend>"Where are the names?"</legend>
                    <List>{move || readings.get().into_iter().map(answer).collect_view()}</List>
                </fieldset>
            </Show>
        </div>
    }
}

/// A name that has been added, and can be corrected. Enter moves on, and never sends the form.
#[component]
pub fn AddedName(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] on_retype: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <input
            type="text"
            class="added-name"
            dir="auto"
            autocomplete="off"
            enterkeyhint="next"
            aria-label=label
            prop:value=name
            on:input:target=move |input| on_retype.run((input.target().value(),))
            on:keydown:target=move |press| {
                if press.key() == "Enter" && !press.is_composing() {
                    press.prevent_default();
                    focus::pass_on(&press.target());
                }
            }
        />
    }
}
