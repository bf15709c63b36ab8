//! How a competition fits one sitting: how long it takes, and how much everyone plays.

use crate::competition::log::book::CompetitionBook;
use crate::competition::setup::plan::Plan;
use crate::competition::standings::Standings;
use crate::report::words::count;

/// A competition's length on its boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sitting {
    pub minutes: usize,
    /// The matches of the team that has fewest, and of one that has the most there can be.
    pub fewest: usize,
    pub most: usize,
}

/// `None` without boards.
pub fn of(standings: &Standings, minutes_a_match: usize) -> Option<Sitting> {
    standings.competition.plan.boards?;
    let league = standings.league_as_drawn().concat();
    let counts = standings.competition.teams.iter().map(|team| league.iter().filter(|each| each.has(team.id)).count());
    Some(Sitting {
        minutes: standings.order_of_play.len() * minutes_a_match,
        fewest: counts.clone().min()?.max(1),
        most: counts.max()? + standings.draw.len(),
    })
}

impl CompetitionBook {
    /// The same, with as many matches each as fit in the minutes `available`, if its shape allows a choice.
    pub fn fitted_to_time(self, minutes_a_match: usize, available: usize) -> Self {
        let with = |matches_each| {
            let mut book = self.clone();
            book.opening.plan.matches_each = matches_each;
            book
        };
        let fits =
            |book: &Self| of(&book.standings(), minutes_a_match).is_none_or(|sitting| sitting.minutes <= available);
        if !self.opening.plan.can_limit_matches() || fits(&self) {
            return self;
        }
        let possible = Plan::possible_matches_each(self.opening.teams.len());
        let fitting = possible.partition_point(|&each| fits(&with(Some(each))));
        with(possible.get(fitting.saturating_sub(1)).copied())
    }
}

impl Sitting {
    /// "About 80 minutes, with 4 to 6 matches each", and by how much that overruns the minutes `available`.
    pub fn described(self, available: Option<usize>) -> String {
        let range = if self.fewest < self.most { format!("{} to ", self.fewest) } else { String::new() };
        let over = self.minutes.saturating_sub(available.unwrap_or(usize::MAX));
        let overrun = if over > 0 { format!(" ({over} too many)") } else { String::new() };
        format!(
            "About {}{overrun}, with {range}{} each",
            count(self.minutes as i32, "minute"),
            count(self.most as i32, "match")
        )
    }
}
