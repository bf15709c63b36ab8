//! The rounds of a knock-out, from its seeds and results.

use super::{Fixture, Stage, TeamId};
use crate::engine::{PerTeam, Team};

/// Two lines of the draw that meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    /// `None` for a team not yet known, and for the other half of a bye.
    pub teams: PerTeam<Option<TeamId>>,
    /// In the first round, each line's seed, from 0.
    pub seeds: Option<PerTeam<usize>>,
    pub winner: Option<TeamId>,
    pub bye: bool,
}

impl Pairing {
    /// Its match, once both teams are known.
    pub fn fixture(&self) -> Option<Fixture> {
        Some(Fixture { stage: Stage::KnockOut, home: self.teams.home?, away: self.teams.away? })
    }
}

/// Each round's pairings from the top. A seed is `None` while the league is yet to settle it.
pub fn rounds(seeds: &[Option<TeamId>], winner_of: &dyn Fn(Fixture) -> Option<Team>) -> Vec<Vec<Pairing>> {
    let pairing = |teams: PerTeam<Option<TeamId>>, seeds, bye| {
        let open = Pairing { teams, seeds, winner: None, bye };
        let winning_side = if bye { Some(Team::Home) } else { open.fixture().and_then(winner_of) };
        Pairing { winner: winning_side.and_then(|side| teams[side]), ..open }
    };
    let first = |lines: &[usize]| {
        let lines = PerTeam { home: lines[0], away: lines[1] };
        pairing(PerTeam::from_fn(|side| *seeds.get(lines[side])?), Some(lines), lines.away >= seeds.len())
    };
    let later =
        |feeders: &[Pairing]| pairing(PerTeam { home: feeders[0].winner, away: feeders[1].winner }, None, false);

    let mut rounds = Vec::new();
    let mut round: Vec<Pairing> = line_up(seeds.len()).chunks_exact(2).map(first).collect();
    while !round.is_empty() {
        let next = round.chunks_exact(2).map(later).collect();
        rounds.push(std::mem::replace(&mut round, next));
    }
    rounds
}

/// The seed on each line, placed so that the best meet last.
fn line_up(seeds: usize) -> Vec<usize> {
    let mut lines = vec![0];
    while lines.len() < seeds {
        let last = 2 * lines.len() - 1;
        lines = lines.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    lines
}
