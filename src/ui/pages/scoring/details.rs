//! All that the pad keeps one tap away: tokens, limits, bonuses and the pavilion.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::report::scoreboard::{Fact, Scoreboard, Side};
use crate::report::tone::Tone;
use crate::report::words::{capitalised, dotted};
use crate::ui::components::{Card, Face, Figure, Figures, Group, List, Modal, Pips, Row, Surface};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn DetailsDialog() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::Details);
    view! {
        <Modal open title="How it stands">
            {move || open.get().then(|| view! { <Details scoreboard=scorer.scoreboard.get() /> })}
        </Modal>
    }
}

#[component]
fn Details(scoreboard: Scoreboard) -> impl IntoView {
    let Scoreboard { sides, stage, in_hand, situation, aside, flags, mut facts, pavilion, sums, .. } = scoreboard;
    let pad = use_scorer().with_untracked(|scorebook| scorebook.report().pad());
    facts.extend(pad.quiet_hints().into_iter().map(|(label, hint)| Fact::new(label, capitalised(hint))));
    let side = |side: Side| {
        let notes = side.notes();
        view! {
            <div>
                <Figure value=side.score whose=side.name leading=side.lit />
                <small>{notes}</small>
            </div>
        }
    };
    let fact = |Fact { label, value }| view! { <Row end=move || view! { <b>{value}</b> }>{label}</Row> };
    let peg = |(name, icon, lives)| {
        view! { <li>{Face::Drawn(icon, Tone::Wood).small()} <b>{name}</b> <Pips lives /></li> }
    };
    let pegs = (!pavilion.is_empty()).then(|| pavilion.into_iter().map(peg).collect_view());
    view! {
        <div class="match-details stack tight">
            <Card surface=Surface::Board>
                <small>{dotted(&stage, &in_hand)}</small>
                <div class="abreast">{sides.into_iter().map(side).collect_view()}</div>
                <p>{dotted(&situation, &aside)}</p>
                {flags.into_iter().map(|flag| view! { <b>{flag}</b> }).collect_view()}
            </Card>
            {sums
                .map(|table| {
                    view! {
                        <Card>
                            <Figures table />
                        </Card>
                    }
                })}
            {pegs
                .map(|pegs| {
                    view! {
                        <Group title="In the pavilion">
                            <ul class="pavilion">{pegs}</ul>
                        </Group>
                    }
                })}
            {(!facts.is_empty()).then(|| view! { <List>{facts.into_iter().map(fact).collect_view()}</List> })}
        </div>
    }
}
