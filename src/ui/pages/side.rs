//! One side's record, or two sides' against each other.

use leptos::prelude::*;

use super::records::{figures, leads, rivalry};
use super::spellings::SpellingsDialog;
use crate::platform::{files, time};
use crate::records::side_page::{Best, SidePage};
use crate::records::sides::Sides;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::scorebook::wording::safe_stem;
use crate::ui::components::{Button, Fold, Frame};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{People, use_navigation, use_notices};
use crate::ui::transfer::exporting::follow;

#[component]
pub fn SideView(name: String, against: Option<String>) -> impl IntoView {
    let people = People::new();
    let spellings = view! { <SpellingsDialog people name=name.clone() /> };
    let draw = move || {
        people.with(None, &|sides| match (sides.find(&name), against.as_deref().map(|name| sides.find(name))) {
            (Some(side), None) => record(sides, side, None),
            (Some(side), Some(Some(other))) => record(sides, side, Some(other).filter(|&other| other != side)),
            _ => {
                let why = if people.index.read().is_checked() {
                    "No match on this device has that name."
                } else {
                    "Adding up…"
                };
                view! { <p class="empty">{why}</p> }.into_any()
            }
        })
    };
    view! {
        <Frame title="Records">{draw}</Frame>
        {spellings}
    }
}

fn record(sides: &Sides, side: usize, against: Option<usize>) -> AnyView {
    let navigation = use_navigation();
    let notices = use_notices();
    let page = sides.page(side, against, time::date);
    let card = page.card(time::date(Some(time::now())));
    let spreadsheet = sides.spreadsheet(side, against, time::iso_date);
    let names: Vec<&str> = [Some(side), against].into_iter().flatten().map(|own| sides.names[own].as_str()).collect();
    let stem = StoredValue::new(safe_stem(&names, "record"));
    let SidePage { title, standing, form, form_note, streaks, averages, bests, choices } = page;
    let lead = |Best { runs, by, when, id }| {
        let title = if against.is_some() { format!("{runs} by {by}") } else { runs };
        (title, when, Page::Match(id, MatchView::Sheet))
    };
    let bests = bests.into_iter().map(lead);
    let others = match against {
        Some(other) => leads(
            "Each in all matches",
            Vec::from([side, other].map(|own| {
                (isolated(&sides.names[own]), sides.standing(own, None), Page::Side(sides.names[own].clone(), None))
            })),
        ),
        None => {
            let opponents = sides.rivalries().into_iter().filter(|&(one, other)| one == side || other == side);
            leads("Rivalries", opponents.map(|(one, other)| rivalry(sides, side, one + other - side)).collect())
        }
    };
    let result = |letter: char| view! { <span class=format!("result-{letter}")>{letter.to_string()}</span> };
    let has_choices = against.is_none() && !choices.is_empty();
    view! {
        <div class="side-record">
            <h2>{title}</h2>
            <p class="progress">{if standing.is_empty() { "No wins or losses yet".to_owned() } else { standing }}</p>
            <p class="form" hidden=form.is_empty()>
                {form.chars().map(result).collect_view()}
                " "
                {form_note}
            </p>
            <p>{streaks}</p>
        </div>
        <div class="stack records">{figures(averages)}</div>
        {leads("Bests", bests.collect())}
        {others}
        {has_choices
            .then(|| {
                view! {
                    <Fold title="Do my choices pay?">
                        <p class="card-note">"The rate is in brackets, once there have been ten tries."</p>
                        <div class="stack records">{figures(choices)}</div>
                    </Fold>
                }
            })}
        {against
            .is_none()
            .then(|| {
                view! {
                    <Button
                        class="item"
                        label="Other spellings of this name"
                        on_press=move || navigation.open(Dialog::Spellings)
                    />
                }
            })}
        <div class="actions">
            <Button
                class="primary"
                icon=Icon::Picture
                label="Share the card"
                on_press=move || follow(notices, files::share_picture(&stem.read_value(), &card))
            />
            <Button
                icon=Icon::Sheet
                label="Matches as CSV"
                on_press=move || follow(notices, files::save_csv(&stem.read_value(), &spreadsheet))
            />
        </div>
    }
    .into_any()
}
