//! A match closes a while after its end, and is reopened with its clock stopped.

use crate::document::Millis;
use crate::engine::Rules;
use crate::testing::play::{enter, played};

const MINUTE: Millis = 60_000;
const WEEK: Millis = 7 * 24 * 60 * MINUTE;

#[test]
fn it_closes_ten_minutes_after_its_last_change_and_reopens_with_the_clock_stopped() {
    let mut record = played("quick-inc", "in wheeler,rowler grinner,six,time-up,in wheeler,rowler grinner");
    enter(&mut record, "four", WEEK).unwrap();
    assert!(!record.is_closed(2 * WEEK));
    enter(&mut record, "time-up", WEEK + MINUTE).unwrap();
    assert_eq!([11, 12].map(|minutes| record.is_closed(WEEK + minutes * MINUTE)), [false, true]);

    record.reopen(2 * WEEK).unwrap();
    assert_eq!(record.state().outcome(), None);
    assert_eq!(record.clock(2 * WEEK + MINUTE).unwrap().seconds_left, 120);
}
