//! A place to paste a link or a file's text. Links never open an app that is installed on an iPhone.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::importing::use_importer;
use crate::ui::components::{Button, Look, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices};

#[component]
pub fn PasteDialog() -> impl IntoView {
    let importer = use_importer();
    let notices = use_notices();
    let open = use_navigation().is_open(Dialog::Paste);
    let text = RwSignal::new(String::new());
    let import = move |submit: SubmitEvent| {
        submit.prevent_default();
        match text.read_untracked().trim() {
            "" => return notices.say("Paste the link into the box first."),
            pasted => importer.import_text(pasted),
        }
        text.set(String::new());
    };
    view! {
        <Modal open title="Paste a link">
            <Show when=move || open.get()>
                <form class="stack" on:submit=import>
                    <label class="field">
                        <span>"A link, the whole message that it came in, or the text of a file or backup"</span>
                        <textarea rows="4" autocapitalize="off" spellcheck="false" bind:value=text></textarea>
                    </label>
                    <Button look=Look::Primary label="Open it" />
                </form>
            </Show>
        </Modal>
    }
}
