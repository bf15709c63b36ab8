//! A break between two legs: one number, what is needed, and what to do at the table.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::games::Row as KeyRow;
use crate::report::pad::entries_of;
use crate::report::scoreboard::{Batter, Fact, Interval};
use crate::ui::components::{Banners, Button, Face, KeyRows, List, Look, NewsStrip, Row};

/// Takes the place of the scoreboard and the question.
#[component]
pub fn IntervalHead(interval: Interval) -> impl IntoView {
    let Interval { lead_in, total, outlook, .. } = interval;
    view! {
        <section class="interval" aria-label="The break" data-surface="board">
            <Banners />
            <p class="interval-words">
                <b>{lead_in}</b>
                " "
                <b class="interval-total">{total}</b>
                " "
                <span>{outlook}</span>
            </p>
            <NewsStrip scoreboard=use_scorer().scoreboard />
        </section>
    }
}

/// Takes the place of the keys, until the umpire goes on. Any `options` are offered first.
#[component]
pub fn IntervalSums(
    interval: Interval,
    options: ReadSignal<Vec<KeyRow>>,
    #[prop(into)] go_on: Callback<()>,
) -> impl IntoView {
    let scorer = use_scorer();
    let Interval { sums, best, way_on, .. } = interval;
    let opens = move || entries_of(scorer.pad.read().rows.iter().flat_map(|row| &row.keys));
    let sum = |Fact { label, value }| view! { <Row figure=value>{label}</Row> };
    let top_scorer = |(batter, runs): (Batter, i32)| {
        let face = Face::from(&batter);
        view! {
            <Row face figure=runs.to_string()>
                <b>{batter.name}</b>
                " top-scored"
            </Row>
        }
    };
    view! {
        <section class="interval-sums" aria-label="The sums" tabindex="0">
            <KeyRows rows=options target=scorer.log() />
            <List>{sums.into_iter().map(sum).collect_view()} {best.map(top_scorer)}</List>
        </section>
        <Button look=Look::Main label=way_on on_press=go_on attr:data-press="key" attr:data-opens=opens />
    }
}
