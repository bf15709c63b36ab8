//! Charts as numbers. Drawing them is the page's job.

use super::words::count;
use crate::engine::{Scoring, Team, running_totals};

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub kind: ChartKind,
    /// What the horizontal axis counts.
    pub axis: &'static str,
    /// The names of the bars, where they are not simply numbered.
    pub labels: Vec<&'static str>,
    pub series: Vec<Series>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChartKind {
    /// Running totals from before the first delivery, with dismissals marked.
    Chase,
    Bars,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub team: Team,
    pub name: String,
    pub values: Vec<i32>,
    /// In a chase, what each delivery scored, without any award that came after it.
    pub played: Vec<i32>,
    /// The values at which someone was out, by index.
    pub dismissals: Vec<usize>,
}

impl Series {
    pub fn bars(team: Team, name: &str, values: Vec<i32>) -> Self {
        Self { team, name: name.to_owned(), values, played: Vec::new(), dismissals: Vec::new() }
    }

    /// The running total of one leg's `events`, on top of what the team `carried` into it.
    pub fn chase(team: Team, name: &str, carried: i32, events: &[Scoring]) -> Self {
        let dismissals = events.iter().filter(|event| event.out).map(|event| event.after).collect();
        let played = events.iter().filter(|event| event.is_a_delivery).map(|event| event.runs).collect();
        Self { team, name: name.to_owned(), values: running_totals(carried, events), played, dismissals }
    }
}

impl Chart {
    pub fn new(title: String, kind: ChartKind, axis: &'static str, series: Vec<Series>) -> Self {
        Self { title, kind, axis, labels: Vec::new(), series }
    }

    /// Whether there is anything to draw.
    pub fn has_runs(&self) -> bool {
        self.series.iter().any(|series| match self.kind {
            ChartKind::Chase => series.values.windows(2).any(|step| step[0] != step[1]),
            ChartKind::Bars => series.values.iter().any(|&value| value != 0),
        })
    }

    pub fn label(&self, index: usize) -> String {
        self.labels.get(index).map_or_else(|| (index + 1).to_string(), |&label| label.to_owned())
    }

    /// The chart in words, for those who cannot see it.
    pub fn description(&self) -> String {
        let describe = |series: &Series| match self.kind {
            ChartKind::Chase => format!(
                "{}: {} after {}, with {} out.",
                series.name,
                series.values.last().unwrap_or(&0),
                count(series.values.len() as i32 - 1, self.axis),
                series.dismissals.len()
            ),
            ChartKind::Bars => {
                let bars = series
                    .values
                    .iter()
                    .enumerate()
                    .map(|(index, value)| format!("{} {}: {value}", self.axis, self.label(index)));
                format!("{}. {}.", series.name, bars.collect::<Vec<_>>().join(", "))
            }
        };
        self.series.iter().map(describe).collect::<Vec<_>>().join(" ")
    }
}
