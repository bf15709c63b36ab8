//! Whether a club can take all the names in its newcomers' box. If it cannot, it takes none.

use crate::competition::fault::Fault;
use crate::competition::setup::plan::Shape;
use crate::competition::setup::team::checked_teams;
use crate::competition::state::Competition;
use crate::engine::TeamKey;
use crate::report::words::isolated;

/// Why the newcomers are not added.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NewcomerFault {
    #[error("The club is full: the limit is {0} members.")]
    Full(usize),
    #[error("That is {asked} newcomers, and the club has room for only {room} more.")]
    TooMany { asked: usize, room: usize },
    #[error("{0} is here already. If this is another {0}, add an initial.")]
    HereAlready(String),
    #[error("{}", .0.told_to(Shape::Club))]
    Name(#[from] Fault),
}

/// A member's name among them takes no room, since it only ticks that member.
pub fn check(club: &Competition, names: &[String]) -> Result<(), NewcomerFault> {
    let member = |name: &str| club.playing().find(|member| TeamKey::of(&member.name) == TeamKey::of(name));
    if let [name] = names
        && let Some(namesake) = member(name).filter(|member| club.is_present(member.id))
    {
        return Err(NewcomerFault::HereAlready(isolated(&namesake.name)));
    }
    let strangers: Vec<&String> = names.iter().filter(|name| member(name).is_none()).collect();
    let most = club.plan.shape.most_teams();
    match (strangers.len(), most.saturating_sub(club.size())) {
        (1.., 0) => return Err(NewcomerFault::Full(most)),
        (asked, room) if asked > room => return Err(NewcomerFault::TooMany { asked, room }),
        _ => {}
    }
    let everyone: Vec<String> = club.teams.iter().map(|member| &member.name).chain(strangers).cloned().collect();
    checked_teams(&everyone, everyone.len(), TeamKey::of)?;
    Ok(())
}
