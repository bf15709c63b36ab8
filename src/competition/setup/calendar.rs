//! When rounds are played.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, Month};

use crate::competition::fault::Fault;
use crate::competition::limits::LONGEST_GAP;
use crate::competition::result::Stage;

/// A date with no time or zone. It displays as `2027-01-05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok().map(Self)
    }

    /// Reads `2027-01-05`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().splitn(3, '-');
        let year = parts.next()?.parse().ok().filter(|&year| year >= 1900)?;
        Self::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)
    }

    /// So many `days` later, or else the last day of 9999.
    pub fn plus(self, days: u32) -> Self {
        Self(self.0.saturating_add(Duration::days(days.into())))
    }

    /// "5 Jan 2027".
    pub fn written(self) -> String {
        format!("{} {:.3} {}", self.0.day(), self.0.month().to_string(), self.0.year())
    }

    /// "Tue 5 Jan 2027".
    pub fn with_weekday(self) -> String {
        format!("{:.3} {}", self.0.weekday().to_string(), self.written())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("no such day")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

/// The date of the first round, and the days from each round to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    pub first: Day,
    pub every_days: u32,
}

impl Calendar {
    pub fn check(self) -> Result<(), Fault> {
        if self.every_days > LONGEST_GAP { Err(Fault::Gap) } else { Ok(()) }
    }

    /// The date of the round that has so many `before` it, if none has been moved.
    pub fn day_of(self, before: usize) -> Day {
        self.first.plus(self.every_days.saturating_mul(before as u32))
    }
}

/// A round, by its place from 0 within its stage, so that a longer league leaves the finals' own alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoundId {
    pub stage: Stage,
    pub index: usize,
}
