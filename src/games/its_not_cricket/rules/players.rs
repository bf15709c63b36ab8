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
            let figures = self.performance(team, player.pieces());
            PlayerSummary {
                name: player.name.clone(),
                faced: figures.faced,
                runs: figures.rolled,
                brv_runs: figures.scored,
                out: figures.out,
                rowled: figures.bowled,
                conceded: figures.conceded,
                dismissals: figures.dismissals,
            }
        };
        let lined_up = Team::ALL.iter().filter(|&&team| !line_ups[team].is_empty());
        lined_up.map(|&team| (team, line_ups[team].iter().map(|player| summary(team, player)).collect())).collect()
    }
}

fn as_willows(leg: &Leg, pieces: &[&str]) -> Performance {
    let mut figures = Performance::default();
    for delivery in &leg.deliveries {
        if pieces.contains(&delivery.striker.word()) {
            figures.faced += 1;
            figures.rolled += delivery.ending.runs();
            figures.scored += delivery.brv_runs();
        }
        figures.out += i32::from(delivery.dismissed().is_some_and(|willow| pieces.contains(&willow.word())));
    }
    Performance { legs: i32::from(figures.faced + figures.out > 0), best_leg: figures.scored, ..figures }
}

fn as_rowlers(leg: &Leg, pieces: &[&str]) -> Performance {
    let mut figures = Performance::default();
    for delivery in leg.deliveries.iter().filter(|delivery| pieces.contains(&delivery.rowler.word())) {
        figures.bowled += 1;
        figures.conceded += delivery.score();
        figures.dismissals += i32::from(delivery.ending.is_out());
    }
    figures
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
