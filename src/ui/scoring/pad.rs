//! The page on which a match is scored.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::board::board;
use super::session::Session;
use crate::platform::library;
use crate::record::{Record, Setup};
use crate::report::pad::{Key, MOST_KEYS_A_ROW, MOST_ROWS, Row, Tool};
use crate::report::sheet::Extent;
use crate::ui::parts::{button, dialog, group, icon, key, key_rows, link, on_mark, paragraph, sheet, span};
use crate::ui::reactive::{after, effect, listen, live, nothing};
use crate::ui::route::{MatchView, Page};

/// Keep in step with `style/table.css`.
const ROOM_FOR_THE_SHEET: &str = "(min-width: 52rem) and (min-height: 32rem)";

pub fn pad_page(session: Session) -> Vec<AnyView> {
    let tools = live(move || {
        let screen = session.screen.read();
        group("contents", screen.pad.tools.iter().map(|each| tool(session, each)).collect())
    });
    let [undo, redo] = undo_and_redo(session);
    let pad = view! {
        <div id="pad" class="pad" role="group" aria-label="Pad" tabindex="-1">{vec![keys(session), after_the_match(session)]}</div>
    };
    let controls = group("controls", vec![group("tools", vec![undo, redo, tools]), prompt(session), pad.into_any()]);
    keep_focus_on_the_pad(session);
    vec![group("console", vec![board(session, true), controls]), side_sheet(session), tool_menu(session)]
}

/// What just happened and what is asked now. A screen reader hears it, with the score, after each tap.
fn prompt(session: Session) -> AnyView {
    let lines = live(move || {
        let screen = session.screen.read();
        let board = &screen.board;
        let mut news = vec![span("consequence", &screen.consequence)];
        news.extend(board.flags.iter().map(|flag| span("flag", flag)));
        let scores: Vec<String> = board.sides.iter().map(|side| [side.name.as_str(), &side.score].join(" ")).collect();
        let spoken = span("unseen", &format!("{}. {}.", scores.join(", "), board.situation));
        group("contents", vec![group("news", news), spoken, paragraph("question", &screen.pad.question)])
    });
    view! { <div class="prompt" role="status">{lines}</div> }.into_any()
}

/// The pad is a fixed set of places, counted from the thumb upward, so that a tap redraws only those that changed.
fn keys(session: Session) -> AnyView {
    let row = move |from_bottom: usize| {
        let place = move |column: usize| {
            let current = Memo::new(move |_| {
                session.screen.read().pad.rows.iter().nth_back(from_bottom)?.keys.get(column).cloned()
            });
            live(move || current.read().as_ref().map_or_else(nothing, |each| key(session.app, each, &session.press())))
        };
        let class = move || {
            let screen = session.screen.read();
            ["row ", screen.pad.rows.iter().nth_back(from_bottom).map_or("hidden", |row| row.shape)].concat()
        };
        view! { <div class=class>{(0..MOST_KEYS_A_ROW).map(place).collect::<Vec<_>>()}</div> }.into_any()
    };
    group("keys", (0..MOST_ROWS).rev().map(row).collect())
}

/// When the focused key goes with its question, focus stays on the pad.
fn keep_focus_on_the_pad(session: Session) {
    effect(move || {
        session.screen.track();
        after(0, || {
            let lost = document().active_element().is_none_or(|focused| focused.tag_name() == "BODY");
            if let Some(pad) = document().get_element_by_id("pad").filter(|_| lost) {
                _ = pad.unchecked_into::<HtmlElement>().focus();
            }
        });
    });
}

struct ToolButton<'a> {
    class: &'static str,
    icon: &'static str,
    label: &'static str,
    hint: &'a str,
    shortcut: char,
    off: bool,
}

impl ToolButton<'_> {
    fn view(&self, act: Box<dyn Fn(MouseEvent) + Send>) -> AnyView {
        let class = ["key plain ", self.class, if self.off { " off" } else { "" }].concat();
        view! {
            <button
                type="button"
                class=class
                data-key=self.shortcut.to_string()
                data-testid=(!self.class.is_empty()).then_some(self.class)
                aria-disabled=self.off.then_some("true")
                on:click=act
            >
                {vec![icon(self.icon), span("label", self.label), span("hint", self.hint)]}
            </button>
        }
        .into_any()
    }
}

