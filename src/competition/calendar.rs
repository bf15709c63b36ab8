//! When rounds are played, and fixtures that are put off.

use std::fmt;

use super::Fixture;

/// A date with no time or zone. It displays as `2027-01-05`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// Reads `2027-01-05`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().splitn(3, '-').map(|part| part.parse::<u32>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let last = *days.get(month.checked_sub(1)? as usize)?;
        ((1900..=9999).contains(&year) && (1..=last).contains(&day)).then_some(Self { year, month, day })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The date of the first round, and the days from each round to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calendar {
    pub first: Day,
    pub every_days: u32,
}

/// A fixture that is not to be played with its round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Postponement {
    pub fixture: Fixture,
    pub until: Option<Day>,
}
