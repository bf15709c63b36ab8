//! The row above the pad: undo, redo, and the game's own tools with their menus.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::session::Session;
use crate::record::Record;
use crate::report::pad::{Key, Row, Tool};
use crate::ui::parts::{dialog, group, icon, key, key_rows, paragraph, span};
use crate::ui::reactive::live;

pub fn tools(session: Session) -> AnyView {
    let own = live(move || {
        group("contents", session.screen.read().pad.tools.iter().map(|each| tool(session, each)).collect())
    });
    let [undo, redo] = undo_and_redo(session);
    group("tools", vec![undo, redo, own])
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
pub fn tool_menu(session: Session) -> AnyView {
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
            let all_off = tool.keys.iter().all(|key| key.refusal.is_some());
            let breach = tool.keys.iter().filter_map(|key| key.refusal).find(|refusal| all_off && refusal.may_stand());
            let why = breach.map(|breach| format!("{breach} If it has happened anyway, tap who it was."));
            let keys = key_rows(app, &[Row { shape, keys: tool.keys.clone() }], &session.press());
            group(if is_open(tool) { "stack" } else { "hidden" }, vec![paragraph("", &why.unwrap_or_default()), keys])
        };
        group("", menus.read().iter().map(menu).collect())
    });
    dialog(app, "tool", title, body)
}
