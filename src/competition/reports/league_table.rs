//! A table as it is shown, with why each place is as it is.

use super::wording::{criterion_name, ordinal};
use crate::competition::club;
use crate::competition::reports::wording;
use crate::competition::setup::calendar::Day;
use crate::competition::standings::Standings;
use crate::competition::standings::ranking::Figure;
use crate::competition::standings::table::{GroupTable, Row};
use crate::competition::state::Adjustment;
use crate::report::form::ratio;
use crate::report::words::{capitalised, count, figure, isolated, signed};

/// One column of figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub heading: &'static str,
    pub meaning: &'static str,
    /// It can be left out where there is little room: runs, and ties and no results until there is one.
    pub is_spare: bool,
}

/// One group's table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeagueTable {
    pub name: String,
    /// The heading over the names.
    pub entrant: String,
    pub columns: Vec<Column>,
    pub rows: Vec<LeagueRow>,
    /// What to do about a shared place across the cut for the finals.
    pub dispute: Option<String>,
    /// Each place that a tie-break decided.
    pub tie_breaks: Vec<String>,
    /// Whatever else is needed to make the figures add up.
    pub notes: Vec<String>,
    /// How many go through.
    pub cut: Option<String>,
}

/// One team's line.
#[derive(Clone, Debug, PartialEq)]
pub struct LeagueRow {
    /// A dash for a team that has none.
    pub place: String,
    pub name: String,
    pub figures: Vec<String>,
    pub is_champion: bool,
    pub goes_through: bool,
    /// It is the last that goes through.
    pub is_at_cut: bool,
}

pub fn all(standings: &Standings) -> Vec<LeagueTable> {
    standings.tables.iter().enumerate().map(|(group, table)| shown(standings, group, table)).collect()
}

/// A club's table for one day. It has no rows if nothing was played.
pub fn of_day(standings: &Standings, day: Day) -> LeagueTable {
    let whole = shown(standings, 0, &club::table_of_day(standings, day));
    let rows = whole.rows.into_iter().map(|row| LeagueRow { is_champion: false, ..row }).collect();
    LeagueTable { name: day.with_weekday(), rows, notes: Vec::new(), ..whole }
}

fn shown(standings: &Standings, group: usize, table: &GroupTable) -> LeagueTable {
    let going_through = standings.competition.plan.going_through();
    let through: Vec<_> = standings.contenders(group).iter().take(going_through).map(|row| row.team).collect();
    let row = |row: &Row| {
        let Row { played, won, lost, tied, no_result, runs_for, against, points, .. } = *row;
        let mut figures = Vec::from([played, won, lost, tied, no_result, runs_for, against].map(figure));
        figures.extend([signed(row.difference()), figure(points)]);
        figures.extend(table.is_by_average().then(|| points_a_match(row)));
        let mark = if standings.competition.has_left(row.team) { " (left)" } else { "" };
        LeagueRow {
            place: place(row),
            is_champion: standings.champions.contains(&row.team),
            name: standings.competition.name(row.team) + mark,
            figures,
            goes_through: through.contains(&row.team),
            is_at_cut: through.last() == Some(&row.team),
        }
    };
    let none_has =
        |figure: fn(&Row) -> i32| standings.tables.iter().flat_map(|each| &each.rows).all(|row| figure(row) == 0);
    let columns = [
        ("P", "Played", false),
        ("W", "Won", false),
        ("L", "Lost", false),
        ("T", "Tied", none_has(|row| row.tied)),
        ("NR", "No result", none_has(|row| row.no_result)),
        ("For", "Runs for", true),
        ("Agst", "Runs against", true),
        ("+/−", "Run difference", false),
        ("Pts", "Points", table.is_by_average()),
    ];
    let columns = columns.into_iter().chain(table.is_by_average().then_some(("Avg", "Points a match", false)));
    LeagueTable {
        name: wording::table_name(standings, group),
        entrant: capitalised(standings.competition.plan.shape.entrant()),
        columns: columns.map(|(heading, meaning, is_spare)| Column { heading, meaning, is_spare }).collect(),
        rows: table.rows.iter().map(row).collect(),
        dispute: disputed_cut(standings, group),
        tie_breaks: table.rows.windows(2).filter_map(|pair| tie_break(standings, &pair[0], &pair[1])).collect(),
        notes: table
            .rows
            .iter()
            .flat_map(|row| [adjusted(standings, row, table), succession(standings, row)])
            .flatten()
            .collect(),
        cut: match going_through {
            0 => None,
            1 => Some("The top team goes through.".to_owned()),
            _ => Some(format!("The top {going_through} go through.")),
        },
    }
}

fn tie_break(standings: &Standings, above: &Row, below: &Row) -> Option<String> {
    let (by, [more, less]) = above.above_next_on?;
    let [above, below] = [above.team, below.team].map(|team| standings.competition.name(team));
    let by = criterion_name(by, more.matches.is_some());
    Some(format!("{above} above {below} on {by}: {} to {}.", in_figures(more), in_figures(less)))
}

fn adjusted(standings: &Standings, row: &Row, table: &GroupTable) -> Option<String> {
    let adjustments = standings.competition.adjustments.iter().filter(|each| each.team == row.team);
    let given: Vec<String> = adjustments.map(describe_adjustment).collect();
    if given.is_empty() {
        return None;
    }
    let otherwise = table.unadjusted.iter().find(|each| each.team == row.team && each.place != row.place);
    let effect = otherwise
        .and_then(|unadjusted| unadjusted.place)
        .map(|place| format!(" Without adjustments: {}.", ordinal(place)));
    Some(format!("{}: {}.{}", standings.competition.name(row.team), given.join(", and "), effect.unwrap_or_default()))
}

fn succession(standings: &Standings, row: &Row) -> Option<String> {
    let leaver = isolated(standings.competition.entrant(row.team)?.in_place_of.as_ref()?);
    Some(format!("{} took the place of {leaver}, and the results until then.", standings.competition.name(row.team)))
}

/// What to do where a place is shared across the cut for the finals.
pub fn disputed_cut(standings: &Standings, group: usize) -> Option<String> {
    let level = standings.straddling(group);
    (standings.league_complete && !level.is_empty()).then(|| {
        format!(
            "{} share a place, and not all can go through. Settle it with {}, and enter that as an adjustment of \
             points. Until then they go through in the order listed.",
            standings.competition.names(&level),
            standings.competition.format.game.decider
        )
    })
}

/// "docked 3 points (Late)".
pub(super) fn describe_adjustment(Adjustment { points, reason, .. }: &Adjustment) -> String {
    let done = format!("{} {}", if *points < 0 { "docked" } else { "given" }, count(points.abs(), "point"));
    if reason.is_empty() { done } else { format!("{done} ({})", isolated(reason)) }
}

pub(super) fn place(row: &Row) -> String {
    row.place.map_or_else(|| "–".to_owned(), |place| place.to_string())
}

pub(super) fn points_a_match(row: &Row) -> String {
    in_figures(Figure { total: row.points, matches: Some(row.played) })
}

fn in_figures(Figure { total, matches }: Figure) -> String {
    let Some(matches) = matches else { return figure(total) };
    let sign = if total < 0 && matches > 0 { "−" } else { "" };
    format!("{sign}{}", ratio(i64::from(total).abs(), matches.into(), 2))
}
