//! The parts of a scoreboard: over the pad, and in huge type on a page of its own.

use leptos::prelude::*;

use super::{Drawing, Face, Places, Surface, distinct};
use crate::engine::DeliveryId;
use crate::report::news::Mood;
use crate::report::scoreboard::{Batter, Portrait, Scoreboard};
use crate::report::sheet::Mark;
use crate::report::tone::Tone;
use crate::report::words::dotted;

impl From<&Batter> for Face {
    fn from(batter: &Batter) -> Self {
        match batter.portrait {
            Portrait::Piece(icon) => Self::Drawn(icon, Tone::Wood),
            Portrait::Initial => Self::Named(batter.name.clone()),
            Portrait::Number(number) => Self::Numbered(number),
        }
    }
}

/// The batting side's score, with the other's and what is needed beside it.
#[component]
pub fn Scores(
    scoreboard: Memo<Scoreboard>,
    /// Both sides at one size, with their whole names and all their figures.
    #[prop(optional)]
    in_full: bool,
) -> impl IntoView {
    let sides = scoreboard.read_untracked().sides.len();
    let situation = distinct(move || {
        scoreboard.with(|board| if in_full { board.situation.clone() } else { board.brief_situation() })
    });
    view! {
        <div class=if in_full {
            "scores in-full"
        } else {
            "scores in-brief"
        }>
            {(0..sides).map(|place| view! { <SideScore scoreboard place in_full /> }).collect_view()}
            <p class="situation">{situation}</p>
        </div>
    }
}

#[derive(Clone, Default, PartialEq)]
struct Shown {
    name: String,
    score: String,
    note: String,
    stands_out: bool,
}

#[component]
fn SideScore(scoreboard: Memo<Scoreboard>, place: usize, in_full: bool) -> impl IntoView {
    let shown = distinct(move || {
        let scoreboard = scoreboard.read();
        let Some(side) = scoreboard.sides.get(place) else { return Shown::default() };
        let is_featured = scoreboard.featured == place;
        let in_hand = if is_featured { scoreboard.in_hand.as_str() } else { "" };
        if in_full {
            let (name, score) = (side.name.clone(), side.score.clone());
            return Shown { name, score, note: dotted(in_hand, &side.notes()), stands_out: side.lit };
        }
        let score = if is_featured { side.latest_score() } else { &side.score }.to_owned();
        Shown { name: side.short_name.clone(), score, note: in_hand.to_owned(), stands_out: is_featured }
    });
    view! {
        <div class="side" class:stands-out=move || shown.read().stands_out>
            <b class="side-name">{move || shown.read().name.clone()}</b>
            <b class="side-score">{move || shown.read().score.clone()}</b>
            <span class="side-note">{move || shown.read().note.clone()}</span>
        </div>
    }
}

/// What has just happened, and what to move or who faces. A screen reader hears it, with the score, after each tap.
#[component]
pub fn NewsStrip(scoreboard: Memo<Scoreboard>) -> impl IntoView {
    let news = distinct(move || scoreboard.read().news.clone());
    let mood = distinct(move || news.read().mood);
    let face = distinct(move || match news.read().icon {
        Some(icon) => Some(Face::Drawn(icon, Tone::Plain)),
        None => scoreboard.read().crease.first().map(Face::from),
    });
    let partner = distinct(move || {
        scoreboard.with(|board| board.crease.get(1).filter(|_| board.news.mood == Mood::Calm).cloned())
    });
    // One that had happened before the page opened is no news.
    let earlier = StoredValue::new(scoreboard.with_untracked(Scoreboard::event));
    let event = distinct(move || {
        let (event, icon) = scoreboard.with(|board| (board.event(), board.news.icon));
        earlier.write_value().take_if(|earlier| Some(*earlier) != event);
        event.filter(|_| earlier.read_value().is_none()).zip(icon)
    });
    let surface = move || match mood.get() {
        Mood::Calm => None,
        Mood::Wicket => Some(<&str>::from(Surface::Alarm)),
        _ => Some(<&str>::from(Surface::Gold)),
    };
    let at_the_other_end = |partner: Batter| {
        view! {
            <div class="partner" aria-hidden="true">
                <p>{partner.name.clone()} <small>{partner.note.clone()}</small></p>
                {Face::from(&partner).small()}
            </div>
        }
    };
    view! {
        <div class="news" role="status" data-mood={move || <&str>::from(mood.get())} data-surface=surface>
            {move || face.get().map(Face::small)}
            <div class="news-words">
                <b class="news-headline">{move || news.read().headline.clone()}</b>
                " "
                <span class="news-note">{move || news.read().note.clone()}</span>
                <small class="news-detail">{move || news.read().detail.clone()}</small>
            </div>
            <span class="unseen">{move || scoreboard.read().spoken()}</span>
            {move || partner.get().map(at_the_other_end)}
            // Each event has an element of its own, so that a second six is cheered like the first.
            <For each=move || event.get() key=|(id, _)| (id.leg, id.number) let:event>
                <span class="cheer">
                    <Drawing icon=event.1 />
                </span>
            </For>
        </div>
    }
}

/// This round's or this over's boxes.
#[component]
pub fn Deliveries(
    scoreboard: Memo<Scoreboard>,
    /// Makes each a button.
    #[prop(optional)]
    on_amend: Option<Callback<DeliveryId>>,
) -> impl IntoView {
    view! {
        <div class="deliveries">
            <Places of=scoreboard items=|scoreboard| &scoreboard.deliveries let:mark>
                <Delivery mark on_amend />
            </Places>
        </div>
    }
}

#[component]
fn Delivery(mark: ReadSignal<Mark>, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    let amendable = move || mark.read().id.zip(on_amend);
    view! {
        <button
            type="button"
            class="delivery"
            data-kind={move || <&str>::from(mark.read().kind)}
            data-delivery=move || amendable().map(|(id, _)| format!("{}.{}", id.leg + 1, id.number + 1))
            aria-label=move || amendable().map(|_| format!("{}. Amend", mark.read().spoken))
            aria-hidden=move || mark.read().id.is_none().then_some("true")
            disabled=move || amendable().is_none()
            on:click=move |_| _ = untrack(amendable).map(|(id, on_amend)| on_amend.run(id))
        >
            {move || mark.with(|mark| [mark.score.as_str(), &mark.extra, &mark.signs].concat())}
        </button>
    }
}
