//! What is stored: the match to resume, the competitions, and the searchable matches.

use leptos::prelude::*;

use super::lines::Lines;
use super::saved::{CardLines, JustDeleted, Saved, SavedCard};
use crate::competition::CompetitionBook;
use crate::document::Id;
use crate::engine::TeamKey;
use crate::library::Kind;
use crate::library::{Aliases, Index, aliases};
use crate::report::Icon;
use crate::scorebook::Scorebook;
use crate::ui::components::{Button, Drawing, Link, Places, TextField};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{Search, use_saves};

const SHOWN_AT_FIRST: usize = 6;

/// The latest match that is still in play.
#[component]
pub fn Resume(index: ReadSignal<Index<Scorebook>>) -> impl IntoView {
    let just_deleted: JustDeleted = expect_context();
    // A deleted match leaves its card's room empty, so that the list below does not move.
    let in_play = Memo::new(move |shown: Option<&Option<(Id, Lines, bool)>>| {
        let index = index.read();
        let latest = index.readable().find(|(_, listing)| listing.result.outcome.is_none());
        let gone = shown.cloned().flatten().filter(|(id, ..)| just_deleted.0.read().iter().any(|gone| gone.id == *id));
        latest
            .map(|(id, listing)| (id.clone(), Lines::from(listing), false))
            .or(gone.map(|(id, lines, _)| (id, lines, true)))
    });
    let card = |(id, lines, is_gone)| {
        view! {
            <Link to=Page::Match(id, MatchView::Pad) class=if is_gone { "card resume gone" } else { "card resume" }>
                <CardLines lines />
                <span class="resume-label">
                    <Drawing icon=Icon::Play />
                    "Resume"
                </span>
            </Link>
        }
    };
    move || in_play.get().map(card)
}

#[component]
fn Cards(saves: Memo<Vec<Saved>>) -> impl IntoView {
    view! {
        <Places of=saves items=Vec::as_slice let:saved>
            {move || view! { <SavedCard saved=saved.get() /> }}
        </Places>
    }
}

/// Every competition, with the one changed last at the top. With none, it is nothing.
#[component]
pub fn CompetitionList(index: ReadSignal<Index<CompetitionBook>>) -> impl IntoView {
    let just_deleted: JustDeleted = expect_context();
    let saves = Memo::new(move |_| {
        let index = index.read();
        let rows = index.newest_first().into_iter().map(|listed| Saved::of(Kind::Competition, &index, listed));
        just_deleted.among(Kind::Competition, rows.collect())
    });
    view! {
        <Show when=move || !saves.read().is_empty()>
            <div class="stack tight">
                <h2>"Leagues and cups"</h2>
                <Cards saves />
            </div>
        </Show>
    }
}

/// Every match, newest first, with the damaged ones on top.
#[component]
pub fn MatchList(index: ReadSignal<Index<Scorebook>>) -> impl IntoView {
    let Search(search) = expect_context();
    let library = use_saves();
    let most = RwSignal::new(SHOWN_AT_FIRST);
    let just_deleted: JustDeleted = expect_context();
    // One more than is shown, to know whether there are more.
    let found = Memo::new(move |_| {
        let index = index.read();
        let part = TeamKey::of(&search.read());
        let aliases = if search.read().is_empty() { Aliases::default() } else { library.read(aliases::get) };
        let mut saves = index.newest_first();
        saves.retain(|save| {
            search.read().is_empty()
                || save.contents.as_ref().map_or(true, |listing| listing.is_found_by(&part, &aliases))
        });
        let (sound, damaged): (Vec<_>, Vec<_>) = saves.into_iter().partition(|save| save.contents.is_ok());
        let shown = damaged.into_iter().chain(sound).take(most.get().saturating_add(1));
        just_deleted.among(Kind::Match, shown.map(|listed| Saved::of(Kind::Match, &index, listed)).collect())
    });
    // Rows are kept only so that the list stays still, and another search is another list.
    Effect::watch(move || search.track(), move |_, _, _| just_deleted.0.write().clear(), false);
    let saves = Memo::new(move |_| found.read().iter().take(most.get()).cloned().collect::<Vec<_>>());
    let why_empty = move || match index.read() {
        index if !index.is_checked() => "Looking…",
        index if index.is_empty() => "No matches yet. Those that you score will be listed here.",
        _ => "No match has those names.",
    };
    view! {
        <div class="stack tight">
            <h2>"Matches"</h2>
            <Show when=move || { found.read().len() > 1 || !search.read().is_empty() }>
                <TextField label="Search by team" value=search />
            </Show>
            <Cards saves />
            <Show when=move || found.read().is_empty()>
                <p class="empty">{why_empty}</p>
            </Show>
            <Show when=move || { found.read().len() > most.get() }>
                <Button label="Show all" on_press=move || most.set(usize::MAX) />
            </Show>
        </div>
    }
}
