//! Who won and the score, on the scoreboard's green.

use leptos::prelude::*;

use super::Drawing;
use crate::report::Icon;
use crate::report::story::{Score, Standing};

const CONFETTI: usize = 15;

/// Any children are further lines beneath the scores.
#[component]
pub fn StandingBoard(standing: Standing, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Standing { headline, winner, scores, occasion } = standing;
    let side = |Score { team, name, figure, note }| {
        view! {
            <li class:beaten={winner == Some(team.other())}>
                <b>{figure}</b>
                " "
                <span>{name}</span>
                " "
                {(!note.is_empty()).then(|| view! { <small>{note}</small> })}
            </li>
        }
    };
    view! {
        <section class="standing-board" data-surface="board" aria-label="The score">
            <h2>{winner.map(|_| view! { <Drawing icon=Icon::Trophy /> })} {headline}</h2>
            <ul>{scores.into_iter().map(side).collect_view()}</ul>
            <small>{occasion}</small>
            {children.map(|children| children())}
        </section>
    }
}

/// It falls once over the [`StandingBoard`] that it is in. On a poster it lies where it fell.
#[component]
pub fn Confetti() -> impl IntoView {
    let piece = |place: usize| {
        let (across, lag) = (place as f64 / CONFETTI as f64, (place * 7 % CONFETTI) as f64 / CONFETTI as f64);
        view! { <i style=("--across", across.to_string()) style=("--lag", lag.to_string())></i> }
    };
    view! { <div class="confetti">{(0..CONFETTI).map(piece).collect_view()}</div> }
}
