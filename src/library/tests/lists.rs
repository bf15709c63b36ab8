//! What the start page offers, and how a list puts a match in a line.

use super::index::checked;
use crate::library::{Aliases, Document, Listed, MatchListing, Storage};
use crate::report::words::without_isolation;
use crate::scorebook::Scorebook;
use crate::testing::memory::{Memory, version_1};
use crate::testing::organiser::{day, json};
use crate::testing::play::{open, played};

fn line(scorebook: &Scorebook) -> String {
    let headline = scorebook.listing().headline();
    let remark = headline.remark.map(|remark| format!(" ({remark})")).unwrap_or_default();
    without_isolation(&format!("{}{} {}{remark}", headline.first, headline.rest, headline.scores.concat()))
}

fn ids(saves: Vec<&Listed<MatchListing>>) -> String {
    saves.iter().map(|save| save.id.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_line_has_the_winner_first_and_the_score_that_decided_it() {
    let leg = |symbol: &str| format!("in wheeler,rowler grinner,{symbol},time-up");
    let quick = |first: &str, second: &str| played("quick-inc", &format!("{},{}", leg(first), leg(second)));
    let lines = [
        quick("four", "six"),
        played("quick-inc", "in wheeler,rowler grinner,six"),
        played("quick-inc", "in wheeler,rowler grinner,six,concede home"),
        open(&json("cases/inc-innings-not-runs")),
    ];
    assert_eq!(
        lines.each_ref().map(line),
        [
            "Otters beat Badgers 30–20",
            "Badgers v Otters 30–0 (In play)",
            "Otters beat Badgers 0–30 (By a concession)",
            "Badgers beat Otters 2–1"
        ]
    );
}

#[test]
fn the_start_page_has_each_match_once_and_offers_no_rematch_that_is_in_play() {
    let mut memory = Memory::default();
    for (time, id) in (1..).zip(["m1", "m2", "m3"]) {
        memory.tab().keep(version_1(id, "four,abandon"), time);
    }
    let (index, _) = checked(&mut memory.tab());
    assert_eq!((index.to_resume(), index.to_play_again().unwrap().0), (None, &"m3".into()));
    assert_eq!(ids(index.lately(2)), "m3 m2");

    memory.tab().keep(version_1("m4", "four"), 4);
    memory.set("rowl-call:match:bad", "{").unwrap();
    let (index, _) = checked(&mut memory.tab());
    assert_eq!((index.to_resume().unwrap().0, index.to_play_again()), (&"m4".into(), None));
    assert_eq!(ids(index.lately(3)), "bad m3 m2");
    let found = |words: &str| ids(index.found_by(words, &Aliases::default(), 3));
    assert_eq!([found(""), found("nobody")], ["bad m4 m3", "bad"]);
}

#[test]
fn a_date_is_as_brief_as_it_can_be() {
    let days = ["2027-01-02", "2027-01-01", "2026-12-27", "2026-12-26", "2026-01-02", "2027-01-03"];
    assert_eq!(
        days.map(|then| day(then).beside(day("2027-01-02"))),
        ["Today", "Yesterday", "Sunday", "26 Dec", "2 Jan 2026", "3 Jan 2027"]
    );
}
