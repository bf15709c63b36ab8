//! Works out the opening and the changes that would give a snapshot, for a file that has no history.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde_json::Value;

use super::complaints::item_of;
use super::snapshot::{FileResult, FileScore, Snapshot, Whole};
use crate::competition::{Adjustment, Calendar, Change, ClubRound, Entry, Fault, Fixture, Opening};
use crate::competition::{
    MOST_IN_A_ROUND, MOST_RESULTS, MatchScore, Meeting, Plan, Points, RoundId, Score, Shape, Stage, Status, TeamId,
    TieBreak, checked_teams,
};
use crate::document::Id;
use crate::engine::entry::one_line;
use crate::engine::{PerTeam, Team, TeamKey};
use crate::file::match_reader;
use crate::file::problem::{Problem, excerpt};
use crate::games::Format;
use crate::scorebook::{Scorebook, wording};

fn needed<T: Clone>(field: &Option<T>, key: &'static str) -> Result<T, Problem> {
    field.clone().ok_or(Problem::Missing(key))
}

fn round_number(round: &Option<Whole>) -> Result<usize, Problem> {
    let number = usize::try_from(needed(round, "round")?.0).ok();
    Ok(number.filter(|number| (1..=MOST_RESULTS).contains(number)).ok_or(Fault::Round)?)
}

fn plan(snapshot: &Snapshot<Value>, teams: usize) -> Result<Plan, Problem> {
    let usual = Plan::new(needed(&snapshot.shape, "shape")?);
    let count = |given: Option<Whole>, usual: usize| given.map_or(usual, |Whole(count)| count.max(0) as usize);
    let worth = |given: Option<Whole>, usual: i32| given.map_or(usual, |Whole(worth)| worth);
    let points = snapshot.points.as_ref().map_or(usual.points, |given| Points {
        win: worth(given.win, usual.points.win),
        tie: worth(given.tie, usual.points.tie),
        no_result: worth(given.no_result, usual.points.no_result),
    });
    let has_finals = usual.shape == Shape::LeagueAndFinals;
    Ok(Plan {
        shape: usual.shape,
        meetings: count(snapshot.meetings.filter(|_| !usual.is_club()), usual.meetings),
        groups: count(snapshot.groups, usual.groups),
        finalists: if has_finals { count(snapshot.finalists, usual.finalists.min(teams)) } else { usual.finalists },
        third_place: usual.shape.has_knock_out() && snapshot.third_place == Some(true),
        groups_apart: has_finals && snapshot.groups_apart == Some(true),
        matches_each: snapshot.matches_each.map(|given| count(Some(given), 0)),
        boards: snapshot.boards.map(|given| count(Some(given), 0)),
        minutes_a_match: None,
        points,
        tie_breaks: snapshot.tie_breaks.as_deref().map_or(Ok(usual.tie_breaks), tie_breaks)?,
    })
}

fn tie_breaks(words: &[String]) -> Result<Vec<TieBreak>, Problem> {
    let mut tie_breaks = Vec::new();
    for word in words.iter().map(|word| word.trim().to_ascii_lowercase()) {
        let tie_break = TieBreak::from_word(&word).ok_or_else(|| Problem::Unknown("tie-break", excerpt(&word)))?;
        if !tie_breaks.contains(&tie_break) {
            tie_breaks.push(tie_break);
        }
    }
    Ok(tie_breaks)
}

/// A snapshot on its way to being an opening and a log.
pub struct Reading {
    format: &'static Format,
    pub opening: Opening,
    pub teams: Vec<(String, TeamId)>,
    pub changes: Vec<Change>,
    /// Of each fixture, by its key: the playing that its latest result was, and whether that had an outcome.
    playings: HashMap<Fixture, (u32, bool)>,
    pub matches: Vec<Scorebook>,
}

