//! What to do now: the boards as they stand or the round that is due, and what has just been played.

use super::cards::{self, Block, Card};
use super::{room, turns, wording};
use crate::competition::club;
use crate::competition::log::change::Change;
use crate::competition::result::{Fixture, Score};
use crate::competition::setup::calendar::Day;
use crate::competition::standings::Standings;
use crate::competition::standings::queues::BoardQueue;
use crate::document::Id;
use crate::report::words::{count, dotted};

const LATEST_SHOWN: usize = 4;
const RESTING_NAMED: usize = 6;
const WHO_IS_HERE: &str = "Who is here?";

/// The page that a competition opens on. No fixture is on it twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Now {
    pub heading: String,
    /// How far it has got.
    pub note: String,
    /// The round whose fixtures the `tiles` are, unless they are boards.
    pub round: Option<usize>,
    pub tiles: Vec<Tile>,
    /// Fixtures that are out of their rounds, and still want a result.
    pub waiting: Vec<Block>,
    pub latest: Block,
}

/// One board, or one fixture of the round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tile {
    /// From 0.
    pub board: Option<usize>,
    /// "Board 2" for what is on a board, and else the fixture.
    pub label: String,
    /// "Final: Badgers v Otters". Empty on a board that is free.
    pub title: String,
    pub card: Option<Card>,
    pub is_due: bool,
    /// The match that has been begun for it.
    pub in_play: Option<Id>,
    /// It stands for a board whatever is on it, so it has its umpire's code.
    pub has_code: bool,
    pub next: String,
    pub offer: Option<Offer>,
}

/// A change that would put a board to better use.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub done: &'static str,
    pub change: Change,
    /// The boards whose codes it puts out of date.
    pub new_codes: Vec<usize>,
}

pub fn of(standings: &Standings, today: Option<Day>) -> Now {
    let competition = &standings.competition;
    let mut now = Now { note: wording::progress(standings), ..Now::default() };
    if competition.plan.is_club() {
        now = of_club(standings, today, now);
    } else if turns::goes_by_turns(standings) {
        let queues = standings.boards();
        if let Some(turn) = turns::next_part(standings) {
            now.heading = turns::turn_title(standings, turn);
            now.tiles = room::board_lines(standings, &queues)
                .into_iter()
                .map(|line| on_board(standings, &queues, line))
                .collect();
        }
    } else if let Some(round) = standings.next_round() {
        now.heading = wording::round_title(standings, round);
        now.note = dotted(&now.note, &sitting_out(standings, round));
        now.round = Some(round);
        now.tiles = standings.rounds[round].fixtures.iter().map(|&fixture| tile(standings, fixture)).collect();
    }
    if !standings.champions.is_empty() {
        // The champions are told above it.
        now.note.clear();
    }
    if now.heading.is_empty() {
        now.heading = "Nothing is on".to_owned();
    }
    let listed: Vec<Fixture> =
        now.tiles.iter().filter_map(|tile| Some(competition.plan.key(tile.card.as_ref()?.fixture?))).collect();
    let is_unlisted = |fixture: &Fixture| !listed.contains(&competition.plan.key(*fixture));
    now.waiting
        .extend([cards::postponed_block(standings, &is_unlisted), cards::emptied_block(standings, &is_unlisted)]);
    now.waiting.retain(|block| !block.cards.is_empty());
    now.latest = latest_results(standings, &is_unlisted);
    now
}

/// What the umpire of the `played` fixture would score next: whatever now waits on that board or, with no boards, in the round.
pub fn after(standings: &Standings, played: Fixture, today: Option<Day>) -> Option<Fixture> {
    let competition = &standings.competition;
    let is_it = |fixture: Fixture| competition.plan.key(fixture) == competition.plan.key(played);
    let called = competition.calls.iter().find(|&&(fixture, _)| is_it(fixture)).map(|&(_, board)| board);
    let mut turns = standings.order_of_play.iter();
    let board = called.or(turns.find_map(|turn| turn.fixtures.iter().position(|placed| placed.is_some_and(is_it))));
    let is_waiting = |tile: &Tile| tile.is_due && tile.in_play.is_none() && tile.board == board;
    let tiles = of(standings, today).tiles.into_iter().filter(is_waiting);
    tiles.filter_map(|tile| tile.card?.fixture).find(|&fixture| !is_it(fixture))
}

