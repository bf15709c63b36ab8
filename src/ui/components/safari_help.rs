//! Help for a link that has opened in Safari, when it was meant for the installed app.

use leptos::prelude::*;

use super::{Button, Card};
use crate::platform::files;
use crate::report::Icon;
use crate::ui::state::{use_notices, use_offline_status};
use crate::ui::transfer::exporting::follow;

/// `what` is what the `link` carries: "this match". Anywhere but in Safari, it is nothing.
#[component]
pub fn SafariHelp(what: &'static str, link: String) -> impl IntoView {
    let notices = use_notices();
    let status = use_offline_status();
    let link = StoredValue::new(link);
    view! {
        <Show when=move || status.read().install.is_in_safari()>
            <Card>
                <small>
                    "Links open in Safari, which shares nothing with the installed app. To have " {what}
                    " there, copy the link, open the app and tap Paste a link, in Settings."
                </small>
                <Button
                    icon=Icon::Link
                    label="Copy the link"
                    on_press=move || follow(notices, files::copy(&link.read_value()))
                />
            </Card>
        </Show>
    }
}
