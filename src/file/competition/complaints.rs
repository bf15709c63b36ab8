//! Names the field of a competition file that is not as it should be.

use serde_path_to_error::{Path, Segment};

use crate::competition::Fault;
use crate::file::problem::Problem;

const A_DATE: &str = "a real date, written as 2027-01-05";
const A_NUMBER: &str = "a whole number";
const A_SWITCH: &str = "true or false";

/// What each field must be.
const EXPECTED: [(&str, &str); 40] = [
    ("name", "text"),
    ("shape", "league, knock-out, league-and-finals or club"),
    ("teams", "a list of names"),
    ("meetings", A_NUMBER),
    ("groups", A_NUMBER),
    ("finalists", A_NUMBER),
    ("third_place", A_SWITCH),
    ("groups_apart", A_SWITCH),
    ("matches_each", A_NUMBER),
    ("boards", A_NUMBER),
    ("points", "an object"),
    ("tie_breaks", "a list of words"),
    ("adjustments", "a list of objects"),
    ("withdrawn", "a list of names"),
    ("left", "a list of objects"),
    ("late", "a list of objects"),
    ("kept_rounds", "a list of whole numbers"),
    ("opponents", "a list of names"),
    ("present", "a list of names"),
    ("rested", "a list of objects"),
    ("pairings", "a list of objects"),
    ("finished_early", A_SWITCH),
    ("dates", "an object"),
    ("first", A_DATE),
    ("every_days", "a whole number of days, with no quotes"),
    ("round_dates", "a list of objects"),
    ("round", A_NUMBER),
    ("date", A_DATE),
    ("postponed", "a list of objects"),
    ("until", A_DATE),
    ("results", "a list of objects"),
    ("stage", "league or knock-out"),
    ("outcome", "home, away, tie, no-result or both-lose"),
    ("walkover", A_SWITCH),
    ("ends_changed", A_SWITCH),
    ("match_id", "text"),
    ("team", "text"),
    ("reason", "text"),
    ("home", "text"),
    ("away", "text"),
];

/// What one item of a list is called.
pub fn item_of(list: &str) -> &'static str {
    match list {
        "results" => "Result",
        "adjustments" => "Adjustment",
        "withdrawn" => "Withdrawn team",
        "left" => "Team that left",
        "late" => "Late team",
        "present" => "Team that is present",
        "rested" => "Rest",
        "pairings" => "Pairing",
        "round_dates" => "Round date",
        _ => "Postponement",
    }
}

/// The problem with whatever is at `path`.
pub fn about(path: &Path) -> Problem {
    let segments: Vec<&Segment> = path.iter().collect();
    let keys: Vec<&str> = segments
        .iter()
        .filter_map(|each| if let Segment::Map { key } = each { Some(key.as_str()) } else { None })
        .collect();
    let problem = match keys.as_slice() {
        _ if keys.contains(&"runs") => Fault::Runs.into(),
        ["points", _] => Fault::Points.into(),
        [_, "points"] => Problem::WrongType("points", A_NUMBER),
        _ => {
            let known = keys.iter().rev().find_map(|key| EXPECTED.iter().find(|(field, _)| field == key));
            known.map_or(Problem::NotAMatch, |&(key, expected)| Problem::WrongType(key, expected))
        }
    };
    match segments.as_slice() {
        [Segment::Map { key }, Segment::Seq { index }, _, ..] => problem.within(item_of(key), *index),
        _ => problem,
    }
}
