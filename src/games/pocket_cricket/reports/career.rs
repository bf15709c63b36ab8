//! What the records say of this game.

use super::faces;
use crate::games::pocket_cricket::rules::Die;
use crate::report::career::{CareerTable, CareerWords};

pub const CAREER: CareerWords = CareerWords {
    tables: &[
        CareerTable {
            title: "Pocket Cricket batting",
            deliveries: ("Balls faced", |figures| figures.faced),
            lines: &[("Runs", |figures| figures.scored), ("Times out", |figures| figures.out)],
        },
        CareerTable {
            title: "Pocket Cricket bowling",
            deliveries: ("Balls bowled", |figures| figures.bowled),
            lines: &[("Wickets", |figures| figures.dismissals), ("Runs given", |figures| figures.conceded)],
        },
    ],
    bests: &[(|figures| figures.scored, "run", "scored"), (|figures| figures.dismissals, "wicket", "taken")],
    dismissals: "Wickets",
    dice: || vec![("Yellow", faces::look(Die::Yellow)), ("Blue", faces::look(Die::Blue))],
    dice_note: "Runs are those off the bat.",
};
