//! What can be done about one team: its name, its points, and its leaving.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::{Adjustment, Fault, TeamId};
use crate::report::Icon;
use crate::report::words::{dated, isolated, signed};
use crate::ui::components::{Button, Fold, Form, IconButton, Modal, Radio, TextField};
use crate::ui::forms::typed_number;
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn TeamDialog() -> impl IntoView {
    let (organiser, navigation) = (use_organiser(), use_navigation());
    let standings = organiser.standings;
    let team = Memo::new(move |_| match navigation.dialog.get() {
        Some(Dialog::Team(team)) if team < standings.read().competition.teams.len() => Some(team),
        _ => None,
    });
    let has_league = organiser.with_book(|book| book.competition.plan.shape.has_league());
    let folds = move |team| {
        view! {
            <Fold title="Rename"><Rename team /></Fold>
            {has_league.then(|| view! { <Fold title="Dock or give points"><Adjust team /></Fold> })}
            <Fold title="If they leave"><Leaving team has_league /></Fold>
        }
    };
    let title = Signal::derive(move || team.get().map(|team| standings.read().name(team)).unwrap_or_default());
    view! {
        <Modal open=Memo::new(move |_| team.read().is_some()) title>
            <div class="stack tight">{move || team.get().map(folds)}</div>
        </Modal>
    }
}

#[component]
fn Rename(team: TeamId) -> impl IntoView {
    let organiser = use_organiser();
    let name = RwSignal::new(organiser.with_book(|book| book.competition.team(team).to_owned()));
    let rename = move || {
        _ = organiser.change("Renamed.".to_owned(), &|competition| competition.rename(team, &name.get_untracked()))
    };
    view! {
        <Form button="Rename them" on_submit=rename>
            <TextField label="New name" value=name />
            <p class="card-note">"Their results go with them. The sheets of matches already scored keep the old name."</p>
        </Form>
    }
}

#[component]
fn Adjust(team: TeamId) -> impl IntoView {
    let organiser = use_organiser();
    let (sign, points, reason) = (RwSignal::new(-1), RwSignal::new("1".to_owned()), RwSignal::<String>::default());
    let adjust = move || {
        organiser.change("The table is adjusted.".to_owned(), &|competition| {
            let points =
                typed_number(&points.get_untracked()).filter(|&points| points != 0).ok_or(Fault::Adjustment)?;
            // A minus sign docks, whichever is chosen.
            competition.adjust(
                team,
                if points < 0 { points } else { sign.get_untracked() * points },
                &reason.get_untracked(),
            )
        });
    };
    let direction = move |(label, own): (&'static str, i32)| {
        view! {
            <Radio class="segment" group="direction" checked=Signal::derive(move || sign.get() == own) on_choose=move || sign.set(own)>{label}</Radio>
        }
    };
    let earlier = move |(place, adjustment): (usize, &Adjustment)| {
        let line = dated(&signed(adjustment.points), &isolated(&adjustment.reason));
        let remove = move || {
            organiser.change("The adjustment is removed.".to_owned(), &|competition| {
                competition.remove_adjustment(place);
                Ok(())
            });
        };
        view! {
            <div class="deleted">
                <span class="card-lines">{line.clone()}</span>
                <IconButton icon=Icon::Bin label=format!("Remove {line}") on_press=remove />
            </div>
        }
    };
    let made = move || {
        let standings = organiser.standings.read();
        standings
            .competition
            .adjustments
            .iter()
            .enumerate()
            .filter(|(_, each)| each.team == team)
            .map(earlier)
            .collect_view()
    };
    view! {
        <Form button="Adjust the table" on_submit=adjust>
            <div class="abreast">
                <div class="segments">{[("Dock", -1), ("Give", 1)].map(direction).collect_view()}</div>
                <TextField label="Points" value=points numeric=true />
            </div>
            <TextField label="Reason" value=reason />
        </Form>
        {made}
    }
}

#[component]
fn Leaving(team: TeamId, has_league: bool) -> impl IntoView {
    let organiser = use_organiser();
    let strike_out = move || {
        _ = organiser.change("Struck out. Their results are kept on file.".to_owned(), &|competition| {
            competition.strike_out(team)
        })
    };
    let award = move || {
        _ = organiser
            .change("Their opponents have walkovers.".to_owned(), &|competition| competition.award_remaining(team))
    };
    let reinstate = move || {
        organiser.change("They are back, with their results.".to_owned(), &|competition| {
            competition.reinstate(team);
            Ok(())
        });
    };
    if organiser.with_book(|book| book.competition.is_withdrawn(team)) {
        return view! {
            <p>"They are struck out, so their results count for no one."</p>
            <Button label="Bring them back" on_press=reinstate />
        }
        .into_any();
    }
    view! {
        <Button label="Award their remaining fixtures" on_press=award />
        <p class="card-note">"What they have played stands, and their opponents win the rest by walkover."</p>
        {has_league.then(|| view! {
            <Button label="Strike out their results" on_press=strike_out />
            <p class="card-note">"They leave the table, and their league matches count for no one. They can come back."</p>
        })}
    }
    .into_any()
}
