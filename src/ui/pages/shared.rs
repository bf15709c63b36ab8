//! What came in a link. A match is shown first, and kept only if asked, unless a competition here awaits it.

use leptos::prelude::*;

use crate::competition::reports::{Arrival, Remedy};
use crate::file::code::Code;
use crate::file::link;
use crate::library::competitions::scores;
use crate::library::importing::{self, Received};
use crate::platform::time;
use crate::report::Icon;
use crate::report::sheet::Extent;
use crate::report::story::Story;
use crate::report::words::isolated;
use crate::scorebook::{story, wording};
use crate::ui::components::{
    Banners, Button, Card, ErrorPage, FoldedSheet, Foot, Frame, HonoursList, Link, Look, NoticeCard, SafariHelp,
    StandingBoard, StoryCard, Surface, TopBar, Width,
};
use crate::ui::forms::WhoIsFirst;
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::{Notice, Saves, use_intention, use_navigation, use_notices, use_saves};
use crate::ui::transfer::exporting::file_stem;
use crate::ui::transfer::importing::use_importer;
use crate::ui::transfer::printing::{self, Paper};

const TITLE: &str = "A shared match";

/// The result and the sheet of the match that is `packed` in the address.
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
    let date = time::date(scorebook.played());
    let story = story::story(scorebook.replay(), &date);
    let sheet = scorebook.sheet(&date, Extent::Whole);
    let sheet = Memo::new(move |_| sheet.clone());
    let stem = file_stem(&scorebook);
    printing::print_instead_of_page(Callback::new(move |()| (Paper::Sheet(sheet.get_untracked()), stem.clone())));
    let title = wording::title(scorebook.setup());
    // The toss is made at the table where a fixture is played.
    let to_toss = scorebook.fixture.as_deref().filter(|_| scorebook.log().is_empty()).map(isolated);
    let is_to_toss = to_toss.is_some();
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
    let question = view! {
        <Foot>
            <small>{standing}</small>
            <div class="actions">
                <Button look=Look::Primary label=if is_to_toss { "Score it" } else { "Keep it" } on_press=keep />
                <Button label="No, thanks" on_press=move || navigation.replace(&Page::Start) />
            </div>
        </Foot>
    };
    let help = view! { <SafariHelp what="this match" link=address() /> };
    if let Some(fixture) = to_toss {
        return view! {
            <Frame title=TITLE>
                <Card surface=Surface::Board>
                    <h2>{format!("Umpire {title}, for {fixture}?")}</h2>
                </Card>
                <WhoIsFirst first game name=move |team| names[team].clone() />
                {help}
                {question}
            </Frame>
        }
        .into_any();
    }
    let Story { standing, honours, sentences, innings, chase } = story;
    view! {
        <Banners />
        <TopBar title=TITLE width=Width::Wide surface=Surface::Board />
        <main class="page result" data-width="wide">
            <StandingBoard standing />
            {help}
            <div class="spread">
                <div class="stack">
                    <HonoursList honours=honours.in_brief() />
                </div>
                <StoryCard sentences innings chase />
            </div>
            <FoldedSheet sheet />
            {question}
        </main>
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
