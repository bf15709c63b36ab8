//! What the organiser gives a board's umpire: a slip for each fixture to score, and receipts for the scores that are in.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use tiny_sort::stable;

use super::hand_in::Receipt;
use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::Change;
use crate::competition::reports::wording;
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;
use crate::document::{Id, fingerprint};
use crate::engine::{HouseRules, PerTeam};
use crate::games::Format;

/// Of slips, and of receipts: more than a board's play in a day, and few enough for a code or two.
const MOST_IN_A_CODE: usize = 40;

/// One playing of one fixture, to be scored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub fixture: Fixture,
    pub playing: u32,
    /// The id that its match is to have.
    pub match_id: Id,
    pub names: PerTeam<String>,
    /// The names in each side's line-up.
    #[serde(default, skip_serializing_if = "has_no_players")]
    pub players: PerTeam<Vec<String>>,
    /// Its competition and round, in words.
    pub occasion: String,
    /// It was on an earlier code than the umpire's latest, and is kept only for its match's sake.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_past: bool,
}

fn has_no_players(players: &PerTeam<Vec<String>>) -> bool {
    *players == PerTeam::default()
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
    pub receipts: Vec<Receipt>,
}

impl CompetitionBook {
    /// Making slips changes nothing, so any copy of the competition can take their scores in.
    pub fn slips(&self, standings: &Standings, board: usize) -> BoardSlips {
        let playings_entered = self.playings_entered();
        let slip = |fixture| slip(standings, fixture, self.id_for_match(fixture, playings_entered(fixture).len()));
        let queue = standings.boards().into_iter().nth(board).unwrap_or_default();
        BoardSlips {
            competition: self.header.id.original(),
            title: format!("Board {} · {}", board + 1, standings.competition.name),
            format: self.format,
            house_rules: self.house_rules.clone(),
            slips: queue.fixtures.into_iter().take(MOST_IN_A_CODE).map(slip).collect(),
            receipts: self.receipts(standings, board),
        }
    }

    /// The slips that any board has had, whose matches are among those that `is_here`.
    pub fn slips_of_matches(&self, is_here: impl Fn(&Id) -> bool) -> Vec<Slip> {
        let standings = self.standings();
        let playings_entered = self.playings_entered();
        let mut slips = Vec::new();
        for fixture in standings.fixtures() {
            let playings = playings_entered(fixture).into_iter().chain([standings.next_playing(fixture)]);
            let ids = playings.enumerate().map(|(earlier, playing)| (playing, self.id_for_match(fixture, earlier)));
            let found = ids.filter(|(_, id)| is_here(id));
            slips.extend(found.map(|(playing, id)| Slip { playing, ..new_slip(&standings, fixture, id) }));
        }
        slips
    }

    /// For a fixture, the playing of each result that has been entered or removed, in order.
    fn playings_entered(&self) -> impl Fn(Fixture) -> Vec<u32> {
        let plan = &self.opening.plan;
        let mut playings: HashMap<Fixture, Vec<u32>> = HashMap::new();
        for step in self.log.steps() {
            if let Change::Result { fixture, playing, .. } = step.change {
                playings.entry(plan.key(fixture)).or_default().push(playing);
            }
        }
        move |fixture| playings.get(&plan.key(fixture)).cloned().unwrap_or_default()
    }

    /// It depends on how many results came `earlier`, so a fixture that is to be played again gets a new match.
    fn id_for_match(&self, Fixture { stage, home, away, meeting }: Fixture, earlier: usize) -> Id {
        let meeting = meeting.map(|meeting| format!(" {} {}", meeting.round, meeting.earlier)).unwrap_or_default();
        Id::new(fingerprint(&format!(
            "{} {} {} {} {earlier}{meeting}",
            self.header.id.original(),
            stage.word(),
            home.0,
            away.0
        )))
    }

    /// This board's come first. The latest of the others follow, since an umpire may have come from another board.
    fn receipts(&self, standings: &Standings, board: usize) -> Vec<Receipt> {
        let plan = &self.opening.plan;
        let planned = standings.placed().filter(|placed| placed.board == board).map(|placed| placed.fixture);
        let called = standings
            .competition
            .calls
            .iter()
            .filter(|(_, its_board)| *its_board == board)
            .map(|&(fixture, _)| fixture);
        let fixtures: HashSet<Fixture> = planned.chain(called).map(|fixture| plan.key(fixture)).collect();
        let changes = || self.log.steps().iter().rev().map(|step| &step.change);
        let was_here = |change: &&Change| change.played().is_some_and(|played| fixtures.contains(&plan.key(played)));
        let played_here: HashSet<&Id> = changes().filter(was_here).filter_map(Change::match_id).collect();
        let mut scores: Vec<_> = changes().filter_map(Change::score).filter(|score| score.is_finished()).collect();
        stable::sort_by_key(&mut scores, |score| !played_here.contains(&score.match_id));
        scores.into_iter().take(MOST_IN_A_CODE).map(Receipt::of).collect()
    }
}

/// A match that is under way keeps its id, so that its umpire goes on with it.
fn slip(standings: &Standings, fixture: Fixture, new_id: Id) -> Slip {
    let new = new_slip(standings, fixture, new_id);
    let under_way = standings.in_play(fixture).filter(|result| result.fixture == fixture);
    match under_way.and_then(|result| Some((result.playing, result.match_id()?.clone()))) {
        Some((playing, match_id)) => Slip { playing, match_id, ..new },
        None => new,
    }
}

fn new_slip(standings: &Standings, fixture: Fixture, match_id: Id) -> Slip {
    let names = PerTeam::from_fn(|side| standings.competition.team(fixture.team(side)).to_owned());
    Slip {
        fixture,
        playing: standings.next_playing(fixture),
        match_id,
        names,
        players: standings.competition.squads(fixture),
        occasion: wording::occasion(standings, fixture),
        is_past: false,
    }
}
