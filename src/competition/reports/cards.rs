//! Fixtures as cards: a round's, a team's, and the draw's.

use crate::competition::reports::turns;
use crate::competition::reports::wording;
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
#[derive(Clone, Debug, Default, PartialEq)]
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

pub fn of(standings: &Standings, fixture: Fixture) -> Card {
    Card {
        fixture: Some(fixture),
        names: PerTeam::from_fn(|side| standings.competition.name(fixture.team(side))),
        score: wording::shown_score(standings, fixture),
        remark: wording::remark(standings, fixture),
    }
}

/// One round's fixtures, and who has none.
pub fn round_block(standings: &Standings, round: usize) -> Option<Block> {
    let cards = standings.rounds.get(round)?.fixtures.iter().map(|&fixture| of(standings, fixture)).collect();
    Some(Block { heading: wording::round_title(standings, round), cards, note: round_note(standings, round) })
}

/// Who has no fixture in a round, or why it has none.
fn round_note(standings: &Standings, round: usize) -> String {
    let its_round = &standings.rounds[round];
    let resting = standings.resting(its_round);
    let byes = standings.byes(round);
    match its_round.id.stage {
        Stage::League if standings.competition.finished_early && its_round.fixtures.is_empty() => {
            "It was finished before this round.".to_owned()
        }
        Stage::League if resting.is_empty() || standings.competition.finished_early => String::new(),
        Stage::League => format!("No match this round for {}.", standings.competition.names(&resting)),
        Stage::KnockOut if !standings.league_complete => "These are drawn when the league is complete.".to_owned(),
        Stage::KnockOut if !byes.is_empty() => {
            format!("Through without playing: {}.", standings.competition.names(&byes))
        }
        Stage::KnockOut if its_round.fixtures.is_empty() => {
            "These wait for the winners of the round before.".to_owned()
        }
        Stage::KnockOut => String::new(),
    }
}

/// A turn or a round, then what is postponed from others and what does not count.
pub fn blocks_of_part(standings: &Standings, part: usize) -> Vec<Block> {
    let its_block = turns::part_block(standings, part);
    let is_in_it = |fixture| its_block.iter().flat_map(|block| &block.cards).any(|card| card.fixture == Some(fixture));
    let postponed = postponed_block(standings, &|&fixture| !is_in_it(fixture));
    let others = [postponed, emptied_block(standings, &|_| true), idle(standings, &|_| true)]
        .into_iter()
        .filter(|block| !block.cards.is_empty());
    its_block.into_iter().chain(others).collect()
}

/// What a team has to play, what it has played, and what of that does not count.
pub fn blocks_of_team(standings: &Standings, team: TeamId) -> Vec<Block> {
    let block = |heading: &str, settled: bool| {
        let fixtures =
            standings.fixtures().filter(|&fixture| fixture.has(team) && standings.is_settled(fixture) == settled);
        let cards: Vec<Card> = fixtures.map(|fixture| dated_card(standings, fixture)).collect();
        let note = if cards.is_empty() { "None.".to_owned() } else { String::new() };
        Block { heading: format!("{}: {heading}", standings.competition.name(team)), cards, note }
    };
    let mut blocks = vec![block("to play", false), block("played", true)];
    let has_it = |fixture: &Fixture| fixture.has(team);
    blocks.extend(
        [emptied_block(standings, &has_it), idle(standings, &has_it)]
            .into_iter()
            .filter(|block| !block.cards.is_empty()),
    );
    blocks
}

/// The league's rounds that have a fixture.
pub fn league_blocks(standings: &Standings) -> Vec<Block> {
    let blocks = (0..standings.first_knock_out_round()).filter_map(|round| round_block(standings, round));
    blocks.filter(|block| !block.cards.is_empty()).collect()
}

/// The whole draw, with a place for each team that is not yet known.
pub fn bracket(standings: &Standings) -> Vec<BracketRound> {
    let slot = |round: usize, place: usize| Slot {
        card: pairing_card(standings, round, place),
        is_bye: standings.draw[round][place].is_bye(),
    };
    let round = |round: usize| BracketRound {
        title: wording::round_title(standings, standings.first_knock_out_round() + round),
        slots: (0..standings.draw[round].len()).map(|place| slot(round, place)).collect(),
    };
    (0..standings.draw.len()).map(round).collect()
}

/// `round` counts the knock-out's alone.
pub(super) fn pairing_card(standings: &Standings, round: usize, place: usize) -> Card {
    let names = || PerTeam::from_fn(|side| wording::line_name(standings, round, place, side));
    standings.draw[round][place]
        .fixture()
        .map_or_else(|| Card { names: names(), ..Card::default() }, |fixture| of(standings, fixture))
}

/// The match for third place, where there is to be one.
pub fn third_place_card(standings: &Standings) -> Option<Card> {
    let open = || Card { remark: "For third place".to_owned(), ..Card::default() };
    Some(standings.third_place?.fixture().map_or_else(open, |fixture| of(standings, fixture)))
}

/// The `wanted` fixtures that are postponed, and still to play.
pub(super) fn postponed_block(standings: &Standings, wanted: &dyn Fn(&Fixture) -> bool) -> Block {
    let postponed = standings.competition.postponed.iter().map(|each| each.fixture).filter(wanted);
    let waiting = postponed.filter(|&each| !standings.is_settled(each) && standings.round_of(each).is_some());
    Block {
        heading: "Postponed".to_owned(),
        cards: waiting.map(|each| dated_card(standings, each)).collect(),
        note: String::new(),
    }
}

/// The `wanted` fixtures whose results were removed from a finished league.
pub(super) fn emptied_block(standings: &Standings, wanted: &dyn Fn(&Fixture) -> bool) -> Block {
    Block {
        heading: "Result removed".to_owned(),
        cards: standings.emptied().into_iter().filter(wanted).map(|fixture| of(standings, fixture)).collect(),
        note: "Tap one to enter its result again.".to_owned(),
    }
}

/// The `wanted` results that are on file but do not count.
fn idle(standings: &Standings, wanted: &dyn Fn(&Fixture) -> bool) -> Block {
    let card =
        |fixture: Fixture| Card { remark: wording::why_not_counting(standings, fixture), ..of(standings, fixture) };
    Block {
        heading: "Not counting".to_owned(),
        cards: standings.not_counting().into_iter().filter(wanted).map(card).collect(),
        note: "These are kept, and count again if the two meet.".to_owned(),
    }
}

/// A card that says which round it is from.
pub(super) fn dated_card(standings: &Standings, fixture: Fixture) -> Card {
    let card = of(standings, fixture);
    let round = turns::when(standings, fixture).unwrap_or_default();
    Card { remark: dotted(&round, &card.remark), ..card }
}
