//! The stored matches: the one to resume, saves that need attention, and the searchable rest.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::{bin, files, library, store};
use crate::record::{Names, Unreadable};
use crate::report::words;
use crate::ui::app::App;
use crate::ui::importing::keep_and_open;
use crate::ui::parts::{Field, button, form, group, heading, icon, icon_button, link, paragraph, span};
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
            let delete = |name: &str| {
                let (id, name) = (shelved.id.clone(), name.to_owned());
                icon_button("bin", &["Delete ", &name].concat(), move || {
                    bin::delete(&id, &name);
                    app.library_changed();
                })
            };
            match &shelved.contents {
                Err(damage) => {
                    damaged.push(group("listed", vec![damaged_save(app, &shelved.id, damage), delete("this save")]))
                }
                Ok(listing) if !Names::key(&words::title(&listing.played.setup)).contains(&search) => {}
                Ok(_) if sound.len() == SHOWN_AT_FIRST && !show_all.get() => more = true,
                Ok(listing) => sound.push(group(
                    "listed",
                    vec![
                        card(app, "card", &shelved.id, listing, nothing()),
                        delete(&words::title(&listing.played.setup)),
                    ],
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
    group("stack match-list", vec![heading("Matches"), search_box, rows, deleted(app)])
}

/// The latest deletion, which can be undone until the tab closes or it is dismissed.
fn deleted(app: App) -> AnyView {
    let then_refresh = move |act: fn()| {
        move || {
            act();
            app.library_changed();
        }
    };
    let latest = live(move || {
        app.library.track();
        let Some(name) = bin::latest() else { return nothing() };
        let undo = button("primary", "", "Undo", then_refresh(bin::restore));
        let dismiss = icon_button("close", "Delete for good", then_refresh(bin::empty));
        group("notice", vec![paragraph("", &format!("Deleted {name}.")), undo, dismiss])
    });
    view! { <div class="deleted" role="status">{latest}</div> }.into_any()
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
