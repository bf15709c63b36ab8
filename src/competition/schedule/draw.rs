//! The rounds of a knock-out, from its seeds and results.

use crate::competition::result::{Fixture, Score, Stage, Verdict};
use crate::competition::setup::team::TeamId;
use crate::engine::{PerTeam, Team};

/// Who is on one line of the draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Team(TeamId),
    /// The league, or an earlier round, is yet to say.
    Unknown,
    /// No team will fill it.
    Empty,
}

impl Line {
    pub fn team(self) -> Option<TeamId> {
        if let Self::Team(team) = self { Some(team) } else { None }
    }
}

/// Two lines of the draw that meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    pub lines: PerTeam<Line>,
    /// In the first round, each line's seed, from 0.
    pub seeds: Option<PerTeam<usize>>,
    /// Who goes through.
    pub winner: Line,
}

impl Pairing {
    pub fn new(lines: PerTeam<Line>, score: &dyn Fn(Fixture) -> Score) -> Self {
        let open = Self { lines, seeds: None, winner: Line::Unknown };
        let winner = match (lines.home, lines.away, open.fixture().map(score).and_then(|score| score.outcome)) {
            (only, Line::Empty, _) | (Line::Empty, only, _) => only,
            (.., Some(Verdict::BothLose)) => Line::Empty,
            (.., outcome) => outcome.and_then(Verdict::winner).map_or(Line::Unknown, |side| lines[side]),
        };
        Self { winner, ..open }
    }

    /// Its match, once both teams are known.
    pub fn fixture(&self) -> Option<Fixture> {
        Some(Fixture::new(Stage::KnockOut, self.lines.home.team()?, self.lines.away.team()?))
    }

    pub fn is_bye(&self) -> bool {
        Team::ALL.iter().any(|&side| self.lines[side] == Line::Empty)
    }

    /// The one team that was beaten.
    pub fn loser(&self) -> Line {
        match self.fixture().zip(self.winner.team()) {
            Some((fixture, winner)) => Line::Team(if winner == fixture.home { fixture.away } else { fixture.home }),
            None if self.is_bye() || self.winner == Line::Empty => Line::Empty,
            None => Line::Unknown,
        }
    }
}

/// Each round's pairings from the top, given the seed on each line.
pub fn rounds(seeds: &[Line], lines: &[usize], score: &dyn Fn(Fixture) -> Score) -> Vec<Vec<Pairing>> {
    let first = |pair: &[usize]| {
        let places = PerTeam { home: pair[0], away: pair[1] };
        let lines = PerTeam::from_fn(|side| seeds.get(places[side]).copied().unwrap_or(Line::Empty));
        Pairing { seeds: Some(places), ..Pairing::new(lines, score) }
    };
    let later = |feeders: &[Pairing]| Pairing::new(PerTeam { home: feeders[0].winner, away: feeders[1].winner }, score);

    let mut rounds = Vec::new();
    let mut round: Vec<Pairing> = lines.chunks_exact(2).map(first).collect();
    while !round.is_empty() {
        let next = round.chunks_exact(2).map(later).collect();
        rounds.push(std::mem::replace(&mut round, next));
    }
    rounds
}

/// The seed on each line, placed so that the best meet last.
pub fn line_up(seeds: usize) -> Vec<usize> {
    let mut lines = vec![0];
    while lines.len() < seeds {
        let last = 2 * lines.len() - 1;
        lines = lines.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    lines
}
