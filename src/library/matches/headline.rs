//! A match in one line of a list: who beat whom, and by what score.

use super::listing::MatchListing;
use crate::engine::{Outcome, Team};
use crate::report::words::isolated;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Headline {
    /// The name that stands out: the winner's, if there is one.
    pub first: String,
    /// What follows it: " beat Otters".
    pub rest: String,
    /// That side's score, and the other's with its dash.
    pub scores: [String; 2],
    /// What the names and scores leave unsaid.
    pub remark: Option<String>,
}

impl MatchListing {
    pub fn headline(&self) -> Headline {
        let (team, verb, remark) = match self.result.outcome {
            Some(Outcome::Won(winner)) => {
                (winner, "beat", self.decider.as_ref().map(|decider| format!("By {decider}")))
            }
            Some(Outcome::Tied) => (Team::Home, "tied with", None),
            Some(Outcome::Completed) => (Team::Home, "v", None),
            Some(Outcome::Abandoned) => (Team::Home, "v", Some("Abandoned".to_owned())),
            None => (Team::Home, "v", Some("In play".to_owned())),
        };
        let remark = remark.or_else(|| self.is_on_paper.then(|| "On paper".to_owned()));
        let score = |team: Team| self.scores.get(team as usize).cloned().unwrap_or_default();
        let (first, other) = (isolated(self.name(team)), isolated(self.name(team.other())));
        if self.teams.len() == 1 {
            return Headline { first, rest: String::new(), scores: [score(team), String::new()], remark };
        }
        let scores = [score(team), score(team.other())];
        // A dash would be lost among the signs of a score such as "41-3" or "−50".
        let joint = if scores.concat().chars().all(|letter| letter.is_ascii_digit()) { "–" } else { " v " };
        let [ours, theirs] = scores;
        Headline { first, rest: format!(" {verb} {other}"), scores: [ours, format!("{joint}{theirs}")], remark }
    }
}
