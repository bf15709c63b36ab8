//! Gets a score sheet onto paper: through the browser's Print, or as pictures where that may not work.

use leptos::html;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::exporting::follow;
use crate::platform::{files, offline};
use crate::report::sheet::Sheet;
use crate::ui::components::ScoreSheet;
use crate::ui::input::listen::observe;
use crate::ui::state::Notices;

/// Gives a sheet as it now stands, and the name for its files.
pub type Printable = Callback<(), (Sheet, String)>;

/// Prints a score sheet.
pub fn print(notices: Notices, printable: Printable) {
    print_page(notices, move || share_pictures(notices, printable));
}

/// Prints a page that shows what is to be printed, within `holder`. `stem` is the name for any files.
pub fn print_shown(notices: Notices, holder: NodeRef<html::Div>, stem: String) {
    print_page(notices, move || {
        if let Some(holder) = holder.try_get_untracked().flatten() {
            follow(notices, files::share_pages(&stem, &holder));
        }
    });
}

/// Opens the browser's Print. In an installed app that may do nothing, so the pages are offered `as_pictures` too.
fn print_page(notices: Notices, as_pictures: impl Fn() + Send + Sync + 'static) {
    _ = window().print();
    if offline::is_installed_app() {
        let text = "If printing does not start, send the pages to the share sheet and print them from there.";
        notices.offer(text, "Send as pictures", as_pictures);
    }
}

/// Shares each printed page as a picture, or else downloads them.
pub fn share_pictures(notices: Notices, printable: Printable) {
    let (Some((sheet, stem)), Ok(holder)) = (printable.try_run(()), document().create_element("div")) else { return };
    let _mounted = mount_to(holder.clone().unchecked_into(), || drawn(sheet));
    follow(notices, files::share_pages(&format!("{stem} sheet"), &holder));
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
