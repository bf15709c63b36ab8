//! Takes in files and links, and says what became of each match.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, FileList};

use super::app::{Action, App, Notice};
use super::reactive::listen;
use super::route::{MatchView, Page};
use crate::platform::files::{self, Picked};
use crate::platform::library;
use crate::record::merge::Merge;
use crate::record::{Record, Unreadable, read};
use crate::report::words::{count, isolated};

pub fn accept_drops(app: App) {
    listen(&window(), "dragover", |drag| drag.prevent_default());
    listen(&window(), "drop", move |drop| {
        let dropped = drop.dyn_ref::<DragEvent>().and_then(|drop| drop.data_transfer()?.files());
        if let Some(files) = dropped.filter(|files| files.length() > 0) {
            drop.prevent_default();
            import(app, &files);
        }
    });
}

pub fn import(app: App, picked: &FileList) {
    files::read_files(picked, move |picked| {
        let alone = picked.len() == 1;
        let notices: Vec<Notice> = picked.into_iter().flat_map(|file| import_file(app, file, alone)).collect();
        if !notices.is_empty() {
            app.go(&Page::Start);
            app.library_changed();
        }
        app.imported.set(notices);
    });
}

fn import_file(app: App, file: Picked, alone: bool) -> Vec<Notice> {
    let name = format!("“{}”", isolated(&file.name));
    let Some(bytes) = file.bytes else {
        return vec![Notice { text: name + " could not be read by the browser.", action: None }];
    };
    let contents = read::file(&bytes);
    let ignored = match contents.ignored_house_rules.as_slice() {
        [] => String::new(),
        rules => format!("Ignored, as this game has no such house rule: {}.", rules.join(", ")),
    };
    let mut notices = Vec::new();
    let mut verdicts = [0; 5];
    for (index, opened) in contents.matches.into_iter().enumerate() {
        match opened {
            Ok(record) if alone && !contents.is_backup => {
                keep_and_open(app, record, &ignored);
                return notices;
            }
            Ok(record) => verdicts[library::keep(record).0 as usize] += 1,
            Err(unreadable) if contents.is_backup => {
                notices.push(refusal(app, &format!("Match {} of {name}", index + 1), unreadable))
            }
            Err(unreadable) => return vec![refusal(app, &name, unreadable)],
        }
    }
    let fates = [
        "added",
        "already here",
        "brought up to date",
        "ignored as older than the one here",
        "kept beside a different version",
    ];
    let told: Vec<String> = verdicts
        .iter()
        .zip(fates)
        .filter(|(matches, _)| **matches > 0)
        .map(|(&matches, fate)| [&count(matches, "match"), fate].join(" "))
        .collect();
    let told = if told.is_empty() { "no match added".to_owned() } else { told.join(", ") };
    notices.insert(0, Notice { text: format!("{name}: {told}. {ignored}"), action: None });
    notices
}

/// Says why `what` cannot be opened, and offers as much of it as is sound.
pub fn refusal(app: App, what: &str, unreadable: Unreadable) -> Notice {
    let offer = |beginning: Box<Record>| {
        let open: Action = Arc::new(move || keep_and_open(app, (*beginning).clone(), ""));
        ("Open the match up to there", open)
    };
    Notice { text: format!("{what} cannot be opened. {}", unreadable.problem), action: unreadable.beginning.map(offer) }
}

pub fn keep_and_open(app: App, record: Record, remark: &str) {
    let (verdict, id) = library::keep(record);
    let page = Page::Match(id, MatchView::Pad);
    app.imported.set(Vec::new());
    app.library_changed();
    if matches!(app.page.get_untracked(), Page::Shared(_)) {
        app.go_instead(&page)
    } else {
        app.go(&page)
    }
    let fate = match verdict {
        Merge::New => "",
        Merge::Same => "This match was already here.",
        Merge::Advanced => "This match was already here, and has been brought up to date.",
        Merge::Older => "That was an older copy, so it was ignored. This is the newer one.",
        Merge::Diverged => "A different version of this match was already here. Both are kept.",
    };
    let told = [fate, remark].join(" ");
    if !told.trim().is_empty() {
        app.say(told.trim());
    }
}