impl Reading {
    /// A release that kept a lineage told names apart by invisible characters, and what it wrote must still open.
    pub fn new(
        snapshot: &Snapshot<Value>,
        format: &'static Format,
        has_lineage: bool,
        has_history: bool,
    ) -> Result<Self, Problem> {
        let typed = needed(&snapshot.teams, "teams")?;
        let shape = snapshot.shape.unwrap_or(Shape::League);
        // Others may have taken the places of those that are out, and two phones may each have taken the last.
        let most = match has_history {
            true => shape.most_teams_ever(),
            false => shape.most_teams_ever().min(shape.most_teams() + snapshot.withdrawn.as_ref().map_or(0, Vec::len)),
        };
        let names = if has_lineage {
            checked_teams(&typed, most, str::to_owned)
        } else {
            checked_teams(&typed, most, TeamKey::of)
        }?;
        let calendar = match &snapshot.dates {
            Some(dates) => Some(Calendar {
                first: needed(&dates.first, "first")?,
                every_days: needed(&dates.every_days, "every_days")?,
            }),
            None => None,
        };
        let mut opening = Opening {
            name: needed(&snapshot.name, "name")?,
            plan: plan(snapshot, names.len())?,
            teams: names.iter().take(shape.most_teams()).cloned().collect(),
            calendar,
        };
        // The matches each are for the teams of the first draw, so they are checked once any latecomers are parted.
        let matches_each = opening.plan.matches_each.take_if(|_| snapshot.late.iter().flatten().next().is_some());
        let mut opening = opening.checked(str::to_owned)?;
        opening.plan.matches_each = opening.plan.matches_each.or(matches_each);
        let mut reading = Self {
            format,
            teams: names.into_iter().zip((0..).map(TeamId)).collect(),
            opening,
            changes: Vec::new(),
            playings: HashMap::new(),
            matches: Vec::new(),
        };
        reading.part_late_teams(snapshot)?;
        Ok(reading)
    }

    fn part_late_teams(&mut self, snapshot: &Snapshot<Value>) -> Result<(), Problem> {
        let mut late = Vec::new();
        each_of("late", &snapshot.late, |each| {
            late.push((
                self.team(&each.team, "team")?,
                each.kept_rounds.iter().map(|round| round.saturating_sub(1)).collect(),
                &each.opponents,
            ));
            Ok(())
        })?;
        let listed = std::mem::take(&mut self.teams);
        let no_opponents = Vec::new();
        let beyond_the_first_draw = listed.iter().skip(self.opening.plan.shape.most_teams());
        late.extend(beyond_the_first_draw.map(|&(_, place)| (place, Vec::new(), &no_opponents)));
        self.opening.teams.clear();
        for (name, place) in listed {
            let team = match late.iter().find(|(late_place, ..)| *late_place == place) {
                Some((_, kept_rounds, opponents)) => {
                    let team = TeamId::late(&name, |id| self.teams.iter().any(|&(_, other)| other == id));
                    let opponents =
                        opponents.iter().filter_map(|name| self.team(&Some(name.clone()), "opponents").ok()).collect();
                    self.changes.push(Change::Join {
                        team,
                        name: name.clone(),
                        kept_rounds: Vec::clone(kept_rounds),
                        opponents,
                    });
                    team
                }
                None => {
                    self.opening.teams.push(name.clone());
                    TeamId(self.opening.teams.len() as u32 - 1)
                }
            };
            self.teams.push((name, team));
        }
        self.opening.plan = self.opening.plan.clone().fitted_to(self.opening.teams.len());
        Ok(self.opening.plan.check(self.opening.teams.len())?)
    }

    /// A club's rounds and its register.
    pub fn read_club(&mut self, snapshot: &Snapshot<Value>) -> Result<(), Problem> {
        if !self.opening.plan.is_club() {
            return Ok(());
        }
        let mut rounds: BTreeMap<usize, ClubRound> = BTreeMap::new();
        let mut paired = HashSet::new();
        each_of("pairings", &snapshot.pairings, |each| {
            let number = round_number(&each.round)?;
            let first = Fixture::in_club(number, self.team(&each.home, "home")?, self.team(&each.away, "away")?);
            let fixture = first.unless_taken(|candidate| paired.contains(&self.opening.plan.key(candidate)));
            paired.insert(self.opening.plan.key(fixture));
            rounds.entry(number).or_default().fixtures.push(fixture);
            Ok(())
        })?;
        each_of("rested", &snapshot.rested, |each| {
            rounds.entry(round_number(&each.round)?).or_default().rested.push(self.team(&each.team, "team")?);
            Ok(())
        })?;
        rounds.into_iter().try_for_each(|(number, round)| self.add(Change::Round { number, round, day: None }))?;
        let mut absent: Vec<TeamId> =
            self.teams.iter().filter(|_| snapshot.present.is_some()).map(|&(_, team)| team).collect();
        each_of("present", &snapshot.present, |name| {
            let present = self.team(&Some(name.clone()), "present")?;
            absent.retain(|&team| team != present);
            Ok(())
        })?;
        if absent.is_empty() { Ok(()) } else { self.add(Change::Present { teams: absent, here: false }) }
    }

