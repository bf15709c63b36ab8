//! Sets up a match. Every field has a default, so one tap starts it.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::platform::{library, time};
use crate::record::{Lookup, Names, Problem, Setup};
use crate::report::words::isolated;
use crate::rules::{Format, GAMES, GameInfo, HouseRule, Kind, Person, Team, find_format};
use crate::ui::app::App;
use crate::ui::parts::{Field, button, choice, fold, form, frame, group, paragraph, span, submit};
use crate::ui::reactive::{afresh, live};
use crate::ui::route::{MatchView, Page};
use crate::ui::shelf::Shelf;

const DEFAULT_NAMES: [&str; 2] = ["Home", "Away"];

/// What the form's own layout depends on.
#[derive(Clone, Copy)]
struct Chosen {
    game: RwSignal<String>,
    format: RwSignal<String>,
    names: [RwSignal<String>; 2],
}

impl Chosen {
    fn game(self) -> &'static GameInfo {
        GAMES.into_iter().find(|game| game.id == *self.game.read()).unwrap_or(GAMES[0])
    }

    fn format(self) -> &'static Format {
        find_format(&self.format.read()).1
    }

    fn follow(self, field: Lookup) {
        let set = |signal: RwSignal<String>, value: String| {
            if *signal.read_untracked() != value {
                signal.set(value);
            }
        };
        set(self.game, field("game").unwrap_or_default());
        let game = untrack(|| self.game());
        let format = game
            .formats
            .iter()
            .find(|format| field("format").as_deref() == Some(format.id))
            .unwrap_or(&game.formats[0]);
        set(self.format, format.id.to_owned());
        for &team in Team::ALL {
            set(self.names[team as usize], name(field, team.word()).unwrap_or_default());
        }
    }
}

fn name(field: Lookup, key: &str) -> Option<String> {
    field(key)
        .filter(|name| !name.trim().is_empty())
        .or_else(|| Team::from_word(key).map(|team| DEFAULT_NAMES[team as usize].to_owned()))
}

fn setup(field: Lookup) -> Result<Setup, Problem> {
    let (game, format) = find_format(&field("format").unwrap_or_default());
    let first = field("first").and_then(|first| Team::from_word(&first)).filter(|_| !format.solo).unwrap_or(Team::Home);
    let rules = (format.house_rules)();
    // A box that is not ticked is missing from the form.
    let unticked = |name: &str| {
        rules.iter().any(|rule| rule.name == name && rule.applies && matches!(rule.kind, Kind::Switch { .. }))
    };
    Setup::new(game, format, first, &|key| name(field, key), &|rule| {
        field(rule).or_else(|| unticked(rule).then(|| "false".to_owned()))
    })
}

fn fieldset(legend: &str, class: &str, children: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{legend.to_owned()}</legend>{group(class, children)}</fieldset> }.into_any()
}

pub fn new_match(app: App) -> AnyView {
    let shelf = Shelf::watch(app);
    let (game, format) =
        find_format(shelf.read_untracked().played().first().map_or("", |latest| latest.setup.format.id));
    let text = |text: &str| RwSignal::new(text.to_owned());
    let chosen = Chosen { game: text(game.id), format: text(format.id), names: DEFAULT_NAMES.map(text) };
    let problem = text("");

    let games = GAMES
        .iter()
        .map(|each| choice("segment", "game", Some(each.id), each.id == game.id, vec![span("", each.name)]));
    let formats = live(move || {
        let game = chosen.game();
        afresh(move || {
            let card = |format: &Format| {
                choice(
                    "option",
                    "format",
                    Some(format.id),
                    format.id == chosen.format().id,
                    vec![span("card-title", format.name), span("card-note", format.blurb)],
                )
            };
            fieldset("Format", "options-list", game.formats.iter().map(card).collect())
        })
    });
    let people = live(move || {
        let game = chosen.game();
        let field = |person: &Person| {
            group(
                if person.team == Some(Team::Away) { "two-sided" } else { "" },
                vec![Field { name: person.key, label: person.label, ..Field::default() }.view()],
            )
        };
        afresh(move || fold("People (optional)", game.people.iter().map(field).collect()))
    });
    let house_rules = live(move || {
        let rules = (chosen.format().house_rules)();
        afresh(move || fold("House rules", rules.iter().filter(|rule| rule.applies).map(house_rule).collect()))
    });
    let alert = view! { <div role="alert">{live(move || paragraph("problem", &problem.read()))}</div> }.into_any();
    let fields = vec![
        live(move || span(if chosen.format().solo { "solo" } else { "" }, "")),
        fieldset("Game", "segments", games.collect()),
        formats,
        teams(shelf),
        group("two-sided", vec![first(chosen)]),
        people,
        house_rules,
        group("start", vec![alert, submit("Start match")]),
    ];
    let read = move |field: Lookup, sent: bool| {
        chosen.follow(field);
        match sent.then(|| setup(field)) {
            None => problem.set(String::new()),
            Some(Err(cause)) => problem.set(cause.to_string()),
            Some(Ok(setup)) => {
                let id = library::create(setup);
                app.library_changed();
                app.go_instead(&Page::Match(id, MatchView::Pad));
                app.rest();
            }
        }
    };
    frame(app, "page", "New match", vec![form("stack set-up", fields, Arc::new(read))])
}

