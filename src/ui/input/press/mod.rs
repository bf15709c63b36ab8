//! Which touches are presses. It knows no browser: `touch.rs` tells it what fingers do, and does as it says.
//!
//! Browsers give no click while a second finger is down or after a short slide, and give two for a bounce.
//! So a key is clicked from here when its finger lifts. Any other control waits for the browser's own click,
//! since only that is sure to let it share, copy, save or print.

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;

/// From one lift to the next touch.
const BOUNCE_MS: f64 = 220.0;
/// The same after a press that closed a dialog, which someone who is not sure of it presses again more slowly.
const UNCOVERED_MS: f64 = 600.0;
/// How near a second touch must be to count as the same spot.
const SAME_SPOT_PX: f64 = 40.0;
/// A touch this near the side of the glass is the hand that holds the phone.
const GRIP_PX: f64 = 10.0;
/// A finger that has been down this long when another presses is resting.
const RESTING_MS: f64 = 1000.0;

/// A place on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    fn is_near(self, other: Self) -> bool {
        (self.0 - other.0).hypot(self.1 - other.1) <= SAME_SPOT_PX
    }
}

/// How a control takes a press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ControlKind {
    Key,
    /// A key that counts however fast it is tapped.
    RepeatingKey,
    Ordinary,
}

/// What the hand needs to know of the screen.
pub trait Screen {
    type Control: Clone + PartialEq;

    fn width(&self) -> f64;
    fn kind_of(&self, control: &Self::Control) -> ControlKind;
    fn is_in_dialog(&self, control: &Self::Control) -> bool;
    /// Whether `at` is on `control`, or has only rolled over its edge.
    fn covers(&self, control: &Self::Control, at: Point) -> bool;
    fn control_at(&self, at: Point) -> Option<Self::Control>;
}

/// One finger on the glass.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: i32,
    pub at: Point,
}

/// What is to be done about a touch.
#[derive(Clone, Debug, PartialEq)]
pub enum Reaction<Control> {
    /// Shows it as pressed.
    Hold(Control),
    Release(Control),
    Click(Control),
    /// The browser must make no click of this lift.
    Swallow,
}

struct Finger<Control> {
    contact: Contact,
    began: f64,
    intent: Intent<Control>,
}

enum Intent<Control> {
    Press(Control),
    /// A bounce, a grip or a press that has already counted: it must do nothing.
    Nothing,
    /// Scrolling, typing or selecting, which is the browser's business.
    Browse,
}

/// A press that counted.
struct Press<Control> {
    control: Control,
    was_in_dialog: bool,
    at: Point,
    ended: f64,
}

/// Every finger that is down, and the latest press.
pub struct Hand<S: Screen> {
    screen: S,
    /// In the order in which they touched.
    fingers: Vec<Finger<S::Control>>,
    latest: Option<Press<S::Control>>,
    /// Whether two fingers have been down at once since the glass was last bare.
    overlapped: bool,
    clicked: Option<S::Control>,
    clicked_in_dialog: bool,
}

impl<S: Screen> Hand<S> {
    pub fn new(screen: S) -> Self {
        Self { screen, fingers: Vec::new(), latest: None, overlapped: false, clicked: None, clicked_in_dialog: false }
    }

    /// A finger lands, perhaps on a `control`. `down` are all that are now on the glass.
    pub fn touch(
        &mut self,
        contact: Contact,
        control: Option<S::Control>,
        down: &[Contact],
        now: f64,
    ) -> Vec<Reaction<S::Control>> {
        // The lift of a finger whose control was taken away is never heard of.
        self.fingers
            .retain(|finger| finger.contact.id != contact.id && down.iter().any(|each| each.id == finger.contact.id));
        self.overlapped = down.len() > 1;
        let is_grip = || contact.at.0 < GRIP_PX || contact.at.0 > self.screen.width() - GRIP_PX;
        let intent = match control {
            _ if self.is_bounce(control.as_ref(), contact.at, now) => Intent::Nothing,
            Some(control) if self.screen.kind_of(&control) != ControlKind::Ordinary && is_grip() => Intent::Nothing,
            Some(control) => Intent::Press(control),
            None => Intent::Browse,
        };
        let deeds =
            if let Intent::Press(control) = &intent { vec![Reaction::Hold(control.clone())] } else { Vec::new() };
        self.fingers.push(Finger { contact, began: now, intent });
        deeds
    }

