//! The menu of a match.

use leptos::prelude::*;

use super::ending::use_ending;
use super::fixture::BackToTheTable;
use super::print::use_print;
use super::say_aloud::SayAloudSwitch;
use super::scorer::use_scorer;
use super::tools::{RareTools, UndoAndRedo};
use crate::engine::Team;
use crate::library::Kind;
use crate::report::Icon;
use crate::ui::components::{Button, Link, List, Look, MenuItem, Modal, RowOf, Switch};
use crate::ui::input::listen::media_matches;
use crate::ui::pages::saved::use_delete;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_preferences};

/// A device with a mouse is taken to have keys, and windows.
const IS_A_COMPUTER: &str = "(any-pointer: fine)";

/// `has_undo` is for a view that has no Undo of its own. That one is in the document even while the menu is closed.
#[component]
pub fn MenuDialog(has_undo: bool) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let open = navigation.is_open(Dialog::Menu);
    let is_closed = use_ending().is_closed;
    let is_over = Memo::new(move |_| scorer.scoreboard.read().outcome.is_some());
    let undo = || {
        view! {
            <div class="tools">
                <UndoAndRedo />
            </div>
        }
    };
    view! {
        <Modal open title="Menu" eager=has_undo>
            <Show when=move || open.get()>
                <Choices is_over />
            </Show>
            <Show when=move || is_closed.get() fallback=move || has_undo.then(undo)>
                <Button icon=Icon::Undo label="Reopen the match" on_press=move || navigation.open(Dialog::Reopen) />
            </Show>
            <Show when=move || open.get()>
                <List>
                    <MenuItem icon=Icon::Bin label="Delete this match" press=use_delete(Kind::Match, scorer.id()) />
                </List>
            </Show>
        </Modal>
    }
}

#[component]
fn Choices(is_over: Memo<bool>) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let preferences = use_preferences();
    let is_closed = use_ending().is_closed;
    let is_a_computer = media_matches(IS_A_COMPUTER);
    let is_big = Signal::derive(move || preferences.wants_big_pad());
    let opens = move |dialog| move || navigation.open(dialog);
    let rules = Page::Rules(scorer.with_untracked(|scorebook| scorebook.setup().game()), Some(scorer.id()));
    view! {
        <BackToTheTable />
        <div class="actions">
            <Link to=rules look=Look::Tile icon=Icon::Rules label="Rules" />
            <Button look=Look::Tile icon=Icon::Share label="Share" on_press=opens(Dialog::Share) />
            <Button look=Look::Tile icon=Icon::Print label="Print" on_press=use_print() />
            <Link
                to=scorer.page(MatchView::Scoreboard)
                look=Look::Tile
                icon=Icon::Screen
                attr:target=move || is_a_computer.get().then_some("_blank")
                label="Big scoreboard"
            />
        </div>
        <List>
            <Show when=move || !is_closed.get()>
                <RareTools />
            </Show>
            <MenuItem
                icon=Icon::Hat
                label="Umpire’s powers"
                note="Put something right, or add a note"
                press=opens(Dialog::Powers)
            />
            <Show when=move || !is_over.get()>
                <MenuItem
                    icon=Icon::Moon
                    label="Stop early"
                    note="For bedtime, or if a side gives up"
                    press=opens(Dialog::Stop)
                />
            </Show>
        </List>
        <div class="abreast">
            <Button icon=Icon::Pencil label="Rename" on_press=opens(Dialog::Rename) />
            <Button icon=Icon::People label="Players" on_press=opens(Dialog::Players(Team::Home)) />
        </div>
        <List>
            <RowOf>
                <SayAloudSwitch />
            </RowOf>
            <RowOf>
                <Switch
                    label="Big pad"
                    icon=Icon::Enlarge
                    on=is_big
                    on_change=move |on: bool| preferences.big_pad.set(on)
                />
            </RowOf>
            <Show when=move || is_a_computer.get()>
                <MenuItem icon=Icon::Keyboard label="Keyboard shortcuts" press=opens(Dialog::Shortcuts) />
            </Show>
        </List>
    }
}
