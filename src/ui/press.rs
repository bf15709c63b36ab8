//! The one way in which the app takes a press. Components handle `click`; this decides which touches are one.
//!
//! Browsers give no click while a second finger is down or after a short slide, and give two for a bounce.
//! So each finger is followed here, and its control is clicked once when it lifts.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement, MouseEvent, Touch, TouchEvent, TouchList};

use super::listen::{after, listen, observe};
use crate::platform::device;

const CONTROLS: &str = "button, a[href], summary, label.choice";
/// From one lift to the next touch.
const BOUNCE_MS: f64 = 220.0;
/// How near a second touch must be to count as the same spot.
const SAME_SPOT_PX: f64 = 40.0;
/// A touch this near the side of the glass is the hand that holds the phone.
const GRIP_PX: f64 = 10.0;
/// How far a finger may roll over a control's edge before it has slid off.
const ROLL_PX: f64 = 4.0;
/// A finger that has been down this long when another presses is resting.
const RESTING_MS: f64 = 1000.0;
/// A touch this soon after scrolling may be meant only to stop it.
const SCROLLING_MS: f64 = 100.0;
/// The least time for which a press is shown, so that even the quickest is seen.
const SHOWN_FOR: Duration = Duration::from_millis(60);

/// Sets up presses for the whole app.
pub fn take_presses() {
    let hand = Rc::new(RefCell::new(Hand::default()));
    let on = |act: fn(&mut Hand, &Event)| {
        let hand = hand.clone();
        move |event: &Event| act(&mut hand.borrow_mut(), event)
    };
    let document = document();
    observe(&document, "touchstart", on(Hand::touch));
    observe(&document, "touchcancel", on(Hand::cancel));
    observe(&document, "pointercancel", on(Hand::cancel));
    listen(&document, "scroll", on(Hand::scroll));
    listen(&document, "contextmenu", on(Hand::hold));
    listen(&document, "click", on(Hand::mouse_click));
    listen(&document, "touchend", move |event| {
        // The hand is let go of first, since a click comes back to it.
        let pressed = hand.borrow_mut().lift(event);
        pressed.iter().for_each(click);
    });
}

#[derive(Clone, Copy)]
struct Point(f64, f64);

impl Point {
    fn of(touch: &Touch) -> Self {
        Self(f64::from(touch.client_x()), f64::from(touch.client_y()))
    }

    fn is_on(self, control: &Element) -> bool {
        let area = control.get_bounding_client_rect();
        (area.left() - ROLL_PX..=area.right() + ROLL_PX).contains(&self.0)
            && (area.top() - ROLL_PX..=area.bottom() + ROLL_PX).contains(&self.1)
    }

    fn is_near(self, other: Self) -> bool {
        (self.0 - other.0).hypot(self.1 - other.1) <= SAME_SPOT_PX
    }

    fn is_grip(self) -> bool {
        let width = window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(f64::MAX);
        self.0 < GRIP_PX || self.0 > width - GRIP_PX
    }
}

struct Finger {
    id: i32,
    began: f64,
    at: Point,
    intent: Intent,
}

#[derive(Clone)]
enum Intent {
    Press(HtmlElement),
    /// A bounce, a grip or a press that has already counted: it must do nothing.
    Nothing,
    /// Scrolling, typing or selecting, which is the browser's business.
    Browse,
}

/// A press that counted.
struct Press {
    control: HtmlElement,
    at: Point,
    ended: f64,
}

#[derive(Default)]
struct Hand {
    /// In the order in which they touched.
    fingers: Vec<Finger>,
    latest: Option<Press>,
    scrolled: Option<f64>,
    clicked: Option<HtmlElement>,
}

impl Hand {
    fn touch(&mut self, event: &Event) {
        let event: &TouchEvent = event.unchecked_ref();
        // The lift of a finger whose control was taken away never reaches the document.
        let (down, new) = (touches(&event.touches()), touches(&event.changed_touches()));
        let has = |touches: &[Touch], id| touches.iter().any(|touch| touch.identifier() == id);
        self.fingers.retain(|finger| has(&down, finger.id) && !has(&new, finger.id));
        for touch in &new {
            let (at, began) = (Point::of(touch), event.time_stamp());
            let control = control_of(touch.target());
            let intent = match control {
                _ if self.is_bounce(control.as_ref(), at, began) => Intent::Nothing,
                Some(control) if is_key(&control) && at.is_grip() => Intent::Nothing,
                Some(control)
                    if is_key(&control) || self.scrolled.is_none_or(|scrolled| began - scrolled > SCROLLING_MS) =>
                {
                    show(&control, true);
                    Intent::Press(control)
                }
                _ => Intent::Browse,
            };
            self.fingers.push(Finger { id: touch.identifier(), began, at, intent });
        }
    }

