//! What surrounds a page: its top bar, its title and passing notices.

use leptos::prelude::*;

use super::{button, group, icon_button, link, paragraph, span, tab};
use crate::ui::app::{App, Notice};
use crate::ui::focus;
use crate::ui::reactive::live;
use crate::ui::route::Page;

/// Names the page in its tab and, if focus was lost with the last page, starts it at the top of this one.
pub fn title(name: &str) {
    document().set_title(&if name.is_empty() { "Rowl Call".to_owned() } else { [name, " · Rowl Call"].concat() });
    focus::if_lost("app");
}

/// A page under a top bar that holds the way home, its `name` and then `bar`.
pub fn frame_with_bar(app: App, class: &str, name: AnyView, bar: Vec<AnyView>, children: Vec<AnyView>) -> AnyView {
    let home = tab(app, Page::Start, "home", "Start");
    view! {
        <header class="bar">{home}<h1>{name}</h1>{bar}</header>
        <main class=class.to_owned()>{children}</main>
    }
    .into_any()
}

pub fn frame(app: App, class: &str, name: &str, children: Vec<AnyView>) -> AnyView {
    title(name);
    frame_with_bar(app, class, span("", name), Vec::new(), children)
}

pub fn notice(notice: &Notice) -> AnyView {
    let mut children = vec![paragraph("", &notice.text)];
    children.extend(notice.action.clone().map(|(label, action)| button("primary", "", label, move || action())));
    group("notice", children)
}

/// A page that says only why there is nothing to show.
pub fn failure(app: App, name: &str, why: &Notice) -> AnyView {
    frame(app, "page", name, vec![notice(why), link(app, "button", Page::Start, vec![span("", "Go to your matches")])])
}

/// The passing notice, shown while `dialog` is the open one: nothing outside a dialog can be reached.
pub fn toast(app: App, dialog: &'static str) -> AnyView {
    let notices = live(move || {
        let notices = app.notice.get();
        let shown = |each| group("toast", vec![notice(each), icon_button("close", "Dismiss", move || app.hush())]);
        group("", notices.iter().filter(|_| super::dialog::is_open(app, dialog)).map(shown).collect())
    });
    view! { <div class="toasts" role="status">{notices}</div> }.into_any()
}
