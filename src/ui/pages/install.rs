//! How to put the app on the home screen.

use leptos::prelude::*;

use crate::platform::offline::{self, Install};
use crate::ui::parts::{button, group, heading, paragraph};
use crate::ui::reactive::{listen, live, nothing};

const ON_APPLE: &str = "On an iPhone or iPad: in Safari tap Share, then Add to Home Screen. Do it before you play: \
    Safari erases a site’s matches after a week without a visit, and the installed app cannot see Safari’s. \
    To move them, back up here and import there.";

pub fn install() -> AnyView {
    let changed = Trigger::new();
    listen(&window(), offline::CHANGED, move |_| changed.notify());
    live(move || {
        changed.track();
        let how = match offline::status().install {
            Install::Done => return nothing(),
            Install::Prompt => button("primary", "download", "Install Rowl Call", offline::prompt_install),
            Install::Apple => paragraph("", ON_APPLE),
            Install::Manual => paragraph(
                "",
                "Choose Install or Add to Home screen in your browser’s menu. On an iPhone, tap Share, then Add to Home Screen.",
            ),
        };
        group("panel stack", vec![heading("Install it, and score with no signal"), how])
    })
}
