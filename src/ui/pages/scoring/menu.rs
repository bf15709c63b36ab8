//! The menu of a match.

use leptos::prelude::*;

use super::fixture::BackToTheTable;
use super::print::use_print;
use super::say_aloud::SayAloudSwitch;
use super::scorer::use_scorer;
use super::tools::{RareTools, UndoAndRedo};
use crate::report::Icon;
use crate::ui::components::{Button, Link, List, Modal, Switch};
use crate::ui::input::listen::media_matches;
use crate::ui::route::{Dialog, MatchView};
use crate::ui::state::{use_navigation, use_preferences};

/// A device with a mouse is taken to have keys, and windows.
const IS_A_COMPUTER: &str = "(any-pointer: fine)";

/// `has_undo` is for a view that has no Undo of its own.
#[component]
pub fn MenuDialog(has_undo: bool) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let preferences = use_preferences();
    let print = use_print();
    let is_a_computer = media_matches(IS_A_COMPUTER);
    let is_big = Signal::derive(move || preferences.wants_big_pad());
    view! {
        <Modal open=navigation.is_open(Dialog::Menu) title="Menu">
            <div class="stack tight">
                <BackToTheTable />
                <List>
                    <RareTools />
                </List>
                <SayAloudSwitch />
                <Switch label="Big pad" on=is_big on_change=move |on: bool| preferences.big_pad.set(on) />
                <Button

                    icon=Icon::Hat
                    label="Umpire’s powers"
                    on_press=move || navigation.open(Dialog::Powers)
                />
                <Button

                    icon=Icon::Share
                    label="Share or hand over"
                    on_press=move || navigation.open(Dialog::Share)
                />
                <Button icon=Icon::Print label="Print" on_press=print />
                <Link
                    to=scorer.page(MatchView::Scoreboard)

                    icon=Icon::Screen
                    attr:target=move || is_a_computer.get().then_some("_blank")
                    label="Big scoreboard"
                />
                <Button

                    icon=Icon::Keyboard
                    label="Keyboard shortcuts"
                    on_press=move || navigation.open(Dialog::Shortcuts)
                    attr:hidden=move || !is_a_computer.get()
                />
                {has_undo
                    .then(|| {
                        view! {
                            <div class="tools">
                                <UndoAndRedo />
                            </div>
                        }
                    })}
            </div>
        </Modal>
    }
}