    /// The same control again, or whatever has taken its place under the finger.
    fn is_bounce(&self, control: Option<&HtmlElement>, at: Point, now: f64) -> bool {
        let Some(latest) = self.latest.as_ref().filter(|latest| now - latest.ended < BOUNCE_MS) else { return false };
        if control == Some(&latest.control) {
            return !latest.control.has_attribute("data-repeats");
        }
        let there_now = || document().element_from_point(latest.at.0 as f32, latest.at.1 as f32);
        at.is_near(latest.at) && control_of(there_now()).is_none_or(|there| there != latest.control)
    }

    /// Gives the controls that have now been pressed, in order.
    fn lift(&mut self, event: &Event) -> Vec<HtmlElement> {
        let event: &TouchEvent = event.unchecked_ref();
        let (mut pressed, down) = (Vec::new(), touches(&event.touches()));
        for touch in touches(&event.changed_touches()) {
            let Some(place) = self.fingers.iter().position(|finger| finger.id == touch.identifier()) else { continue };
            let finger = self.fingers.remove(place);
            if !matches!(finger.intent, Intent::Browse) && event.cancelable() {
                event.prevent_default();
            }
            let ended = event.time_stamp();
            let Intent::Press(control) = finger.intent else {
                // A tap on a dialog's backdrop closes it, and its bounce would land on the page behind.
                let backdrop = touch.target().and_then(|target| target.dyn_into::<HtmlDialogElement>().ok());
                if let Some(backdrop) = backdrop {
                    self.latest = Some(Press { control: backdrop.into(), at: finger.at, ended });
                }
                continue;
            };
            if !Point::of(&touch).is_on(&control) {
                show(&control, false);
                continue;
            }
            // Overlapping presses count in the order in which they began, whichever lifts first.
            for earlier in &mut self.fingers[..place] {
                let is_on = |theirs| {
                    down.iter().any(|touch| touch.identifier() == earlier.id && Point::of(touch).is_on(theirs))
                };
                if let Intent::Press(theirs) = &earlier.intent
                    && *theirs != control
                    && finger.began - earlier.began < RESTING_MS
                    && is_on(theirs)
                {
                    pressed.push(theirs.clone());
                }
                earlier.give_up(Intent::Nothing);
            }
            // One thumb may touch the glass in two places.
            self.give_up_on(Some(&control), Intent::Nothing);
            release(control.clone(), Duration::from_millis((ended - finger.began) as u64));
            pressed.push(control.clone());
            self.latest = Some(Press { control, at: finger.at, ended });
        }
        pressed
    }

    /// The browser has taken a touch for itself, to scroll or zoom.
    fn cancel(&mut self, event: &Event) {
        self.give_up_on(control_of(event.target()).as_ref(), Intent::Browse);
    }

    fn give_up_on(&mut self, control: Option<&HtmlElement>, instead: Intent) {
        for finger in &mut self.fingers {
            if matches!(&finger.intent, Intent::Press(own) if Some(own) == control) {
                finger.give_up(instead.clone());
            }
        }
    }

    fn scroll(&mut self, event: &Event) {
        self.scrolled = Some(event.time_stamp());
    }

    /// A long press is a press, with no menu.
    fn hold(&mut self, event: &Event) {
        if self.fingers.iter().any(|finger| !matches!(finger.intent, Intent::Browse)) {
            event.prevent_default();
        }
    }

    /// Off the pad, the second half of a double click must not land on whatever replaced the first.
    fn mouse_click(&mut self, event: &Event) {
        let control = control_of(event.target());
        let is_second = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
        let on_pad = control.as_ref().is_some_and(|control| matches!(control.closest(".console"), Ok(Some(_))));
        if is_second && !on_pad && control != self.clicked {
            event.prevent_default();
            event.stop_propagation();
        } else {
            self.clicked = control;
        }
    }
}

impl Finger {
    /// Ends its press, if it has one.
    fn give_up(&mut self, instead: Intent) {
        if let Intent::Press(control) = &self.intent {
            show(control, false);
            self.intent = instead;
        }
    }
}

fn touches(list: &TouchList) -> Vec<Touch> {
    (0..list.length()).filter_map(|index| list.get(index)).collect()
}

fn control_of(target: Option<impl JsCast>) -> Option<HtmlElement> {
    target?.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()??.dyn_into().ok()
}

fn is_key(control: &Element) -> bool {
    control.class_list().contains("key")
}

fn show(control: &Element, pressed: bool) {
    _ = control.toggle_attribute_with_force("data-pressed", pressed);
}

fn click(control: &HtmlElement) {
    if !control.has_attribute("aria-disabled") {
        device::tick();
    }
    control.click();
}

/// Usually in the frame that draws the press's outcome, which saves drawing another.
fn release(control: HtmlElement, shown: Duration) {
    match SHOWN_FOR.checked_sub(shown) {
        Some(rest) => _ = after(rest, move || show(&control, false)),
        None => show(&control, false),
    }
}
