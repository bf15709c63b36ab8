//! The two things in Settings that speak up here, since matches may be lost without them.

use leptos::prelude::*;

use crate::library::backups;
use crate::platform::time;
use crate::ui::components::NoticeCard;
use crate::ui::route::Page;
use crate::ui::state::{Notice, use_index, use_navigation, use_notices, use_offline_status, use_saves};
use crate::ui::transfer::exporting;

#[component]
pub fn BackupDue() -> impl IntoView {
    let (notices, saves) = (use_notices(), use_saves());
    let (matches, competitions) = (use_index(), use_index());
    let due = Memo::new(move |_| {
        saves.changed.track();
        saves.read(|library| backups::due(library, &matches.read(), &competitions.read(), time::now()))
    });
    let back_up = move || exporting::back_up(notices, saves);
    let notice = move |what| Notice::new(format!("{what} with no backup")).offering("Back up now", back_up);
    move || due.get().map(|what| view! { <NoticeCard notice=notice(what) /> })
}

#[component]
pub fn InstallToKeep() -> impl IntoView {
    let (status, navigation) = (use_offline_status(), use_navigation());
    let notice = move || {
        Notice::new("Until you install Rowl Call, Safari erases its matches after a week without a visit.")
            .offering("How to install", move || navigation.go(&Page::Settings))
    };
    view! {
        <Show when=move || status.read().install.is_in_safari()>
            <NoticeCard notice=notice() />
        </Show>
    }
}
