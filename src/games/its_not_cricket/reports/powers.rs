//! The umpire's other powers.

use super::Reporter;
use crate::engine::Team;
use crate::games::Power;
use crate::games::its_not_cricket::rules::{ClockChange, Entry};
use crate::games::umpire::{self, count_form, with_keys};
use crate::report::Icon;
use crate::report::pad::Purpose;
use crate::report::tone::Tone;
use crate::report::words::signed;

pub fn powers(reporter: &Reporter) -> Vec<Power> {
    let conditions = &reporter.state.conditions;
    let mut powers = Vec::new();
    if conditions.two_ends {
        let keys = vec![reporter.key(Entry::SwapEnds, "Swap the Willows’ ends", Tone::Plain)];
        powers.push(with_keys(
            Purpose::Table,
            Icon::Tag,
            "Swap ends",
            "For when the pieces on the table are the other way round.",
            keys,
        ));
    }
    if conditions.tokens > 0 {
        let control = count_form("Tokens held", |team, count, _| Ok(Entry::Tokens(team, count.parse()?).into()));
        powers.push(Power {
            purpose: Purpose::Table,
            icon: Icon::Challenge,
            title: "Correct the tokens",
            help: "Say how many a team really holds.".to_owned(),
            control,
        });
    }
    if conditions.leg_seconds.is_some() {
        let key = |seconds: i32| {
            reporter.key(Entry::Clock(ClockChange::clamped(seconds)), &format!("{} s", signed(seconds)), Tone::Plain)
        };
        powers.push(with_keys(
            Purpose::Table,
            Icon::TimeUp,
            "Add or take time",
            "Changes the clock of this leg only.",
            [-60, -10, -5, 5, 10, 60].map(key).into(),
        ));
    }
    let keys = vec![reporter.key(Entry::EndLeg, "End this leg now", Tone::Plain)];
    powers.push(with_keys(Purpose::Stop, Icon::Stop, "End the leg early", "Its score stands as it is.", keys));
    if conditions.innings > 1 {
        powers.push(umpire::stumps(reporter));
    }
    let help = "It counts in the latest innings and is never multiplied.";
    powers.extend(umpire::powers(reporter, help, Team::ALL));
    powers
}
