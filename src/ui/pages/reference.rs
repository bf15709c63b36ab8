//! Pages to look things up in: the rules, the records and the blank sheets.

use leptos::prelude::*;

use crate::report::sheet::{Sheet, stand_in};
use crate::report::{self, records};
use crate::rules::{GAMES, find_format};
use crate::ui::app::App;
use crate::ui::parts::{button, frame, group, heading, link, paragraph, sheet, span, table};
use crate::ui::reactive::live;
use crate::ui::route::Page;
use crate::ui::shelf::Shelf;

pub fn rules(app: App, game: &str) -> AnyView {
    let game = GAMES.into_iter().find(|each| each.id == game).unwrap_or(GAMES[0]);
    let setup = stand_in(game, &game.formats[0]);
    let guide = report::report(&setup.start(), &setup).guide();
    let games =
        GAMES.iter().map(|game| link(app, "button chip", Page::Rules(game.id.to_owned()), vec![span("", game.name)]));
    let children = vec![
        group("chips", games.collect()),
        paragraph(
            "",
            "How Rowl Call scores the game. Where the rulebook is silent or at odds with itself we had to choose, and each choice is marked as our ruling. House rules can change many of them.",
        ),
        group("values", guide.tables.iter().map(table).collect()),
        view! { <div class="prose" inner_html=guide.html></div> }.into_any(),
    ];
    frame(app, "page", "Rules", children)
}

pub fn records(app: App) -> AnyView {
    let shelf = Shelf::watch(app);
    let games = live(move || {
        let shelf = shelf.read();
        if !shelf.is_whole() {
            return paragraph("empty", "Adding up…");
        }
        let game = |(name, tables): (&str, Vec<_>)| {
            group("panel stack", [heading(name)].into_iter().chain(tables.iter().map(table)).collect())
        };
        match records::tables(&shelf.played()) {
            games if games.is_empty() => paragraph("empty", "No records yet. Finish a leg and they begin."),
            games => group("stack", games.into_iter().map(game).collect()),
        }
    });
    frame(app, "page", "Records", vec![games])
}

pub fn blank(app: App, format: &str) -> AnyView {
    let (game, format) = find_format(format);
    let formats = GAMES
        .iter()
        .flat_map(|game| game.formats)
        .map(|format| link(app, "button chip", Page::Blank(format.id.to_owned()), vec![span("", format.name)]));
    let print = button("primary", "print", "Print", || _ = window().print());
    let toolbar = group("toolbar", vec![group("chips", formats.collect()), print]);
    frame(app, "page wide", "Blank sheets", vec![toolbar, sheet(&Sheet::blank(game, format), false)])
}
