//! The umpire's other powers.

use super::Reporter;
use crate::engine::Team;
use crate::games::Power;
use crate::games::pocket_cricket::rules::Entry;
use crate::games::umpire::{self, count_form, with_keys};
use crate::report::tone::Tone;

pub fn powers(reporter: &Reporter) -> Vec<Power> {
    let conditions = &reporter.state.conditions;
    let mut powers = Vec::new();
    if conditions.reviews && reporter.state.innings_in_play().is_none() {
        let help = "Each team starts the next innings with two. They can be corrected once its first ball is bowled.";
        powers.push(with_keys("Correct the reviews", help, Vec::new()));
    } else if conditions.reviews {
        let help = "Say how many more a team may fail in this innings.";
        let control = count_form("Reviews left", |team, left, _| Ok(Entry::Reviews(team, left.parse()?).into()));
        powers.push(Power { title: "Correct the reviews", help, control });
    }
    let keys = vec![reporter.key(Entry::EndInnings, "End this innings now", Tone::Plain)];
    powers.push(with_keys("End the innings early", "A declaration: its score stands as it is.", keys));
    let may_concede = if conditions.solo() { &[] } else { Team::ALL };
    let help =
        if conditions.solo() { "It counts in this innings." } else { "It counts in that team’s latest innings." };
    powers.extend(umpire::powers(reporter, help, may_concede));
    powers
}
