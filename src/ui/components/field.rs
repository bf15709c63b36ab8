//! Boxes to type in or pick from, each bound to a signal.

use leptos::prelude::*;

use super::{Button, Drawing, Look};
use crate::report::Icon;
use crate::ui::input::focus;

/// A line of text, or a whole number, with its label.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    value: RwSignal<String>,
    #[prop(optional, into)] placeholder: String,
    /// Brings up a phone's number pad. It stays a text box, since a number box silently drops what it cannot read.
    #[prop(optional)]
    numeric: bool,
    /// The id of a list of suggestions.
    #[prop(optional)]
    list: Option<&'static str>,
    /// Enter moves on to what follows, and does not send the form.
    #[prop(optional)]
    leads_on: bool,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=numeric.then_some("numeric")
                placeholder=placeholder
                list=list
                dir="auto"
                autocomplete="off"
                enterkeyhint=leads_on.then_some("next")
                bind:value=value
                on:keydown:target=move |press| {
                    if leads_on && press.key() == "Enter" && !press.is_composing() {
                        press.prevent_default();
                        focus::pass_on(&press.target());
                    }
                }
            />
        </label>
    }
}

/// A date, as `2027-01-05` or nothing.
#[component]
pub fn DateField(label: &'static str, value: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="date" min="1900-01-01" max="9999-12-31" bind:value=value />
        </label>
    }
}

/// One of a list of numbered `options`.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<(usize, String)>>,
    value: RwSignal<usize>,
    /// The option to show, where `value` may not be among them.
    #[prop(optional)]
    shown: Option<Signal<usize>>,
    /// Its label is only read out, as beside a heading that says the same.
    #[prop(optional)]
    bare: bool,
) -> impl IntoView {
    let shown = shown.unwrap_or(value.into());
    let option = move |(number, text): (usize, String)| {
        view! {
            <option value=number.to_string() prop:selected=move || shown.get() == number>
                {text}
            </option>
        }
    };
    view! {
        <label class="field">
            <span class:unseen=bare>{label}</span>
            <select on:change:target=move |change| {
                value.set(change.target().value().parse().unwrap_or_default())
            }>{move || options.get().into_iter().map(option).collect_view()}</select>
            <Drawing icon=Icon::Down />
        </label>
    }
}

/// Fields with one button, which Enter presses too.
#[component]
pub fn Form(button: &'static str, #[prop(into)] on_submit: Callback<()>, children: Children) -> impl IntoView {
    let submit = move |submit: leptos::ev::SubmitEvent| {
        submit.prevent_default();
        on_submit.run(());
    };
    view! {
        <form class="stack tight" on:submit=submit>
            {children()}
            <Button look=Look::Primary label=button />
        </form>
    }
}
