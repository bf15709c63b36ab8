//! Fixtures as cards: a round's, a team's, and the draw's.

use crate::competition::result::{Fixture, Score, Stage};
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::engine::PerTeam;
use crate::report::words::dotted;

/// Two teams, with their runs and who won.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// `None` until both teams are known.
    pub fixture: Option<Fixture>,
    pub names: PerTeam<String>,
    pub score: Score,
    pub remark: String,
}

/// Cards under a heading.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub heading: String,
    pub cards: Vec<Card>,
    pub note: String,
}

/// One round of the draw.
#[derive(Clone, Debug, PartialEq)]
pub struct BracketRound {
    pub title: String,
    pub slots: Vec<Slot>,
}

/// One pairing's place in the draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub card: Card,
    pub is_bye: bool,
}

impl Standings {
    pub fn card(&self, fixture: Fixture) -> Card {
        Card {
            fixture: Some(fixture),
            names: PerTeam::from_fn(|side| self.competition.name(fixture.team(side))),
            score: self.shown_score(fixture),
            remark: self.remark(fixture),
        }
    }

    /// One round's fixtures, and who has none.
    pub fn round_block(&self, round: usize) -> Option<Block> {
        let own = self.rounds.get(round)?;
        let resting = self.resting(own);
        let byes = self.byes(round);
        let note = match own.id.stage {
            Stage::League if self.competition.finished_early && own.fixtures.is_empty() => {
                "It was finished before this round.".to_owned()
            }
            Stage::League if resting.is_empty() || self.competition.finished_early => String::new(),
            Stage::League => format!("No match this round for {}.", self.competition.names(&resting)),
            Stage::KnockOut if !self.league_complete => "These are drawn when the league is complete.".to_owned(),
            Stage::KnockOut if !byes.is_empty() => {
                format!("Through without playing: {}.", self.competition.names(&byes))
            }
            Stage::KnockOut if own.fixtures.is_empty() => "These wait for the winners of the round before.".to_owned(),
            Stage::KnockOut => String::new(),
        };
        let cards = own.fixtures.iter().map(|&fixture| self.card(fixture)).collect();
        Some(Block { heading: self.round_title(round), cards, note })
    }

    /// A turn or a round, then what is postponed from others and what does not count.
    pub fn blocks_of_part(&self, part: usize) -> Vec<Block> {
        let own = self.part_block(part);
        let is_in_it = |fixture| own.iter().flat_map(|block| &block.cards).any(|card| card.fixture == Some(fixture));
        let postponed = self.competition.postponed.iter().map(|each| each.fixture);
        let waiting =
            postponed.filter(|&each| !self.is_settled(each) && self.round_of(each).is_some() && !is_in_it(each));
        let postponed = Block {
            heading: "Postponed".to_owned(),
            cards: waiting.map(|each| self.dated_card(each)).collect(),
            note: String::new(),
        };
        let others = [postponed, self.emptied_block(&|_| true), self.idle(&|_| true)]
            .into_iter()
            .filter(|block| !block.cards.is_empty());
        own.into_iter().chain(others).collect()
    }

    /// What a team has to play, what it has played, and what of that does not count.
    pub fn blocks_of_team(&self, team: TeamId) -> Vec<Block> {
        let block = |heading: &str, settled: bool| {
            let fixtures = self.fixtures().filter(|&fixture| fixture.has(team) && self.is_settled(fixture) == settled);
            let cards: Vec<Card> = fixtures.map(|fixture| self.dated_card(fixture)).collect();
            let note = if cards.is_empty() { "None.".to_owned() } else { String::new() };
            Block { heading: format!("{}: {heading}", self.competition.name(team)), cards, note }
        };
        let mut blocks = vec![block("to play", false), block("played", true)];
        let has_it = |fixture: &Fixture| fixture.has(team);
        blocks.extend(
            [self.emptied_block(&has_it), self.idle(&has_it)].into_iter().filter(|block| !block.cards.is_empty()),
        );
        blocks
    }

    /// The league's rounds that have a fixture.
    pub fn league_blocks(&self) -> Vec<Block> {
        let blocks = (0..self.first_knock_out_round()).filter_map(|round| self.round_block(round));
        blocks.filter(|block| !block.cards.is_empty()).collect()
    }

    /// The whole draw, with a place for each team that is not yet known.
    pub fn bracket(&self) -> Vec<BracketRound> {
        let slot = |round: usize, place: usize| Slot {
            card: self.pairing_card(round, place),
            is_bye: self.draw[round][place].is_bye(),
        };
        let round = |round: usize| BracketRound {
            title: self.round_title(self.first_knock_out_round() + round),
            slots: (0..self.draw[round].len()).map(|place| slot(round, place)).collect(),
        };
        (0..self.draw.len()).map(round).collect()
    }

    /// `round` counts the knock-out's alone.
    pub(super) fn pairing_card(&self, round: usize, place: usize) -> Card {
        let names = || PerTeam::from_fn(|side| self.line_name(round, place, side));
        self.draw[round][place]
            .fixture()
            .map_or_else(|| Card { names: names(), ..Card::default() }, |own| self.card(own))
    }

    /// The match for third place, where there is to be one.
    pub fn third_place_card(&self) -> Option<Card> {
        let open = || Card { remark: "For third place".to_owned(), ..Card::default() };
        Some(self.third_place?.fixture().map_or_else(open, |fixture| self.card(fixture)))
    }

    /// The `wanted` fixtures whose results were removed from a finished league.
    fn emptied_block(&self, wanted: &dyn Fn(&Fixture) -> bool) -> Block {
        Block {
            heading: "Result removed".to_owned(),
            cards: self.emptied().into_iter().filter(wanted).map(|fixture| self.card(fixture)).collect(),
            note: "Tap one to enter its result again.".to_owned(),
        }
    }

    /// The `wanted` results that are on file but do not count.
    fn idle(&self, wanted: &dyn Fn(&Fixture) -> bool) -> Block {
        let card = |fixture: Fixture| Card { remark: self.why_not_counting(fixture), ..self.card(fixture) };
        Block {
            heading: "Not counting".to_owned(),
            cards: self.not_counting().into_iter().filter(wanted).map(card).collect(),
            note: "These are kept, and count again if their teams meet.".to_owned(),
        }
    }

    /// A card that says which round it is from.
    fn dated_card(&self, fixture: Fixture) -> Card {
        let card = self.card(fixture);
        let round = self.when(fixture).unwrap_or_default();
        Card { remark: dotted(&round, &card.remark), ..card }
    }
}
