//! A match that came in a link: shown first, and kept only if asked.

use leptos::prelude::*;

use crate::platform::offline::Install;
use crate::platform::{files, time};
use crate::record::{link, wording};
use crate::report::Icon;
use crate::report::sheet::Extent;
use crate::ui::components::{Button, ErrorPage, Frame, ScoreSheet, Show};
use crate::ui::exporting;
use crate::ui::importing::use_importer;
use crate::ui::route::Page;
use crate::ui::state::{use_navigation, use_notices, use_offline_status};

const TITLE: &str = "A shared match";

/// The sheet of the match that is `packed` in the address.
#[component]
pub fn SharedPage(packed: String) -> impl IntoView {
    let (importer, navigation, notices, status) =
        (use_importer(), use_navigation(), use_notices(), use_offline_status());
    let scorebook = match link::unpack(&packed) {
        Ok(scorebook) => scorebook,
        Err(unreadable) => {
            return view! { <ErrorPage title=TITLE notice=importer.refusal("The match in this link", unreadable) /> }
                .into_any();
        }
    };
    let sheet = scorebook.sheet(&time::date(scorebook.header.created), Extent::Whole);
    let question = format!("Keep {} on this device?", wording::title(scorebook.setup()));
    let copy_link = move || exporting::follow(notices, files::copy(&location().href().unwrap_or_default()));
    view! {
        <Frame title=TITLE wide=true>
            <div class="toolbar panel">
                <p class="card-title">{question}</p>
                <div class="actions">
                    <Button class="primary" label="Keep it" on_press=move || importer.keep_and_open(scorebook.clone(), "") />
                    <Button label="No, thanks" on_press=move || navigation.replace(&Page::Start) />
                </div>
                <Show when=move || status.read().install == Install::Apple>
                    <p class="card-note">
                        "Links open in Safari, which shares nothing with the app on your home screen. "
                        "To have this match there, copy the link, open the app and tap Paste a link."
                    </p>
                    <Button icon=Icon::Link label="Copy the link" on_press=copy_link />
                </Show>
            </div>
            <ScoreSheet sheet=Memo::new(move |_| sheet.clone()) />
        </Frame>
    }
    .into_any()
}
