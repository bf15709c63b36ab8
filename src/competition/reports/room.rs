//! What the room is told: who is on each board, who is next and who is resting, and the tables.

use super::league_table;
use super::wording::score_halves;
use crate::competition::club;
use crate::competition::reports::wording;
use crate::competition::result::{Fixture, Stage};
use crate::competition::setup::calendar::Day;
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::competition::standings::queues::BoardQueue;
use crate::report::table::Table;
use crate::report::words::signed;

/// How much can be read from the back of a room on one page.
const BOARDS_A_PAGE: usize = 4;
const ROWS_A_PAGE: usize = 12;
const RESTING_A_PAGE: usize = 6;

/// One board, in words. Either may be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardLine {
    /// From 0.
    pub board: usize,
    /// What is on it now.
    pub fixture: Option<Fixture>,
    pub is_closing: bool,
    pub now: String,
    pub next: String,
}

/// One page of the projector's screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub boards: Vec<BoardLine>,
    pub resting: String,
    pub tables: Vec<Table>,
}

pub fn board_lines(standings: &Standings, queues: &[BoardQueue]) -> Vec<BoardLine> {
    let title = |fixture: Option<Fixture>| {
        let with_prize = |fixture| format!("{}{}", prize(standings, fixture), standings.competition.title(fixture));
        fixture.map(with_prize).unwrap_or_default()
    };
    let line = |(board, queue): (usize, &BoardQueue)| BoardLine {
        board,
        fixture: queue.now(),
        is_closing: queue.is_closing,
        now: title(queue.now()),
        next: title(queue.next()),
    };
    queues.iter().enumerate().filter(|(_, queue)| !(queue.is_closing && queue.fixtures.is_empty())).map(line).collect()
}

/// Each part turns its own pages, so one that fits stands still.
pub fn screen(standings: &Standings, page: usize, today: Option<Day>) -> Screen {
    let queues = standings.boards();
    let mut boards = board_lines(standings, &queues);
    boards.retain(|line| !(line.now.is_empty() && line.next.is_empty()));
    let is_resting = |&team: &TeamId| {
        let has_more = queues.iter().flat_map(|queue| &queue.fixtures).any(|fixture| fixture.has(team));
        let sits_out =
            standings.competition.is_present(team) && standings.competition.plan.is_club() && !boards.is_empty();
        (has_more || sits_out) && !queues.iter().filter_map(BoardQueue::now).any(|fixture| fixture.has(team))
    };
    let resting: Vec<TeamId> = standings.competition.playing().map(|entrant| entrant.id).filter(is_resting).collect();
    Screen {
        boards: page_of(&boards, BOARDS_A_PAGE, page).to_vec(),
        resting: standings.competition.names(page_of(&resting, RESTING_A_PAGE, page)),
        tables: page_of(&screen_tables(standings, today), 1, page).concat(),
    }
}

/// "Final: ", to go before the teams of one of the knock-out's last matches.
fn prize(standings: &Standings, fixture: Fixture) -> &'static str {
    match standings
        .round_of(fixture)
        .filter(|_| fixture.stage == Stage::KnockOut)
        .map(|round| standings.rounds.len() - round)
    {
        _ if wording::is_for_third_place(standings, fixture) => "For third: ",
        Some(1) => "Final: ",
        Some(2) => "Semi-final: ",
        _ => "",
    }
}

/// A knock-out fixture on two lines, a team on each.
fn screen_pairing(standings: &Standings, fixture: Fixture) -> String {
    let prize = if wording::is_for_third_place(standings, fixture) { "For third: " } else { "" };
    let name = |side| standings.competition.name(fixture.team(side));
    let halves = score_halves(wording::shown_score(standings, fixture), &name);
    format!("{prize}{}", halves.join("\n"))
}

/// The pages of the tables until the league is over, and then of the draw's rounds that have teams, latest first.
fn screen_tables(standings: &Standings, today: Option<Day>) -> Vec<Vec<Table>> {
    let name = |team| standings.competition.name(team);
    let mut tables = Vec::new();
    if standings.league_complete && !standings.draw.is_empty() {
        for round in (standings.first_knock_out_round()..standings.rounds.len()).rev() {
            let pairings = standings.rounds[round].fixtures.iter().map(|&fixture| screen_pairing(standings, fixture));
            let byes = standings.byes(round).into_iter().map(|team| format!("{}\nthrough with a bye", name(team)));
            let rows = pairings.chain(byes).map(|text| vec![text]).collect();
            tables.push(Table { rows, ..Table::new("", &[&wording::round_name(standings, round)]) });
        }
        return paged(tables, ROWS_A_PAGE / 2);
    }
    let of_today = today
        .filter(|&day| {
            standings.competition.plan.is_club() && standings.rounds.iter().any(|round| round.day != Some(day))
        })
        .map(|day| ("Today".to_owned(), club::table_of_day(standings, day)));
    let whole = standings
        .tables
        .iter()
        .enumerate()
        .map(|(group, table)| (wording::table_name(standings, group), table.clone()));
    for (heading, ranking) in of_today.into_iter().chain(whole) {
        let mut table =
            Table::new("", &[&heading, "P", "W", "+/−", if ranking.is_by_average() { "Avg" } else { "Pts" }]);
        for row in &ranking.rows {
            table.rows.push(vec![
                format!("{}\u{2002}{}", league_table::place(row), name(row.team)),
                row.played.to_string(),
                row.won.to_string(),
                signed(row.difference()),
                if ranking.is_by_average() { league_table::points_a_match(row) } else { row.points.to_string() },
            ]);
        }
        tables.push(table);
    }
    paged(tables, ROWS_A_PAGE)
}

/// One page of `items`, going round again after the last. The pages are as even as can be.
fn page_of<T>(items: &[T], most: usize, page: usize) -> &[T] {
    let pages = items.len().div_ceil(most).max(1);
    items.chunks(items.len().div_ceil(pages).max(1)).nth(page % pages).unwrap_or_default()
}

/// A long table is cut into pages, and short ones share one. A heading takes a row.
fn paged(tables: Vec<Table>, rows_a_page: usize) -> Vec<Vec<Table>> {
    let mut pages: Vec<Vec<Table>> = Vec::new();
    for table in tables {
        for page in 0..table.rows.len().div_ceil(rows_a_page) {
            let part = Table { rows: page_of(&table.rows, rows_a_page, page).to_vec(), ..table.clone() };
            match pages.last_mut() {
                Some(last)
                    if last.iter().map(|each| each.rows.len() + 1).sum::<usize>() + part.rows.len() <= rows_a_page =>
                {
                    last.push(part)
                }
                _ => pages.push(vec![part]),
            }
        }
    }
    pages
}
