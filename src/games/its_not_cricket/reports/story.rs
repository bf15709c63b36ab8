//! Who did what.

use super::Reporter;
use super::analysis::faced;
use crate::engine::line_up::player_of;
use crate::engine::{Performance, Player, Team};
use crate::games::its_not_cricket::rules::{Delivery, Willow};
use crate::report::story::{self, Moment};
use crate::report::table::Table;
use crate::report::words::{self, count, isolated};

pub fn performances(reporter: &Reporter, team: Team) -> Vec<(String, Performance)> {
    let of = |player: &Player| (player.name.clone(), reporter.state.performance(team, player.pieces()));
    reporter.line_ups[team].iter().map(of).collect()
}

/// Among the players, and any Willow that has no player.
pub fn top_scorer(reporter: &Reporter) -> Option<String> {
    let mut scorers = Vec::new();
    for &team in Team::ALL {
        scorers.extend(performances(reporter, team).into_iter().map(|(name, figures)| (isolated(&name), figures)));
        for willow in Willow::ALL.iter().filter(|willow| player_of(&reporter.line_ups[team], willow.word()).is_none()) {
            let name = words::of_team(&reporter.teams[team], willow.label());
            scorers.push((name, reporter.state.performance(team, &[willow.word()])));
        }
    }
    story::top_scorer(scorers, "delivery")
}

pub fn moments(reporter: &Reporter, team: Team) -> Vec<Moment> {
    let deliveries = faced(reporter.state, team);
    let moment = |player: &Player| {
        let figures = reporter.state.performance(team, player.pieces());
        let boundaries = [4, 6].map(|runs| {
            let is_theirs = |each: &&&Delivery| player.pieces().contains(&each.striker.word());
            deliveries.iter().filter(is_theirs).filter(|each| each.is_boundary(runs)).count() as i32
        });
        let batting = match figures {
            Performance { faced: 0, out: 0, .. } => None,
            Performance { faced: 0, .. } => Some("Was run out at the other end.".to_owned()),
            Performance { scored: 0, .. } => Some(format!("Faced {}.", count(figures.faced, "delivery"))),
            _ => Some(format!("Scored {}.", story::innings_in_words(figures, "delivery", boundaries))),
        };
        let bowling = match figures {
            Performance { bowled: 0, .. } => None,
            Performance { dismissals: 0, .. } => Some(format!("Rowled {}.", count(figures.bowled, "delivery"))),
            _ => Some(format!("Got {} out.", count(figures.dismissals, "Willow"))),
        };
        Moment::new(isolated(&player.name), batting, bowling)
    };
    reporter.line_ups[team].iter().map(moment).collect()
}

/// For the sheet: each player's figures, if `team` has a line-up.
pub fn players(reporter: &Reporter, team: Team) -> Option<Table> {
    let mut table = Table::new("", &[&reporter.teams[team], "Faced", "Rolled", "Scored", "Rowled", "Got out"]);
    for (place, (_, figures)) in performances(reporter, team).into_iter().enumerate() {
        table.row(
            &reporter.player(team, place)?,
            &[figures.faced, figures.rolled, figures.scored, figures.bowled, figures.dismissals],
        );
    }
    (!table.rows.is_empty()).then_some(table)
}
