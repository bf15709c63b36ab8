//! A match as a QR code and a link.

use leptos::prelude::*;

use super::{Button, QrCode};
use crate::platform::files;
use crate::report::Icon;
use crate::ui::exporting::follow;
use crate::ui::route::Page;
use crate::ui::state::{use_navigation, use_notices};

/// The ways to get a `packed` match to another phone. `None` is a match too large to pack.
#[component]
pub fn MatchLink(packed: Option<String>, label: &'static str) -> impl IntoView {
    let notices = use_notices();
    let navigation = use_navigation();
    let Some((packed, origin)) = packed.zip(location().origin().ok()) else {
        return view! { <p>"This match is too large for a link. Send its file instead."</p> }.into_any();
    };
    let address = origin + &navigation.href(&Page::Shared(packed));
    let link = StoredValue::new(address.clone());
    let share = move || follow(notices, files::share_text(&link.read_value()));
    view! {
        <QrCode link=address.clone() />
        <label class="field">
            <span>{label}</span>
            <input type="text" name="link" readonly value=address on:focus:target=|focus| focus.target().select() />
        </label>
        <div class="actions">
            <Button icon=Icon::Link label="Copy the link" on_press=move || follow(notices, files::copy(&link.read_value())) />
            {files::can_share().then(|| view! { <Button icon=Icon::Share label="Share the link" on_press=share /> })}
        </div>
    }
    .into_any()
}
