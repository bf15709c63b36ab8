//! What concerns both sides: two players of one name, and mixing the teams.

use tiny_sort::stable;

use super::SideDraft;
use crate::engine::{PerTeam, Team, TeamKey};

type Sides = PerTeam<SideDraft>;

/// A place in a side's line-up, with the name that is there.
#[derive(Clone, Debug, PartialEq)]
struct Seat {
    team: Team,
    place: usize,
    name: String,
    key: TeamKey,
}

/// Two players of one name, who may or may not be one person.
#[derive(Clone, Debug, PartialEq)]
pub struct Namesakes {
    first: Seat,
    /// The newer of the two, so that it is never someone with a career who is given another name.
    second: Seat,
    /// What tells the second apart, until someone thinks of better.
    pub other_name: String,
}

impl Namesakes {
    /// The first two to ask about.
    pub fn among(sides: &Sides) -> Option<Self> {
        let mut seats = seats(sides);
        stable::sort_by_key(&mut seats, |seat| sides[seat.team].origin(seat.place).is_none());
        let are_in_doubt = |first: &Seat, second: &Seat| {
            first.key == second.key && (first.team == second.team || !is_one_person(sides, &first.key))
        };
        let (first, second) = seats.iter().enumerate().find_map(|(earlier, second)| {
            Some((seats[..earlier].iter().find(|first| are_in_doubt(first, second))?.clone(), second.clone()))
        })?;
        let is_free = |name: &String| seats.iter().all(|seat| seat.key != TeamKey::of(name));
        let other_name = (2..).map(|number| format!("{} {number}", second.name)).find(is_free)?;
        Some(Self { first, second, other_name })
    }

    pub fn name(&self) -> &str {
        &self.first.name
    }

    /// The side on which the name came up again.
    pub fn team(&self) -> Team {
        self.second.team
    }

    pub fn share_a_side(&self) -> bool {
        self.first.team == self.second.team
    }

    /// One person is listed once on a side, and may play for both.
    pub fn make_one(&self, sides: &mut Sides) {
        match self.share_a_side() {
            true => sides[self.team()].merge(self.first.place, self.second.place),
            false => Team::ALL.iter().for_each(|&team| sides[team].on_both_sides.push(self.first.key.clone())),
        }
    }

    pub fn tell_apart(&self, sides: &mut Sides) {
        sides[self.team()].rename(self.second.place, self.other_name.clone());
    }
}

/// Everyone on either side. A name is there twice unless it is known to be one person's.
pub fn everyone(sides: &Sides) -> Vec<String> {
    let is_listed_already = |seat: &Seat| seat.team == Team::Away && is_one_person(sides, &seat.key);
    seats(sides).into_iter().filter(|seat| !is_listed_already(seat)).map(|seat| seat.name).collect()
}

/// Gives the sides these `names` and no others. `larger` has the odd one.
pub fn share_out(sides: &mut Sides, names: &[String], larger: Team) {
    let (fewer, more) = names.split_at(names.len() / 2);
    for (team, half) in [(larger, more), (larger.other(), fewer)] {
        sides[team].clear();
        sides[team].add(half);
    }
}

fn is_one_person(sides: &Sides, key: &TeamKey) -> bool {
    let has = |side: &SideDraft| side.players().iter().any(|player| TeamKey::of(&player.name) == *key);
    Team::ALL.iter().all(|&team| sides[team].on_both_sides.contains(key) && has(&sides[team]))
}

/// Those that have a name in them.
fn seats(sides: &Sides) -> Vec<Seat> {
    let of_side = |&team: &Team| {
        let named = sides[team].line_up().into_iter().enumerate();
        let named = named.filter(|(_, player)| !player.name.is_empty() && !player.is_stand_in());
        named.map(move |(place, player)| Seat { team, place, key: TeamKey::of(&player.name), name: player.name })
    };
    Team::ALL.iter().flat_map(of_side).collect()
}
