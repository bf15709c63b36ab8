//! Two versions of one match, each changed since they parted, for the umpire to choose between.

use leptos::prelude::*;

use crate::platform::time;
use crate::record::parting::{Parting, Version};
use crate::record::{Millis, Scorebook};
use crate::ui::components::{Button, ErrorPage, Frame};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{Notice, use_navigation, use_notices, use_saves};

const TITLE: &str = "Two versions";

/// The match `id` beside its other version. Both are already stored, so leaving keeps both.
#[component]
pub fn VersionsPage(id: String) -> impl IntoView {
    let (saves, navigation, notices) = (use_saves(), use_navigation(), use_notices());
    let found = saves.read(|library| Some([library.other_version::<Scorebook>(&id)?, library.load(&id)?.ok()?]));
    let Some(mut both) = found else {
        return view! { <ErrorPage title=TITLE notice=Notice::new("This match has only one version here now.") /> }
            .into_any();
    };
    if both[0].header.id > both[1].header.id {
        both.reverse();
    }
    let Parting { place, versions: [here, there] } = Parting::of(both.each_ref().map(Scorebook::replay));
    let [here_changed, there_changed] = both.each_ref().map(|each| each.header.updated);
    let ids = StoredValue::new(both.map(|each| each.header.id));

    let choose = move |chosen: usize| {
        let ids = ids.get_value();
        let kept =
            saves.change(|library| library.choose_version::<Scorebook>(&ids[chosen], &ids[1 - chosen], time::now()));
        navigation.replace(&kept.map_or(Page::Start, |id| Page::Match(id, MatchView::Pad)));
        notices.say("The other version is in Recently deleted, on the start page.");
    };
    let keep_both = move || {
        navigation.replace(&Page::Start);
        notices.say("Both are kept. Records counts the one that was changed last.");
    };
    view! {
        <Frame title=TITLE>
            <p>"This match was changed in two places. " <b>{place}</b></p>
            <VersionCard heading="The one that was here" version=here changed=here_changed on_keep=move || choose(0) />
            <VersionCard heading="The one that arrived" version=there changed=there_changed on_keep=move || choose(1) />
            <Button label="Keep both" on_press=keep_both />
            <p class="card-note">"Nothing is lost: a version that you do not keep goes to Recently deleted."</p>
        </Frame>
    }
    .into_any()
}

#[component]
fn VersionCard(
    heading: &'static str,
    version: Version,
    changed: Millis,
    #[prop(into)] on_keep: Callback<()>,
) -> impl IntoView {
    view! {
        <section class="panel stack tight" aria-label=heading>
            <div>
                <h2>{heading}</h2>
                <p class="card-note">{version.title} {(changed > 0).then(|| format!(" · changed {}", time::date_and_time(changed)))}</p>
            </div>
            <p class="card-title">{version.standing}</p>
            <p class="card-line"><b>"From there: "</b> {version.since}</p>
            <Button class="primary" label="Keep this one" on_press=on_keep />
        </section>
    }
}
