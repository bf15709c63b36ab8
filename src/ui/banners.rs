//! Notices that last: matches that are not being saved, and an update that waits.

use leptos::prelude::*;

use super::app::App;
use super::parts::{button, icon_button};
use super::reactive::{listen, live, nothing};
use super::shelf::{download_backup, download_match};
use crate::platform::store::{self, Failure};
use crate::platform::{library, offline};

pub fn banners(app: App) -> AnyView {
    let update = RwSignal::new(false);
    listen(&window(), offline::CHANGED, move |_| update.set(offline::status().update_waits));
    let banner = live(move || match app.unsaved.get() {
        // An update reloads the page, which would lose what is only in memory.
        Some(failure) => not_saved(failure),
        None if update.get() => {
            let later = icon_button("close", "Later", move || update.set(false));
            view! { <div class="banner"><p>"An update is ready. Your matches are kept."</p>{button("", "", "Update", offline::apply_update)}{later}</div> }.into_any()
        }
        None => nothing(),
    });
    view! { <aside class="banners" aria-label="Notices" aria-live="polite">{banner}</aside> }.into_any()
}

fn not_saved(failure: Failure) -> AnyView {
    let why = match failure {
        Failure::Denied => "Not being saved: this browser blocks storage.",
        Failure::Full => "Not being saved: storage is full. Delete old matches.",
    };
    let download = || match library::load_readable(&store::waiting_ids()).as_slice() {
        [only] => download_match(only),
        several => download_backup(several),
    };
    view! { <div class="banner alarm"><p>{why}</p>{button("", "", "Download file", download)}</div> }.into_any()
}
