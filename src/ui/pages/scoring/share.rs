//! Sends a match on: as a picture, a few lines, a QR code, a link or a file.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::file::code::CodeKind;
use crate::file::{link, match_writer};
use crate::platform::{files, time};
use crate::report::Icon;
use crate::scorebook::{Scorebook, wording};
use crate::ui::components::{Button, CodeLink, Look, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices, use_people};
use crate::ui::transfer::exporting::{self, file_stem, follow, share_verb};
use crate::ui::transfer::printing;

#[component]
pub fn ShareDialog() -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let open = use_navigation().is_open(Dialog::Share);
    view! {
        <Modal eager=true open title="Share or hand over">
            <Show when=move || open.get()>
                <Keepsakes />
                <HandOver />
            </Show>
            <Button
                icon=Icon::Download
                label=format!("{} the match file", exporting::save_verb())
                on_press=move || scorer.with_untracked(|scorebook| exporting::save_match(notices, scorebook))
                attr:data-testid="export"
            />
        </Modal>
    }
}

#[component]
fn Keepsakes() -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let people = use_people();
    let share_card = move || {
        let mut story = untrack(|| scorer.story());
        let series = untrack(|| scorer.with(|scorebook| people.look_back(scorebook).series));
        story.sentences.extend(Some(series).filter(|series| !series.is_empty()));
        printing::share_poster(notices, scorer.with_untracked(file_stem), story);
    };
    let share_text = move || {
        let recap =
            scorer.with_untracked(|scorebook| wording::recap(scorebook.replay(), &time::date(scorebook.played())));
        follow(notices, files::share_text(&recap.join("\n")));
    };
    let printable = scorer.printable();
    view! {
        <div class="actions">
            <Button look=Look::Tile icon=Icon::Picture label="Result card" on_press=share_card />
            <Button
                look=Look::Tile
                icon=Icon::Share
                label=format!("{} the text", share_verb("Copy"))
                on_press=share_text
            />
            <Button
                look=Look::Tile
                icon=Icon::Sheet
                label="The sheet as a PDF"
                on_press=move || printing::share_as_pdf(notices, printable)
            />
        </div>
    }
}

#[component]
fn HandOver() -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let send_file = move || {
        scorer.with_untracked(|scorebook| {
            follow(
                notices,
                files::share_file(&file_stem(scorebook), &match_writer::export(&scorebook.paused_at(time::now()))),
            )
        });
    };
    view! {
        <h3>"Hand it to another phone"</h3>
        {move || {
            view! {
                <CodeLink
                    kind=CodeKind::Match
                    packed=scorer.with(packed_now)
                    label="The code and this link carry the whole match, to read or to go on scoring"
                />
            }
        }}
        {(files::can_share() && !files::saves_by_sharing())
            .then(|| view! { <Button icon=Icon::Share label="Share the match file" on_press=send_file /> })}
    }
}

/// A fixture's match, for the organiser who sent it.
#[component]
pub fn SendBackDialog() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::SendBack);
    let code = move || {
        let packed = scorer.with(packed_now);
        view! { <CodeLink kind=CodeKind::Match packed label="Or send the organiser this link" /> }
    };
    view! {
        <Modal open title="Send it back">
            <p>"The organiser scans this, and the result drops into the table."</p>
            {move || open.get().then(code)}
        </Modal>
    }
}

fn packed_now(scorebook: &Scorebook) -> Option<String> {
    link::pack(&scorebook.paused_at(time::now())).ok()
}
