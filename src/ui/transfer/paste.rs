//! A place to paste a link or a file's text. Links never open an app that is installed on an iPhone.

use leptos::prelude::*;

use super::importing::use_importer;
use crate::ui::components::{Form, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::{use_draft, use_navigation, use_notices};

#[component]
pub fn PasteDialog() -> impl IntoView {
    let open = use_navigation().is_open(Dialog::Paste);
    view! {
        <Modal open title="Paste a link">
            <Show when=move || open.get()>
                <PasteForm />
            </Show>
        </Modal>
    }
}

#[component]
fn PasteForm() -> impl IntoView {
    let importer = use_importer();
    let notices = use_notices();
    let text = use_draft("paste", String::new());
    let import = move || match text.get_untracked().trim() {
        "" => notices.say("Paste the link into the box first."),
        pasted => {
            text.set(String::new());
            importer.import_text(pasted);
        }
    };
    view! {
        <Form button="Open it" on_submit=import>
            <label class="field">
                <span>"A link, the whole message that it came in, or the text of a file or backup"</span>
                <textarea rows="4" autocapitalize="off" spellcheck="false" bind:value=text></textarea>
            </label>
        </Form>
    }
}
