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

use components::Shell;
use pages::CurrentPage;
use transfer::IntakeDialogs;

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
            <Pages />
        </Router>
    }
}

#[component]
fn Pages() -> impl IntoView {
    state::provide();
    input::touch::take_presses();
    transfer::importing::Importer::provide();
    view! {
        <Shell>
            <CurrentPage />
            <IntakeDialogs />
        </Shell>
    }
}
