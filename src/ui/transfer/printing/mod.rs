//! Sends out what is drawn: a picture, and pages through the browser's Print or, where that may not work, as a PDF.

mod picture;

use leptos::html;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

use super::exporting::follow;
use crate::platform::{draw, files, offline};
use crate::report::picture::Picture;
use crate::report::sheet::Sheet;
use crate::report::story::Story;
use crate::ui::components::{Poster, ScoreSheet};
use crate::ui::input::listen::observe;
use crate::ui::state::Notices;
use picture::PictureView;

/// A screen reader reads out each notice, so not every page has one.
const PAGES_PER_NOTICE: usize = 5;

/// In points.
const LARGEST_POSTER_TYPE: u32 = 15;

/// What is drawn only to be printed.
pub enum Paper {
    Sheet(Sheet),
    Poster(Story),
}

/// Gives what is to be printed as it now stands, and the name for its files.
pub type Printable = Callback<(), (Paper, String)>;

/// Prints what this page shows, or what it has given to [`print_instead_of_page`].
pub fn print(notices: Notices, printable: Printable) {
    print_page(notices, move || share_as_pdf(notices, printable));
}

/// Prints a page that shows what is to be printed, within `holder`. `stem` is the name for any files.
pub fn print_shown(notices: Notices, holder: NodeRef<html::Div>, stem: String) {
    print_page(notices, move || {
        if let Some(holder) = holder.try_get_untracked().flatten() {
            share_pdf(notices, stem.clone(), holder.clone_node_with_deep(true).ok());
        }
    });
}

/// Opens the browser's Print. In an installed app that may do nothing, so the pages are offered `as_pdf` too.
fn print_page(notices: Notices, as_pdf: impl Fn() + Send + Sync + 'static) {
    _ = window().print();
    if offline::is_installed_app() {
        notices.offer("If printing does not start, send the pages as a PDF and print that.", "Send as a PDF", as_pdf);
    }
}

/// Shares a PDF, or else downloads it.
pub fn share_as_pdf(notices: Notices, printable: Printable) {
    if let Some((paper, stem)) = printable.try_run(()) {
        share_pdf(notices, stem, markup_of(|| drawn(paper)));
    }
}

fn share_pdf(notices: Notices, stem: String, markup: Option<Node>) {
    let Some(markup) = markup else { return };
    notices.say("Making the PDF…");
    let on_page = move |pages| {
        if pages % PAGES_PER_NOTICE == 0 {
            notices.say(format!("Making the PDF: {pages} pages so far…"));
        }
    };
    follow(notices, async move {
        let pdf = draw::pdf(markup, on_page).await;
        notices.dismiss();
        files::share_pdf(&stem, pdf).await
    });
}

/// Shares a picture as a PNG, or else downloads it.
pub fn share_picture(notices: Notices, stem: String, picture: Picture) {
    share_png(notices, stem, markup_of(|| view! { <PictureView picture /> }.into_any()));
}

/// The same for a match's poster.
pub fn share_poster(notices: Notices, stem: String, story: Story) {
    share_png(
        notices,
        stem,
        markup_of(|| {
            view! {
                <div class="picture">
                    <Poster story />
                </div>
            }
            .into_any()
        }),
    );
}

fn share_png(notices: Notices, stem: String, markup: Option<Node>) {
    if let Some(markup) = markup {
        follow(notices, async move { files::share_png(&stem, draw::png(markup).await).await });
    }
}

/// What a view would put on a page, as a copy that no longer follows it.
fn markup_of(view: impl FnOnce() -> AnyView + 'static) -> Option<Node> {
    let holder = document().create_element("div").ok()?;
    let _mounted = mount_fitted(&holder, view);
    holder.clone_node_with_deep(true).ok()
}

/// It stays for as long as what this returns.
fn mount_fitted<Draw: FnOnce() -> AnyView + 'static>(holder: &Element, view: Draw) -> impl Sized + use<Draw> {
    let mounted = mount_to(holder.clone().unchecked_into(), view);
    draw::fit_to_pages(holder);
    mounted
}

/// Makes the browser's own Print give this, in place of the page.
///
/// It is drawn only while printing, and at once: the page is laid out before any effect could run.
pub fn print_instead_of_page(printable: Printable) {
    let (Ok(Some(media)), Some(paper)) = (window().match_media("print"), document().get_element_by_id("paper")) else {
        return;
    };
    let mounted = StoredValue::new_local(None);
    let query = media.clone();
    let follow_printing = move |event: &web_sys::Event| {
        if event.type_() != "beforeprint" && !query.matches() {
            mounted.set_value(None);
        } else if mounted.with_value(Option::is_none) {
            mounted.set_value(Some(mount_fitted(&paper, move || drawn(printable.run(()).0))));
        }
    };
    observe(&window(), "beforeprint", follow_printing.clone());
    observe(&window(), "afterprint", follow_printing.clone());
    observe(&media, "change", follow_printing);
}

fn drawn(paper: Paper) -> AnyView {
    match paper {
        Paper::Sheet(sheet) => view! { <ScoreSheet sheet=Memo::new(move |_| sheet.clone()) /> }.into_any(),
        Paper::Poster(story) => view! {
            <div class="paper-parts" data-fit=LARGEST_POSTER_TYPE>
                <Poster story />
            </div>
        }
        .into_any(),
    }
}
