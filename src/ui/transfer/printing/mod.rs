//! Sends out what is drawn: a picture, and pages through the browser's Print or, where that may not work, as a PDF.

mod picture;

use leptos::html;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Node;

use super::exporting::follow;
use crate::platform::{draw, files, offline};
use crate::report::picture::Picture;
use crate::report::sheet::Sheet;
use crate::ui::components::ScoreSheet;
use crate::ui::input::listen::observe;
use crate::ui::state::Notices;
use picture::PictureView;

/// A screen reader reads out each notice, so not every page has one.
const PAGES_PER_NOTICE: usize = 5;

/// Gives a sheet as it now stands, and the name for its files.
pub type Printable = Callback<(), (Sheet, String)>;

/// Prints a score sheet.
pub fn print(notices: Notices, printable: Printable) {
    print_page(notices, move || share_sheet(notices, printable));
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

/// Shares a score sheet as a PDF, or else downloads it.
pub fn share_sheet(notices: Notices, printable: Printable) {
    if let Some((sheet, stem)) = printable.try_run(()) {
        share_pdf(notices, format!("{stem} sheet"), markup_of(|| drawn(sheet)));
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
    if let Some(markup) = markup_of(|| view! { <PictureView picture /> }.into_any()) {
        follow(notices, async move { files::share_png(&stem, draw::png(markup).await).await });
    }
}

/// What a view would put on a page, as a copy that no longer follows it.
fn markup_of(view: impl FnOnce() -> AnyView + 'static) -> Option<Node> {
    let holder = document().create_element("div").ok()?;
    let _mounted = mount_to(holder.clone().unchecked_into(), view);
    holder.clone_node_with_deep(true).ok()
}

/// Makes the browser's own Print give the sheet, from a page that does not show it.
///
/// It is drawn only while printing, and at once: the page is laid out before any effect could run.
pub fn print_instead_of_page(printable: Printable) {
    let (Ok(Some(media)), Some(paper)) = (window().match_media("print"), document().get_element_by_id("paper")) else {
        return;
    };
    let mounted = StoredValue::new_local(None);
    let query = media.clone();
    let follow_printing = move |event: &web_sys::Event| {
        mounted.set_value(None);
        if event.type_() == "beforeprint" || query.matches() {
            mounted.set_value(Some(mount_to(paper.clone().unchecked_into(), move || drawn(printable.run(()).0))));
        }
    };
    observe(&window(), "beforeprint", follow_printing.clone());
    observe(&window(), "afterprint", follow_printing.clone());
    observe(&media, "change", follow_printing);
}

fn drawn(sheet: Sheet) -> AnyView {
    view! { <ScoreSheet sheet=Memo::new(move |_| sheet.clone()) /> }.into_any()
}
