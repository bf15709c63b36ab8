//! Who did what.

use super::analysis::faced;
use super::{Reporter, faces};
use crate::engine::line_up::player_of;
use crate::engine::{Performance, Player, Team};
use crate::games::its_not_cricket::rules::Willow;
use crate::report::honours::{Deeds, Doer};
use crate::report::table::Table;
use crate::report::words::{figure, isolated};

pub fn performances(reporter: &Reporter, team: Team) -> Vec<(String, Performance)> {
    let of = |player: &Player| (player.name.clone(), reporter.state.performance(team, player.pieces()));
    reporter.line_ups[team].iter().map(of).collect()
}

/// Innings won, where those decide it, and otherwise runs.
pub fn score(reporter: &Reporter, team: Team) -> (String, String) {
    let state = reporter.state;
    let won = state.innings_won();
    let by_innings = !state.conditions.decided_by_runs() && state.early_end.is_none();
    if by_innings && (won.leader().is_some() || state.goes_to_rowl_out()) {
        (figure(won[team]), "innings won".to_owned())
    } else {
        (figure(state.aggregate()[team]), String::new())
    }
}

pub fn deeds(reporter: &Reporter, team: Team) -> Vec<Deeds> {
    let deliveries = faced(reporter.state, team);
    let of = |name: String, doer: Doer, pieces: &[&str]| {
        let theirs = || deliveries.iter().filter(|delivery| pieces.contains(&delivery.striker.word()));
        let [fours, sixes] = [4, 6].map(|runs| theirs().filter(|delivery| delivery.is_boundary(runs)).count() as i32);
        Deeds { name, doer, figures: reporter.state.performance(team, pieces), fours, sixes, bowled: "rowled" }
    };
    let line_up = &reporter.line_ups[team];
    let people = line_up.iter().map(|player| of(isolated(&player.name), Doer::Person, player.pieces()));
    let undealt = Willow::ALL.iter().filter(|willow| player_of(line_up, willow.word()).is_none());
    let piece = |&willow: &Willow| of(willow.label().to_owned(), Doer::Piece(faces::willow(willow)), &[willow.word()]);
    people.chain(undealt.map(piece)).collect()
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
