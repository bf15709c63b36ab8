//! Rows on one card: a list of things, a ranking or a menu.

use leptos::prelude::*;

use super::button::follow;
use super::{Drawing, Face};
use crate::report::Icon;
use crate::ui::route::Page;
use crate::ui::state::use_navigation;

/// Its children are [`Row`]s, [`MenuItem`]s or [`RowOf`]s.
#[component]
pub fn List(#[prop(optional, into)] label: Option<String>, children: Children) -> impl IntoView {
    view! {
        <ul class="list" aria-label=label>
            {children()}
        </ul>
    }
}

/// What a press on a row does.
#[derive(Clone, Default)]
pub enum Press {
    #[default]
    Nothing,
    Goes(Page),
    Does(Callback<()>),
}

impl From<Page> for Press {
    fn from(page: Page) -> Self {
        Self::Goes(page)
    }
}

impl<Act: Fn() + Send + Sync + 'static> From<Act> for Press {
    fn from(act: Act) -> Self {
        Self::Does(act.into())
    }
}

/// One row, whose children are its title. Every other part is optional, and they are listed from left to right.
#[component]
pub fn Row(
    /// Its place in a ranking.
    #[prop(optional, into)]
    place: String,
    #[prop(optional, into)] icon: Option<Icon>,
    #[prop(optional, into)] face: Option<Face>,
    /// Beneath the title.
    #[prop(optional, into)]
    note: String,
    /// The length of a bar beneath the title, from 0 to 1.
    #[prop(optional, into)]
    share: Option<f64>,
    #[prop(optional, into)] figure: String,
    /// Follows the figure, and is softer: the loser's score, or a unit.
    #[prop(optional, into)]
    after_figure: String,
    #[prop(optional, into)] press: Press,
    /// Controls of its own, which a press on the row does not reach.
    #[prop(optional, into)]
    end: Option<ViewFnOnce>,
    /// The `data-testid` of the part that is pressed.
    #[prop(optional)]
    handle: Option<&'static str>,
    /// The entries that a press on it unfolds, for its `data-opens`.
    #[prop(optional, into)]
    opens: Option<String>,
    children: Children,
) -> impl IntoView {
    let given = |text: String| Some(text).filter(|text| !text.is_empty());
    let meter =
        |share: f64| view! { <span class="meter" style:width=format!("{:.0}%", share.clamp(0.0, 1.0) * 100.0) /> };
    let after_figure = given(after_figure).map(|text| view! { <span>{text}</span> });
    let parts = view! {
        {given(place).map(|place| view! { <b class="row-place">{place}</b> })}
        {icon.map(|icon| view! { <Drawing icon /> })}
        {face.map(Face::small)}
        <span class="row-text">
            <span>{children()}</span>
            {given(note).map(|note| view! { <small>{note}</small> })}
            {share.map(meter)}
        </span>
        {given(figure).map(|figure| view! { <b class="row-figure">{figure} {after_figure}</b> })}
    };
    let main = match press {
        Press::Nothing => view! { <div class="row-main">{parts}</div> }.into_any(),
        Press::Goes(page) => {
            let navigation = use_navigation();
            let href = navigation.href(&page);
            view! {
                <a class="row-main" href=href data-testid=handle on:click=follow(navigation, page)>
                    {parts}
                </a>
            }
            .into_any()
        }
        Press::Does(act) => view! {
            <button type="button" class="row-main" data-testid=handle data-opens=opens on:click=move |_| act.run(())>
                {parts}
            </button>
        }
        .into_any(),
    };
    view! { <li class="list-row">{main} {end.map(ViewFnOnce::run)}</li> }
}

/// A row that is something to do or somewhere to go.
#[component]
pub fn MenuItem(
    icon: Icon,
    #[prop(into)] label: String,
    #[prop(optional, into)] note: String,
    #[prop(into)] press: Press,
) -> impl IntoView {
    view! {
        <Row icon note press>
            <b>{label}</b>
        </Row>
    }
}

/// A row that holds something else, such as a switch.
#[component]
pub fn RowOf(children: Children) -> impl IntoView {
    view! { <li class="list-row">{children()}</li> }
}
