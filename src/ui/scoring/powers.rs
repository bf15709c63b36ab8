//! The umpire's other powers, in one dialog.

use std::sync::Arc;

use leptos::prelude::*;

use super::session::Session;
use crate::record::{Lookup, Names, Setup};
use crate::report::pad::{Form, Power, Row};
use crate::report::{self, words};
use crate::rules::Team;
use crate::ui::parts::{Field, choice, fold, form, group, key_rows, lazy_dialog, paragraph, span, submit};
use crate::ui::reactive::live;

pub fn powers(session: Session) -> AnyView {
    let body = move || {
        let record = session.record();
        let mut folds: Vec<AnyView> =
            report::of(&record).powers().into_iter().map(|each| power(session, &record.setup, each)).collect();
        folds.push(fold("Rename teams and people", vec![rename(session, &record.setup)]));
        folds.push(paragraph("card-note", "To put a past delivery right, tap it in the strip or on the sheet."));
        group("stack tight", folds)
    };
    lazy_dialog(session.app, "powers", "Umpire’s powers", Box::new(body))
}

fn power(session: Session, setup: &Setup, power: Power) -> AnyView {
    let control = match power.form {
        Some(fields) => entry_form(session, setup, fields),
        None => {
            let rows = [Row { shape: if power.keys.len() > 3 { "choices" } else { "list" }, keys: power.keys }];
            live(move || key_rows(session.app, &rows, &session.press()))
        }
    };
    fold(power.title, vec![paragraph("card-note", power.help), control])
}

fn entry_form(session: Session, setup: &Setup, fields: Form) -> AnyView {
    let mut children = Vec::new();
    if let Some((label, min, max)) = fields.number {
        let side = |&team: &Team| {
            choice(
                "segment",
                "team",
                Some(team.word()),
                team == Team::Home,
                vec![span("", &words::isolated(&setup.names.teams[team]))],
            )
        };
        children.push(group("segments", setup.teams().iter().map(side).collect()));
        // A phone's number pad may have no minus sign.
        if min < 0 {
            let sign = |sign, label| choice("segment", "sign", Some(sign), sign.is_empty(), vec![span("", label)]);
            children.push(group("segments", vec![sign("", "Add"), sign("-", "Take away")]));
        }
        children.push(Field { name: "number", label, range: Some((0, max)), ..Field::default() }.view());
    }
    children.extend(fields.text.map(|label| Field { name: "text", label, ..Field::default() }.view()));
    children.push(submit("Record it"));
    let read = move |field: Lookup, sent: bool| {
        let part = |name| field(name).unwrap_or_default();
        // An empty box must not let the reason's first word pass for the number.
        let number =
            field("number").map(|number| if number.is_empty() { "?".to_owned() } else { number }).unwrap_or_default();
        let signed = if number.starts_with('-') { number } else { part("sign") + &number };
        if sent && session.enter(&[fields.verb, &part("team"), &signed, &part("text")].join(" ")) {
            session.app.close_dialog();
        }
    };
    form("stack", children, Arc::new(read))
}

fn rename(session: Session, setup: &Setup) -> AnyView {
    let field = |&(name, label): &(&str, &str)| {
        Field { name, label, value: setup.names.get(name).unwrap_or_default(), ..Field::default() }.view()
    };
    let mut children: Vec<AnyView> = setup.name_labels().iter().map(field).collect();
    children.push(submit("Rename"));
    let setup = setup.clone();
    let read = move |field: Lookup, sent: bool| {
        let name = |key: &str| field(key).or_else(|| setup.names.get(key).map(str::to_owned));
        match sent.then(|| Names::new(setup.game, setup.format, &name)) {
            None => {}
            Some(Err(problem)) => session.app.say(&problem.to_string()),
            Some(Ok(names)) => {
                let label = words::renaming(&setup, &names);
                if label.is_empty() || session.change(&|record, now| record.rename(label.clone(), names.clone(), now)) {
                    session.app.close_dialog();
                }
            }
        }
    };
    form("stack", children, Arc::new(read))
}
