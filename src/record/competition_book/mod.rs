//! A competition as it is kept: with its id and history, and the rules that its matches are played under.

pub mod read;
pub mod write;

use super::{Header, Millis, Names, Problem, Replay, Scorebook, Setup, fingerprint};
use crate::competition::{Competition, Fault, Fixture, Recorded, Score, Standings};
use crate::engine::{HouseRules, MatchResult, PerTeam, Team, TeamKey};
use crate::games::Format;
use crate::report::words::dated;

/// What a competition file gives as its `kind`.
pub(super) const KIND: &str = "competition";

/// Everything that is kept of one competition. It refers to its matches by their ids.
#[derive(Clone, PartialEq)]
pub struct CompetitionBook {
    pub header: Header,
    pub format: &'static Format,
    pub house_rules: HouseRules,
    pub competition: Competition,
}

impl CompetitionBook {
    /// Any format but a solo one will do.
    pub fn new(format: &'static Format, house_rules: HouseRules, competition: Competition) -> Result<Self, Problem> {
        if format.solo {
            return Err(Fault::Solo.into());
        }
        Ok(Self { header: Header::default(), format, house_rules, competition })
    }

    /// Replaces the competition with a changed one.
    pub fn change(&mut self, competition: Competition, now: Millis) {
        self.competition = competition;
        self.header.updated = now;
        self.header.revision += 1;
    }

    /// A match for `fixture`, with its teams and rules filled in.
    pub fn match_for(&self, fixture: Fixture, first: Team, header: Header) -> Scorebook {
        let names = Names { teams: self.names(fixture), people: Vec::new() };
        let setup = Setup { format: self.format, first, house_rules: self.house_rules.clone(), names };
        let standings = Standings::of(self.competition.clone());
        let round = standings.round_of(fixture).map(|round| standings.round_name(round)).unwrap_or_default();
        Scorebook { fixture: Some(dated(&self.competition.name, &round)), ..Scorebook::new(header, setup) }
    }

    /// The id of each match that a result refers to.
    pub fn match_ids(&self) -> impl Iterator<Item = &str> {
        self.competition.results.iter().filter_map(|result| Some(result.linked.as_ref()?.id.as_str()))
    }

    /// A number that stands for all that the organiser entered. Lineages in files depend on how it is made.
    pub fn fingerprint(&self) -> u64 {
        let results: Vec<_> = self.competition.results.iter().map(as_entered).collect();
        let text = serde_json::to_string(&results).unwrap_or_default();
        fingerprint(&(write::set_up(self) + &text))
    }

    /// Whether it is `earlier` with nothing changed but more results, or none.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (own, theirs) = (&self.competition.results, &earlier.competition.results);
        let has_theirs = own.iter().map(as_entered).take(theirs.len()).eq(theirs.iter().map(as_entered));
        has_theirs && write::set_up(self) == write::set_up(earlier)
    }

    fn names(&self, fixture: Fixture) -> PerTeam<String> {
        PerTeam::from_fn(|side| self.competition.team(fixture.team(side)).to_owned())
    }
}

/// What a match between `played_by` gives a fixture between `names`.
pub fn score_of(result: &MatchResult, played_by: [&str; 2], names: [&str; 2]) -> Score {
    if is_crossed(played_by, names) { Score::of(result).reversed() } else { Score::of(result) }
}

/// The home and away teams of a match.
pub fn teams_of(replay: &Replay) -> [&str; 2] {
    let teams = &replay.setup().names.teams;
    [&teams.home, &teams.away]
}

/// Whether the umpire has changed the names over, having scored each team on the other's side.
fn is_crossed(played_by: [&str; 2], [home, away]: [&str; 2]) -> bool {
    played_by[0] != home && played_by.map(TeamKey::of) == [away, home].map(TeamKey::of)
}

type Entered<'a> = (&'static str, usize, usize, Option<&'static str>, Option<PerTeam<i32>>, Option<&'a str>, bool);

/// A result without its match's score, which changes with the match and not with the competition.
pub(super) fn as_entered(result: &Recorded) -> Entered<'_> {
    let Recorded { fixture, entered, linked, walkover } = result;
    let (outcome, id) =
        (entered.outcome.map(|outcome| outcome.word()), linked.as_ref().map(|linked| linked.id.as_str()));
    (fixture.stage.word(), fixture.home, fixture.away, outcome, entered.runs, id, *walkover)
}
