//! The start page: the one thing to do, and the latest matches. `public/index.html` paints its top before the app loads.

mod all;
mod next;
mod reminders;
mod welcome;

use leptos::prelude::*;

use super::saved::{Saved, SavedList};
use crate::library::Kind;
use crate::report::Icon;
use crate::ui::components::{FileInput, Frame, Group, Link, Look, NoticeCard, Width};
use crate::ui::route::Page;
use crate::ui::state::{use_first_frame, use_match_index};
use crate::ui::transfer::importing::use_importer;
pub use all::{AllMatchesPage, Search};
use next::{PlayAgain, Resume};
use reminders::{BackupDue, InstallToKeep};
use welcome::Welcome;

const LATELY: usize = 4;

#[component]
pub fn StartPage() -> impl IntoView {
    let importer = use_importer();
    on_cleanup(move || importer.outcome.set(Vec::new()));
    expect_context::<Search>().clear();
    // At launch, all that depends on what is stored waits, so that a full library does not hold up New match.
    let is_drawn = use_first_frame();
    let settings = || view! { <Link to=Page::Settings look=Look::Icon icon=Icon::Settings label="Settings" /> };
    view! {
        <Frame title="Rowl Call" width=Width::Wide actions=settings>
            <div class="announcements" role="alert">
                {move || {
                    importer.outcome.get().into_iter().map(|notice| view! { <NoticeCard notice /> }).collect_view()
                }}
            </div>
            <div class="spread">
                <div class="stack">
                    {move || is_drawn.get().then(Resume)}
                    <Link to=Page::New look=Look::Main icon=Icon::Plus label="New match" />
                    {move || is_drawn.get().then(|| (PlayAgain(), BackupDue(), InstallToKeep()))}
                </div>
                {move || is_drawn.get().then(Lately)}
            </div>
            // People import from Settings, and programs from here.
            <FileInput attr:hidden attr:multiple on_pick=move |files| importer.import_files(&files) />
        </Frame>
    }
}

#[component]
fn Lately() -> impl IntoView {
    let index = use_match_index();
    let saves = Memo::new(move |_| {
        let index = index.read();
        Saved::each(Kind::Match, &index, &index.lately(LATELY))
    });
    let count = Memo::new(move |_| index.read().len());
    let all = move || {
        let label = if count.get() > 1 { format!("All {} matches", count.get()) } else { "All matches".to_owned() };
        view! { <Link to=Page::AllMatches look=Look::Quiet label /> }
    };
    view! {
        <Show when=move || { count.get() > 0 } fallback=Welcome>
            <Show when=move || !saves.read().is_empty() fallback=all>
                <Group title="Lately" beside=move || all>
                    <SavedList label="Matches" saves />
                </Group>
            </Show>
        </Show>
    }
}
