//! What surrounds a page: its top bar and its title.

use leptos::prelude::*;

use super::{Banners, Link, NoticeCard};
use crate::report::Icon;
use crate::ui::input::focus;
use crate::ui::route::Page;
use crate::ui::state::{Notice, use_first_frame};

/// Names the page in its tab and, if focus was lost with the last page, starts it at the top of this one.
pub fn set_title(title: Signal<String>) {
    // At launch focus is at the top already, and moving it would lay the page out twice.
    let is_drawn = use_first_frame();
    Effect::new(move || {
        let title = title.read();
        document().set_title(&if title.is_empty() { "Rowl Call".to_owned() } else { format!("{title} · Rowl Call") });
        if is_drawn.get_untracked() {
            focus::if_lost("app");
        }
    });
}

/// The way home and the page's title, followed by any children.
#[component]
pub fn TopBar(#[prop(into)] title: Signal<String>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    set_title(title);
    view! {
        <header class="bar">
            <Link to=Page::Start class="tab" icon=Icon::Home>
                "Start"
            </Link>
            <h1>{title}</h1>
            {children.map(|children| children())}
        </header>
    }
}

/// An ordinary page: a top bar over one column.
#[component]
pub fn Frame(title: &'static str, #[prop(optional)] wide: bool, children: Children) -> impl IntoView {
    view! {
        <Banners />
        <TopBar title />
        <main class="page" class:wide=wide>
            {children()}
        </main>
    }
}

/// A page that says only why there is nothing to show.
#[component]
pub fn ErrorPage(title: &'static str, notice: Notice, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Frame title>
            <NoticeCard notice />
            {children.map(|children| children())}
            <Link to=Page::Start class="button">
                "Go to your matches"
            </Link>
        </Frame>
    }
}
