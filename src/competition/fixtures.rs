//! Who is in which group, and who meets whom in each round of a league.

use super::{Fixture, Plan, Stage, TeamId};

/// The teams of each group. They are dealt there and back, so that the groups are about as strong as each other.
pub fn groups(teams: usize, groups: usize) -> Vec<Vec<TeamId>> {
    let group_of = |team: TeamId| {
        let step = team % (2 * groups);
        step.min(2 * groups - 1 - step)
    };
    (0..groups).map(|group| (0..teams).filter(|&team| group_of(team) == group).collect()).collect()
}

/// Every round of the league. Each holds a round of every group that still has one.
pub fn rounds(plan: &Plan, teams: usize) -> Vec<Vec<Fixture>> {
    let mut rounds: Vec<Vec<Fixture>> = Vec::new();
    for group in groups(teams, plan.groups) {
        let mut own = all_play_all(&group);
        if plan.meetings > 1 {
            let returns = |round: &Vec<Fixture>| round.iter().map(|fixture| fixture.reversed()).collect();
            own.extend(own.iter().map(returns).collect::<Vec<_>>());
        }
        rounds.resize(rounds.len().max(own.len()), Vec::new());
        rounds.iter_mut().zip(own).for_each(|(round, own)| round.extend(own));
    }
    rounds
}

/// The circle method. An odd number of teams stand in a ring, and each round pairs those either side of one of them.
///
/// That one meets the team left out of the ring, or else rests, so a team that joins an odd number moves no fixture.
fn all_play_all(teams: &[TeamId]) -> Vec<Vec<Fixture>> {
    let ring = teams.len() - usize::from(teams.len().is_multiple_of(2));
    let round = |centre: usize| {
        let outside = (ring < teams.len()).then_some((centre, ring, centre));
        let across = (1..=ring / 2).map(|step| ((centre + step) % ring, (centre + ring - step) % ring, step));
        // Home and away go by turns, which keeps each team's counts within one of each other.
        let fixture = |(one, other, turn): (usize, usize, usize)| {
            let fixture = Fixture { stage: Stage::League, home: teams[one], away: teams[other] };
            if turn.is_multiple_of(2) { fixture } else { fixture.reversed() }
        };
        outside.into_iter().chain(across).map(fixture).collect()
    };
    (0..ring).map(round).collect()
}
