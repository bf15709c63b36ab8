//! The start page: resume, begin, import, and everything else. `public/index.html` paints its top before the app loads.

mod install;
mod lines;
mod lists;
mod pass_on;
mod recently_deleted;
mod saved;

use leptos::prelude::*;

use crate::competition::{BoardSlips, CompetitionBook};
use crate::games::{GAMES, Game};
use crate::library::Index;
use crate::library::backups;
use crate::library::competitions::board;
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::scorebook::Scorebook;
use crate::ui::components::{Banners, Button, Drawing, Fold, Link, NoticeCard, set_title};
use crate::ui::route::{Dialog, Page};
use crate::ui::state::{use_first_frame, use_index, use_match_index, use_navigation, use_notices, use_saves};
use crate::ui::transfer::exporting;
use crate::ui::transfer::importing::use_importer;
use crate::ui::transfer::{IntakeDialogs, ScanButton};
use install::InstallPanel;
use lists::{CompetitionList, MatchList, Resume};
use pass_on::PassOn;
use recently_deleted::RecentlyDeleted;
use saved::JustDeleted;

/// The first page.
#[component]
pub fn StartPage() -> impl IntoView {
    let importer = use_importer();
    set_title(String::new().into());
    on_cleanup(move || importer.outcome.set(Vec::new()));
    provide_context(JustDeleted::following(use_saves()));
    let is_drawn = use_first_frame();
    view! {
        <Banners />
        <header class="hero">
            <Drawing icon=Icon::Logo />
            <h1>"Rowl Call"</h1>
            <p>"You roll the dice. It does the sums."</p>
        </header>
        <main class="page">
            <div class="stack outcome" role="alert">
                {move || {
                    importer.outcome.get().into_iter().map(|notice| view! { <NoticeCard notice /> }).collect_view()
                }}
            </div>
            <Link to=Page::New class="button primary large" icon=Icon::Plus>
                "New match"
            </Link>
            <Show when=move || is_drawn.get()>
                <Stored />
            </Show>
        </main>
    }
}

/// All that depends on what is stored, which at launch waits so that a full library does not hold up New match.
#[component]
fn Stored() -> impl IntoView {
    let navigation = use_navigation();
    let notices = use_notices();
    let saves = use_saves();
    let index = use_match_index();
    let competitions = use_index();
    let just_deleted: JustDeleted = expect_context();
    let board = |BoardSlips { competition, title, .. }| {
        view! {
            <Link to=Page::Board(competition) class="button item" icon=Icon::Hat>
                {isolated(&title)}
            </Link>
        }
    };
    let boards = move || {
        saves.changed.track();
        saves.read(board::all).into_iter().map(board).collect_view()
    };
    let is_new_here = move || index.read().is_checked() && index.read().is_empty() && just_deleted.0.read().is_empty();
    view! {
        <Resume index />
        {boards}
        <BackupDue index competitions />
        <Show when=is_new_here>
            <PracticeOffer />
        </Show>
        <CompetitionList index=competitions />
        <MatchList index />
        <div class="tiles">
            <Link to=Page::Rules(Game::first(), None) class="button tile" icon=Icon::Rules>
                "Rules"
            </Link>
            <Link to=Page::Records class="button tile" icon=Icon::Trophy>
                "Records"
            </Link>
            <Link to=Page::NewCompetition(None) class="button tile" icon=Icon::Calendar>
                "Run a league, a cup or a club"
            </Link>
        </div>
        <Fold title="Import, scan, back up, blank sheets">
            <div class="tiles">
                <ImportTile />
                <ScanButton class="tile" label="Scan a code" />
                <Button
                    class="tile"
                    icon=Icon::Link
                    label="Paste a link"
                    on_press=move || navigation.open(Dialog::Paste)
                />
                <Button
                    class="tile"
                    icon=Icon::Download
                    label="Back up all"
                    on_press=move || exporting::back_up(notices, saves)
                />
                <Link to=Page::Blank(Game::first().first_format()) class="button tile" icon=Icon::Print>
                    "Blank sheets"
                </Link>
            </div>
        </Fold>
        <RecentlyDeleted />
        <InstallPanel has_matches=Signal::derive(move || {
            !(index.read().is_empty() && competitions.read().is_empty())
        }) />
        <PassOn />
        <p class="small-print">
            "Rowl Call is unofficial: the makers of It’s Not Cricket! and Pocket Cricket have no part in it. "
            "Your matches stay on this device. " <a href="licences.html" target="_blank" rel="external">
                "Open-source licences"
            </a>
        </p>
        <IntakeDialogs />
    }
}

#[component]
fn BackupDue(index: ReadSignal<Index<Scorebook>>, competitions: ReadSignal<Index<CompetitionBook>>) -> impl IntoView {
    let notices = use_notices();
    let saves = use_saves();
    let due = move || {
        saves.changed.track();
        saves.read(|library| backups::due(library, &index.read(), &competitions.read(), time::now()))
    };
    view! {
        <Show when=move || due().is_some()>
            <div class="panel backup-due">
                <p>{move || due().map(|what| format!("{what} with no backup"))}</p>
                <Button icon=Icon::Download label="Back up now" on_press=move || exporting::back_up(notices, saves) />
            </div>
        </Show>
    }
}

#[component]
fn PracticeOffer() -> impl IntoView {
    let link = |&game: &&'static Game| {
        view! {
            <Link to=Page::Practice(game) class="button chip">
                "Practise "
                {game.name}
            </Link>
        }
    };
    view! {
        <section class="panel stack tight offer" aria-label="Practice">
            <p>
                <strong>"New to umpiring?"</strong>
                " Try a practice leg: one minute, no dice, and nothing is kept."
            </p>
            <div class="actions">{GAMES.iter().map(link).collect_view()}</div>
        </section>
    }
}

#[component]
fn ImportTile() -> impl IntoView {
    let importer = use_importer();
    // Emptying the input makes picking the same file again a change.
    view! {
        <label class="button tile">
            <Drawing icon=Icon::Upload />
            "Import"
            <input
                type="file"
                class="unseen"
                multiple
                on:change:target=move |change| {
                    if let Some(files) = change.target().files() {
                        importer.import_files(&files);
                    }
                    change.target().set_value("");
                }
            />
        </label>
    }
}