    pub fn read_lists(&mut self, snapshot: &Snapshot<Value>) -> Result<(), Problem> {
        let mut made: HashMap<Adjustment, usize> = HashMap::new();
        each_of("adjustments", &snapshot.adjustments, |each| {
            let reason = one_line(each.reason.as_deref().unwrap_or_default());
            let first = Adjustment {
                team: self.team(&each.team, "team")?,
                points: needed(&each.points, "points")?.0,
                reason,
                nth: 0,
            };
            let nth = *made.entry(first.clone()).and_modify(|nth| *nth += 1).or_default();
            self.add(Change::Adjust(Adjustment { nth, ..first }))
        })?;
        let mut statuses = Vec::new();
        each_of("withdrawn", &snapshot.withdrawn, |name| {
            let team = self.team(&Some(name.clone()), "withdrawn")?;
            if self.opening.plan.shape.has_league() {
                statuses.push((team, Status::StruckOut));
            }
            Ok(())
        })?;
        each_of("left", &snapshot.left, |each| {
            statuses.push((self.team(&each.team, "team")?, Status::Left(needed(&each.stage, "stage")?)));
            Ok(())
        })?;
        for (_, team) in self.teams.clone() {
            if let Some(&(_, status)) = statuses.iter().find(|&&(gone, _)| gone == team) {
                self.add(Change::Status { team, status, awaited: Vec::new() })?;
            }
        }
        if snapshot.finished_early == Some(true) {
            self.add(Change::Finish { early: true })?;
        }
        if snapshot.first_averages == Some(true) {
            self.add(Change::KeepFirstAverages)?;
        }
        each_of("round_dates", &snapshot.round_dates, |each| {
            let round = RoundId {
                stage: needed(&each.stage, "stage")?,
                index: needed(&each.round, "round")?.saturating_sub(1),
            };
            self.add(Change::Redate { round, day: Some(needed(&each.date, "date")?) })
        })?;
        each_of("postponed", &snapshot.postponed, |each| {
            self.add(Change::Postpone {
                fixture: self.fixture(&each.stage, &each.home, &each.away)?,
                until: each.until,
            })
        })
    }

    /// The result at `place` in the competition `own_id`, with its match's file if it holds one.
    pub fn read_result(
        &mut self,
        result: &FileResult<Value>,
        whole: Option<Value>,
        own_id: &Id,
        place: usize,
    ) -> Result<(), Problem> {
        let is_club = self.opening.plan.is_club();
        let mut fixture =
            self.fixture(&result.stage.or(is_club.then_some(Stage::League)), &result.home, &result.away)?;
        if is_club && fixture.stage == Stage::League {
            let earlier = result.meeting.map_or(0, |Whole(nth)| nth.clamp(1, MOST_IN_A_ROUND as i32) as usize - 1);
            let first = Fixture { meeting: Some(Meeting { round: round_number(&result.round)?, earlier }), ..fixture };
            fixture = first.unless_taken(|candidate| self.playings.contains_key(&self.opening.plan.key(candidate)));
        }
        let given = Score::from(FileScore { outcome: result.outcome, runs: result.runs });
        let match_id = result.match_id.as_deref().and_then(Id::given).map(|id| id.original());
        let mut entry = Entry { score: given, walkover: result.walkover == Some(true), match_id, ..Entry::default() };
        let mut has_outcome = given.outcome.is_some();
        if let Some(file) = whole {
            let mut whole = self.whole_match(&file, result, fixture)?;
            // Two teams may meet again, so the id that a match would get from its teams alone will not do.
            let is_taken = self.matches.iter().any(|other| other.header.id == whole.header.id && *other != whole);
            if is_taken || file["id"] != whole.header.id.to_string() {
                whole.header.id = Id::derived(&[&own_id.to_string(), &place.to_string(), &whole.header.id.to_string()]);
            }
            entry.match_id = Some(whole.header.id.original());
            has_outcome |= MatchScore::of(&whole).is_finished();
            let plan = &self.opening.plan;
            if result.ends_changed == Some(true) && plan.key(fixture) != plan.key(fixture.reversed()) {
                fixture = fixture.reversed();
                entry.score = given.reversed();
            }
            if !self.matches.contains(&whole) {
                self.matches.push(whole);
            }
        } else if let Some(id) = &entry.match_id {
            entry.score = result.ruling.unwrap_or_default().into();
            let score = if result.ruling.is_some() { result.match_score.unwrap_or_default().into() } else { given };
            self.add(Change::Score {
                of: MatchScore { match_id: id.clone(), score, ..MatchScore::default() },
                held: false,
            })?;
        }
        // A result from paper stands beside a match that is still out, and is no replay of it.
        let key = self.opening.plan.key(fixture);
        let playing = match self.playings.get(&key) {
            None => 0,
            Some(&(playing, false)) if entry.match_id.is_none() => playing,
            Some(&(playing, _)) => playing + 1,
        };
        self.playings.insert(key, (playing, has_outcome));
        self.add(Change::Result { fixture, playing, entry: Some(entry) })
    }

