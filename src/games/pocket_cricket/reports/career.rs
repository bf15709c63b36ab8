//! What a person's record says of this game.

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
    bests: &[(|figures| figures.scored, "run", "in a match"), (|figures| figures.dismissals, "wicket", "in a match")],
};
