//! The record of one side or person, or two sides' against each other.

use leptos::prelude::*;

use super::records::{Lead, figures, leads, rivalry};
use super::spellings::SpellingsDialog;
use crate::platform::{files, time};
use crate::records::career::MatchLead;
use crate::records::side_page::{Best, SidePage};
use crate::records::sides::Sides;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::scorebook::wording::safe_stem;
use crate::ui::components::{Button, Fold, Frame, Look};
use crate::ui::route::{CompetitionView, Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_notices, use_people};
use crate::ui::transfer::exporting::follow;
use crate::ui::transfer::printing;

const MATCHES_AT_FIRST: usize = 6;
const MORE_MATCHES: usize = 50;

#[component]
pub fn SideView(name: String, against: Option<String>) -> impl IntoView {
    let people = use_people();
    let spellings = view! { <SpellingsDialog people name=name.clone() /> };
    let listed = RwSignal::new(MATCHES_AT_FIRST);
    let draw = move || {
        people.with(None, &|sides| match (sides.find(&name), against.as_deref().map(|name| sides.find(name))) {
            (Some(side), None) => record(sides, side, None, listed),
            (Some(side), Some(Some(other))) => record(sides, side, Some(other).filter(|&other| other != side), listed),
            _ if !people.index.read().is_checked() => view! { <p class="empty">"Adding up…"</p> }.into_any(),
            (None, None) => on_cards(sides, &name),
            _ => no_record(),
        })
    };
    view! {
        <Frame title="Records">{draw}</Frame>
        {spellings}
    }
}

fn no_record() -> AnyView {
    view! { <p class="empty">"No match on this device has that name."</p> }.into_any()
}

/// A name on a side's scorecard has no record but that side's.
fn on_cards(sides: &Sides, name: &str) -> AnyView {
    let (teams, matches) = sides.on_cards(name, time::date);
    if matches.is_empty() {
        return no_record();
    }
    view! {
        <div class="side-record">
            <h2>{isolated(name)}</h2>
            <p>"This is a name on a scorecard, so its figures belong to its side."</p>
        </div>
        {leads("Sides", teams.into_iter().map(|side| to_the_side(sides, side)).collect())}
        <div class="stack match-list">{leads("Matches", matches.into_iter().map(to_the_match).collect())}</div>
    }
    .into_any()
}

fn to_the_side(sides: &Sides, side: usize) -> Lead {
    (isolated(&sides.names[side]), sides.standing(side, None), Page::Side(sides.names[side].clone(), None))
}

fn to_the_match(MatchLead { title, note, id, is_on_paper }: MatchLead) -> Lead {
    match is_on_paper {
        true => (title, note, Page::Competition(id, CompetitionView::Table)),
        false => (title, note, Page::Match(id, MatchView::Sheet)),
    }
}

/// `listed` is how many of its matches to list.
fn record(sides: &Sides, side: usize, against: Option<usize>, listed: RwSignal<usize>) -> AnyView {
    let navigation = use_navigation();
    let notices = use_notices();
    let page = sides.page(side, against, time::date);
    let card = page.card(time::date(Some(time::now())));
    let spreadsheet = sides.spreadsheet(side, against, time::iso_date);
    let (matches, in_all) = sides.match_list(side, against, listed.get(), time::date);
    let unlisted = in_all - matches.len();
    let names: Vec<&str> = [Some(side), against].into_iter().flatten().map(|side| sides.names[side].as_str()).collect();
    let stem = StoredValue::new(safe_stem(&names, "record"));
    let SidePage { title, standing, form, form_note, streaks, averages, bests, choices, players, career } = page;
    let standing = match standing.as_str() {
        "" if career.is_none() => "No wins or losses yet".to_owned(),
        "" => standing,
        _ if career.is_some() => format!("As a side: {}", standing.to_ascii_lowercase()),
        _ => standing,
    };
    let (summary, career, career_bests) =
        career.map(|career| (career.summary, career.tables, career.bests)).unwrap_or_default();
    let lead = |Best { runs, by, when, id }| {
        let title = if against.is_some() { format!("{runs} by {by}") } else { runs };
        (title, when, Page::Match(id, MatchView::Sheet))
    };
    let bests = career_bests.into_iter().map(to_the_match).chain(bests.into_iter().map(lead));
    let others = match against {
        Some(other) => leads("Each in all matches", [side, other].map(|side| to_the_side(sides, side)).into()),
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
            {[summary, standing]
                .into_iter()
                .filter(|line| !line.is_empty())
                .map(|line| view! { <p class="progress">{line}</p> })
                .collect_view()}
            <p class="form" hidden=form.is_empty()>
                {form.chars().map(result).collect_view()}
                " "
                {form_note}
            </p>
            <p>{streaks}</p>
        </div>
        <div class="stack records">{figures([career, averages].concat())}</div>
        {leads("Bests", bests.collect())}
        {others}
        <div class="stack records">{figures(players)}</div>
        <div class="stack match-list">{leads("Matches", matches.into_iter().map(to_the_match).collect())}</div>
        {(unlisted > 0)
            .then(|| {
                view! {
                    <Button
                        label=format!("Earlier matches ({unlisted})")
                        on_press=move || *listed.write() += MORE_MATCHES
                    />
                }
            })}
        {has_choices
            .then(|| {
                view! {
                    <Fold title="Do my choices pay?">
                        <small>"The rate is in brackets, once there have been ten tries."</small>
                        <div class="stack records">{figures(choices)}</div>
                    </Fold>
                }
            })}
        {against
            .is_none()
            .then(|| {
                view! {
                    <Button

                        label="Other spellings of this name"
                        on_press=move || navigation.open(Dialog::Spellings)
                    />
                }
            })}
        <div class="actions">
            <Button
                look=Look::Primary
                icon=Icon::Picture
                label="Share the card"
                on_press=move || printing::share_picture(notices, stem.get_value(), card.clone())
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
