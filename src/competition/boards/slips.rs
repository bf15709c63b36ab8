//! What passes between the organiser and a board's umpire: slips for the fixtures out, and their scores back.

use serde::{Deserialize, Serialize};

use crate::competition::fault::Fault;
use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::{Change, Entry, StepId};
use crate::competition::log::sighting::Sighting;
use crate::competition::result::{Fixture, FixtureResult, Score};
use crate::competition::standings::Standings;
use crate::competition::state::Competition;
use crate::document::{Id, Millis, fingerprint};
use crate::engine::{HouseRules, PerTeam};
use crate::games::Format;

/// More than a day's play, and few enough for a code or two.
const MOST_SLIPS: usize = 40;

/// One playing of one fixture, and the id that its match is to have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket(pub Fixture, pub u32, pub Id);

/// A fixture to score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub ticket: Ticket,
    pub names: PerTeam<String>,
    /// Its competition and round, in words.
    pub occasion: String,
}

/// What one board has to play.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardSlips {
    pub competition: Id,
    /// "Board 2 · Summer Cup".
    pub title: String,
    pub format: &'static Format,
    pub house_rules: HouseRules,
    pub slips: Vec<Slip>,
    /// This board's matches whose scores the organiser has.
    pub handed_in: Vec<Id>,
}

/// A slip's score, when it was last changed, how it was won if the runs do not show that, and when its match was set up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Return(pub Ticket, pub Score, pub Millis, pub Option<String>, #[serde(default)] pub Option<Millis>);

/// Everything that an umpire has to hand in.
#[derive(Clone, Debug, PartialEq)]
pub struct Returns {
    pub competition: Id,
    pub results: Vec<Return>,
}

impl CompetitionBook {
    /// Making slips changes nothing, so any copy of the competition can take their scores in.
    pub fn slips(&self, standings: &Standings, board: usize) -> BoardSlips {
        let competition = &standings.competition;
        let slip = |fixture: Fixture| Slip {
            ticket: self.ticket(standings, fixture),
            names: PerTeam::from_fn(|side| competition.team(fixture.team(side)).to_owned()),
            occasion: standings.occasion(fixture),
        };
        let queue = standings.boards().into_iter().nth(board).unwrap_or_default();
        let planned = standings.order_of_play().into_iter().filter_map(|turn| *turn.fixtures.get(board)?);
        let scored =
            planned.filter_map(|fixture| standings.result(fixture).filter(|result| result.has_outcome())?.match_id());
        BoardSlips {
            competition: self.header.id.original(),
            title: format!("Board {} · {}", board + 1, competition.name),
            format: self.format,
            house_rules: self.house_rules.clone(),
            slips: queue.fixtures.into_iter().take(MOST_SLIPS).map(slip).collect(),
            handed_in: scored.rev().take(MOST_SLIPS).cloned().collect(),
        }
    }

    /// Takes in one score and, if it was news, gives it as a result. Any other for its fixture stays, to be asked about.
    ///
    /// `before` is what the book comes to now.
    pub fn take_in(
        &mut self,
        before: &Competition,
        returned: &Return,
        step: StepId,
        now: Millis,
    ) -> Result<Option<FixtureResult>, Fault> {
        let Return(Ticket(fixture, playing, mut id), score, updated, decided, created) = returned.clone();
        if let Some((own, theirs)) = self.set_up_at(&id).zip(created)
            && own != theirs
        {
            id = second_umpires(&id, theirs);
        }
        let entry = Entry { match_id: Some(id.clone()), waits: playing > 0, ..Entry::default() };
        let change = Change::Result { fixture, playing, entry: Some(entry.clone()) };
        change.check()?;
        score.is_in_range().then_some(()).ok_or(Fault::Runs)?;
        let is_linked = self.match_ids().any(|own| *own == id);
        let seen = Sighting { score, decided, created, updated, ..Sighting::default() };
        if is_linked && self.sightings.get(&id).is_some_and(|own| own.score == score || own.updated >= updated) {
            return Ok(None);
        }
        if !is_linked {
            let subject = change.subject(&self.opening.plan);
            let removals = self.log.standing().into_iter().filter(|step| {
                matches!(step.change, Change::Result { entry: None, .. })
                    && step.change.subject(&self.opening.plan) == subject
            });
            let replaces = removals.map(|step| step.id).collect();
            self.log.push(step, change, replaces, now);
        }
        self.sightings.insert(id, seen);
        self.header.touch(now);
        Ok(Some(before.recorded(fixture, playing, &entry, &self.sightings)))
    }

    /// Where `other` has an earlier umpire's match for one of the same slips, this one's takes another id.
    pub fn making_way_for(&self, other: &Self) -> Self {
        let mut book = self.clone();
        for (id, seen) in &self.sightings {
            if let Some((own, theirs)) = seen.created.zip(other.set_up_at(id))
                && own > theirs
            {
                book.relink(id, &second_umpires(id, own));
            }
        }
        book
    }

    fn set_up_at(&self, id: &Id) -> Option<Millis> {
        self.sightings.get(id)?.created
    }

    /// A fixture whose result was removed, or is to be replayed, gets another id, and so a new match.
    fn ticket(&self, standings: &Standings, fixture: Fixture) -> Ticket {
        let plan = &self.opening.plan;
        let is_about_it = |change: &Change| matches!(change, Change::Result { fixture: own, .. } if plan.key(*own) == plan.key(fixture));
        let earlier = self.log.steps().iter().filter(|step| is_about_it(&step.change)).count();
        let Fixture { stage, home, away } = fixture;
        let which = format!("{} {} {} {} {earlier}", self.header.id.original(), stage.word(), home.0, away.0);
        Ticket(fixture, standings.next_playing(fixture), Id::new(fingerprint(&which)))
    }
}

/// The id of a second match for the slip `id`. It is the same on every device.
fn second_umpires(id: &Id, created: Millis) -> Id {
    Id::new(fingerprint(&format!("{id} {created}")))
}
