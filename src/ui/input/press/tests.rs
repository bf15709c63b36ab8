//! Thumbs on a screen of four controls side by side, each 100 px wide.

use std::cell::Cell;
use std::rc::Rc;

use super::{Contact, ControlKind, Hand, Point, Reaction, Screen};

const DOT: f64 = 50.0;
const FOUR: f64 = 150.0;
const UNDO: f64 = 250.0;
const SHARE: f64 = 350.0;

/// Its first control can be replaced by another.
struct Row(Rc<Cell<&'static str>>);

impl Screen for Row {
    type Control = &'static str;

    fn width(&self) -> f64 {
        400.0
    }

    fn kind_of(&self, control: &&str) -> ControlKind {
        match *control {
            "undo" | "result’s undo" => ControlKind::RepeatingKey,
            "share" | "amend" => ControlKind::Ordinary,
            _ => ControlKind::Key,
        }
    }

    fn is_in_dialog(&self, control: &&str) -> bool {
        *control == "amend"
    }

    fn covers(&self, control: &&str, at: Point) -> bool {
        self.control_at(at) == Some(control)
    }

    fn control_at(&self, at: Point) -> Option<&'static str> {
        [self.0.get(), "four", "undo", "share"].get(at.0 as usize / 100).copied()
    }
}

/// Notes each click, and "browser" for each lift that is left to make its own.
struct Thumbs {
    hand: Hand<Row>,
    first: Rc<Cell<&'static str>>,
    down: Vec<Contact>,
    held: Vec<&'static str>,
    clicks: Vec<&'static str>,
}

impl Thumbs {
    fn new() -> Self {
        let first = Rc::new(Cell::new("dot"));
        Self { hand: Hand::new(Row(first.clone())), first, down: Vec::new(), held: Vec::new(), clicks: Vec::new() }
    }

