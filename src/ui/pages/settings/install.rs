//! How to put the app on the home screen, and whether it is ready to work with no signal.

use leptos::prelude::*;

use crate::competition::CompetitionBook;
use crate::platform::offline::{self, Install, Trouble};
use crate::report::Icon;
use crate::ui::components::{Button, Card, Look};
use crate::ui::state::{use_index, use_match_index, use_notices, use_offline_status, use_saves};
use crate::ui::transfer::exporting;

const IOS_STEPS: &str = "In Safari tap Share, which may be under •••, then Add to Home Screen. \
    Open the app once while you have a signal.";
const MAC_STEPS: &str = "In Safari choose File → Add to Dock, and open the app once while you are online. \
    That needs macOS 14: on an older Mac, back up often.";
const MENU_STEPS: &str = "Choose Install or Add to Home screen in your browser’s menu. \
    If it has neither, a bookmark opens with no signal too.";

#[component]
pub fn InstallCard() -> impl IntoView {
    let status = use_offline_status();
    let install = Memo::new(move |_| status.read().install);
    let trouble = Memo::new(move |_| match &status.read().readiness {
        offline::Readiness::Failed(trouble) => Some(trouble.clone()),
        offline::Readiness::Preparing | offline::Readiness::Ready => None,
    });
    let how = move || match install.get() {
        Install::Done => ().into_any(),
        Install::Prompt => {
            let on_press = offline::prompt_install;
            view! { <Button look=Look::Primary icon=Icon::Download label="Install Rowl Call" on_press /> }.into_any()
        }
        Install::Ios => view! { <InSafari steps=IOS_STEPS /> }.into_any(),
        Install::MacSafari => view! { <InSafari steps=MAC_STEPS /> }.into_any(),
        Install::Manual => view! { <p>{MENU_STEPS}</p> }.into_any(),
    };
    view! {
        {move || trouble.get().map(|trouble| view! { <NotReady trouble /> })}
        <Show when=move || install.get() != Install::Done && trouble.read().is_none()>
            <Card label="Install">
                <h3>"Install it, and score with no signal"</h3>
                {how}
            </Card>
        </Show>
    }
}

/// Says so once the app will open with no signal.
#[component]
pub fn Readiness() -> impl IntoView {
    let status = use_offline_status();
    let words = move || match &*status.read() {
        status if status.readiness != offline::Readiness::Ready => None,
        status if status.install.is_in_safari() => Some("Ready offline, here in Safari"),
        _ => Some("Ready offline"),
    };
    view! { <small>{words}</small> }
}

#[component]
fn NotReady(trouble: Trouble) -> impl IntoView {
    view! {
        <Card attr:role="status">
            <h3>"Not ready offline"</h3>
            <p>{trouble.to_string()}</p>
            <p>"You can still score, but the app will need a connection each time that it opens."</p>
            {trouble.may_pass().then(|| view! { <Button label="Try again" on_press=offline::check /> })}
        </Card>
    }
}

#[component]
fn InSafari(steps: &'static str) -> impl IntoView {
    let (matches, competitions) = (use_match_index(), use_index::<CompetitionBook>());
    let has_matches = Signal::derive(move || !(matches.read().is_empty() && competitions.read().is_empty()));
    let notices = use_notices();
    let saves = use_saves();
    view! {
        <p>"Until you do, Safari erases your matches after a week without a visit. " {steps}</p>
        <p>
            <b>"Matches scored here do not come along."</b>
            <Show when=move || has_matches.get() fallback=|| " So install before you play.">
                " To carry them over, copy them now, then tap Settings → Paste a link in the installed app."
            </Show>
        </p>
        <Show when=move || has_matches.get()>
            <Button icon=Icon::Share label="Copy my matches" on_press=move || exporting::copy_backup(notices, saves) />
        </Show>
    }
}
