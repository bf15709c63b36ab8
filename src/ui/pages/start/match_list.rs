//! The stored matches: the one to resume, saves that need attention, and the searchable rest.

use leptos::prelude::*;

use super::recently_deleted::restore;
use crate::engine::TeamKey;
use crate::library::{Damage, Index, Listed, MatchListing, ids};
use crate::platform::{files, time};
use crate::record::{Scorebook, Unreadable};
use crate::report::Icon;
use crate::ui::components::{Button, Drawing, Each, IconButton, Link, Show, TextField};
use crate::ui::exporting;
use crate::ui::importing::use_importer;
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{Search, use_notices, use_saves};

const SHOWN_AT_FIRST: usize = 12;

/// The latest match that is still in play.
#[component]
pub fn Resume(index: ReadSignal<Index<Scorebook>>) -> impl IntoView {
    let in_play = Memo::new(move |_| {
        let index = index.read();
        let (id, listing) = index.readable().find(|(_, listing)| listing.result.outcome.is_none())?;
        Some((id.to_owned(), listing.clone()))
    });
    let card = |(id, listing)| {
        view! {
            <Link to=Page::Match(id, MatchView::Pad) class="card resume">
                <MatchLines listing />
                <span class="resume-label"><Drawing icon=Icon::Play /> "Resume"</span>
            </Link>
        }
    };
    move || in_play.get().map(card)
}

/// Every save, newest first, with the damaged ones on top.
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
        (damaged.into_iter().chain(sound).take(most.get()).cloned().collect::<Vec<_>>(), more)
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
            <Each of=found items=|(saves, _)| saves key=|_, save| save.key() let:save>
                <ListedSave save=save.get_untracked() index />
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

#[component]
fn ListedSave(save: Listed<MatchListing>, index: ReadSignal<Index<Scorebook>>) -> impl IntoView {
    let (saves, notices) = (use_saves(), use_notices());
    let id = StoredValue::new(save.id.clone());
    let title = save.contents.as_ref().map_or_else(|_| "this save".to_owned(), MatchListing::title);
    let label = format!("Delete {title}");
    let delete = move || {
        if let Some(deleted) = saves.change(|library| library.delete::<Scorebook>(&id.read_value(), time::now())) {
            notices.offer(format!("Deleted {title}."), "Undo", move || restore(saves, notices, &deleted));
        }
    };
    let is_version = save.id != ids::original(&save.id);
    let has_rival = move || {
        let id = id.read_value();
        is_version
            && index.read().readable().any(|(other, _)| other != *id && ids::original(other) == ids::original(&id))
    };
    view! {
        <div class="listed">
            {match save.contents {
                Ok(listing) => view! { <Link to=Page::Match(save.id, MatchView::Pad) class="card"><MatchLines listing /></Link> }.into_any(),
                Err(damage) => view! { <DamagedSave id damage /> }.into_any(),
            }}
            <IconButton icon=Icon::Bin label on_press=delete />
            <Show when=has_rival>
                <Link to=Page::Versions(id.get_value()) class="rival">"A second version of this match: compare them"</Link>
            </Show>
        </div>
    }
}

/// A match's teams, standing, format and date.
#[component]
pub fn MatchLines(listing: MatchListing) -> impl IntoView {
    view! {
        <div class="card-lines">
            <span class="card-title">{listing.title()}</span>
            <span class="card-line" class:in-play=listing.result.outcome.is_none()>{listing.standing.clone()}</span>
            <div class="card-notes">
                <span class="card-note">{listing.format().map(|format| format.full_name())}</span>
                <span class="card-note">{time::date(listing.created)}</span>
            </div>
        </div>
    }
}

#[component]
fn DamagedSave(id: StoredValue<String>, damage: Damage) -> impl IntoView {
    let (saves, notices, importer) = (use_saves(), use_notices(), use_importer());
    let save_as_it_is = move || {
        let text = saves.read(|library| library.text::<Scorebook>(&id.read_value())).unwrap_or_default();
        exporting::follow(notices, files::save(&format!("Rowl Call save {}", id.read_value()), &text));
    };
    let open_copy = move || {
        if let Some(Err(Unreadable { beginning: Some(beginning), .. })) =
            saves.read(|library| library.load(&id.read_value()))
        {
            importer.keep_and_open(*beginning, "This is a copy. The save itself is untouched.");
        }
    };
    view! {
        <div class="notice damaged">
            <span class="card-title">"A save that cannot be opened"</span>
            <p>{damage.cause}</p>
            <div class="actions">
                <Button label=format!("{} it as it is", exporting::save_verb()) on_press=save_as_it_is />
                {damage.has_beginning.then(|| view! { <Button label="Open its valid beginning as a copy" on_press=open_copy /> })}
            </div>
        </div>
    }
}
