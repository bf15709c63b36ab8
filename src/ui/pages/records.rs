//! The people, the sides and their rivalries, then the best legs and each die's figures.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::platform::time;
use crate::records::bests::{self, Records};
use crate::records::sides::Sides;
use crate::report::table::Table;
use crate::report::words::isolated;
use crate::ui::components::{Figures, Fold, Frame, MenuItem};
use crate::ui::route::Page;
use crate::ui::state::use_people;

/// More rivalries than this are left to each side's own page.
const MOST_RIVALRIES: usize = 6;

/// A way to another page: its title, a line under that, and the page.
pub type Lead = (String, String, Page);

pub fn leads(heading: &'static str, leads: Vec<Lead>) -> Option<AnyView> {
    let card = |(title, note, to): Lead| {
        view! { <MenuItem icon=crate::report::Icon::Next label=title note press=to /> }
    };
    let is_empty = leads.is_empty();
    (!is_empty).then(|| {
        view! {
            <h2>{heading}</h2>
            <div class="leads">{leads.into_iter().map(card).collect_view()}</div>
        }
        .into_any()
    })
}

pub fn rivalry(sides: &Sides, side: usize, other: usize) -> Lead {
    (
        sides.standing(side, Some(other)),
        String::new(),
        Page::Side(sides.names[side].clone(), Some(sides.names[other].clone())),
    )
}

pub fn figures(tables: Vec<Table>) -> AnyView {
    tables.into_iter().map(|table| view! { <Figures table /> }).collect_view().into_any()
}

/// The records of every match on this device.
#[component]
pub fn RecordsPage() -> impl IntoView {
    let people = use_people();
    let panel = |Records { game, tables, varied }| {
        view! {
            <div class="panel stack records">
                <h2>{game}</h2>
                {figures(tables)}
                {(!varied.is_empty()).then(|| view! { <Fold title="With house rules">{figures(varied)}</Fold> })}
            </div>
        }
    };
    let draw = move || {
        let index = people.index.read();
        let played: Vec<_> = index.played().into_iter().map(|(_, listing)| listing).collect();
        let games = bests::of(&played, &people.aliases(), time::date);
        if games.is_empty() && !people.has_paper_results() {
            let why = if index.is_checked() { "No records yet. Finish a leg and they begin." } else { "Adding up…" };
            return view! { <p class="empty">{why}</p> }.into_any();
        }
        let sides = people.with(None, &|sides| {
            let lead =
                |own: usize, note| (isolated(&sides.names[own]), note, Page::Side(sides.names[own].clone(), None));
            let played = |own: &usize| Reverse(sides.outings_of(*own).len() + sides.matches_of(*own, None).len());
            let (mut people, mut teams) = (sides.people(), sides.teams());
            // A name that is both has one page, so it is listed once.
            teams.retain(|own| !people.contains(own));
            people.sort_by_cached_key(played);
            teams.sort_by_cached_key(played);
            let rivalries =
                sides.rivalries().into_iter().take(MOST_RIVALRIES).map(|(one, other)| rivalry(sides, one, other));
            [
                leads("People", people.into_iter().map(|own| lead(own, sides.career_in_brief(own))).collect()),
                leads("Sides", teams.into_iter().map(|own| lead(own, sides.standing(own, None))).collect()),
                leads("Rivalries", rivalries.collect()),
            ]
        });
        view! {
            {sides}
            {games.into_iter().map(panel).collect_view()}
        }
        .into_any()
    };
    view! { <Frame title="Records">{draw}</Frame> }
}
