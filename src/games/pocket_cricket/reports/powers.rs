//! The umpire's other powers.

use super::{Reporter, players};
use crate::engine::Team;
use crate::games::pocket_cricket::rules::{Entry, Order, PlayerNumber};
use crate::games::umpire::{self, count_form, with_keys};
use crate::games::{Key, Power};
use crate::report::Icon;
use crate::report::pad::Purpose;
use crate::report::tone::Tone;

pub fn powers(reporter: &Reporter) -> Vec<Power> {
    let conditions = &reporter.state.conditions;
    let mut powers = vec![change_the_bowler(reporter)];
    if conditions.reviews && reporter.state.innings_in_play().is_none() {
        let help = "Each team starts the next innings with two. They can be corrected once its first ball is bowled.";
        powers.push(with_keys(Purpose::Table, Icon::Challenge, "Correct the reviews", help, Vec::new()));
    } else if conditions.reviews {
        let help = "Say how many more a team may fail in this innings.";
        let control = count_form("Reviews left", |team, left, _| Ok(Entry::Reviews(team, left.parse()?).into()));
        powers.push(Power {
            purpose: Purpose::Table,
            icon: Icon::Challenge,
            title: "Correct the reviews",
            help: help.to_owned(),
            control,
        });
    }
    let keys = vec![reporter.key(Entry::EndInnings, "End this innings now", Tone::Plain)];
    powers.push(with_keys(
        Purpose::Stop,
        Icon::Stop,
        "End the innings early",
        "A declaration: its score stands as it is.",
        keys,
    ));
    if conditions.innings > 2 {
        powers.push(umpire::stumps(reporter));
    }
    let may_concede = if conditions.solo() { &[] } else { Team::ALL };
    let help =
        if conditions.solo() { "It counts in this innings." } else { "It counts in that team’s latest innings." };
    powers.extend(umpire::powers(reporter, help, may_concede));
    powers
}

fn change_the_bowler(reporter: &Reporter) -> Power {
    let team = reporter.state.batting().other();
    let order = players::orders(reporter)[team];
    let bowling = players::bowling(reporter);
    let key = |(number, place): (PlayerNumber, usize)| {
        let name = players::bowler(reporter, team, place);
        let chosen = bowling == place;
        Key { chosen, ..reporter.key(Entry::Bowler(number), &name, if chosen { Tone::Gold } else { Tone::Plain }) }
    };
    let then = match order {
        Order::Eleven => "and every other over after it",
        Order::InTurn(_) => "and then the turns go on as before",
    };
    let help = format!("They have the whole of over {}, {then}. No score changes.", reporter.state.next_over().1 + 1);
    with_keys(
        Purpose::Table,
        Icon::People,
        "Change the bowler",
        &help,
        PlayerNumber::all().zip(1..=order.places()).map(key).collect(),
    )
}
