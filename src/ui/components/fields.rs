//! The parts of forms, each bound to a signal.

use leptos::prelude::*;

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

/// One of a group of options.
#[component]
pub fn Radio(
    /// `segment` or `option`.
    class: &'static str,
    group: &'static str,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class=format!("choice {class}") class:checked=checked>
            <input type="radio" name=group prop:checked=checked on:change=move |_| on_choose.run(()) />
            {children()}
        </label>
    }
}

/// Two choices side by side. The second is for when `is_second` holds.
#[component]
pub fn EitherOr(labels: [&'static str; 2], is_second: RwSignal<bool>) -> impl IntoView {
    let segment = move |own: bool| {
        view! {
            <Radio
                class="segment"
                group=labels[0]
                checked=Signal::derive(move || is_second.get() == own)
                on_choose=move || is_second.set(own)
            >
                {labels[usize::from(own)]}
            </Radio>
        }
    };
    view! { <div class="segments">{[false, true].map(segment)}</div> }
}

/// Something that is on or off.
#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="choice switch" class:checked=on>
            <input
                type="checkbox"
                prop:checked=on
                on:change:target=move |change| on_change.run((change.target().checked(),))
            />
            <span>{label}</span>
        </label>
    }
}

/// A section that is closed until its title is pressed.
#[component]
pub fn Fold(
    title: &'static str,
    /// What has been set within it, which shows even while it is closed.
    #[prop(optional)]
    set: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    view! {
        <details class="fold">
            <summary>
                <span>{title} {set.map(|set| view! { <span class="card-note">{set}</span> })}</span>
            </summary>
            <div class="stack">{children()}</div>
        </details>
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
) -> impl IntoView {
    let shown = shown.unwrap_or(value.into());
    let option = move |(own, text): (usize, String)| {
        view! {
            <option value=own.to_string() prop:selected=move || shown.get() == own>
                {text}
            </option>
        }
    };
    view! {
        <label class="field select">
            <span>{label}</span>
            <select on:change:target=move |change| {
                value.set(change.target().value().parse().unwrap_or_default())
            }>{move || options.get().into_iter().map(option).collect_view()}</select>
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
            <button class="button primary">{button}</button>
        </form>
    }
}
