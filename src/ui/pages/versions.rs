//! Two versions of one match, for the umpire to choose between, or of one competition, to be put together.

use leptos::prelude::*;

use crate::competition::CompetitionBook;
use crate::competition::reports::wording;
use crate::document::{Id, Millis};
use crate::library::Kind;
use crate::library::{Document, Library, competitions, matches};
use crate::platform::time;
use crate::report::words::dotted;
use crate::scorebook::Scorebook;
use crate::scorebook::parting::{Parting, Version};
use crate::ui::components::{Button, Card, Consequences, ErrorPage, Frame, List, Look, Row};
use crate::ui::route::Page;
use crate::ui::state::{Notice, use_navigation, use_notices, use_saves};

const TITLE: &str = "Two versions";

/// The document `id` and its other version, with the one that was here first.
fn both<D: Document>(library: &Library, id: &Id) -> Option<[D; 2]> {
    let other = library.other_version::<D>(id)?;
    let named: D = library.load(id)?.ok()?;
    Some(if named.header().id < other.header().id { [named, other] } else { [other, named] })
}

/// `id` beside its other version. Both are already stored, so leaving keeps both.
#[component]
pub fn VersionsPage(kind: Kind, id: Id) -> impl IntoView {
    let saves = use_saves();
    let page = match kind {
        Kind::Match => saves.read(|library| both(library, &id)).map(|both| view! { <TwoMatches both /> }.into_any()),
        Kind::Competition => {
            saves.read(|library| both(library, &id)).map(|both| view! { <TwoCompetitions both /> }.into_any())
        }
    };
    page.unwrap_or_else(|| {
        let notice = Notice::new(format!("This {} has only one version here now.", kind.noun()));
        view! { <ErrorPage title=TITLE notice /> }.into_any()
    })
}

#[component]
fn TwoMatches(both: [Scorebook; 2]) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let notices = use_notices();
    let Parting { place, versions: [here, there] } = Parting::of(both.each_ref().map(Scorebook::replay));
    let [here_changed, there_changed] = both.each_ref().map(|each| each.header.updated);
    let ids = StoredValue::new(both.map(|each| each.header.id));
    let choose = move |chosen: usize| {
        let ids = ids.get_value();
        let kept =
            saves.change(|library| matches::choose_version(library, &ids[chosen], &ids[1 - chosen], time::now()));
        navigation.replace(&kept.map_or(Page::Start, |id| Kind::Match.page(id)));
        notices.say("The other version is in Recently deleted, in Settings.");
    };
    let keep_both = move || {
        navigation.replace(&Page::Start);
        notices.say("Both are kept. Records counts one that has ended, or else the one that was here.");
    };
    view! {
        <Frame title=TITLE>
            <p>"This match was changed in two places. " <b>{place}</b></p>
            <VersionCard heading="The one that was here" version=here changed=here_changed on_keep=move || choose(0) />
            <VersionCard heading="The one that arrived" version=there changed=there_changed on_keep=move || choose(1) />
            <Button label="Keep both" on_press=keep_both />
            <small>"Nothing is lost: a version that you do not keep goes to Recently deleted."</small>
        </Frame>
    }
}

#[component]
fn TwoCompetitions(both: [CompetitionBook; 2]) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let notices = use_notices();
    let combination = competitions::combination(&both).map(|(_, preview)| preview);
    let upset = combination.clone().flatten().map(|preview| {
        view! {
            <p>"Putting them together would change the one that was here:"</p>
            <Consequences lines=preview.lines />
        }
    });
    let card = |book: &CompetitionBook| {
        let standings = book.standings();
        let title = book.title();
        view! {
            <Row
                note=dotted(&standings.competition.kind(), &wording::progress(&standings))
                press=Kind::Competition.page(book.header.id.clone())
            >
                <b>{title}</b>
            </Row>
        }
    };
    let cards = both.iter().map(card).collect_view();
    let [one, other] = both.map(|book| book.header.id);
    let combine = move || {
        let kept = saves.change(|library| competitions::combine_versions(library, &one, &other, time::now()));
        navigation.replace(&kept.map_or(Page::Start, |id| Kind::Competition.page(id)));
        notices.say("It now has the results of both.");
    };
    view! {
        <Frame title=TITLE>
            <p>"There are two versions of this competition here."</p>
            <List>{cards}</List>
            {upset}
            {match combination.is_some() {
                true => {
                    view! {
                        <Button look=Look::Primary label="Put them together" on_press=combine />
                        <small>"Every result of both is kept. Where they differ over one thing, you are asked."</small>
                    }
                        .into_any()
                }
                false => {
                    view! { <small>"They cannot be put together. Keep both, or delete one from Competitions."</small> }
                        .into_any()
                }
            }}
        </Frame>
    }
}

#[component]
fn VersionCard(
    heading: &'static str,
    version: Version,
    changed: Millis,
    #[prop(into)] on_keep: Callback<()>,
) -> impl IntoView {
    view! {
        <Card label=heading>
            <div>
                <h2>{heading}</h2>
                <small>
                    {version.title} {(changed > 0).then(|| format!(" · changed {}", time::date_and_time(changed)))}
                </small>
            </div>
            <b>{version.standing}</b>
            <p>
                <b>"From there: "</b>
                {version.since}
            </p>
            <Button look=Look::Primary label="Keep this one" on_press=on_keep />
        </Card>
    }
}