pub fn undo_and_redo(session: Session) -> [AnyView; 2] {
    [true, false].map(|back| {
        live(move || {
            let screen = session.screen.read();
            let (class, label, shortcut, step) =
                if back { ("undo", "Undo", 'z', &screen.undo) } else { ("redo", "Redo", 'y', &screen.redo) };
            let off = step.is_none();
            let act = move |_| match off {
                true => session.app.say(&["There is nothing to ", class, "."].concat()),
                false => _ = session.change(if back { &Record::undo } else { &Record::redo }),
            };
            ToolButton { class, icon: class, label, hint: step.as_deref().unwrap_or_default(), shortcut, off }
                .view(Box::new(act))
        })
    })
}

fn tool(session: Session, tool: &Tool) -> AnyView {
    let (app, refusal, shortcut) = (session.app, tool.refusal(), tool.shortcut);
    if let ([only], "") = (tool.keys.as_slice(), tool.question) {
        return key(app, &Key { shortcut: Some(shortcut), ..only.clone() }, &session.press());
    }
    let act = move |click: MouseEvent| match refusal {
        Some(refusal) => app.say(&refusal.to_string()),
        None => {
            app.open_dialog(&format!("tool.{shortcut}"));
            if click.detail() > 0 {
                app.rest();
            }
        }
    };
    ToolButton { class: "", icon: tool.icon, label: tool.label, hint: "", shortcut, off: refusal.is_some() }
        .view(Box::new(act))
}

/// One dialog holds the keys of every tool that has a menu, and shows those of the tool that opened it.
fn tool_menu(session: Session) -> AnyView {
    let app = session.app;
    let is_open =
        move |tool: &Tool| app.dialog.read().strip_prefix("tool.").is_some_and(|name| name.starts_with(tool.shortcut));
    let title = live(move || {
        span("", session.screen.read().pad.tools.iter().find(|tool| is_open(tool)).map_or("", |tool| tool.question))
    });
    let menus = Memo::new(move |_| {
        session.screen.read().pad.tools.iter().filter(|tool| !tool.question.is_empty()).cloned().collect::<Vec<_>>()
    });
    let body = live(move || {
        let menu = |tool: &Tool| {
            let shape = if tool.keys.len() > 4 { "choices" } else { "pairs" };
            group(
                if is_open(tool) { "" } else { "hidden" },
                vec![key_rows(app, vec![Row { shape, keys: tool.keys.clone() }], session.press())],
            )
        };
        group("", menus.read().iter().map(menu).collect())
    });
    dialog(app, "tool", title, body)
}

fn after_the_match(session: Session) -> AnyView {
    let app = session.app;
    let rematch = move || {
        let setup = session.read_once(|record| record.setup.clone());
        let first = if setup.format.solo { setup.first } else { setup.first.other() };
        let id = library::create(Setup { first, ..setup });
        app.library_changed();
        app.go(&Page::Match(id, MatchView::Pad));
        app.rest();
    };
    live(move || {
        if !session.screen.read().pad.rows.is_empty() {
            return nothing();
        }
        let sheet = Page::Match(session.read_once(|record| record.id.clone()), MatchView::Sheet);
        let actions = vec![
            link(app, "button", sheet, vec![icon("sheet"), span("", "Score sheet")]),
            button("", "share", "Share", move || app.open_dialog("share")),
            button("primary large", "redo", "Rematch", rematch),
        ];
        group(if app.resting.get() { "afterwards resting" } else { "afterwards" }, actions)
    })
}

fn side_sheet(session: Session) -> AnyView {
    let Ok(Some(room)) = window().match_media(ROOM_FOR_THE_SHEET) else { return nothing() };
    let shown = RwSignal::new(room.matches());
    listen(&room.clone(), "change", move |_| shown.set(room.matches()));
    live(move || {
        if !shown.get() {
            return nothing();
        }
        let latest = live(move || on_mark(session.app, "", vec![sheet(&session.sheet(Extent::Latest), true)]));
        view! { <section class="side-sheet" aria-label="The latest leg’s sheet" tabindex="0">{latest}</section> }
            .into_any()
    })
}
