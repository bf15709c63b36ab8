//! The record of one person or side, or of two against each other.

use leptos::prelude::*;
use tiny_sort::stable;

use super::spellings::SpellingsDialog;
use super::{adding_up, rows, summary};
use crate::platform::{files, time};
use crate::records::career::CareerBest;
use crate::records::side_page::{Best, SidePage};
use crate::records::sides::Sides;
use crate::report::Icon;
use crate::report::table::Table;
use crate::report::words::{dotted, isolated};
use crate::scorebook::wording::safe_stem;
use crate::ui::components::{Button, Empty, Fold, Frame, List, Look, MenuItem, Modal, Row, Width};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{People, use_navigation, use_notices, use_people};
use crate::ui::transfer::exporting::follow;
use crate::ui::transfer::printing;

/// A name and any opponent, by their places among the [`Sides`].
type Subject = (usize, Option<usize>);

#[component]
pub fn RecordPage(name: String, against: Option<String>) -> impl IntoView {
    let people = use_people();
    let navigation = use_navigation();
    let notices = use_notices();
    let names = StoredValue::new((name.clone(), against));
    let find = move |sides: &Sides| -> Option<Subject> {
        let (name, against) = &*names.read_value();
        let side = sides.find(name)?;
        let other = against.as_deref().map_or(Some(side), |other| sides.find(other))?;
        Some((side, Some(other).filter(|&other| other != side)))
    };
    let subject = Memo::new(move |_| people.with(None, &find));
    let title = Memo::new(move |_| {
        people.with(None, &|sides| match find(sides) {
            Some((side, None)) => isolated(&sides.names[side]),
            Some(_) => "Rivalry".to_owned(),
            None => "Records".to_owned(),
        })
    });
    let draw = move || {
        people.with(None, &|sides| match (find(sides), &*names.read_value()) {
            (Some(subject), _) => record(people, sides, subject),
            _ if !people.are_all_counted.get() => adding_up(),
            (None, (name, None)) => on_cards(people, sides, name),
            _ => no_record(),
        })
    };
    let share = move || {
        people.with(None, &|sides| {
            if let Some(subject @ (side, against)) = find(sides) {
                let card = sides.page(side, against, time::date).card(time::date(Some(time::now())));
                printing::share_picture(notices, file_stem(sides, subject), card);
            }
        })
    };
    let save_csv = move || {
        people.with(None, &|sides| {
            if let Some(subject @ (side, against)) = find(sides) {
                let spreadsheet = sides.spreadsheet(side, against, time::iso_date);
                follow(notices, files::save_csv(&file_stem(sides, subject), &spreadsheet));
            }
        })
    };
    let actions = move || {
        view! {
            <Show when=move || subject.read().is_some()>
                <Button look=Look::Icon icon=Icon::Share label="Share the card" on_press=share />
                <Button look=Look::Icon icon=Icon::Menu label="Menu" on_press=move || navigation.open(Dialog::Menu) />
            </Show>
        }
    };
    view! {
        <Frame title width=Width::Wide actions>
            {draw}
        </Frame>
        <Modal open=navigation.is_open(Dialog::Menu) title>
            <List>
                <MenuItem icon=Icon::Download label="Matches as CSV" note="For a spreadsheet" press=save_csv />
                <Show when=move || matches!(subject.get(), Some((_, None)))>
                    <MenuItem
                        icon=Icon::Pencil
                        label="Other spellings of this name"
                        note="Count them as one"
                        press=move || navigation.open(Dialog::Spellings)
                    />
                </Show>
            </List>
        </Modal>
        <SpellingsDialog people name />
    }
}

fn file_stem(sides: &Sides, (side, against): Subject) -> String {
    let names: Vec<&str> = [Some(side), against].into_iter().flatten().map(|side| sides.names[side].as_str()).collect();
    safe_stem(&names, "record")
}

fn no_record() -> AnyView {
    view! { <Empty icon=Icon::Search why="No match on this device has that name." /> }.into_any()
}

/// A name on a side's scorecard has no record but that side's.
fn on_cards(people: People, sides: &Sides, name: &str) -> AnyView {
    let (teams, matches) = sides.on_cards(name);
    if matches.is_empty() {
        return no_record();
    }
    let why = format!("{} is a name on a scorecard, so its figures belong to its side.", isolated(name));
    view! {
        <Empty icon=Icon::Sheet why />
        <div class="spread">
            {rows::titled_list("Sides", teams.into_iter().map(|side| rows::name_row(sides, side)).collect())}
            {rows::matches(people, name, matches)}
        </div>
    }
    .into_any()
}

fn record(people: People, sides: &Sides, subject @ (side, against): Subject) -> AnyView {
    let page = sides.page(side, against, time::date);
    let form = summary::form(&page, against.is_some());
    let SidePage { averages, mut bests, choices, players, career, .. } = page;
    let (career, career_tables, career_bests) =
        career.map(|career| (Some(career.summary), career.tables, career.bests)).unwrap_or_default();
    let list = file_stem(sides, subject);
    let (head, others) = match against {
        Some(other) => (
            summary::who_leads(sides, side, other),
            rows::titled_list("Each in all matches", [side, other].map(|side| rows::name_row(sides, side)).into()),
        ),
        None => (
            summary::pride(sides.names[side].clone(), sides.pride(side), career),
            rows::rivalries(sides, &list, sides.rivalries_of(side)),
        ),
    };
    let career_bests = rows::titled_list("Bests in a match", career_bests.into_iter().map(career_best).collect());
    // Each format's two bests are together in a rivalry.
    let formats: Vec<String> = bests.iter().map(|best| best.rules.clone()).collect();
    stable::sort_by_key(&mut bests, |best| formats.iter().position(|rules| *rules == best.rules));
    let bests = bests.into_iter().map(|best| best_total(best, against.is_some()));
    let bests = rows::titled_list("Best totals", bests.collect());
    let matches = rows::matches(people, &list, sides.match_list(side, against));
    let figures = fold("All the figures", Icon::Sheet, "", [career_tables, averages, players].concat());
    let choices = against.is_none().then(|| {
        fold("Do my choices pay?", Icon::Die, "The rate is in brackets, once there have been ten tries.", choices)
    });
    view! {
        <div class="spread">
            <div class="stack">{head} {form} {career_bests} {bests} {figures} {choices}</div>
            <div class="stack">{others} {matches}</div>
        </div>
    }
    .into_any()
}

fn career_best(CareerBest { title, when, id }: CareerBest) -> AnyView {
    view! { <MenuItem icon=Icon::Star label=title note=when press=Page::Match(id, MatchView::Sheet) /> }.into_any()
}

fn best_total(Best { runs, by, rules, date, id }: Best, says_whose: bool) -> AnyView {
    let note = if says_whose { dotted(&by, &date) } else { date };
    view! {
        <Row note figure=runs press=Page::Match(id, MatchView::Sheet)>
            <b>{rules}</b>
        </Row>
    }
    .into_any()
}

fn fold(title: &'static str, icon: Icon, note: &'static str, tables: Vec<Table>) -> Option<AnyView> {
    (!tables.is_empty()).then(|| {
        view! {
            <Fold title icon>
                {(!note.is_empty()).then(|| view! { <small>{note}</small> })}
                {rows::tables(tables)}
            </Fold>
        }
        .into_any()
    })
}
