//! How to put the app on the home screen, and whether it is ready to work with no signal.

use leptos::prelude::*;

use crate::platform::device;
use crate::platform::offline::{self, Install, Readiness, Trouble};
use crate::report::Icon;
use crate::ui::components::{Button, Drawing};
use crate::ui::state::{use_notices, use_offline_status, use_saves};
use crate::ui::transfer::exporting;

const IOS_STEPS: &str = "In Safari tap Share, which may be under •••, then Add to Home Screen. \
    Open the app once while you have a signal.";
const MAC_STEPS: &str = "In Safari choose File → Add to Dock, and open the app once while you are online. \
    That needs macOS 14: on an older Mac, back up often.";
const MENU_STEPS: &str = "Choose Install or Add to Home screen in your browser’s menu. \
    If it has neither, a bookmark opens with no signal too.";

#[component]
pub fn InstallPanel(has_matches: Signal<bool>) -> impl IntoView {
    let status = use_offline_status();
    let install = Memo::new(move |_| status.read().install);
    let trouble = Memo::new(move |_| match &status.read().readiness {
        Readiness::Failed(trouble) => Some(trouble.clone()),
        Readiness::Preparing | Readiness::Ready => None,
    });
    let how = move || match install.get() {
        Install::Done => ().into_any(),
        Install::Prompt => {
            let on_press = offline::prompt_install;
            view! { <Button class="primary" icon=Icon::Download label="Install Rowl Call" on_press /> }.into_any()
        }
        Install::Ios => view! { <InSafari steps=IOS_STEPS has_matches /> }.into_any(),
        Install::MacSafari => view! { <InSafari steps=MAC_STEPS has_matches /> }.into_any(),
        Install::Manual => view! { <p>{MENU_STEPS}</p> }.into_any(),
    };
    let is_installed_from_safari = offline::is_installed_app() && (device::is_ios() || device::is_mac_safari());
    view! {
        {move || trouble.get().map(|trouble| view! { <NotReady trouble /> })}
        <Show when=move || install.get() != Install::Done && trouble.read().is_none()>
            <div class="panel stack">
                <h2>"Install it, and score with no signal"</h2>
                {how}
            </div>
        </Show>
        <Show when=move || is_installed_from_safari && !has_matches.get()>
            <p class="card-note">
                "Scored in Safari before you installed? Tap Copy my matches there, then Import → Paste a link here."
            </p>
        </Show>
        <Show when=move || status.read().readiness == Readiness::Ready>
            <p class="ready">
                <Drawing icon=Icon::Upheld />
                {move || {
                    if install.get().is_in_safari() { "Ready offline, here in Safari" } else { "Ready offline" }
                }}
            </p>
        </Show>
    }
}

#[component]
fn NotReady(trouble: Trouble) -> impl IntoView {
    view! {
        <div class="panel stack" role="status">
            <h2>"Not ready offline"</h2>
            <p>{trouble.to_string()}</p>
            <p>"You can still score, but the app will need a connection each time that it opens."</p>
            {trouble.may_pass().then(|| view! { <Button label="Try again" on_press=offline::check /> })}
        </div>
    }
}

#[component]
fn InSafari(steps: &'static str, has_matches: Signal<bool>) -> impl IntoView {
    let notices = use_notices();
    let saves = use_saves();
    view! {
        <p>"Until you do, Safari erases your matches after a week without a visit. " {steps}</p>
        <p>
            <b>"Matches scored here do not come along."</b>
            <Show when=move || has_matches.get() fallback=|| " So install before you play.">
                " To carry them over, copy them now, then tap Import → Paste a link in the installed app."
            </Show>
        </p>
        <Show when=move || has_matches.get()>
            <Button icon=Icon::Share label="Copy my matches" on_press=move || exporting::copy_backup(notices, saves) />
        </Show>
    }
}
