//! The events that make up a total, so that whatever shows its parts ends on the whole.

/// Runs scored, given or taken in one team's leg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    /// How many of the leg's deliveries had ended once it counted.
    pub after: usize,
    pub runs: i32,
    /// Whether it is a delivery that dismissed someone.
    pub out: bool,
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
