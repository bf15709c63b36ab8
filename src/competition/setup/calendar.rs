//! When rounds are played.

use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, Days, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::competition::fault::Fault;
use crate::competition::limits::LONGEST_GAP;
use crate::competition::result::Stage;

/// Any other year is a slip of the finger, or would not be written with four digits.
const YEARS: RangeInclusive<i32> = 1900..=9999;

/// A date with no time or zone. It displays as `2027-01-05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

impl Day {
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).map(Self)
    }

    /// Reads `2027-01-05`.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|date: &NaiveDate| YEARS.contains(&date.year())).map(Self)
    }

    /// So many `days` later, or else the last day of 9999.
    pub fn plus(self, days: u32) -> Self {
        let later = self.0.checked_add_days(Days::new(days.into())).filter(|later| later.year() <= *YEARS.end());
        later.map(Self).or_else(|| Self::new(*YEARS.end(), 12, 31)).unwrap_or(self)
    }

    /// "5 Jan 2027".
    pub fn written(self) -> String {
        self.0.format("%-d %b %Y").to_string()
    }

    /// As briefly as it can be said `today`: "Yesterday", "Sunday", "19 Dec" or "19 Dec 2025".
    pub fn beside(self, today: Self) -> String {
        let pattern = match (today.0 - self.0).num_days() {
            0 => "Today",
            1 => "Yesterday",
            2..7 => "%A",
            7..300 => "%-d %b",
            _ => return self.written(),
        };
        self.0.format(pattern).to_string()
    }

    /// "Tue 5 Jan 2027".
    pub fn with_weekday(self) -> String {
        format!("{} {}", self.0.weekday(), self.written())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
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
