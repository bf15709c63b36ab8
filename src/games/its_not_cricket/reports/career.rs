//! What the records say of this game.

use super::faces;
use crate::games::its_not_cricket::rules::Rowler;
use crate::report::career::{CareerTable, CareerWords};

/// The runs as rolled are the fair measure, since they do not depend on which Willow a player is dealt.
pub const CAREER: CareerWords = CareerWords {
    tables: &[
        CareerTable {
            title: "As a Willow",
            deliveries: ("Deliveries faced", |figures| figures.faced),
            lines: &[
                ("Runs as rolled", |figures| figures.rolled),
                ("Runs with BRV", |figures| figures.scored),
                ("Times out", |figures| figures.out),
            ],
        },
        CareerTable {
            title: "As a Rowler",
            deliveries: ("Deliveries rowled", |figures| figures.bowled),
            lines: &[("Willows got out", |figures| figures.dismissals), ("Runs given", |figures| figures.conceded)],
        },
    ],
    bests: &[
        (|figures| figures.scored, "run", "with BRV"),
        (|figures| figures.rolled, "run", "as rolled"),
        (|figures| figures.dismissals, "Willow", "out"),
    ],
    dismissals: "Willows out",
    dice: || Rowler::ALL.iter().map(|&rowler| (rowler.label(), faces::rowler_die(rowler))).collect(),
    dice_note: "Runs are as rolled, without BRV or extras.",
};
