//! The pad: one question at a time, with each symbol always in the same place.

use super::board::NEAR;
use super::{Reporter, faces};
use crate::engine::{Rules, Team};
use crate::games::its_not_cricket::rules::{
    Chain, Die, Entry, Leg, Refusal, Rowled, Rowler, SPELL_CAP, Spin, Symbol, THROWS_EACH, Willow,
};
use crate::games::{Key, Menu, Pad, Row};
use crate::report::Icon;
use crate::report::pad::{RowShape, Shortcut, Tone};
use crate::report::words::count;

pub fn pad(reporter: &Reporter) -> Pad {
    let state = reporter.state;
    let next_leg = state.next_leg();
    let leg = state.leg_in_play().unwrap_or(&next_leg);
    let (question, rows) = if state.early_end.is_none() && state.open_challenge().is_some() {
        ("Spin the spinner: where does it stop?".to_owned(), spinner(reporter))
    } else if state.outcome().is_some() {
        (String::new(), Vec::new())
    } else if state.goes_to_rowl_out() {
        rowl_out(reporter)
    } else if leg.now.wicket.needs_willow() {
        (
            who_comes_in(reporter, leg),
            vec![Row { shape: RowShape::ThreeColumns, keys: willows(reporter, leg, Entry::In) }],
        )
    } else {
        delivery(reporter, leg)
    };
    let timed = state.conditions.leg_seconds.is_some() && state.leg_in_play().is_some() && state.outcome().is_none();
    let time_up = timed.then(|| {
        reporter.key(Entry::TimeUp, "Call time", Tone::Plain).icon(Icon::TimeUp).shortcut(Shortcut::Letter('m'))
    });
    Pad { question, rows, tools: challenge(reporter).into_iter().collect(), menus: menus(reporter, leg), time_up }
}

fn who_comes_in(reporter: &Reporter, leg: &Leg) -> String {
    let question = match (leg.deliveries.is_empty(), leg.striker()) {
        (true, None) => "who opens?",
        (true, Some(_)) => "who is the non-striker?",
        (false, _) => "who comes in?",
    };
    [&reporter.teams[leg.team], question].join(": ")
}

fn willows(reporter: &Reporter, leg: &Leg, entry: fn(Willow) -> Entry) -> Vec<Key> {
    let wicket = &leg.now.wicket;
    let key = |&willow: &Willow| {
        let left = match (wicket.waiting(willow), wicket.nod_left(willow)) {
            (_, Some(0)) => "retired".to_owned(),
            (0, _) => "none left".to_owned(),
            (waiting, Some(nod)) => format!("{} · NoD\u{A0}{nod}", count(waiting, "life")),
            (waiting, None) => count(waiting, "life"),
        };
        let key = reporter.key(entry(willow), willow.label(), Tone::Wood);
        key.icon(faces::willow(willow))
            .hint(format!("WV {} · {left}", willow.value()))
            .shortcut(Shortcut::nth(willow as usize))
    };
    Willow::ALL.iter().map(key).collect()
}

fn spinner(reporter: &Reporter) -> Vec<Row> {
    let key = |&spin: &Spin| {
        let (icon, tone, hint) = faces::spin(spin);
        reporter.key(Entry::Spin(spin), spin.label(), tone).icon(icon).hint(hint).shortcut(Shortcut::nth(spin as usize))
    };
    vec![Row { shape: RowShape::TwoColumns, keys: Spin::ALL.iter().map(key).collect() }]
}

fn rowl_out(reporter: &Reporter) -> (String, Vec<Row>) {
    let rowl_out = &reporter.state.rowl_out;
    let throw = if rowl_out.in_sudden_death() {
        String::new()
    } else {
        format!(", throw {} of {THROWS_EACH}", rowl_out.throws.len() / 2 + 1)
    };
    let key =
        |rowled: Rowled| reporter.key(Entry::RowlOut(rowled), &rowled.to_string(), Tone::Out).numeral(rowled.get());
    (
        format!("{}{throw}: how many ROWLED?", reporter.teams[rowl_out.thrower()]),
        vec![Row { shape: RowShape::BigTwoColumns, keys: Rowled::all().map(key).collect() }],
    )
}

fn symbol(reporter: &Reporter, leg: &Leg, symbol: Symbol) -> Key {
    let (icon, tone, shortcut) = faces::symbol(symbol);
    let scores =
        symbol.runs().zip(leg.multiplier()).map(|(runs, multiplier)| runs * multiplier).filter(|&scores| scores > 0);
    let key = reporter.key(Entry::Symbol(symbol), symbol.label(), tone).icon(icon).shortcut(shortcut);
    key.hint(scores.map(|scores| format!("+{scores}")).unwrap_or_default())
}

