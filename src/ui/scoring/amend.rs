//! Amends a past delivery, one question at a time. Nothing changes until the preview is accepted.

use std::sync::Arc;

use leptos::prelude::*;

use super::session::Session;
use crate::record::amend::{Amendment, Answer, Target};
use crate::report::amending::{self, Choice};
use crate::report::words;
use crate::rules::DeliveryId;
use crate::ui::focus;
use crate::ui::parts::{Press, button, dialog, group, key_rows, paragraph, span, table};
use crate::ui::reactive::{afresh, live, nothing};

/// The amendment after each answer so far, with what the sheet will call it.
type Steps = RwSignal<Vec<(String, Amendment)>>;

fn delivery(session: Session) -> Option<DeliveryId> {
    let name = session.app.dialog.read();
    let (leg, number) = name.strip_prefix("amend.")?.split_once('.')?;
    let from_one = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
    Some(DeliveryId { leg: from_one(leg)?, number: from_one(number)? })
}

pub fn amend(session: Session) -> AnyView {
    let title = live(move || {
        span("", &delivery(session).map(|id| words::place(&session.record().setup, id)).unwrap_or_default())
    });
    let body = live(move || {
        let Some(id) = delivery(session) else { return nothing() };
        // Answers given before the match changed in another tab would no longer fit it.
        drop(session.record());
        let steps: Steps = RwSignal::new(Vec::new());
        live(move || {
            let step = steps.read().last().cloned();
            afresh(move || {
                step.map_or_else(
                    || choices(session, id, steps),
                    |(footnote, amendment)| question(session, steps, footnote, amendment),
                )
            })
        })
    });
    dialog(session.app, "amend", title, body)
}

/// The question, which takes the focus so that it is read out.
fn asked(text: &str) -> AnyView {
    focus::on("asked");
    view! { <h3 id="asked" tabindex="-1">{text.to_owned()}</h3> }.into_any()
}

fn choices(session: Session, id: DeliveryId, steps: Steps) -> AnyView {
    let record = session.record();
    let Some(target) = Target::find(&record, id) else {
        return paragraph("", "That one is not on the sheet, or has not ended yet.");
    };
    let choice = |Choice { edit, label, footnote }| {
        button("item", "", &label, move || {
            let amendment = session.read_once(|record| Target::find(record, id).map(|target| target.begin(edit)));
            steps.set(amendment.map(|amendment| (footnote.clone(), amendment)).into_iter().collect());
            session.app.rest();
        })
    };
    let mut children = vec![asked(&amending::current(&record, &target))];
    children.extend(amending::choices(&record, &target).into_iter().map(choice));
    group("stack tight", children)
}

fn question(session: Session, steps: Steps, footnote: String, amendment: Amendment) -> AnyView {
    let app = session.app;
    let question = amending::question(&session.record(), &amendment);
    let label = footnote.clone();
    let answer = Arc::new(move |answer: Answer, by_finger: bool| match amendment.answer(answer) {
        Ok(next) => {
            steps.update(|steps| steps.push((footnote.clone(), next)));
            app.hush();
            if by_finger {
                app.rest();
            }
        }
        Err(refusal) => app.say(&refusal.to_string()),
    });

    let mut children = vec![asked(&question.title)];
    children.extend(question.log.is_some().then(|| paragraph("", &[label.as_str(), "."].concat())));
    children.extend(question.lines.iter().map(|line| paragraph("", line)));
    let enter = answer.clone();
    let press = Press {
        enter: Arc::new(move |entry, by_finger| enter(Answer::Enter(entry.to_owned()), by_finger)),
        appends: false,
    };
    children.extend((!question.rows.is_empty()).then(|| live(move || key_rows(app, &question.rows, &press))));
    for (label, given) in question.answers {
        let answer = answer.clone();
        children.push(button("item", "", &label, move || answer(given.clone(), true)));
    }
    children.extend(question.tables.iter().map(table));

    let mut actions = vec![button("", "undo", "Back", move || steps.update(|steps| _ = steps.pop()))];
    actions.push(button("", "", "Cancel", move || app.close_dialog()));
    actions.extend(question.log.map(|log| {
        button("primary", "", "Amend", move || {
            if session.change(&|record, now| record.amend(label.clone(), &log, now)) {
                app.close_dialog();
                app.rest();
            }
        })
    }));
    children.push(group("actions dialog-foot", actions));
    group("stack tight", children)
}
