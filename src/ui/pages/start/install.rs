//! How to put the app on the home screen, and whether it is ready to work with no signal.

use leptos::prelude::*;

use crate::platform::offline::{self, Install, Readiness, Trouble};
use crate::report::Icon;
use crate::ui::components::{Button, Drawing};
use crate::ui::state::{use_notices, use_offline_status, use_saves};
use crate::ui::transfer::exporting;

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
        Install::Apple => view! { <OnApple has_matches /> }.into_any(),
        Install::Manual => view! { <p>"Choose Install or Add to Home screen in your browser’s menu."</p> }.into_any(),
    };
    view! {
        {move || trouble.get().map(|trouble| view! { <NotReady trouble /> })}
        <Show when=move || install.get() != Install::Done && trouble.read().is_none()>
            <div class="panel stack">
                <h2>"Install it, and score with no signal"</h2>
                {how}
            </div>
        </Show>
        <Show when=move || offline::is_installed_app() && !has_matches.get()>
            <p class="card-note">
                "Scored in Safari before you installed? Tap Copy my matches there, then Import → Paste a link here."
            </p>
        </Show>
        <Show when=move || status.read().readiness == Readiness::Ready>
            <p class="ready">
                <Drawing icon=Icon::Upheld />
                {move || {
                    if install.get() == Install::Apple { "Ready offline, here in Safari" } else { "Ready offline" }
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
fn OnApple(has_matches: Signal<bool>) -> impl IntoView {
    let notices = use_notices();
    let saves = use_saves();
    view! {
        <p>
            "On an iPhone or iPad: in Safari tap Share, then Add to Home Screen, "
            "and open the app once while you have a signal. "
            "It is worth doing: Safari erases a site’s matches after a week without a visit."
        </p>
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
