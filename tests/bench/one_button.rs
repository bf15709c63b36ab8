//! The benchmark's floor: one button on the app's own stack, which saves a count and the date.

#[cfg(target_arch = "wasm32")]
fn main() {
    use gloo_storage::{LocalStorage, Storage};
    use leptos::prelude::*;
    use leptos_router::components::Router;

    mount_to_body(|| {
        let taps = RwSignal::new(LocalStorage::get("taps").map_or(0, |(taps, _): (u32, i64)| taps));
        let tap = move |_| {
            *taps.write() += 1;
            _ = LocalStorage::set("taps", (taps.get_untracked(), js_sys::Date::now()));
        };
        view! { <Router><main><button on:click=tap>"Taps: " {taps}</button></main></Router> }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
