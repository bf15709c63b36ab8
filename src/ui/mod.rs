//! Pages and components. They draw what `report` says and never restate a rule.

mod app;
mod banners;
mod focus;
mod importing;
mod pages;
mod parts;
mod reactive;
mod route;
mod scoring;
mod shelf;

use leptos::prelude::*;
use leptos_router::components::Router;
use wasm_bindgen::JsCast;

use app::App;
use reactive::{afresh, live};
use route::Page;

pub fn mount() {
    let Some(root) = document().get_element_by_id("app") else { return };
    // Takes away the frame that the HTML painted while the app loaded.
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), || view! { <Router>{untrack(shell)}</Router> }.into_any()).forget();
    crate::platform::offline::register();
}

fn shell() -> AnyView {
    let app = App::provide();
    importing::accept_drops(app);
    let page = live(move || {
        let page = app.page.get();
        afresh(move || match page {
            Page::Start => pages::start(app),
            Page::New => pages::new_match(app),
            Page::Records => pages::records(app),
            Page::Rules(game) => pages::rules(app, &game),
            Page::Blank(format) => pages::blank(app, &format),
            Page::Shared(packed) => pages::shared(app, &packed),
            Page::Match(id, view) => scoring::match_page(app, &id, view),
        })
    });
    (banners::banners(app), page, parts::toast(app, "")).into_any()
}