    fn follow(&mut self, deeds: &[Reaction<&'static str>]) {
        for deed in deeds {
            match *deed {
                Reaction::Hold(control) => self.held.push(control),
                Reaction::Release(control) => self.held.retain(|&each| each != control),
                Reaction::Click(control) => self.clicks.push(control),
                Reaction::Swallow => {}
            }
        }
    }

    fn touch(&mut self, id: i32, x: f64, now: f64) -> &mut Self {
        let contact = Contact { id, at: Point(x, 0.0) };
        self.down.push(contact);
        let deeds = self.hand.touch(contact, Row(self.first.clone()).control_at(contact.at), &self.down, now);
        self.follow(&deeds);
        self
    }

    fn lift(&mut self, id: i32, x: f64, now: f64) -> &mut Self {
        self.down.retain(|each| each.id != id);
        let deeds = self.hand.lift(Contact { id, at: Point(x, 0.0) }, &self.down, now);
        self.follow(&deeds);
        if !deeds.contains(&Reaction::Swallow) {
            self.clicks.push("browser");
        }
        self
    }

    fn tap(&mut self, x: f64, now: f64) -> &mut Self {
        self.touch(0, x, now).lift(0, x, now + 30.0)
    }

    /// Nothing may be left looking pressed.
    fn clicks(&self) -> String {
        assert_eq!(self.held, [""; 0]);
        self.clicks.join(" ")
    }
}

#[test]
fn a_bounce_counts_once_but_another_key_or_undo_counts_at_once() {
    assert_eq!(Thumbs::new().tap(DOT, 0.0).tap(DOT, 120.0).tap(DOT, 400.0).clicks(), "dot dot");
    assert_eq!(Thumbs::new().tap(95.0, 0.0).tap(105.0, 70.0).clicks(), "dot four");
    assert_eq!(Thumbs::new().tap(UNDO, 0.0).tap(UNDO, 60.0).tap(UNDO, 120.0).clicks(), "undo undo undo");
}

#[test]
fn a_bounce_does_not_answer_the_next_question() {
    let mut thumbs = Thumbs::new();
    thumbs.tap(DOT, 0.0).first.set("wheeler");
    assert_eq!(thumbs.tap(DOT + 8.0, 120.0).tap(DOT, 500.0).clicks(), "dot wheeler");
}

#[test]
fn overlapping_thumbs_count_in_the_order_in_which_they_landed() {
    for [one, other] in [[(0, DOT), (1, FOUR)], [(1, FOUR), (0, DOT)]] {
        let mut thumbs = Thumbs::new();
        thumbs.touch(0, DOT, 0.0).touch(1, FOUR, 40.0).lift(one.0, one.1, 80.0).lift(other.0, other.1, 90.0);
        assert_eq!(thumbs.clicks(), "dot four");
    }
}

#[test]
fn a_grip_a_resting_thumb_a_second_contact_and_a_slide_off_score_nothing() {
    assert_eq!(Thumbs::new().touch(1, 4.0, 0.0).tap(FOUR, 50.0).lift(1, 4.0, 200.0).clicks(), "four");
    assert_eq!(Thumbs::new().touch(1, DOT, 0.0).tap(FOUR, 2000.0).lift(1, DOT, 2200.0).clicks(), "four");
    assert_eq!(
        Thumbs::new().touch(0, FOUR, 0.0).touch(1, FOUR + 9.0, 5.0).lift(0, FOUR, 50.0).lift(1, FOUR, 55.0).clicks(),
        "four"
    );
    assert_eq!(Thumbs::new().touch(0, DOT, 0.0).lift(0, FOUR, 90.0).clicks(), "");
    assert_eq!(Thumbs::new().touch(0, DOT, 0.0).lift(0, DOT + 30.0, 1500.0).clicks(), "dot");
}

#[test]
fn off_the_keys_the_click_is_the_browsers_own_and_its_bounce_is_swallowed_even_after_a_scroll() {
    let mut thumbs = Thumbs::new();
    thumbs.touch(0, SHARE, 0.0);
    assert!(thumbs.hand.is_pressing());
    let scrolled = thumbs.hand.cancel("share");
    thumbs.follow(&scrolled);
    assert!(!thumbs.hand.is_pressing());
    thumbs.lift(0, SHARE, 200.0).clicks.clear();
    assert_eq!(thumbs.tap(SHARE, 230.0).tap(SHARE, 350.0).clicks(), "browser");
}

#[test]
fn beside_a_resting_thumb_the_browser_gives_no_click_so_one_is_made() {
    assert_eq!(Thumbs::new().touch(1, 4.0, 0.0).tap(SHARE, 500.0).lift(1, 4.0, 900.0).clicks(), "share");
}

#[test]
fn half_a_double_click_lands_only_on_a_key_or_on_the_same_control() {
    let mut hand = Thumbs::new().hand;
    let clicks = [("dot", false), ("share", true), ("four", true), ("share", false), ("share", true)];
    assert_eq!(
        clicks.map(|(control, is_second)| hand.takes_click(Some(control), is_second)),
        [true, false, true, true, true]
    );
}

#[test]
fn a_closing_dialog_passes_no_second_press_to_the_key_that_it_uncovers() {
    for (gap, expected) in [(300.0, "browser"), (550.0, "browser"), (700.0, "browser six")] {
        let mut thumbs = Thumbs::new();
        thumbs.first.set("amend");
        thumbs.tap(DOT, 0.0).first.set("six");
        assert_eq!(thumbs.tap(DOT, 30.0 + gap).clicks(), expected, "{gap}");
    }
    let mut hand = Thumbs::new().hand;
    let clicks = [("amend", false), ("six", true), ("six", false)];
    assert_eq!(clicks.map(|(control, is_second)| hand.takes_click(Some(control), is_second)), [true, false, true]);
}

#[test]
fn undo_goes_on_repeating_when_another_takes_its_place() {
    let mut thumbs = Thumbs::new();
    thumbs.first.set("result’s undo");
    thumbs.tap(DOT, 0.0).first.set("undo");
    assert_eq!(thumbs.tap(DOT, 90.0).clicks(), "result’s undo undo");
}
