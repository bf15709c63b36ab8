//! Radio buttons and switches.

use leptos::prelude::*;

use super::Drawing;
use crate::report::Icon;

/// How one of a group of options is drawn.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RadioLook {
    /// One of a few short words within [`Segments`].
    Segment,
    /// A card, with room for a description.
    Option,
    /// A small card, as one of a row.
    Tile,
}

/// One of a group of options.
#[component]
pub fn Radio(
    #[prop(into)] look: Signal<RadioLook>,
    group: &'static str,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="choice" data-look={move || <&str>::from(look.get())} class:checked=checked>
            <input type="radio" name=group prop:checked=checked on:change=move |_| on_choose.run(()) />
            <span>{children()}</span>
        </label>
    }
}

/// Options side by side, drawn as tabs are.
#[component]
pub fn Segments(children: Children) -> impl IntoView {
    view! { <div class="tabs">{children()}</div> }
}

/// Two choices side by side. The second is for when `is_second` holds.
#[component]
pub fn EitherOr(labels: [&'static str; 2], is_second: RwSignal<bool>) -> impl IntoView {
    let segment = move |second: bool| {
        view! {
            <Radio
                look=RadioLook::Segment
                group=labels[0]
                checked=Signal::derive(move || is_second.get() == second)
                on_choose=move || is_second.set(second)
            >
                {labels[usize::from(second)]}
            </Radio>
        }
    };
    view! { <Segments>{[false, true].map(segment)}</Segments> }
}

/// Something that is on or off.
#[component]
pub fn Switch(
    label: &'static str,
    #[prop(optional)] icon: Option<Icon>,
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
            {icon.map(|icon| view! { <Drawing icon /> })}
            <b>{label}</b>
        </label>
    }
}
