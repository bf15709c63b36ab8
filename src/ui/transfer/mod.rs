//! The ways in and out of the app: files, links, codes and paper.

pub mod exporting;
pub mod importing;
mod paste;
pub mod printing;
mod scan;

use leptos::prelude::*;

use super::components::{Button, Look};
use super::route::Dialog;
use super::state::use_navigation;
use crate::report::Icon;
use paste::PasteDialog;
use scan::ScanDialog;

/// Any page can open them.
#[component]
pub fn IntakeDialogs() -> impl IntoView {
    view! {
        <ScanDialog />
        <PasteDialog />
    }
}

#[component]
pub fn ScanButton(#[prop(optional)] look: Look, label: &'static str) -> impl IntoView {
    let navigation = use_navigation();
    view! { <Button look icon=Icon::Scan label on_press=move || navigation.open(Dialog::Scan) /> }
}
