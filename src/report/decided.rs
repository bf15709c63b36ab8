//! What decided a match: where its runs came from, and the deliveries on which it turned.

use super::chart::{Chart, Series};
use super::table::Table;
use super::words::{count, figure, listed, signed};
use crate::engine::{DeliveryId, Outcome, PerTeam, Team};

/// The source of runs that is luck alone, where a game has one.
pub const ROLLED: &str = "Rolled";

/// The source of runs that the players' choices multiply, where a game has one.
pub const MULTIPLIED: &str = "Added by BRV";

/// One source of runs. A match's sources add up to each team's total.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: &'static str,
    /// As it follows "won on".
    pub phrase: &'static str,
    /// In each innings where a match is won by innings, and otherwise in the whole match.
    pub by_contest: Vec<PerTeam<i32>>,
}

impl Source {
    pub fn runs(&self) -> PerTeam<i32> {
        PerTeam::from_fn(|team| self.by_contest.iter().map(|runs| runs[team]).sum())
    }
}

/// Where a match's runs came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Sources {
    pub all: Vec<Source>,
    /// The innings that were not needed, as after two wins in a match of three.
    pub contests_unplayed: i32,
}

impl Sources {
    /// `team`'s lead in each contest, if neither side had had anything from the source `without`.
    fn leads(&self, team: Team, without: Option<&Source>) -> Vec<i32> {
        let counted = || self.all.iter().filter(|&source| Some(source) != without);
        let contests = self.all.first().map_or(0, |source| source.by_contest.len());
        (0..contests).map(|contest| counted().map(|source| source.by_contest[contest].lead_of(team)).sum()).collect()
    }

    /// The source without which `winner` would not have won. Of several, the one with fewest runs says most.
    fn cause(&self, winner: Team) -> Option<&Source> {
        let is_needed = |source: &&Source| {
            self.leads(winner, Some(source)).iter().map(|lead| lead.signum()).sum::<i32>() <= self.contests_unplayed
        };
        let size =
            |source: &&Source| source.by_contest.iter().map(|runs| runs.home.abs() + runs.away.abs()).sum::<i32>();
        self.all.iter().filter(is_needed).min_by_key(size)
    }

    /// The innings, from 1, that `cause` turned the way of `winner`. None where the match is one contest.
    fn turned(&self, winner: Team, cause: &Source) -> Vec<String> {
        let [with, without] = [None, Some(cause)].map(|source| self.leads(winner, source));
        let is_turned = |&innings: &usize| with.len() > 1 && with[innings].signum() > without[innings].signum();
        (0..with.len()).filter(is_turned).map(|innings| (innings + 1).to_string()).collect()
    }
}

/// A finished match, looked back on.
#[derive(Clone, Debug, PartialEq)]
pub struct Decided {
    pub sentence: String,
    pub split: Table,
    /// That of its last innings.
    pub chase: Option<Chart>,
    /// Up to three, in the order in which they came.
    pub turning_points: Vec<(DeliveryId, String)>,
}

impl Decided {
    /// `chases` has one for each innings, with the team that batted first as its first series. `teams` has one name if it is solo.
    /// `decider` is what settled it, if the runs did not.
    pub fn of(
        outcome: Outcome,
        decider: Option<&str>,
        teams: &[String],
        sources: &Sources,
        mut chases: Vec<Chart>,
    ) -> Self {
        let totals = PerTeam::from_fn(|team| sources.all.iter().map(|source| source.runs()[team]).sum::<i32>());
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
        let used = sources.all.iter().filter(|own| own.runs() != PerTeam::default());
        split.rows = used.map(|own| row(own.name, own.runs())).collect();
        split.total = row("In all", totals);
        let sentence = match (decider, totals.leader()) {
            (Some(decider), Some(team)) => {
                let joint = if winner == Some(team) { "and" } else { "but" };
                format!("{} scored {}, {joint} {decider} decided it.", teams[team as usize], compared(totals.margin()))
            }
            (Some(decider), None) => format!("The runs were level, and {decider} decided it."),
            (None, _) => on_runs(outcome, &teams[first as usize], sources, totals).unwrap_or_default(),
        };
        Self {
            sentence,
            split,
            turning_points: turning_points(&chases, winner),
            chase: chases.pop().filter(Chart::has_a_line),
        }
    }
}

fn compared(lead: i32) -> String {
    match lead {
        0 => "as many runs".to_owned(),
        _ => count(lead.abs(), if lead > 0 { "more run" } else { "fewer run" }),
    }
}

fn on_runs(outcome: Outcome, name: &str, sources: &Sources, totals: PerTeam<i32>) -> Option<String> {
    match outcome {
        Outcome::Won(team) => Some(how_it_was_won(team, name, sources, totals.lead_of(team))),
        Outcome::Tied => Some("The runs were level.".to_owned()),
        Outcome::Completed if totals.home > 0 => {
            let best = sources.all.iter().rev().max_by_key(|source| source.runs().home)?;
            Some(format!("{} came from {}.", count(best.runs().home, "run"), best.phrase))
        }
        Outcome::Completed | Outcome::Abandoned => None,
    }
}

/// `lead` is the winner's over the whole match.
fn how_it_was_won(winner: Team, name: &str, sources: &Sources, lead: i32) -> String {
    let gain = |source: &Source| compared(source.runs().lead_of(winner));
    let rolled = sources.all.iter().find(|source| source.name == ROLLED).map(gain);
    let Some(cause) = sources.cause(winner) else {
        let source = |name| sources.all.iter().find(|source| source.name == name);
        let rolled_more = source(ROLLED).is_some_and(|source| source.runs().lead_of(winner) > 0);
        let multiplier = source(MULTIPLIED).filter(|source| rolled_more && source.runs() != PerTeam::default());
        return match (lead, rolled.zip(multiplier)) {
            (..=0, _) => format!("{name} scored {} in all, and still won more innings.", compared(lead)),
            (_, Some((rolled, multiplier))) => {
                format!(
                    "The dice were enough: {name} rolled {rolled}, and would have won without {}.",
                    multiplier.phrase
                )
            }
            (_, None) => format!("{name} scored {}, and no one thing decided it.", compared(lead)),
        };
    };
    let turned = sources.turned(winner, cause);
    let verdict = match cause.name {
        ROLLED if turned.is_empty() => "It was the dice: ",
        MULTIPLIED => "It was the choices: ",
        _ => "",
    };
    match rolled {
        _ if !turned.is_empty() => {
            format!("{verdict}{name} won on {}, which turned innings {}.", cause.phrase, listed(turned))
        }
        Some(rolled) if cause.name == ROLLED => format!("{verdict}{name} rolled {rolled}, and that won it."),
        Some(rolled) => format!("{verdict}{name} rolled {rolled}, and won on {}.", cause.phrase),
        None => format!("{name} won on {}, with {}.", cause.phrase, gain(cause)),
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
    points.sort_by_key(|(id, _)| (id.leg, id.number));
    points.dedup_by_key(|(id, _)| *id);
    points
}
