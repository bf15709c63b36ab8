//! Passes the app on to the next umpire, as a code of its own address.

use leptos::prelude::*;

use crate::ui::components::{LinkToSend, Modal, QrCodes};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

/// Hosts that mean "this device" to whichever device opens them.
const LOOPBACK: [&str; 4] = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

#[component]
pub fn PassOnDialog() -> impl IntoView {
    let navigation = use_navigation();
    let open = navigation.is_open(Dialog::PassOn);
    let is_reachable = !location().hostname().is_ok_and(|host| LOOPBACK.contains(&host.as_str()));
    view! {
        <Modal open title="Pass the app on">
            <Show when=move || open.get()>
                <div class="stack tight">
                    <QrCodes links=vec![navigation.app_address()] />
                    <Show when=move || is_reachable fallback=OnlyHere>
                        <p>
                            "Point the other phone’s camera at this. "
                            "It needs a signal once, and gets none of your matches."
                        </p>
                    </Show>
                    <LinkToSend address=navigation.app_address() label="The app’s address" />
                </div>
            </Show>
        </Modal>
    }
}

#[component]
fn OnlyHere() -> impl IntoView {
    view! {
        <p>
            <b>"This address works only on this device."</b>
            " For a code that a phone can use, open the app at its address on your Wi-Fi or on the web."
        </p>
    }
}
