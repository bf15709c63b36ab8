//! Makes the browser's own Print give the sheet, from pages that do not show it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::session::Session;
use crate::report::sheet::Extent;
use crate::ui::parts::sheet;
use crate::ui::reactive::listen;

/// The sheet is drawn only while printing, and at once: the page is laid out before any effect could run.
pub fn print_the_sheet(session: Session) {
    let (Ok(Some(print)), Some(paper)) = (window().match_media("print"), document().get_element_by_id("paper")) else {
        return;
    };
    let mounted: Rc<RefCell<Option<Box<dyn Any>>>> = Rc::default();
    let media = print.clone();
    let follow = move |event: Event| {
        mounted.take();
        if event.type_() == "beforeprint" || media.matches() {
            let drawn = untrack(|| sheet(&session.sheet(Extent::Whole), false));
            mounted.replace(Some(Box::new(leptos::mount::mount_to(paper.clone().unchecked_into(), || drawn))));
        }
    };
    listen(&window(), "beforeprint", follow.clone());
    listen(&window(), "afterprint", follow.clone());
    listen(&print, "change", follow);
}
