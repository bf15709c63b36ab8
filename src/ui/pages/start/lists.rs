//! What is stored: the match to resume, the competitions, and the searchable matches.

use leptos::prelude::*;

use super::saved::{CardLines, Saved, SavedCard};
use crate::competition::CompetitionBook;
use crate::engine::TeamKey;
use crate::library::Index;
use crate::report::Icon;
use crate::scorebook::Scorebook;
use crate::ui::components::{Button, Drawing, Each, Link, Show, TextField};
use crate::ui::kind::{Kind, Lines};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::Search;

const SHOWN_AT_FIRST: usize = 12;

/// The latest match that is still in play.
#[component]
pub fn Resume(index: ReadSignal<Index<Scorebook>>) -> impl IntoView {
    let in_play = Memo::new(move |_| {
        let index = index.read();
        let (id, listing) = index.readable().find(|(_, listing)| listing.result.outcome.is_none())?;
        Some((id.to_owned(), Lines::from(listing)))
    });
    let card = |(id, lines)| {
        view! {
            <Link to=Page::Match(id, MatchView::Pad) class="card resume">
                <CardLines lines />
                <span class="resume-label"><Drawing icon=Icon::Play /> "Resume"</span>
            </Link>
        }
    };
    move || in_play.get().map(card)
}

/// Every competition, with the one changed last at the top. With none, it is nothing.
#[component]
pub fn CompetitionList(index: ReadSignal<Index<CompetitionBook>>) -> impl IntoView {
    let saves = Memo::new(move |_| {
        let index = index.read();
        index.newest_first().into_iter().map(|listed| Saved::of(Kind::Competition, &index, listed)).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !saves.read().is_empty()>
            <div class="stack tight">
                <h2>"Leagues and cups"</h2>
                <Each of=saves items=Vec::as_slice key=Saved::key let:saved>
                    <SavedCard saved=saved.get_untracked() />
                </Each>
            </div>
        </Show>
    }
}

/// Every match, newest first, with the damaged ones on top.
#[component]
pub fn MatchList(index: ReadSignal<Index<Scorebook>>) -> impl IntoView {
    let Search(search) = expect_context();
    let most = RwSignal::new(SHOWN_AT_FIRST);
    // The saves to show, and whether there are more.
    let found = Memo::new(move |_| {
        let (index, search) = (index.read(), search.read());
        let (part, mut saves) = (TeamKey::of(&search), index.newest_first());
        saves
            .retain(|save| search.is_empty() || save.contents.as_ref().map_or(true, |listing| listing.has_team(&part)));
        let more = saves.len() > most.get();
        let (sound, damaged): (Vec<_>, Vec<_>) = saves.into_iter().partition(|save| save.contents.is_ok());
        let shown = damaged.into_iter().chain(sound).take(most.get());
        (shown.map(|listed| Saved::of(Kind::Match, &index, listed)).collect::<Vec<_>>(), more)
    });
    let why_empty = move || match index.read() {
        index if !index.is_checked() => "Looking…",
        index if index.is_empty() => "No matches yet. Start one, or drop a match file here.",
        _ => "No team has that name.",
    };
    view! {
        <div class="stack tight">
            <h2>"Matches"</h2>
            <Show when=move || { index.read().len() > 1 || !search.read().is_empty() }>
                <TextField label="Search by team" value=search />
            </Show>
            <Each of=found items=|(saves, _)| saves key=Saved::key let:saved>
                <SavedCard saved=saved.get_untracked() />
            </Each>
            <Show when=move || found.read().0.is_empty()>
                <p class="empty">{why_empty}</p>
            </Show>
            <Show when=move || found.read().1>
                <Button label="Show all" on_press=move || most.set(usize::MAX) />
            </Show>
        </div>
    }
}
