//! What came in a link. A match is shown first, and kept only if asked, unless a competition here awaits it.

use leptos::prelude::*;

use crate::competition::reports::{Arrival, Remedy};
use crate::engine::Rules;
use crate::file::code::Code;
use crate::file::link;
use crate::library::competitions::scores;
use crate::library::importing::{self, Received};
use crate::platform::time;
use crate::report::Icon;
use crate::report::sheet::Extent;
use crate::report::words::isolated;
use crate::scorebook::{story, wording};
use crate::ui::components::{
    Button, ErrorPage, Frame, Keepsake, Link, Look, NoticeCard, SafariHelp, ScoreSheet, Width,
};
use crate::ui::forms::WhoIsFirst;
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::{Notice, Saves, use_intention, use_navigation, use_notices, use_saves};
use crate::ui::transfer::importing::use_importer;

const TITLE: &str = "A shared match";

/// The sheet of the match that is `packed` in the address.
#[component]
pub fn SharedPage(packed: String) -> impl IntoView {
    let importer = use_importer();
    let navigation = use_navigation();
    let saves = use_saves();
    let scorebook = match link::unpack(&packed) {
        Ok(scorebook) => scorebook,
        Err(unreadable) => {
            return view! { <ErrorPage title=TITLE notice=importer.refusal("The match in this link", unreadable) /> }
                .into_any();
        }
    };
    if saves.read(|library| scores::is_awaited(library, &scorebook.header.id)) {
        once_recovered(saves, move || importer.keep_and_open(scorebook.clone(), None, ""));
        return ().into_any();
    }
    let sheet = scorebook.sheet(&time::date(scorebook.played()), Extent::Whole);
    let is_over = scorebook.state().result().outcome.is_some();
    let story = is_over.then(|| story::story(scorebook.replay(), &time::date(scorebook.played())));
    let title = wording::title(scorebook.setup());
    let (question, answer) = match scorebook.fixture.as_deref().map(isolated) {
        Some(fixture) if scorebook.log().is_empty() => (format!("Umpire {title}, for {fixture}?"), "Score it"),
        _ => (format!("Keep {title} on this device?"), "Keep it"),
    };
    // The toss is made at the table where a fixture is played.
    let is_to_toss = scorebook.fixture.is_some() && scorebook.log().is_empty();
    let first = RwSignal::new(scorebook.setup().first);
    let game = scorebook.setup().game();
    let names = scorebook.setup().names.teams.clone();
    let standing = Signal::derive({
        let scorebook = scorebook.clone();
        move || {
            saves.changed.track();
            saves.read(|library| importing::how_it_stands(library, &scorebook))
        }
    });
    let keep = move || importer.keep_and_open(scorebook.clone(), is_to_toss.then(|| first.get_untracked()), "");
    view! {
        <Frame title=TITLE width=Width::Wide>
            {story.map(|story| view! { <Keepsake story /> })}
            <div class="toolbar panel">
                <p>{standing}</p>
                <p class="card-title">{question}</p>
                {is_to_toss.then(|| view! { <WhoIsFirst first game name=move |team| names[team].clone() /> })}
                <div class="actions">
                    <Button look=Look::Primary label=answer on_press=keep />
                    <Button label="No, thanks" on_press=move || navigation.replace(&Page::Start) />
                </div>
                <SafariHelp what="this match" link=address() />
            </div>
            {(!is_to_toss).then(|| view! { <ScoreSheet sheet=Memo::new(move |_| sheet.clone()) /> })}
        </Frame>
    }
    .into_any()
}

/// Takes in a board's fixtures or an umpire's results, and moves on to where they are.
#[component]
pub fn CodePage(code: Code) -> impl IntoView {
    let navigation = use_navigation();
    let notices = use_notices();
    let saves = use_saves();
    let intention = use_intention();
    let outcome = RwSignal::new(None);
    once_recovered(saves, move || match saves.change(|library| importing::code(library, code.clone(), time::now())) {
        Received::Leads(destination) => navigation.replace(&destination.into()),
        Received::Brought(arrivals, competition) if !arrivals.iter().any(needs_a_button) => {
            navigation.replace(&Page::Competition(competition, CompetitionView::Now));
            let lines: Vec<String> = arrivals.into_iter().map(|arrival| arrival.text).collect();
            notices.say(lines.join(". "));
        }
        received => outcome.set(Some(received)),
    });
    move || match outcome.get()? {
        Received::Brought(arrivals, competition) => {
            let card =
                |Arrival { text, remedy }| view! { <NoticeCard notice=intention.notice(text, &competition, remedy) /> };
            let cards = arrivals.into_iter().map(card).collect_view();
            let table = Page::Competition(competition, CompetitionView::Now);
            Some(
                view! { <Frame title="Results handed in">{cards} <Link to=table icon=Icon::Trophy label="Leave it as it is" /></Frame> }
                .into_any(),
            )
        }
        Received::Refused(reason) => {
            let help = view! { <SafariHelp what="this code" link=address() /> };
            Some(
                view! {
                    <ErrorPage title="A shared code" notice=Notice::new(reason)>
                        {help}
                    </ErrorPage>
                }
                .into_any(),
            )
        }
        Received::Leads(_) => None,
    }
}

fn address() -> String {
    location().href().unwrap_or_default()
}

/// An open question needs none, since the competition's own pages ask it.
fn needs_a_button(arrival: &Arrival) -> bool {
    arrival.remedy.as_ref().is_some_and(|remedy| *remedy != Remedy::Choose)
}

/// Waits for the journal, which may hold a later save of whatever `act` changes.
fn once_recovered(saves: Saves, act: impl Fn() + 'static) {
    Effect::new(move || {
        if saves.recovered.get() {
            untrack(&act);
        }
    });
}
