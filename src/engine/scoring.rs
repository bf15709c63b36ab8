//! The events that make up a total, so that whatever shows its parts ends on the whole.

/// Runs scored, given or taken in one team's leg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    /// How many of the leg's deliveries had ended once it counted.
    pub after: usize,
    pub runs: i32,
    pub is_a_delivery: bool,
    /// Whether it dismissed someone.
    pub out: bool,
}

impl Scoring {
    pub fn delivery(after: usize, runs: i32, out: bool) -> Self {
        Self { after, runs, is_a_delivery: true, out }
    }

    /// Runs that no die gave.
    pub fn award(after: usize, runs: i32) -> Self {
        Self { after, runs, is_a_delivery: false, out: false }
    }
}

/// The total before the first delivery and after each, from `start`.
pub fn running_totals(start: i32, events: &[Scoring]) -> Vec<i32> {
    let mut totals = vec![0; 1 + events.iter().map(|event| event.after).max().unwrap_or(0)];
    for event in events {
        totals[event.after] += event.runs;
    }
    let mut total = start;
    for each in &mut totals {
        total += *each;
        *each = total;
    }
    totals
}
