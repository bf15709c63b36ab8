//! How players and dice have fared over many matches.

use serde::{Deserialize, Serialize};

use super::scoreboard::{Scoreboard, Side};
use crate::engine::{MatchResult, Outcome};

const RECENT: usize = 3;

/// A solo player's scores, newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SoloForm(pub Vec<i32>);

impl SoloForm {
    pub fn best(&self) -> Option<i32> {
        self.0.iter().copied().max()
    }

    /// To one decimal place.
    pub fn average(&self) -> String {
        ratio(self.0.iter().map(|&runs| i64::from(runs)).sum(), self.0.len() as i64, 1)
    }

    /// "12 · 40 · 8".
    pub fn recent(&self) -> String {
        self.0.iter().take(RECENT).map(i32::to_string).collect::<Vec<_>>().join(" · ")
    }

    /// Stands these scores where an opponent would be, on the board of `this_match`, which is not among them.
    pub fn oppose(&self, scoreboard: &mut Scoreboard, this_match: &MatchResult) {
        let runs = this_match.runs.home;
        let outcome = this_match.outcome;
        let (name, score, note, lit) = match self.best() {
            None if outcome == Some(Outcome::Completed) => ("First score", Some(runs), String::new(), true),
            None => ("Best so far", None, "none yet".to_owned(), false),
            Some(best) if runs > best && outcome != Some(Outcome::Abandoned) => {
                ("New best!", Some(runs), format!("was {best}"), true)
            }
            Some(best) => ("Best so far", Some(best), String::new(), false),
        };
        let score = score.map_or_else(|| "–".to_owned(), |score| score.to_string());
        scoreboard.sides.push(Side {
            name: name.to_owned(),
            short_name: name.to_owned(),
            score,
            note,
            lit,
            ..Side::default()
        });
        let Some(best) = self.best() else { return };
        if outcome.is_none() {
            scoreboard.situation = match best + 1 - runs {
                ..=0 => format!("{} past your best", runs - best),
                needed => format!("{needed} to beat your best"),
            };
        }
        let completed = (outcome == Some(Outcome::Completed)).then_some(runs);
        let form = Self(completed.into_iter().chain(self.0.iter().copied()).collect());
        scoreboard.fact("Average", form.average());
        scoreboard.fact("Recent", form.recent());
    }
}

/// What came of the deliveries played with one die that players choose: a Rowler, or a kind of stroke.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DieFigures {
    pub name: String,
    pub deliveries: i64,
    /// As rolled, with no multiplier and no extras.
    pub runs: i64,
    pub out: i64,
}

impl DieFigures {
    /// From the runs of each delivery, and whether it dismissed someone.
    pub fn of(name: &str, deliveries: impl Iterator<Item = (i32, bool)>) -> Self {
        let mut figures = Self { name: name.to_owned(), ..Self::default() };
        deliveries.for_each(|(runs, out)| figures.add(1, runs.into(), out.into()));
        figures
    }

    pub fn add(&mut self, deliveries: i64, runs: i64, out: i64) {
        self.deliveries += deliveries;
        self.runs += runs;
        self.out += out;
    }
}

/// `sum` ÷ `count`, rounded half up to so many decimal `places`. Neither is negative.
pub fn ratio(sum: i64, count: i64, places: u32) -> String {
    let scale = 10_i64.pow(places);
    let Some(scaled) = (2 * sum * scale + count).checked_div(2 * count) else { return "–".to_owned() };
    format!("{}.{:02$}", scaled / scale, scaled % scale, places as usize)
}
