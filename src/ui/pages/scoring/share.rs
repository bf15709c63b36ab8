//! Sends a match on: as a picture, a few lines, a QR code, a link or a file.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::file::code::CodeKind;
use crate::file::{link, match_writer};
use crate::platform::{files, time};
use crate::report::Icon;
use crate::scorebook::{Scorebook, story, wording};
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
            <div class="stack">
                <Show when=move || open.get()>
                    <Recap />
                    <HandOver />
                </Show>
                <Button
                    icon=Icon::Download
                    label=format!("{} the match file", exporting::save_verb())
                    on_press=move || scorer.with_untracked(|scorebook| exporting::save_match(notices, scorebook))
                    attr:data-testid="export"
                />
            </div>
        </Modal>
    }
}

#[component]
fn Recap() -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    let recap = Memo::new(move |_| {
        scorer.with(|scorebook| wording::recap(scorebook.replay(), &time::date(scorebook.played())).join("\n"))
    });
    let people = use_people();
    let share_card = move || {
        scorer.with_untracked(|scorebook| {
            let card = untrack(|| story::result_card(scorer.story(), people.series(scorebook)));
            printing::share_picture(notices, file_stem(scorebook), card);
        });
    };
    let printable = scorer.printable();
    let share_text = move || follow(notices, files::share_text(&recap.read_untracked()));
    view! {
        <p class="recap">{recap}</p>
        <div class="actions">
            <Button look=Look::Primary icon=Icon::Picture label="Result card" on_press=share_card />
            <Button icon=Icon::Share label=format!("{} the text", share_verb("Copy")) on_press=share_text />
            <Button
                icon=Icon::Sheet
                label="The sheet as a PDF"
                on_press=move || printing::share_sheet(notices, printable)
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
            <div class="stack tight">
                <p>"The organiser scans this, and the result drops into the table."</p>
                {move || open.get().then(code)}
            </div>
        </Modal>
    }
}

fn packed_now(scorebook: &Scorebook) -> Option<String> {
    link::pack(&scorebook.paused_at(time::now())).ok()
}
