//! Two versions of one match or competition, each changed since they parted, for the umpire to choose between.

use leptos::prelude::*;

use crate::library::{Document, Library};
use crate::platform::time;
use crate::record::parting::{Parting, Version};
use crate::record::{CompetitionBook, Header, Millis, Scorebook};
use crate::ui::components::{Button, ErrorPage, Frame};
use crate::ui::kind::Kind;
use crate::ui::route::Page;
use crate::ui::state::{Notice, use_navigation, use_notices, use_saves};

const TITLE: &str = "Two versions";

/// The document `id` and its other version, with the original first, and where they part.
fn both<D: Document>(library: &Library, id: &str, parting: fn([&D; 2]) -> Parting) -> Option<(Parting, [Header; 2])> {
    let mut both = [library.other_version::<D>(id)?, library.load(id)?.ok()?];
    if both[0].header().id > both[1].header().id {
        both.reverse();
    }
    Some((parting(both.each_ref()), both.map(|each| each.header().clone())))
}

/// `id` beside its other version. Both are already stored, so leaving keeps both.
#[component]
pub fn VersionsPage(kind: Kind, id: String) -> impl IntoView {
    let (saves, navigation, notices, noun) = (use_saves(), use_navigation(), use_notices(), kind.noun());
    let found = saves.read(|library| match kind {
        Kind::Match => both::<Scorebook>(library, &id, |both| Parting::of(both.map(Scorebook::replay))),
        Kind::Competition => both::<CompetitionBook>(library, &id, Parting::of_competitions),
    });
    let Some((Parting { place, versions: [here, there] }, headers)) = found else {
        let notice = Notice::new(format!("This {noun} has only one version here now."));
        return view! { <ErrorPage title=TITLE notice /> }.into_any();
    };
    let [here_changed, there_changed] = headers.each_ref().map(|header| header.updated);
    let ids = StoredValue::new(headers.map(|header| header.id));

    let choose = move |chosen: usize| {
        let ids = ids.get_value();
        let kept = saves.change(|library| kind.choose_version(library, &ids[chosen], &ids[1 - chosen]));
        navigation.replace(&kept.map_or(Page::Start, |id| kind.page(id)));
        notices.say("The other version is in Recently deleted, on the start page.");
    };
    let keep_both = move || {
        navigation.replace(&Page::Start);
        notices.say(match kind {
            Kind::Match => "Both are kept. Records counts the one that was changed last.",
            Kind::Competition => "Both are kept, each with its own table.",
        });
    };
    view! {
        <Frame title=TITLE>
            <p>"This " {noun} " was changed in two places. " <b>{place}</b></p>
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
