//! The stored matches: the one to resume, saves that need attention, and the searchable rest.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::{files, library, store};
use crate::record::merge::free_id;
use crate::record::{Names, Unreadable};
use crate::report::words;
use crate::ui::app::{Action, App, Notice};
use crate::ui::importing::keep_and_open;
use crate::ui::parts::{Field, button, form, group, heading, icon, icon_button, link, notice, paragraph, span};
use crate::ui::reactive::{live, nothing};
use crate::ui::route::{MatchView, Page};
use crate::ui::shelf::{Damage, Listing, Shelf};

const SHOWN_AT_FIRST: usize = 12;

fn card(app: App, class: &str, id: &str, listing: &Listing, lead: AnyView) -> AnyView {
    let played = &listing.played;
    let lines = vec![
        span("card-title", &words::title(&played.setup)),
        span(if played.outcome.is_some() { "card-line" } else { "card-line in-play" }, &listing.standing),
        group("card-notes", vec![span("card-note", &words::format(&played.setup)), span("card-note", &played.date)]),
    ];
    link(app, class, Page::Match(id.to_owned(), MatchView::Pad), vec![group("card-lines", lines), lead])
}

pub fn resume(app: App, shelf: RwSignal<Shelf>) -> AnyView {
    live(move || {
        let shelf = shelf.read();
        let in_play = shelf.matches.iter().find_map(|shelved| {
            Some((&shelved.id, shelved.contents.as_ref().ok().filter(|listing| listing.played.outcome.is_none())?))
        });
        in_play.map_or_else(nothing, |(id, listing)| {
            card(app, "card resume", id, listing, group("resume-label", vec![icon("play"), span("", "Resume")]))
        })
    })
}

pub fn match_list(app: App, shelf: RwSignal<Shelf>) -> AnyView {
    let (search, show_all) = (RwSignal::new(String::new()), RwSignal::new(false));
    let deleted = RwSignal::new(Vec::<Notice>::new());
    let search_box = Field { name: "team", label: "Search by team", ..Field::default() }.view();
    let search_box = form(
        "search",
        vec![search_box],
        Arc::new(move |field, _| search.set(Names::key(field("team").unwrap_or_default().trim()))),
    );

    let rows = live(move || {
        let (shelf, search) = (shelf.read(), search.get());
        let (mut damaged, mut sound, mut more) = (Vec::new(), Vec::new(), false);
        for shelved in &shelf.matches {
            let bin = |name: &str| {
                let (id, name) = (shelved.id.clone(), name.to_owned());
                icon_button("bin", &["Delete ", &name].concat(), move || delete(app, deleted, &id, &name))
            };
            match &shelved.contents {
                Err(damage) => {
                    damaged.push(group("listed", vec![damaged_save(app, &shelved.id, damage), bin("this save")]))
                }
                Ok(listing) if !Names::key(&words::title(&listing.played.setup)).contains(&search) => {}
                Ok(_) if sound.len() == SHOWN_AT_FIRST && !show_all.get() => more = true,
                Ok(listing) => sound.push(group(
                    "listed",
                    vec![card(app, "card", &shelved.id, listing, nothing()), bin(&words::title(&listing.played.setup))],
                )),
            }
        }
        if sound.is_empty() && damaged.is_empty() {
            let empty = match shelf.matches.is_empty() {
                true => "No matches yet. Start one, or drop a match file here.",
                false if shelf.is_whole() => "No team has that name.",
                false => "Searching…",
            };
            sound.push(paragraph("empty", empty));
        }
        sound.extend(more.then(|| button("", "", "Show all", move || show_all.set(true))));
        damaged.extend(sound);
        group(
            if shelf.matches.len() > 1 || !search.is_empty() { "stack rows searchable" } else { "stack rows" },
            damaged,
        )
    });
    let undo = live(move || group("stack", deleted.read().iter().map(notice).collect()));
    group(
        "stack match-list",
        vec![
            heading("Matches"),
            search_box,
            view! { <div class="deleted" role="status">{undo}</div> }.into_any(),
            rows,
        ],
    )
}

fn delete(app: App, deleted: RwSignal<Vec<Notice>>, id: &str, name: &str) {
    let Some(save) = store::read(id) else { return };
    store::remove(id);
    app.library_changed();
    let id = id.to_owned();
    // The latest deletion is undone first, like any undo.
    let earlier = deleted.get_untracked();
    let undo: Action = Arc::new(move || {
        store::write(&free_id(&id, &store::ids()), &save);
        deleted.set(earlier.clone());
        app.library_changed();
    });
    deleted.set(vec![Notice { text: format!("Deleted {name}."), action: Some(("Undo", undo)) }]);
}

fn damaged_save(app: App, id: &str, damage: &Damage) -> AnyView {
    let (to_download, to_copy) = (id.to_owned(), id.to_owned());
    let download = move || {
        files::download(&format!("Rowl Call save {to_download}.json"), &store::read(&to_download).unwrap_or_default())
    };
    let copy = move || {
        if let Some(Err(Unreadable { beginning: Some(mut beginning), .. })) = library::load(&to_copy) {
            beginning.id.clone_from(&to_copy);
            keep_and_open(app, *beginning, "This is a copy. The save itself is untouched.");
        }
    };
    let mut actions = vec![button("", "", "Download it as it is", download)];
    actions.extend(damage.has_beginning.then(|| button("", "", "Open its valid beginning as a copy", copy)));
    group(
        "notice damaged",
        vec![
            span("card-title", "A save that cannot be opened"),
            paragraph("", &damage.cause),
            group("actions", actions),
        ],
    )
}
