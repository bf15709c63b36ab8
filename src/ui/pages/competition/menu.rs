//! What is in a competition's top bar, and the menu of what is seldom wanted.

use leptos::prelude::*;

use super::organiser::use_organiser;
use super::tasks::TaskItems;
use crate::competition::reports::tasks;
use crate::library::Kind;
use crate::report::Icon;
use crate::ui::components::{Button, Link, List, Look, MenuItem, Modal};
use crate::ui::pages::saved::use_delete;
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::use_navigation;
use crate::ui::transfer::ScanButton;

/// On boards there is a room to tell and to hear from. Otherwise the news goes to a group chat.
#[component]
pub fn Tools() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let share = move || {
        view! {
            <Button
                look=Look::Icon
                icon=Icon::Share
                label="Share and print"
                on_press=move || navigation.open(Dialog::Share)
            />
        }
    };
    view! {
        <Show when=move || organiser.standings.read().competition.plan.is_on_boards() fallback=share>
            <Link
                to=organiser.page(CompetitionView::Screen)
                look=Look::Icon
                icon=Icon::Screen
                label="Projector"
                attr:target="_blank"
            />
            <ScanButton look=Look::Icon label="Scan results" />
        </Show>
        <Button look=Look::Icon icon=Icon::Menu label="Menu" on_press=move || navigation.open(Dialog::Menu) />
    }
}

#[component]
pub fn MenuDialog() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let delete = use_delete(Kind::Competition, organiser.id());
    let projector = organiser.page(CompetitionView::Screen);
    view! {
        <Modal open=navigation.is_open(Dialog::Menu) title="Menu">
            <List>
                <MenuItem icon=Icon::Share label="Share and print" press=move || navigation.open(Dialog::Share) />
                <Show when=move || !organiser.standings.read().competition.plan.is_on_boards()>
                    <MenuItem icon=Icon::Scan label="Scan results" press=move || navigation.open(Dialog::Scan) />
                    <MenuItem icon=Icon::Screen label="Projector" press=projector.clone() />
                </Show>
            </List>
            <List>
                <TaskItems often=false />
            </List>
            <List>
                <MenuItem icon=Icon::Bin label="Delete this competition" press=delete />
            </List>
            <small>{move || organiser.with(tasks::about)}</small>
        </Modal>
    }
}