/// A club's latest round, for as long as its meeting lasts.
fn of_club(standings: &Standings, today: Option<Day>, now: Now) -> Now {
    let Some(round) = standings.rounds.last().filter(|_| !standings.competition.finished_early) else {
        return Now { heading: if standings.competition.finished_early { "" } else { WHO_IS_HERE }.to_owned(), ..now };
    };
    let place = standings.rounds.len() - 1;
    if club::is_between_meetings(standings, today) {
        let unplayed = round.fixtures.iter().filter(|&&fixture| standings.is_due(fixture));
        let left_over = Block {
            heading: format!("No result from round {}", place + 1),
            cards: unplayed.map(|&fixture| cards::of(standings, fixture)).collect(),
            note: String::new(),
        };
        return Now { heading: WHO_IS_HERE.to_owned(), waiting: vec![left_over], ..now };
    }
    let queues = standings.boards();
    let its_turns = || standings.order_of_play.iter().filter(|turn| turn.round == Some(place));
    let in_round = |&fixture: &Fixture| match queues.iter().position(|queue| queue.fixtures.contains(&fixture)) {
        Some(board) if queues[board].now() == Some(fixture) => Tile {
            board: Some(board),
            label: board_name(board),
            offer: offer(standings, &queues, board),
            ..tile(standings, fixture)
        },
        Some(board) => Tile { next: format!("Waiting for board {}", board + 1), ..tile(standings, fixture) },
        None => {
            let called =
                standings.competition.calls.iter().find(|&&(called, _)| called == fixture).map(|&(_, board)| board);
            let planned =
                || its_turns().find_map(|turn| turn.fixtures.iter().position(|&placed| placed == Some(fixture)));
            Tile { board: called.or_else(planned), ..tile(standings, fixture) }
        }
    };
    let mut tiles: Vec<Tile> = round.fixtures.iter().map(in_round).collect();
    let free = queues.iter().position(|queue| queue.now().is_none() && !queue.is_closing);
    tiles.extend(free.and_then(|board| {
        let offer = Some(offer(standings, &queues, board)?);
        Some(Tile { board: Some(board), label: board_name(board), offer, ..Tile::default() })
    }));
    let played = round.fixtures.iter().filter(|&&fixture| standings.is_settled(fixture)).count();
    Now {
        heading: wording::round_name(standings, place),
        note: dotted(&format!("{played} of {} played", round.fixtures.len()), &sitting_out(standings, place)),
        round: Some(place),
        tiles,
        ..now
    }
}

/// Who has no match in a round.
fn sitting_out(standings: &Standings, round: usize) -> String {
    let byes = standings.byes(round);
    let (teams, doing) = match byes.is_empty() {
        true => (standings.resting(&standings.rounds[round]), "resting"),
        false => (byes, "through with a bye"),
    };
    match teams.len() {
        0 => String::new(),
        1..=RESTING_NAMED => format!("{} {doing}", standings.competition.names(&teams)),
        many => format!("{} {doing}", count(many as i32, standings.competition.plan.shape.entrant())),
    }
}

fn board_name(board: usize) -> String {
    format!("Board {}", board + 1)
}

fn tile(standings: &Standings, fixture: Fixture) -> Tile {
    let title = standings.competition.title(fixture);
    Tile {
        label: title.clone(),
        title,
        card: Some(cards::of(standings, fixture)),
        is_due: standings.is_due(fixture),
        in_play: standings.in_play(fixture).and_then(|result| result.match_id().cloned()),
        ..Tile::default()
    }
}

fn on_board(standings: &Standings, queues: &[BoardQueue], line: room::BoardLine) -> Tile {
    Tile {
        board: Some(line.board),
        label: board_name(line.board),
        title: line.now,
        has_code: true,
        next: if line.next.is_empty() { line.next } else { format!("Next: {}", line.next) },
        offer: offer(standings, queues, line.board),
        ..line.fixture.map(|fixture| tile(standings, fixture)).unwrap_or_default()
    }
}

fn offer(standings: &Standings, queues: &[BoardQueue], board: usize) -> Option<Offer> {
    if queues[board].is_closing {
        return Some(Offer {
            label: "Closing after this. Not started? Move it".to_owned(),
            done: "That board is closed.",
            change: Change::Boards { boards: standings.competition.plan.boards?, cleared: true },
            new_codes: Vec::new(),
        });
    }
    queues[board].now().is_none().then_some(())?;
    let fixture = standings.could_start(queues)?;
    let planned_on = queues.iter().position(|queue| queue.fixtures.contains(&fixture));
    let has_had_code = |board: &usize| standings.competition.begun.contains(&Some(*board));
    Some(Offer {
        label: format!("Start {} here", standings.competition.title(fixture)),
        done: "It is on.",
        change: Change::Call { fixture, board },
        new_codes: [board].into_iter().chain(planned_on).filter(has_had_code).collect(),
    })
}

/// The last few of the `wanted` fixtures to have been settled, latest first.
fn latest_results(standings: &Standings, wanted: &dyn Fn(&Fixture) -> bool) -> Block {
    let counting =
        standings.competition.results.iter().rev().filter(|&result| standings.result(result.fixture) == Some(result));
    let as_listed = |fixture: Fixture| {
        let key = |fixture| standings.competition.plan.key(fixture);
        standings.rounds[standings.round_of(fixture)?]
            .fixtures
            .iter()
            .copied()
            .find(|&listed| key(listed) == key(fixture))
    };
    let settled =
        counting.map(|result| result.fixture).filter(|fixture| wanted(fixture) && standings.is_settled(*fixture));
    Block {
        heading: "Latest results".to_owned(),
        cards: settled
            .filter_map(as_listed)
            .take(LATEST_SHOWN)
            .map(|fixture| cards::dated_card(standings, fixture))
            .collect(),
        note: String::new(),
    }
}

/// What to say once a `score` from paper is in.
pub fn entered(standings: &Standings, fixture: Fixture, score: Score) -> String {
    let line = standings.competition.score_line(fixture, score);
    if score.winner().is_some() { format!("{line}.") } else { format!("{line}: a tie.") }
}
