//! The time of day, dates in the phone's time zone, and chance.

use chrono::{DateTime, Datelike, Local, Utc};

use crate::record::Millis;

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub fn now() -> Millis {
    Utc::now().timestamp_millis()
}

fn local(time: Option<Millis>) -> Option<DateTime<Local>> {
    DateTime::from_timestamp_millis(time?).map(|time| time.with_timezone(&Local))
}

/// "25 Dec 2026", or nothing for a match with no date.
pub fn date(time: Option<Millis>) -> String {
    local(time).map(|day| format!("{} {} {}", day.day(), MONTHS[day.month0() as usize], day.year())).unwrap_or_default()
}

/// "2026-12-25".
pub fn iso_date(time: Option<Millis>) -> String {
    local(time).map(|day| format!("{}-{:02}-{:02}", day.year(), day.month(), day.day())).unwrap_or_default()
}

pub fn random_below(bound: u32) -> u32 {
    (js_sys::Math::random() * f64::from(bound)) as u32
}

pub fn new_id() -> String {
    (0..12).filter_map(|_| char::from_digit(random_below(36), 36)).collect()
}
