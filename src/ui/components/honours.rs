//! The player of the match, and a bar for everyone else.

use leptos::prelude::*;

use super::{Face, List, Row};
use crate::engine::Team;
use crate::report::honours::{Credit, Doer, Honours, Star};
use crate::report::tone::Tone;

#[component]
pub fn HonoursList(honours: Honours) -> impl IntoView {
    let star = |Star { title, side, credit }| {
        view! {
            <section class="star" data-surface="gold" aria-label=title>
                {face(&credit).large()}
                <p>
                    <small>{title}</small>
                    <b>{credit.name}</b>
                    <small>{side}</small>
                </p>
                <p>
                    <b>{credit.runs}</b>
                    {credit.remarks.into_iter().map(|remark| view! { <small>{remark}</small> }).collect_view()}
                </p>
            </section>
        }
    };
    let row = |credit: Credit| {
        view! {
            <Row face=face(&credit) share=credit.share figure=credit.runs.to_string()>
                <b>{credit.name}</b>
                " "
                <small>{credit.remarks.join(", ")}</small>
            </Row>
        }
    };
    let side = move |(team, name, credits): (Team, String, Vec<Credit>)| {
        view! {
            <div data-team=team.word()>
                <h3>{name.clone()}</h3>
                <List label=name>{credits.into_iter().map(row).collect_view()}</List>
            </div>
        }
    };
    view! {
        {honours.stars.into_iter().map(star).collect_view()}
        <div class="credits">{honours.sides.into_iter().map(side).collect_view()}</div>
    }
}

fn face(credit: &Credit) -> Face {
    match credit.doer {
        Doer::Person => Face::Named(credit.name.clone()),
        Doer::Piece(icon) => Face::Drawn(icon, Tone::Wood),
        Doer::Numbered(number) => Face::Numbered(number),
    }
}
