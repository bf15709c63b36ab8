//! The ways in and out of the app: files, links, codes and paper.

pub mod exporting;
pub mod importing;
mod paste;
pub mod printing;
mod scan;

use leptos::prelude::*;

use super::components::Button;
use super::route::Dialog;
use super::state::use_navigation;
use crate::report::Icon;
use paste::PasteDialog;
use scan::ScanDialog;

/// For any page with a [`ScanButton`].
#[component]
pub fn IntakeDialogs() -> impl IntoView {
    view! {
        <ScanDialog />
        <PasteDialog />
    }
}

#[component]
pub fn ScanButton(class: &'static str, label: &'static str) -> impl IntoView {
    let navigation = use_navigation();
    view! { <Button class icon=Icon::Scan label on_press=move || navigation.open(Dialog::Scan) /> }
}
