//! The umpire's other powers.

use super::Telling;
use crate::report::pad::Power;
use crate::report::umpire::{self, for_team, keyed};
use crate::report::words::signed;
use crate::rules::Team;
use crate::rules::its_not_cricket::{GAME, MAX_TOKENS};
use crate::rules::umpire::SWAP_ENDS;

pub fn powers(telling: &Telling) -> Vec<Power> {
    let conditions = &telling.game.conditions;
    let mut powers = Vec::new();
    if conditions.two_ends {
        let keys = vec![telling.key(SWAP_ENDS, "Swap the Willows’ ends", "plain")];
        powers.push(keyed("Swap ends", "For when the pieces on the table are the other way round.", keys));
    }
    if conditions.tokens > 0 {
        powers.push(for_team(
            "Correct the tokens",
            "Say how many a team really holds.",
            "tokens",
            ("Tokens held", 0, MAX_TOKENS),
        ));
    }
    if conditions.leg_seconds.is_some() {
        let key = |seconds: i32| telling.key(&format!("clock {seconds}"), &format!("{} s", signed(seconds)), "plain");
        powers.push(keyed(
            "Add or take time",
            "Changes the clock of this leg only.",
            [-60, -10, -5, 5, 10, 60].map(key).into(),
        ));
    }
    let keys = vec![telling.key(GAME.end_leg, "End this leg now", "plain")];
    powers.push(keyed("End the leg early", "Its score stands as it is.", keys));
    let help = "It counts in the latest innings and is never multiplied. Holy Moly’s further bonuses and penalties are published apart from the rulebook: enter them here.";
    powers.extend(umpire::powers(telling.game, &telling.teams, help, Team::ALL));
    powers
}
