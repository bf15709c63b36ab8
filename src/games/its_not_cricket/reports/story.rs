//! Who did what, and what would have scored more.

use super::Reporter;
use super::analysis::faced;
use crate::engine::line_up::player_of;
use crate::engine::{Performance, Player, Team};
use crate::games::its_not_cricket::rules::{AwardKind, Delivery, Leg, Willow};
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
        scorers.extend(performances(reporter, team).into_iter().map(|(name, own)| (isolated(&name), own)));
        for willow in Willow::ALL.iter().filter(|willow| player_of(&reporter.line_ups[team], willow.word()).is_none()) {
            let name = words::of_team(&reporter.teams[team], willow.label());
            scorers.push((name, reporter.state.performance(team, &[willow.word()])));
        }
    }
    story::top_scorer(scorers, "delivery")
}

/// The largest of the sums that `team` left on the table.
pub fn what_scores_more(reporter: &Reporter, team: Team) -> Option<String> {
    let state = reporter.state;
    let name = &reporter.teams[team];
    let own = faced(state, team);
    let best = Willow::Dealer;
    let with_the_best = |&willow: &Willow| {
        // He could have stood in only where he ended the leg with a life, and with deliveries, to spare.
        let in_leg = |leg: &Leg| {
            let to_spare = leg.now.wicket.nod_left(best).map_or(usize::MAX, |left| left as usize);
            let faced = leg.deliveries.iter().filter(|each| each.striker == willow && best.may_face(each.rowler));
            faced.take(to_spare).map(|each| each.ending.runs()).sum::<i32>()
        };
        let legs = state.legs.iter().filter(|leg| leg.team == team && leg.now.wicket.pieces(best) > 0);
        let rolled: i32 = legs.map(in_leg).sum();
        let extra = if state.conditions.brv { best.value() - willow.value() } else { 0 };
        let more = rolled * extra;
        let if_only = format!("if the {best} had rolled {rolled} of the {willow}’s runs");
        (more, format!("{name} would have scored {more} more {if_only}, at {extra} extra each."))
    };
    let run_outs = own.iter().filter(|each| each.ending.is_out());
    let lost: i32 = run_outs.map(|each| each.run_plus_singles * each.multiplier).sum();
    let shout_outs = state.awards.iter().filter(|award| (award.team, award.kind) == (team, AwardKind::ShoutOut));
    let docked: i32 = shout_outs.map(|award| -award.runs).sum();
    let others = [
        (lost, format!("{name} would have kept {} by stopping in time on Run+.", count(lost, "more run"))),
        (docked, format!("{name} would have had {docked} more runs with no grumbling.")),
    ];
    let (more, sentence) = Willow::ALL.iter().map(with_the_best).chain(others).max_by_key(|&(more, _)| more)?;
    (more > 0).then_some(sentence)
}

pub fn moments(reporter: &Reporter, team: Team) -> Vec<Moment> {
    let deliveries = faced(reporter.state, team);
    let moment = |player: &Player| {
        let own = reporter.state.performance(team, player.pieces());
        let boundaries = [4, 6].map(|runs| {
            let is_theirs = |each: &&&Delivery| player.pieces().contains(&each.striker.word());
            deliveries.iter().filter(is_theirs).filter(|each| each.is_boundary(runs)).count() as i32
        });
        let batting = match own {
            Performance { faced: 0, out: 0, .. } => None,
            Performance { faced: 0, .. } => Some("Was run out at the other end.".to_owned()),
            Performance { scored: 0, .. } => Some(format!("Faced {}.", count(own.faced, "delivery"))),
            _ => Some(format!("Scored {}.", story::innings_in_words(own, "delivery", boundaries))),
        };
        let bowling = match own {
            Performance { bowled: 0, .. } => None,
            Performance { dismissals: 0, .. } => Some(format!("Rowled {}.", count(own.bowled, "delivery"))),
            _ => Some(format!("Got {} out.", count(own.dismissals, "Willow"))),
        };
        Moment::new(isolated(&player.name), batting, bowling)
    };
    reporter.line_ups[team].iter().map(moment).collect()
}

/// For the sheet: each player's figures, if `team` has a line-up.
pub fn players(reporter: &Reporter, team: Team) -> Option<Table> {
    let brief = reporter.briefly();
    let mut table = Table::new("", &[&brief.teams[team], "Faced", "Rolled", "Scored", "Rowled", "Got out"]);
    for (place, (_, own)) in performances(reporter, team).into_iter().enumerate() {
        table.row(&brief.player(team, place)?, &[own.faced, own.rolled, own.scored, own.bowled, own.dismissals]);
    }
    (!table.rows.is_empty()).then_some(table)
}
