//! Who is in which group, and who meets whom in each round of a league.

use super::late;
use crate::competition::result::{Fixture, Stage};
use crate::competition::setup::team::TeamId;
use crate::competition::state::Competition;

/// The teams of each group. They are dealt there and back, so that the groups are about as strong as each other.
pub fn groups(teams: &[TeamId], groups: usize) -> Vec<Vec<TeamId>> {
    let mut dealt = vec![Vec::new(); groups];
    for (seed, &team) in teams.iter().enumerate() {
        let step = seed % (2 * groups);
        dealt[step.min(2 * groups - 1 - step)].push(team);
    }
    dealt
}

/// Every round of the league, with the fixtures of any team that is out. Each holds a round of every group that has one.
pub fn rounds(competition: &Competition) -> Vec<Vec<Fixture>> {
    let plan = &competition.plan;
    let (first, later): (Vec<_>, Vec<_>) = competition.teams.iter().partition(|each| each.kept_rounds.is_empty());
    let mut teams: Vec<TeamId> = first.iter().map(|entrant| entrant.id).collect();
    let mut rounds: Vec<Vec<Fixture>> = Vec::new();
    for group in groups(&teams, plan.groups) {
        let mut group_rounds = all_play_all(&group);
        if let Some(each) = plan.matches_each {
            group_rounds = some_of(group_rounds, &group, each);
        }
        if plan.meetings > 1 {
            let returns = |round: &Vec<Fixture>| round.iter().map(|fixture| fixture.reversed()).collect();
            group_rounds.extend(group_rounds.iter().map(returns).collect::<Vec<_>>());
        }
        rounds.resize(rounds.len().max(group_rounds.len()), Vec::new());
        rounds.iter_mut().zip(group_rounds).for_each(|(round, fixtures)| round.extend(fixtures));
    }
    for entrant in later {
        teams.push(entrant.id);
        let mut opponents =
            groups(&teams, plan.groups).into_iter().find(|group| group.contains(&entrant.id)).unwrap_or_default();
        opponents
            .retain(|team| *team != entrant.id && (plan.matches_each.is_none() || entrant.opponents.contains(team)));
        late::admit(entrant, &opponents, plan.meetings, &mut rounds);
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
            let fixture = Fixture::new(Stage::League, teams[one], teams[other]);
            if turn.is_multiple_of(2) { fixture } else { fixture.reversed() }
        };
        outside.into_iter().chain(across).map(fixture).collect()
    };
    (0..ring).map(round).collect()
}

/// The first rounds of `all`, in which every team has `each` matches.
fn some_of(mut all: Vec<Vec<Fixture>>, teams: &[TeamId], each: usize) -> Vec<Vec<Fixture>> {
    all.truncate(each);
    if teams.len() % 2 == 1 {
        // The first `each` teams have rested once. Paired from the outside in, none of them has met yet.
        let fixture = |one: usize| Fixture::new(Stage::League, teams[one], teams[each - 1 - one]);
        all.push((0..each / 2).map(fixture).collect());
    }
    even_out_homes(all.iter_mut().flatten().collect(), teams);
    all
}

/// Walks from team to team along the fixtures, with each at home to the next. A team that is passed through has one of each.
fn even_out_homes(mut left: Vec<&mut Fixture>, teams: &[TeamId]) {
    while let Some(first) = left.first() {
        // A walk from a team with an odd number left ends at another such, so no team is an end twice.
        let has_odd = |team: &TeamId| left.iter().filter(|fixture| fixture.has(*team)).count() % 2 == 1;
        let mut team = teams.iter().copied().find(has_odd).unwrap_or(first.home);
        while let Some(place) = left.iter().position(|fixture| fixture.has(team)) {
            let fixture = left.remove(place);
            if fixture.home != team {
                *fixture = fixture.reversed();
            }
            team = fixture.away;
        }
    }
}
