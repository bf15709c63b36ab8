//! The umpire's other powers, listed by what they are for. Each opens by itself.

use leptos::prelude::*;

use super::ending::use_ending;
use super::entry_form::EntryForm;
use super::renaming::{LineUpsDialog, RenameDialog};
use super::scorer::use_scorer;
use super::tools::RareTools;
use crate::games::{Power, Row};
use crate::report::Icon;
use crate::report::pad::{Control, Purpose, RowShape};
use crate::ui::components::{Button, Group, KeyRows, List, Look, MenuItem, Modal};
use crate::ui::route::{Dialog, Page};
use crate::ui::state::use_navigation;

/// A power with more keys than this sets them three abreast.
const LISTED_KEYS: usize = 3;

/// The dialogs for all that the menu can change in a match.
#[component]
pub fn PowersDialog() -> impl IntoView {
    (Corrections(), Stopping(), OnePower(), RenameDialog(), LineUpsDialog())
}

#[component]
fn Corrections() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::Powers);
    let is_closed = use_ending().is_closed;
    let is_over = move || scorer.scoreboard.read().outcome.is_some();
    view! {
        <Modal open title="Umpire’s powers">
            <Show when=move || open.get()>
                <Show when=move || !is_over()>
                    <Group title="At the table">
                        <List>
                            <PowerRows purpose=Purpose::Table />
                        </List>
                    </Group>
                </Show>
                <Group title="On the sheet">
                    <List>
                        <PowerRows purpose=Purpose::Sheet />
                        <Show when=move || is_closed.get()>
                            <RareTools />
                        </Show>
                    </List>
                </Group>
                <small>"To put a past delivery right, tap its box, under the score or on the sheet."</small>
            </Show>
        </Modal>
    }
}

#[component]
fn Stopping() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let open = navigation.is_open(Dialog::Stop);
    let put_away = move || {
        if scorer.clock.get_untracked().is_some_and(|clock| clock.on) {
            scorer.change(|scorebook, now| {
                scorebook.switch_clock(false, now);
                Ok(())
            });
        }
        navigation.go(&Page::Start);
    };
    view! {
        <Modal open title="Stop early">
            <Show when=move || open.get()>
                <List>
                    <MenuItem
                        icon=Icon::Calendar
                        label="Carry on another day"
                        note="It is saved as it stands, and any clock is paused."
                        press=put_away
                    />
                    <PowerRows purpose=Purpose::Stop />
                </List>
            </Show>
        </Modal>
    }
}

#[component]
fn PowerRows(purpose: Purpose) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let row = move |(place, power): (usize, Power)| {
        view! {
            <MenuItem
                icon=power.icon
                label=power.title
                note=power.help
                press=move || navigation.open(Dialog::Power(place))
            />
        }
    };
    move || {
        let powers = scorer.with(|scorebook| scorebook.report().powers()).into_iter().enumerate();
        powers.filter(|(_, power)| power.purpose == purpose).map(row).collect_view()
    }
}

#[component]
fn OnePower() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let place =
        Memo::new(move |_| if let Some(Dialog::Power(place)) = navigation.dialog.get() { Some(place) } else { None });
    let power = move || {
        let place = place.get()?;
        scorer.with(|scorebook| scorebook.report().powers()).into_iter().nth(place)
    };
    let title = Memo::new(move |_| power().map(|power| power.title.to_owned()).unwrap_or_default());
    let contents = move |power: Power| {
        let list = if power.purpose == Purpose::Stop { Dialog::Stop } else { Dialog::Powers };
        let back = move |look| view! { <Button look label="Back" on_press=move || navigation.open(list) /> };
        let control = match power.control {
            Control::Form(form) => view! {
                <EntryForm form title=power.title>
                    {back(Look::Plain)}
                </EntryForm>
            }
            .into_any(),
            Control::Keys(keys) => {
                let shape = if keys.len() > LISTED_KEYS { RowShape::ThreeColumns } else { RowShape::List };
                view! {
                    <KeyRows rows=vec![Row { shape, keys }] target=scorer.log() />
                    {back(Look::Quiet)}
                }
                .into_any()
            }
        };
        view! {
            <p>{power.help}</p>
            {control}
        }
    };
    view! {
        <Modal open=Memo::new(move |_| !title.read().is_empty()) title>
            {move || power().map(contents)}
        </Modal>
    }
}