fn teams(shelf: RwSignal<Shelf>) -> AnyView {
    let field = |team: Team, label| {
        Field {
            name: team.word(),
            label,
            placeholder: DEFAULT_NAMES[team as usize],
            list: Some("teams"),
            ..Field::default()
        }
        .view()
    };
    let earlier = live(move || {
        let shelf = shelf.read();
        let mut names: Vec<&str> = Vec::new();
        for setup in shelf.played().into_iter().map(|played| &played.setup) {
            for name in setup.teams().iter().map(|&team| setup.names.teams[team].as_str()) {
                if !DEFAULT_NAMES.contains(&name) && names.iter().all(|seen| Names::key(seen) != Names::key(name)) {
                    names.push(name);
                }
            }
        }
        let options: Vec<AnyView> =
            names.iter().map(|&name| view! { <option value=name.to_owned()></option> }.into_any()).collect();
        let mut chips: Vec<AnyView> = names.iter().take(4).map(|&name| chip(name.to_owned())).collect();
        chips.push(view! { <datalist id="teams">{options}</datalist> }.into_any());
        group("chips", chips)
    });
    fieldset(
        "Teams",
        "teams",
        vec![field(Team::Home, "Home team"), group("two-sided", vec![field(Team::Away, "Away team")]), earlier],
    )
}

/// An earlier team's name, which fills the first empty box or else the last.
fn chip(name: String) -> AnyView {
    let label = isolated(&name);
    button("chip", "", &label, move || {
        let find = |selector| document().query_selector(selector).ok().flatten();
        let Some(input) = find("[name=home]:placeholder-shown, .solo ~ * [name=home]").or_else(|| find("[name=away]"))
        else {
            return;
        };
        input.unchecked_ref::<web_sys::HtmlInputElement>().set_value(&name);
        // The form listens for input, which setting a value does not fire.
        if let (Ok(Some(form)), Ok(event)) = (input.closest("form"), web_sys::Event::new("input")) {
            _ = form.dispatch_event(&event);
        }
    })
}

fn first(chosen: Chosen) -> AnyView {
    let tossed = RwSignal::new(String::new());
    let toss = move || {
        let team = Team::Home.taking_turn(time::random_below(2) as usize);
        if let Ok(Some(radio)) = document().query_selector(&format!("[name=first][value={}]", team.word())) {
            radio.unchecked_into::<HtmlElement>().click();
        }
        tossed.set(format!("The coin says {}.", isolated(&chosen.names[team as usize].read_untracked())));
    };
    live(move || {
        let game = chosen.game();
        afresh(move || {
            let side = |&team: &Team| {
                let name = live(move || span("", &isolated(&chosen.names[team as usize].read())));
                choice("segment", "first", Some(team.word()), team == Team::Home, vec![name])
            };
            let advice = live(move || match tossed.read().as_str() {
                "" => paragraph("card-note", game.first_advice),
                coin => paragraph("tossed", coin),
            });
            let advice = view! { <div role="status">{advice}</div> }.into_any();
            fieldset(
                game.first_question,
                "first",
                vec![group("segments", Team::ALL.iter().map(side).collect()), button("", "coin", "Toss", toss), advice],
            )
        })
    })
}

fn house_rule(rule: &HouseRule) -> AnyView {
    match rule.kind {
        Kind::Switch { default } => choice("switch", rule.name, None, default, vec![span("", rule.label)]),
        Kind::Number { min, max, default } => {
            let (label, value) = (
                format!("{} ({min} to {max})", rule.label),
                default.map(|value| value.to_string()).unwrap_or_default(),
            );
            Field {
                name: rule.name,
                label: &label,
                value: &value,
                placeholder: if default.is_some() { &value } else { "No limit" },
                range: Some((min, max)),
                list: None,
            }
            .view()
        }
    }
}
