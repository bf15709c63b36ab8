//! Tells the [`Hand`] what fingers do on the page, and does as it says. Components handle only `click`.
//!
//! A control is a key if it has `data-press="key"` or `"repeats"`. While it is held it has `data-pressed`.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement, MouseEvent, Touch, TouchEvent, TouchList};

use super::listen::{listen, observe};
use super::press::{Contact, ControlKind, Hand, Point, Reaction, Screen};
use crate::platform::device;

const CONTROLS: &str = "button, a[href], summary, input[type=radio], input[type=checkbox]";
/// How far a finger may roll over a control's edge before it has slid off.
const ROLL_PX: f64 = 4.0;

/// Sets up presses for the whole app.
pub fn take_presses() {
    let hand = Rc::new(RefCell::new(Hand::new(Page)));
    let on = |decide: fn(&mut Hand<Page>, &Event) -> Vec<Reaction<HtmlElement>>| {
        let hand = hand.clone();
        move |event: &Event| {
            // The hand is let go of first, since a click comes back to it.
            let deeds = decide(&mut hand.borrow_mut(), event);
            deeds.into_iter().for_each(|deed| carry_out(deed, event));
        }
    };
    let cancel = |hand: &mut Hand<Page>, event: &Event| {
        control_of(event.target()).map(|control| hand.cancel(control)).unwrap_or_default()
    };
    let document = document();
    observe(&document, "touchstart", on(touch));
    listen(&document, "touchend", on(lift));
    observe(&document, "touchcancel", on(cancel));
    observe(&document, "pointercancel", on(cancel));
    listen(
        &document,
        "contextmenu",
        on(|hand, _| if hand.is_pressing() { vec![Reaction::Swallow] } else { Vec::new() }),
    );
    listen(&document, "click", move |click| {
        let is_second = click.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
        if !hand.borrow_mut().takes_click(control_of(click.target()), is_second && is_from_a_mouse(click)) {
            click.prevent_default();
            click.stop_propagation();
        }
    });
}

fn touch(hand: &mut Hand<Page>, event: &Event) -> Vec<Reaction<HtmlElement>> {
    let event: &TouchEvent = event.unchecked_ref();
    let down: Vec<Contact> = touches(&event.touches()).map(|touch| contact(&touch)).collect();
    let landed = |touch: Touch| hand.touch(contact(&touch), control_of(touch.target()), &down, event.time_stamp());
    touches(&event.changed_touches()).flat_map(landed).collect()
}

fn lift(hand: &mut Hand<Page>, event: &Event) -> Vec<Reaction<HtmlElement>> {
    let event: &TouchEvent = event.unchecked_ref();
    let down: Vec<Contact> = touches(&event.touches()).map(|touch| contact(&touch)).collect();
    touches(&event.changed_touches()).flat_map(|touch| hand.lift(contact(&touch), &down, event.time_stamp())).collect()
}

fn carry_out(deed: Reaction<HtmlElement>, event: &Event) {
    match deed {
        Reaction::Hold(control) => _ = control.set_attribute("data-pressed", ""),
        // In the frame that draws the press's outcome, which saves drawing another.
        Reaction::Release(control) => _ = control.remove_attribute("data-pressed"),
        Reaction::Click(control) => {
            if !control.has_attribute("aria-disabled") {
                device::tick();
            }
            control.click();
        }
        Reaction::Swallow if event.cancelable() => event.prevent_default(),
        Reaction::Swallow => {}
    }
}

/// A browser counts two quick taps as a double click too, but those have been through the bounce guard.
fn is_from_a_mouse(click: &Event) -> bool {
    click.dyn_ref::<web_sys::PointerEvent>().is_none_or(|click| click.pointer_type() != "touch")
}

fn touches(list: &TouchList) -> impl Iterator<Item = Touch> {
    (0..list.length()).filter_map(|index| list.get(index))
}

fn contact(touch: &Touch) -> Contact {
    Contact { id: touch.identifier(), at: Point(touch.client_x().into(), touch.client_y().into()) }
}

/// A dialog's backdrop counts, since a tap there closes it and its bounce would land on the page behind.
fn control_of(target: Option<impl JsCast>) -> Option<HtmlElement> {
    let target = target?.dyn_into::<Element>().ok()?;
    let control = if target.has_type::<HtmlDialogElement>() { target } else { target.closest(CONTROLS).ok()?? };
    control.dyn_into().ok()
}

struct Page;

impl Screen for Page {
    type Control = HtmlElement;

    fn width(&self) -> f64 {
        window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(f64::MAX)
    }

    fn kind_of(&self, control: &HtmlElement) -> ControlKind {
        match control.get_attribute("data-press").as_deref() {
            Some("key") => ControlKind::Key,
            Some("repeats") => ControlKind::RepeatingKey,
            _ => ControlKind::Ordinary,
        }
    }

    fn is_in_dialog(&self, control: &HtmlElement) -> bool {
        matches!(control.closest("dialog"), Ok(Some(_)))
    }

    fn covers(&self, control: &HtmlElement, Point(x, y): Point) -> bool {
        let area = control.get_bounding_client_rect();
        control.has_type::<HtmlDialogElement>()
            || (area.left() - ROLL_PX..=area.right() + ROLL_PX).contains(&x)
                && (area.top() - ROLL_PX..=area.bottom() + ROLL_PX).contains(&y)
    }

    fn control_at(&self, Point(x, y): Point) -> Option<HtmlElement> {
        control_of(document().element_from_point(x as f32, y as f32))
    }
}
