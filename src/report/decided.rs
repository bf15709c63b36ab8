//! What decided a match: where its runs came from, and the deliveries on which it turned.

use tiny_sort::stable;

use super::chart::{Chart, Series};
use super::table::Table;
use super::words::{figure, signed};
use crate::engine::{DeliveryId, Outcome, PerTeam, Team};

/// One source of runs. A match's sources add up to each team's total.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: &'static str,
    pub runs: PerTeam<i32>,
}

/// A finished match, looked back on.
#[derive(Clone, Debug, PartialEq)]
pub struct Decided {
    /// What decided it, where that can be told for sure.
    pub verdict: Option<String>,
    pub split: Table,
    /// Up to three, in the order in which they came.
    pub turning_points: Vec<(DeliveryId, String)>,
}

impl Decided {
    /// `chases` has one for each innings, with the team that batted first as its first series. `teams` has one name if it is solo.
    pub fn of(
        outcome: Outcome,
        verdict: Option<String>,
        teams: &[String],
        sources: &[Source],
        chases: &[Chart],
    ) -> Self {
        let winner = if let Outcome::Won(team) = outcome { Some(team) } else { None };
        // The margin is the winner's, so the winner comes first.
        let first = winner.unwrap_or(Team::Home);
        let order = [first, first.other()].into_iter().take(teams.len());
        let row = |name: &str, runs: PerTeam<i32>| {
            let mut row = vec![name.to_owned()];
            row.extend(order.clone().map(|team| figure(runs[team])));
            row.extend(teams.get(1).map(|_| signed(runs.lead_of(first))));
            row
        };
        let mut split = Table::new("", &["Runs"]);
        split.columns.extend(order.clone().map(|team| teams[team as usize].clone()));
        split.columns.extend(teams.get(1).map(|_| "Margin".to_owned()));
        let used = sources.iter().filter(|source| source.runs != PerTeam::default());
        split.rows = used.map(|source| row(source.name, source.runs)).collect();
        split.total = row("In all", PerTeam::from_fn(|team| sources.iter().map(|source| source.runs[team]).sum()));
        Self { verdict, split, turning_points: turning_points(chases, winner) }
    }
}

/// The winner's best delivery, the end of the loser's best stand, and where the last chase got home.
fn turning_points(chases: &[Chart], winner: Option<Team>) -> Vec<(DeliveryId, String)> {
    let mut best_gain = (0, None);
    let mut best_stand = (0, None);
    let mut passing = None;
    for (innings, chase) in chases.iter().enumerate() {
        for (turn, Series { team, name, values, played, dismissals }) in chase.series.iter().enumerate() {
            let target = chase.series[0].values.last().copied().filter(|_| turn == 1 && winner == Some(*team));
            let mut stand = 0;
            for (number, (step, &runs)) in values.windows(2).zip(played).enumerate() {
                let id = DeliveryId { leg: 2 * innings + turn, number };
                stand += runs;
                if runs > best_gain.0 && winner != Some(team.other()) {
                    best_gain = (runs, Some((id, format!("{name} scored {runs} off one {}", chase.axis))));
                }
                if dismissals.contains(&(number + 1)) {
                    let stand = std::mem::take(&mut stand);
                    if stand > best_stand.0 && winner != Some(*team) {
                        best_stand = (stand, Some((id, format!("{name} lost a wicket after a stand of {stand}"))));
                    }
                }
                if let Some(target) =
                    target.filter(|&target| step[0] <= target && target < step[1] && values.last() > Some(&target))
                {
                    passing = Some((id, format!("{name} passed {}", figure(target))));
                }
            }
        }
    }
    let mut points: Vec<_> = [passing, best_gain.1, best_stand.1].into_iter().flatten().collect();
    stable::sort_by_key(&mut points, |(id, _)| (id.leg, id.number));
    points.dedup_by_key(|(id, _)| *id);
    points
}
