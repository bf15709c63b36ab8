//! One module for each [`Page`].

mod blank;
mod board;
mod competition;
mod competitions;
mod matches;
mod new_competition;
mod new_match;
mod records;
mod rules;
mod saved;
mod scoring;
mod settings;
mod shared;
mod versions;

use leptos::prelude::*;

use super::route::Page;
use super::state::use_navigation;
use blank::BlankPage;
use board::BoardPage;
use competition::CompetitionPage;
use competitions::CompetitionsPage;
use matches::{AllMatchesPage, Search, StartPage};
use new_competition::NewCompetitionPage;
use new_match::NewMatchPage;
use records::{RecordPage, RecordsPage};
use rules::RulesPage;
use saved::DeletedPage;
use scoring::{MatchPage, PracticePage};
use settings::SettingsPage;
use shared::{CodePage, SharedPage};
use versions::VersionsPage;

/// The page that the address names.
#[component]
pub fn CurrentPage() -> impl IntoView {
    let navigation = use_navigation();
    provide_context(Search::default());
    let draw = |page: Page| match page {
        Page::Start => view! { <StartPage /> }.into_any(),
        Page::AllMatches => view! { <AllMatchesPage /> }.into_any(),
        Page::Competitions => view! { <CompetitionsPage /> }.into_any(),
        Page::Settings => view! { <SettingsPage /> }.into_any(),
        Page::Deleted => view! { <DeletedPage /> }.into_any(),
        Page::New => view! { <NewMatchPage /> }.into_any(),
        Page::Practice(format) => view! { <PracticePage format /> }.into_any(),
        Page::Records(shown) => view! { <RecordsPage shown /> }.into_any(),
        Page::Side(name, against) => view! { <RecordPage name against /> }.into_any(),
        Page::Rules(game, from) => view! { <RulesPage game from /> }.into_any(),
        Page::Blank(format) => view! { <BlankPage format /> }.into_any(),
        Page::Shared(packed) => view! { <SharedPage packed /> }.into_any(),
        Page::Code(code) => view! { <CodePage code /> }.into_any(),
        Page::Board(competition) => view! { <BoardPage competition /> }.into_any(),
        Page::Match(id, view) => view! { <MatchPage id shown=view /> }.into_any(),
        Page::Versions(kind, id) => view! { <VersionsPage kind id /> }.into_any(),
        Page::NewCompetition(follows) => view! { <NewCompetitionPage follows /> }.into_any(),
        Page::Competition(id, view) => view! { <CompetitionPage id shown=view /> }.into_any(),
    };
    // Keyed by its address, so that no page inherits the elements of the last.
    view! { <For each=move || [navigation.page.get()] key=|page| page.first_tab().address(None) children=draw /> }
}