fn delivery(reporter: &Reporter, leg: &Leg) -> (String, Vec<Row>) {
    use Symbol::*;
    let row = |shape, symbols: &[Symbol]| Row {
        shape,
        keys: symbols.iter().map(|&face| symbol(reporter, leg, face)).collect(),
    };
    let mut rows = vec![rowlers(reporter, leg)];
    let extras = reporter.state.conditions.extras;
    let question = match leg.chain {
        Some(Chain::Extra(extra)) => {
            let worth = extra.extra().unwrap_or(0);
            let take = Key { label: format!("Take {worth}"), ..symbol(reporter, leg, Take) };
            return (
                format!("{extra}: take {worth}, or rowl again?"),
                vec![Row { shape: RowShape::BigTwoColumns, keys: vec![take, symbol(reporter, leg, Again)] }],
            );
        }
        Some(Chain::RunPlus { singles }) => {
            let stop = symbol(reporter, leg, Stop).hint(format!("keep {}", count(singles, "run")));
            rows = vec![Row { shape: RowShape::Wide, keys: vec![stop] }];
            let rowls = if singles % 2 == 1 { leg.partner().or(leg.striker()) } else { leg.striker() };
            format!("{}: rowl the Run+ dice, or stop?", rowls.map(Willow::label).unwrap_or_default())
        }
        chain => {
            rows.extend(extras.then(|| row(RowShape::Line, &[Wide, NoBall, FastBall, LegBye])));
            rows.push(row(
                RowShape::Line,
                &[Run, Edge, Fielder, Keeper, Fumble, RunPlus][..if extras { 6 } else { 5 }],
            ));
            next_die(reporter, leg, chain)
        }
    };
    rows.extend([
        row(RowShape::Line, &[Caught, DirectHit, Rowled, RanOut]),
        row(RowShape::Big, &[Dot, Single, Four, Six]),
    ]);
    (question, rows)
}

fn next_die(reporter: &Reporter, leg: &Leg, chain: Option<Chain>) -> String {
    let rowler = leg.now.rowlers.chosen.map(Rowler::label).unwrap_or_default();
    let (willows, rowlers) = (&reporter.teams[leg.team], &reporter.teams[leg.team.other()]);
    let (team, die) = match chain {
        Some(Chain::Next(Die::Run)) => (willows, "Run"),
        Some(Chain::Next(Die::Edge)) => (willows, "Edge"),
        Some(Chain::Next(Die::Fielder)) => (rowlers, "Fielder"),
        Some(Chain::Next(Die::Keeper)) => (rowlers, "Keeper"),
        Some(Chain::Next(Die::Oops)) => (rowlers, "Oops!"),
        Some(_) => (rowlers, rowler),
        None => {
            let willow_chooses = leg.now.wicket.striker.is_some_and(|piece| piece.chooses);
            let chooser = if willow_chooses { leg.striker().map(Willow::label).unwrap_or_default() } else { rowlers };
            return match leg.check_ready() {
                Ok(()) => format!("Rowl the {rowler} dice · {chooser} may change"),
                Err(Refusal::NoRowler) => format!("{chooser}: choose the Rowler"),
                Err(_) => format!("{chooser}: change the Rowler"),
            };
        }
    };
    format!("Rowl the {die} dice · {team}")
}

fn rowlers(reporter: &Reporter, leg: &Leg) -> Row {
    let (conditions, rowlers) = (&reporter.state.conditions, &leg.now.rowlers);
    let key = |&rowler: &Rowler| {
        let (left, owed) = (SPELL_CAP - rowlers.spell(rowler), rowlers.owed(rowler, conditions));
        let chosen = rowlers.chosen == Some(rowler);
        let (hint, warning) = match leg.striker() {
            Some(striker) if !striker.may_face(rowler) => (format!("not to {striker}"), chosen),
            _ if !conditions.rowler_limits => (format!("RV {}", rowler.value()), false),
            _ if left <= 0 => ("spell over".to_owned(), true),
            _ if owed > 0 => (format!("RV {} · owes {owed}", rowler.value()), rowlers.slack(conditions) <= NEAR),
            _ => (format!("RV {} · {left} to cap", rowler.value()), left <= NEAR),
        };
        let (tone, shortcut) = faces::rowler(rowler);
        let key = reporter.key(Entry::Rowler(rowler), rowler.label(), tone);
        Key { chosen, warning, ..key.hint(hint).shortcut(shortcut) }
    };
    Row { shape: RowShape::Options, keys: conditions.rowlers().iter().map(key).collect() }
}

fn challenge(reporter: &Reporter) -> Option<Key> {
    let state = reporter.state;
    let key = || {
        reporter.key(Entry::Challenge, "Challenge", Tone::Plain).icon(Icon::Challenge).shortcut(Shortcut::Letter('x'))
    };
    (state.conditions.tokens + state.tokens.home + state.tokens.away > 0).then(key)
}

fn menus(reporter: &Reporter, leg: &Leg) -> Vec<Menu> {
    let mut menus = Vec::new();
    if reporter.state.conditions.tagging {
        let keys = willows(reporter, leg, Entry::Tag);
        menus.push(Menu { label: "Tag", icon: Icon::Tag, letter: 'i', question: "Who is tagged in?", keys });
    }
    let grumbled = |&team: &Team| {
        let key = reporter.key(Entry::ShoutOut(team), &reporter.teams[team], Tone::Out);
        key.hint("lose 50 runs").icon(Icon::ShoutOut).shortcut(Shortcut::nth(team as usize))
    };
    let keys = Team::ALL.iter().map(grumbled).collect();
    menus.push(Menu {
        label: "Shout Out",
        icon: Icon::ShoutOut,
        letter: 's',
        question: "Whose player grumbled?",
        keys,
    });
    menus
}
