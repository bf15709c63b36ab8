//! A page: its top bar, its column, and the foot that keeps its main action in sight.

use leptos::prelude::*;

use super::{Banners, Drawing, Link, Look, NoticeCard, Surface};
use crate::report::Icon;
use crate::ui::input::focus;
use crate::ui::route::Page;
use crate::ui::state::{Notice, use_first_frame, use_navigation};

const APP_NAME: &str = "Rowl Call";

/// How far a page spreads on a large screen.
#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Width {
    /// One column, for reading or a short form.
    #[default]
    Column,
    /// Room for two, which the class `spread` makes.
    Wide,
    Full,
}

/// Names the page in its tab and, if focus was lost with the last page, starts it at the top of this one.
fn set_title(title: Signal<String>) {
    // At launch focus is at the top already, and moving it would lay the page out twice.
    let is_drawn = use_first_frame();
    Effect::new(move || {
        let title = title.read();
        document().set_title(&if *title == APP_NAME { title.clone() } else { format!("{title} · {APP_NAME}") });
        if is_drawn.get_untracked() {
            focus::if_lost("app");
        }
    });
}

/// The way up, the page's title, and any children, which are buttons with [`Look::Icon`].
#[component]
pub fn TopBar(
    #[prop(into)] title: Signal<String>,
    /// Where the arrow leads and what it is called, if not to the page that this one was reached from.
    #[prop(optional_no_strip)]
    up: Option<(Page, String)>,
    #[prop(optional)] width: Width,
    #[prop(optional)] surface: Option<Surface>,
    /// The title is only read out, and the first child has its place.
    #[prop(optional)]
    hides_title: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    set_title(title);
    let navigation = use_navigation();
    let up = up.or_else(|| navigation.above().map(|page| (page, "Back".to_owned())));
    let is_start = *navigation.page.read_untracked() == Page::Start;
    view! {
        <header class="top-bar" data-width={<&str>::from(width)} data-surface=surface.map(<&str>::from)>
            {up.map(|(to, label)| view! { <Link to label icon=Icon::Back look=Look::Icon /> })}
            <h1 class:unseen=hides_title>{is_start.then(|| view! { <Drawing icon=Icon::Logo /> })} {title}</h1>
            {children.map(|children| children())}
        </header>
    }
}

/// An ordinary page. Its `actions` go in its top bar.
#[component]
pub fn Frame(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] width: Width,
    #[prop(optional, into)] actions: Option<ViewFnOnce>,
    children: Children,
) -> impl IntoView {
    view! {
        <Banners />
        <TopBar title width>
            {actions.map(ViewFnOnce::run)}
        </TopBar>
        <main class="page" data-width={<&str>::from(width)}>
            {children()}
        </main>
    }
}

/// The last thing in a page or a dialog, which stays in sight at the bottom. Keep it to one row of buttons.
#[component]
pub fn Foot(children: Children) -> impl IntoView {
    view! { <div class="foot">{children()}</div> }
}

/// A page that says only why there is nothing to show.
#[component]
pub fn ErrorPage(title: &'static str, notice: Notice, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Frame title>
            <NoticeCard notice />
            {children.map(|children| children())}
            <Link to=Page::Start label="Go to your matches" />
        </Frame>
    }
}
