//! The time of day, dates in the phone's time zone, and chance.

use chrono::{DateTime, Datelike, Local, Timelike, Utc};

use crate::record::Millis;

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// The device's own time, which its owner may change.
pub fn now() -> Millis {
    Utc::now().timestamp_millis()
}

/// Time since the page opened. It never goes back, but may stop while the device sleeps.
pub fn steady() -> Millis {
    web_sys::window().and_then(|window| window.performance()).map_or(0, |performance| performance.now() as Millis)
}

fn written(time: Option<Millis>, write: fn(DateTime<Local>) -> String) -> String {
    time.and_then(DateTime::from_timestamp_millis).map(|time| write(time.with_timezone(&Local))).unwrap_or_default()
}

/// "25 Dec 2026", or nothing for a match with no date.
pub fn date(time: Option<Millis>) -> String {
    written(time, |day| format!("{} {} {}", day.day(), MONTHS[day.month0() as usize], day.year()))
}

/// "25 Dec 2026, 14:05".
pub fn date_and_time(time: Millis) -> String {
    date(Some(time)) + &written(Some(time), |time| format!(", {:02}:{:02}", time.hour(), time.minute()))
}

/// "2026-12-25".
pub fn iso_date(time: Option<Millis>) -> String {
    written(time, |day| format!("{}-{:02}-{:02}", day.year(), day.month(), day.day()))
}

/// Random enough for an id or the toss of a coin.
pub fn random() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
