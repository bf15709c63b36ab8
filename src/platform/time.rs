//! The time of day, dates in the phone's time zone, and chance.

use chrono::{DateTime, Datelike, Days, Local, NaiveDate, Timelike, Utc};

use crate::competition::Day;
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
    written(time, |time| day_month_year(time.date_naive()))
}

/// "Tue 5 Jan 2027", for the day that is so many `days_later` than another.
pub fn day(Day { year, month, day }: Day, days_later: u32) -> String {
    let date = NaiveDate::from_ymd_opt(year as i32, month, day)
        .and_then(|date| date.checked_add_days(Days::new(days_later.into())));
    date.map(|date| format!("{} {}", date.weekday(), day_month_year(date))).unwrap_or_default()
}

fn day_month_year(date: NaiveDate) -> String {
    format!("{} {} {}", date.day(), MONTHS[date.month0() as usize], date.year())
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
