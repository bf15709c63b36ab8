//! What the room is told: who is on each board, who is next and who is resting, and the order of play.

use super::cards::{Block, Card};
use crate::competition::boards::BoardQueue;
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;
use crate::competition::team::TeamId;
use crate::report::table::Table;
use crate::report::words::{dotted, listed, shortened, signed, told_apart};

/// How much can be read from the back of a room on one page.
const BOARDS_A_PAGE: usize = 4;
const ROWS_A_PAGE: usize = 12;
const RESTING_A_PAGE: usize = 6;

/// One board, in words. Either may be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardLine {
    /// From 0.
    pub board: usize,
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

impl Standings {
    pub fn board_lines(&self, queues: &[BoardQueue]) -> Vec<BoardLine> {
        let title = |fixture: Option<Fixture>| {
            fixture
                .map(|own| format!("{} v {}", self.short_name(own.home), self.short_name(own.away)))
                .unwrap_or_default()
        };
        let line = |(board, queue): (usize, &BoardQueue)| BoardLine {
            board,
            now: title(queue.now()),
            next: title(queue.next()),
        };
        queues.iter().enumerate().map(line).collect()
    }

    /// Each part turns its own pages, so one that fits stands still.
    pub fn screen(&self, page: usize) -> Screen {
        let queues = self.boards();
        let mut boards = self.board_lines(&queues);
        boards.retain(|line| !(line.now.is_empty() && line.next.is_empty()));
        let is_resting = |&team: &TeamId| {
            let has_more = queues.iter().flat_map(|queue| &queue.fixtures).any(|fixture| fixture.has(team));
            has_more && !queues.iter().filter_map(BoardQueue::now).any(|fixture| fixture.has(team))
        };
        let resting: Vec<TeamId> = self.competition.playing().map(|entrant| entrant.id).filter(is_resting).collect();
        Screen {
            boards: page_of(&boards, BOARDS_A_PAGE, page).to_vec(),
            resting: listed(
                page_of(&resting, RESTING_A_PAGE, page).iter().map(|&team| self.short_name(team)).collect(),
            ),
            tables: page_of(&paged(self.screen_tables()), 1, page).concat(),
        }
    }

    /// The league's turns, for paper. Without boards, its rounds.
    pub fn turn_blocks(&self) -> Vec<Block> {
        let card = |(board, fixture): (usize, &Option<Fixture>)| {
            let card = self.card((*fixture)?);
            Some(Card { remark: dotted(&format!("Board {}", board + 1), &card.remark), ..card })
        };
        let mut blocks = Vec::new();
        for (turn, number) in
            self.order_of_play().into_iter().zip(1..).filter(|(turn, _)| turn.knock_out_round.is_none())
        {
            let round = turn.fixtures.iter().flatten().find_map(|&fixture| self.round_of(fixture));
            let day = round.and_then(|round| self.rounds[round].day).map(|day| day.with_weekday()).unwrap_or_default();
            let cards = turn.fixtures.iter().enumerate().filter_map(card).collect();
            blocks.push(Block { heading: dotted(&format!("Turn {number}"), &day), cards, note: String::new() });
        }
        if blocks.is_empty() { self.league_blocks() } else { blocks }
    }

    /// Short enough for a line of the screen, and still unlike every other team's.
    fn short_name(&self, team: TeamId) -> String {
        let name = self.competition.name(team);
        let ways = self.competition.teams.iter().map(|other| told_apart(&name, &other.name));
        shortened(&ways.min_by_key(String::len).unwrap_or_default())
    }

    /// The tables until the league is over, and then the rounds of the draw that have teams, latest first.
    fn screen_tables(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        if self.league_complete && !self.draw.is_empty() {
            for round in (self.first_knock_out_round()..self.rounds.len()).rev() {
                let line = |&fixture: &Fixture| {
                    let prize = if self.is_for_third_place(fixture) { "For third: " } else { "" };
                    vec![format!("{prize}{}", self.result_line(fixture))]
                };
                let rows = self.rounds[round].fixtures.iter().map(line).collect();
                tables.push(Table { rows, ..Table::new("", &[&self.round_name(round)]) });
            }
            return tables;
        }
        for (group, own) in self.tables.iter().enumerate() {
            let mut table = Table::new("", &[&self.table_name(group), "P", "W", "+/−", "Pts"]);
            for row in &own.rows {
                let name = format!("{}\u{2002}{}", row.place, self.short_name(row.team));
                table.rows.push(vec![
                    name,
                    row.played.to_string(),
                    row.won.to_string(),
                    signed(row.difference()),
                    row.points.to_string(),
                ]);
            }
            tables.push(table);
        }
        tables
    }
}

/// One page of `items`, going round again after the last. The pages are as even as can be.
fn page_of<T>(items: &[T], most: usize, page: usize) -> &[T] {
    let pages = items.len().div_ceil(most).max(1);
    items.chunks(items.len().div_ceil(pages).max(1)).nth(page % pages).unwrap_or_default()
}

/// A long table is cut into pages, and short ones share one. A heading takes a row.
fn paged(tables: Vec<Table>) -> Vec<Vec<Table>> {
    let mut pages: Vec<Vec<Table>> = Vec::new();
    for table in tables {
        for page in 0..table.rows.len().div_ceil(ROWS_A_PAGE) {
            let part = Table { rows: page_of(&table.rows, ROWS_A_PAGE, page).to_vec(), ..table.clone() };
            match pages.last_mut() {
                Some(last)
                    if last.iter().map(|each| each.rows.len() + 1).sum::<usize>() + part.rows.len() <= ROWS_A_PAGE =>
                {
                    last.push(part)
                }
                _ => pages.push(vec![part]),
            }
        }
    }
    pages
}
