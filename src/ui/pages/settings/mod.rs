//! Everything that is about this device, and not about one match.

mod install;
mod pass_on;

use leptos::prelude::*;

use crate::games::Game;
use crate::library::{Kind, backups};
use crate::platform::{speech, time};
use crate::report::Icon;
use crate::ui::components::{Drawing, FileInput, Frame, Group, List, MenuItem, Row, RowOf, Switch, Width};
use crate::ui::route::{Dialog, Page};
use crate::ui::state::{use_navigation, use_notices, use_offline_status, use_preferences, use_saves};
use crate::ui::transfer::exporting;
use crate::ui::transfer::importing::use_importer;
use install::{InstallCard, Readiness};
use pass_on::PassOnDialog;

#[component]
pub fn SettingsPage() -> impl IntoView {
    let navigation = use_navigation();
    // Where installing keeps matches from being erased, it comes first.
    let is_urgent = use_offline_status().read_untracked().install.is_in_safari();
    view! {
        <Frame title="Settings" width=Width::Wide>
            <div class="spread">
                <div class="stack">{is_urgent.then(InstallCard)} <YourMatches /></div>
                <div class="stack">
                    <AtTheTable />
                    <Group title="The app" beside=Readiness>
                        {(!is_urgent).then(InstallCard)}
                        <List>
                            <MenuItem
                                icon=Icon::Share
                                label="Pass the app on"
                                press=move || navigation.open(Dialog::PassOn)
                            />
                        </List>
                        <small>
                            "Rowl Call is unofficial: the makers of It’s Not Cricket! and Pocket Cricket have no part in it. "
                            "Your matches stay on this device. " <a href="licences.html" target="_blank" rel="external">
                                "Open-source licences"
                            </a>
                        </small>
                    </Group>
                </div>
            </div>
            <PassOnDialog />
        </Frame>
    }
}

#[component]
fn YourMatches() -> impl IntoView {
    let (saves, notices, navigation, importer) = (use_saves(), use_notices(), use_navigation(), use_importer());
    let facts = Memo::new(move |_| {
        saves.changed.track();
        saves.read(|library| (backups::last_made(library), Kind::all_deleted(library).len()))
    });
    let back_up = move || {
        let made = facts.get().0.map(|made| format!("Last made {}", time::date_and_time(made)));
        let note = made.unwrap_or_else(|| "No backup has been made here".to_owned());
        view! { <MenuItem icon=Icon::Download label="Back up all" note press=move || exporting::back_up(notices, saves) /> }
    };
    let deleted = move || {
        view! {
            <Row icon=Icon::Bin figure=facts.get().1.to_string() press=Page::Deleted>
                <b>"Recently deleted"</b>
            </Row>
        }
    };
    view! {
        <Group title="Your matches">
            <List>
                {back_up} <RowOf>
                    <label class="row-main">
                        <Drawing icon=Icon::Upload />
                        <b>"Import a file"</b>
                        <FileInput attr:multiple on_pick=move |files| importer.import_files(&files) />
                    </label>
                </RowOf> <MenuItem icon=Icon::Scan label="Scan a code" press=move || navigation.open(Dialog::Scan) />
                <MenuItem icon=Icon::Link label="Paste a link" press=move || navigation.open(Dialog::Paste) /> {deleted}
            </List>
        </Group>
    }
}

#[component]
fn AtTheTable() -> impl IntoView {
    let preferences = use_preferences();
    let say_aloud = move |on: bool| {
        preferences.say_aloud.set(on);
        if on {
            speech::switch_on();
            speech::say("Each delivery will be called aloud.");
        } else {
            speech::hush();
        }
    };
    view! {
        <Group title="At the table">
            <List>
                <RowOf>
                    <Switch
                        label="Say it aloud"
                        icon=Icon::Speaker
                        on=Signal::derive(move || preferences.say_aloud.is_on())
                        on_change=say_aloud
                    />
                </RowOf>
                <RowOf>
                    <Switch
                        label="Big pad"
                        icon=Icon::Enlarge
                        on=Signal::derive(move || preferences.wants_big_pad())
                        on_change=move |on: bool| preferences.big_pad.set(on)
                    />
                </RowOf>
                <MenuItem
                    icon=Icon::Print
                    label="Blank sheets"
                    note="To print, and score by pencil"
                    press=Page::Blank(Game::first().first_format())
                />
            </List>
        </Group>
    }
}
