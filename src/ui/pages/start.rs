//! The start page: resume, begin, import, and everything else.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::install::install;
use super::match_list::{match_list, resume};
use crate::platform::{files, library, store};
use crate::record::write;
use crate::report::words::count;
use crate::rules::GAMES;
use crate::ui::app::App;
use crate::ui::importing::import;
use crate::ui::parts::{button, group, icon, link, notice, paragraph, span, title};
use crate::ui::reactive::live;
use crate::ui::route::Page;
use crate::ui::shelf::{Shelf, backup_stem, download_backup};

pub fn start(app: App) -> AnyView {
    title("");
    let shelf = Shelf::watch(app);
    on_cleanup(move || app.imported.set(Vec::new()));
    let imported = live(move || group("stack", app.imported.read().iter().map(notice).collect()));
    let tile = |page, icon_name, label| link(app, "button tile", page, vec![icon(icon_name), span("", label)]);
    let children = vec![
        view! { <div role="alert">{imported}</div> }.into_any(),
        resume(app, shelf),
        link(app, "button primary large", Page::New, vec![icon("plus"), span("", "New match")]),
        group(
            "tiles",
            vec![
                tile(Page::Rules(GAMES[0].id.to_owned()), "rules", "Rules"),
                tile(Page::Records, "trophy", "Records"),
                tile(Page::Blank(GAMES[0].formats[0].id.to_owned()), "print", "Blank sheets"),
                import_tile(app),
                button("tile", "download", "Back up all", move || back_up(app)),
            ],
        ),
        match_list(app, shelf),
        install(),
        paragraph(
            "small-print",
            "Rowl Call is unofficial: the makers of It’s Not Cricket! and Pocket Cricket have no part in it. Your matches stay on this device.",
        ),
    ];
    view! {
        <header class="hero">
            {icon("logo")}
            <h1>"Rowl Call"</h1>
            <p>"You roll the dice. It does the sums."</p>
        </header>
        <main class="page">{children}</main>
    }
    .into_any()
}

fn import_tile(app: App) -> AnyView {
    let picked = move |change: Event| {
        let Some(input) = change.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
        if let Some(files) = input.files() {
            import(app, &files);
        }
        // So that picking the same file again is a change.
        input.set_value("");
    };
    view! { <label class="button tile">{icon("upload")}{span("", "Import")}<input type="file" class="unseen" multiple=true on:change=picked /></label> }.into_any()
}

fn back_up(app: App) {
    let ids = store::ids();
    let records = library::load_readable(&ids);
    if records.is_empty() {
        return app.say("There is no match to back up yet.");
    }
    download_backup(&records);
    let mut told = format!("Downloaded a backup of {}.", count(records.len() as i32, "match"));
    if ids.len() > records.len() {
        let left_out = count((ids.len() - records.len()) as i32, "save");
        told += &format!(" It leaves out {left_out} that cannot be opened: download each from the list.");
    }
    if files::can_share() {
        app.offer(told, "Share it too", Arc::new(move || files::share_file(&backup_stem(), &write::backup(&records))));
    } else {
        app.say(&told);
    }
}
