//! A number, with what it is above and whose it is beneath.

use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FigureSize {
    #[default]
    Ordinary,
    /// The answer to its screen's question.
    Score,
}

#[component]
pub fn Figure(
    #[prop(optional, into)] label: String,
    #[prop(into)] value: String,
    #[prop(optional, into)] whose: String,
    #[prop(optional)] size: FigureSize,
    /// It stands out from those beside it.
    #[prop(optional)]
    leading: bool,
) -> impl IntoView {
    view! {
        <div class="figure" class:leading=leading data-size={<&str>::from(size)}>
            {(!label.is_empty()).then(|| view! { <small>{label}</small> })}
            <b class="figure-value">{value}</b>
            {(!whose.is_empty()).then(|| view! { <b>{whose}</b> })}
        </div>
    }
}
