//! Pages and components. They draw what the reports say, and never restate a rule.

mod components;
mod forms;
mod input;
mod pages;
mod route;
mod state;
mod transfer;

use leptos::prelude::*;
use leptos_router::components::Router;
use wasm_bindgen::JsCast;

use components::Toast;
use pages::CurrentPage;

/// Draws the app. `public/start.js` then takes away what the HTML showed meanwhile.
pub fn mount() {
    let Some(root) = document().get_element_by_id("app") else { return };
    leptos::mount::mount_to(root.unchecked_into(), App).forget();
}

#[component]
fn App() -> impl IntoView {
    // `<Routes>` matches only paths, and here it is the query that names the page: see `route::Query`.
    view! {
        <Router>
            <Shell />
        </Router>
    }
}

/// What lasts from page to page.
#[component]
fn Shell() -> impl IntoView {
    state::provide();
    input::touch::take_presses();
    transfer::importing::Importer::provide();
    let navigation = state::use_navigation();
    view! {
        <CurrentPage />
        <Toast shown=Signal::derive(move || navigation.dialog.read().is_none()) />
    }
}