    /// A result's match, under the names that it was played under.
    fn whole_match(&self, file: &Value, result: &FileResult<Value>, fixture: Fixture) -> Result<Scorebook, Problem> {
        let open = |file: &Value| match match_reader::incoming(file, None) {
            Ok(opened) => Ok(opened.scorebook),
            Err(unreadable) => Err(Problem::Within("Its match".to_owned(), Box::new(unreadable.problem))),
        };
        let scorebook = open(file)?;
        let setup = scorebook.setup();
        if setup.format.game != self.format.game || setup.format.solo {
            return Err(Fault::OtherGame.into());
        }
        let name = |team| self.teams.iter().find(|&&(_, id)| id == team).map_or("", |(name, _)| name.as_str());
        let expected = PerTeam::from_fn(|side| name(fixture.team(side)));
        if Team::ALL.iter().any(|&side| TeamKey::of(&setup.names.teams[side]) != TeamKey::of(expected[side])) {
            let expected = wording::versus([expected.home, expected.away]);
            return Err(Fault::OtherTeams { found: wording::title(setup), expected }.into());
        }
        let Some(played_as) = &result.played_as else { return Ok(scorebook) };
        let mut as_played = file.clone();
        for &side in Team::ALL {
            as_played[side.word()] = played_as[side].as_str().into();
        }
        open(&as_played)
    }

    fn add(&mut self, change: Change) -> Result<(), Problem> {
        change.check()?;
        self.changes.push(change);
        Ok(())
    }

    fn fixture(&self, stage: &Option<Stage>, home: &Option<String>, away: &Option<String>) -> Result<Fixture, Problem> {
        let fixture = Fixture::new(needed(stage, "stage")?, self.team(home, "home")?, self.team(away, "away")?);
        if fixture.home == fixture.away { Err(Fault::PlaysItself.into()) } else { Ok(fixture) }
    }

    /// The team that goes by the name under `key`, however it is spelt.
    fn team(&self, name: &Option<String>, key: &'static str) -> Result<TeamId, Problem> {
        let name = name.as_deref().ok_or(Problem::Missing(key))?;
        let exact = self.teams.iter().find(|(known, _)| known == name);
        let found = exact.or_else(|| self.teams.iter().find(|(known, _)| TeamKey::of(known) == TeamKey::of(name)));
        found.map(|&(_, team)| team).ok_or_else(|| Fault::UnknownTeam(excerpt(name)).into())
    }
}

/// Reads each item of the list under `key`, and names the one that has a fault.
fn each_of<'a, T>(
    key: &str,
    list: &'a Option<Vec<T>>,
    mut read: impl FnMut(&'a T) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut items = list.iter().flatten().enumerate();
    items.try_for_each(|(place, item)| read(item).map_err(|problem| problem.within(item_of(key), place)))
}