    /// A finger lifts, and leaves those that are still `down`.
    pub fn lift(&mut self, contact: Contact, down: &[Contact], now: f64) -> Vec<Reaction<S::Control>> {
        let Some(place) = self.fingers.iter().position(|finger| finger.contact.id == contact.id) else {
            return Vec::new();
        };
        let finger = self.fingers.remove(place);
        let control = match finger.intent {
            Intent::Press(control) if self.screen.covers(&control, contact.at) => control,
            Intent::Press(slid_off) => return vec![Reaction::Swallow, Reaction::Release(slid_off)],
            Intent::Nothing => return vec![Reaction::Swallow],
            Intent::Browse => return Vec::new(),
        };
        let mut deeds = Vec::new();
        // Overlapping presses count in the order in which they began, whichever lifts first.
        for earlier in &mut self.fingers[..place] {
            let Intent::Press(theirs) = &earlier.intent else { continue };
            let is_still_on =
                down.iter().any(|each| each.id == earlier.contact.id && self.screen.covers(theirs, each.at));
            deeds.push(Reaction::Release(theirs.clone()));
            if *theirs != control && finger.began - earlier.began < RESTING_MS && is_still_on {
                deeds.push(Reaction::Click(theirs.clone()));
            }
            earlier.intent = Intent::Nothing;
        }
        // One thumb may touch the glass in two places.
        self.give_up_on(&control, || Intent::Nothing);
        deeds.push(Reaction::Release(control.clone()));
        if self.overlapped || self.screen.kind_of(&control) != ControlKind::Ordinary {
            deeds.extend([Reaction::Swallow, Reaction::Click(control.clone())]);
        }
        let was_in_dialog = self.screen.is_in_dialog(&control);
        self.latest = Some(Press { control, was_in_dialog, at: finger.contact.at, ended: now });
        deeds
    }

    /// The browser has taken the touch on `control` for itself, to scroll or zoom.
    pub fn cancel(&mut self, control: S::Control) -> Vec<Reaction<S::Control>> {
        self.give_up_on(&control, || Intent::Browse);
        vec![Reaction::Release(control)]
    }

    /// Whether a finger is on a control. A long press is then a press, with no menu.
    pub fn is_pressing(&self) -> bool {
        self.fingers.iter().any(|finger| !matches!(finger.intent, Intent::Browse))
    }

    /// Whether a mouse's click counts. The second of a double click must not land on what replaced the first,
    /// unless that is one key after another.
    pub fn takes_click(&mut self, control: Option<S::Control>, is_second: bool) -> bool {
        let is_key = control.as_ref().is_some_and(|control| self.screen.kind_of(control) != ControlKind::Ordinary);
        let counts = !is_second || is_key && !self.clicked_in_dialog || control == self.clicked;
        if counts {
            self.clicked_in_dialog = control.as_ref().is_some_and(|control| self.screen.is_in_dialog(control));
            self.clicked = control;
        }
        counts
    }

    /// The same control again, or whatever has taken its place under the finger.
    fn is_bounce(&self, control: Option<&S::Control>, at: Point, now: f64) -> bool {
        let Some(latest) = &self.latest else { return false };
        let is_uncovered = latest.was_in_dialog && control.is_some_and(|control| !self.screen.is_in_dialog(control));
        if now - latest.ended >= if is_uncovered { UNCOVERED_MS } else { BOUNCE_MS } {
            return false;
        }
        // One Undo may have taken another's place, as when a result gives way to the pad.
        let repeats = |control: &S::Control| self.screen.kind_of(control) == ControlKind::RepeatingKey;
        if repeats(&latest.control) && control.is_some_and(repeats) {
            return false;
        }
        control == Some(&latest.control)
            || at.is_near(latest.at) && self.screen.control_at(latest.at).as_ref() != Some(&latest.control)
    }

    fn give_up_on(&mut self, control: &S::Control, instead: fn() -> Intent<S::Control>) {
        for finger in &mut self.fingers {
            if matches!(&finger.intent, Intent::Press(pressed) if pressed == control) {
                finger.intent = instead();
            }
        }
    }
}
