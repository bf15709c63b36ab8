//! The time of day, dates in the phone's time zone, and chance.

use js_sys::Date;

use crate::competition::Day;
use crate::document::Millis;

/// The device's own time, which its owner may change.
pub fn now() -> Millis {
    Date::now() as Millis
}

/// Time since the page opened. It never goes back, but may stop while the device sleeps.
pub fn steady() -> Millis {
    web_sys::window().and_then(|window| window.performance()).map_or(0, |performance| performance.now() as Millis)
}

/// `None` for a time that no calendar has.
fn local(time: Millis) -> Option<Date> {
    Some(Date::new(&(time as f64).into())).filter(|date| date.get_time().is_finite())
}

/// The day that it is, or was, here at `time`.
pub fn day_of(time: Millis) -> Option<Day> {
    let local = local(time)?;
    Day::new(local.get_full_year() as i32, local.get_month() + 1, local.get_date())
}

pub fn today() -> Option<Day> {
    day_of(now())
}

/// "25 Dec 2026", or nothing for a match with no date.
pub fn date(time: Option<Millis>) -> String {
    time.and_then(day_of).map(Day::written).unwrap_or_default()
}

/// "Today", "Sunday" or "25 Dec", unless there is no date.
pub fn day_beside_today(time: Option<Millis>) -> Option<String> {
    Some(day_of(time?)?.beside(today()?))
}

/// "25 Dec 2026, 14:05".
pub fn date_and_time(time: Millis) -> String {
    local(time).map(|_| format!("{}, {}", date(Some(time)), clock(time))).unwrap_or_default()
}

/// "14:05".
pub fn clock(time: Millis) -> String {
    local(time).map(|time| format!("{:02}:{:02}", time.get_hours(), time.get_minutes())).unwrap_or_default()
}

/// "2026-12-25".
pub fn iso_date(time: Option<Millis>) -> String {
    time.and_then(day_of).map(|day| day.to_string()).unwrap_or_default()
}

/// Random enough for an id or the toss of a coin.
pub fn random() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// Puts `items` in a random order.
pub fn shuffle<T>(items: &mut [T]) {
    (1..items.len()).for_each(|last| items.swap(last, (random() % (last as u64 + 1)) as usize));
}
