//! What each player is credited with: whatever their pieces did.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Leg, Match};
use crate::engine::{LineUps, Performance, Player, Team};

impl Match {
    /// What the `pieces` of `team` did over the whole match. They are given by their words.
    pub fn performance(&self, team: Team, pieces: &[&str]) -> Performance {
        self.legs
            .iter()
            .map(|leg| if leg.team == team { as_willows(leg, pieces) } else { as_rowlers(leg, pieces) })
            .sum()
    }

    /// For each side that has a line-up.
    pub(super) fn players_summary(&self, line_ups: &LineUps) -> BTreeMap<Team, Vec<PlayerSummary>> {
        let summary = |team, player: &Player| {
            let own = self.performance(team, player.pieces());
            PlayerSummary {
                name: player.name.clone(),
                faced: own.faced,
                runs: own.rolled,
                brv_runs: own.scored,
                out: own.out,
                rowled: own.bowled,
                conceded: own.conceded,
                dismissals: own.dismissals,
            }
        };
        let lined_up = Team::ALL.iter().filter(|&&team| !line_ups[team].is_empty());
        lined_up.map(|&team| (team, line_ups[team].iter().map(|player| summary(team, player)).collect())).collect()
    }
}

fn as_willows(leg: &Leg, pieces: &[&str]) -> Performance {
    let mut own = Performance::default();
    for delivery in &leg.deliveries {
        if pieces.contains(&delivery.striker.word()) {
            own.faced += 1;
            own.rolled += delivery.ending.runs();
            own.scored += delivery.brv_runs();
        }
        own.out += i32::from(delivery.dismissed().is_some_and(|willow| pieces.contains(&willow.word())));
    }
    Performance { legs: i32::from(own.faced + own.out > 0), best_leg: own.scored, ..own }
}

fn as_rowlers(leg: &Leg, pieces: &[&str]) -> Performance {
    let mut own = Performance::default();
    for delivery in leg.deliveries.iter().filter(|delivery| pieces.contains(&delivery.rowler.word())) {
        own.bowled += 1;
        own.conceded += delivery.score();
        own.dismissals += i32::from(delivery.ending.is_out());
    }
    own
}

#[derive(Serialize)]
pub(super) struct PlayerSummary {
    name: String,
    faced: i32,
    runs: i32,
    brv_runs: i32,
    out: i32,
    rowled: i32,
    conceded: i32,
    dismissals: i32,
}
