//! Something for another phone, as a QR code and a link.

use leptos::prelude::*;

use super::{Button, QrCodes};
use crate::file::code::{Code, CodeKind};
use crate::platform::files;
use crate::report::Icon;
use crate::ui::state::{use_navigation, use_notices};
use crate::ui::transfer::exporting::follow;

/// `packed` is `None` for a match too large to pack. Any children go between the code and the link.
#[component]
pub fn CodeLink(
    kind: CodeKind,
    packed: Option<String>,
    label: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let Some(packed) = packed else {
        return view! { <p>"This match is too large for a link. Send its file instead."</p> }.into_any();
    };
    let code = Code { kind, packed };
    let app = use_navigation().app_address();
    view! {
        <QrCodes links=code.links(&app) />
        {children.map(|children| children())}
        <LinkToSend address=format!("{app}{code}") label />
    }
    .into_any()
}

/// An address to read, copy or share.
#[component]
pub fn LinkToSend(address: String, label: &'static str) -> impl IntoView {
    let notices = use_notices();
    let link = StoredValue::new(address.clone());
    let share = move || follow(notices, files::share_text(&link.read_value()));
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" name="link" readonly value=address on:focus:target=|focus| focus.target().select() />
        </label>
        <div class="actions">
            <Button
                icon=Icon::Link
                label="Copy the link"
                on_press=move || follow(notices, files::copy(&link.read_value()))
            />
            {files::can_share().then(|| view! { <Button icon=Icon::Share label="Share the link" on_press=share /> })}
        </div>
    }
}
