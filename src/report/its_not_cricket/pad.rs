//! The pad: one question at a time, with each symbol always in the same place.

use super::Telling;
use super::board::NEAR;
use crate::report::pad::{Key, Pad, Row, Tool};
use crate::report::words::count;
use crate::rules::its_not_cricket::{Chain, Die, Leg, Refusal, Rowler, SPELL_CAP, Spin, Symbol, THROWS_EACH, Willow};
use crate::rules::{Rules, Team};

/// In the order of [`Symbol`].
const SYMBOL_SHORTCUTS: &str = "0146cdborefkupwnaltg.";
const DIGITS: &str = "123456";

pub fn pad(telling: &Telling) -> Pad {
    let game = telling.game;
    let next_leg = game.next_leg();
    let leg = game.leg_in_play().unwrap_or(&next_leg);
    let (question, rows) = if game.closure.is_none() && game.open_challenge().is_some() {
        ("Spin the spinner: where does it stop?".to_owned(), spinner(telling))
    } else if game.outcome().is_some() {
        (String::new(), Vec::new())
    } else if game.goes_to_rowl_out() {
        rowl_out(telling)
    } else if leg.now.wicket.needs_willow() {
        (who_comes_in(telling, leg), vec![Row { shape: "choices", keys: willows(telling, leg, "in") }])
    } else {
        delivery(telling, leg)
    };
    let timed = game.conditions.leg_seconds.is_some() && game.leg_in_play().is_some();
    let time_up = timed.then(|| telling.key("time-up", "Call time", "plain").icon("time-up").shortcut("m", 0));
    Pad { question, rows, tools: tools(telling, leg), time_up }
}

fn who_comes_in(telling: &Telling, leg: &Leg) -> String {
    let question = match (leg.deliveries.is_empty(), leg.striker()) {
        (true, None) => "who opens?",
        (true, Some(_)) => "who is the non-striker?",
        (false, _) => "who comes in?",
    };
    [&telling.teams[leg.team], question].join(": ")
}

fn willows(telling: &Telling, leg: &Leg, verb: &str) -> Vec<Key> {
    let wicket = &leg.now.wicket;
    let key = |&willow: &Willow| {
        let left = match (wicket.waiting(willow), wicket.nod_left(willow)) {
            (_, Some(0)) => "retired".to_owned(),
            (0, _) => "none left".to_owned(),
            (waiting, Some(nod)) => format!("{} · NoD\u{A0}{nod}", count(waiting, "life")),
            (waiting, None) => count(waiting, "life"),
        };
        let key = telling.key(&[verb, willow.word()].join(" "), willow.label(), "wood");
        key.icon(willow.word()).hint(format!("WV {} · {left}", willow.value())).shortcut(DIGITS, willow as usize)
    };
    Willow::ALL.iter().map(key).collect()
}

fn spinner(telling: &Telling) -> Vec<Row> {
    let key = |&spin: &Spin| {
        let (tone, hint) = match spin {
            Spin::Again => ("plain", ""),
            Spin::Penalty => ("out", "fails, and costs 10"),
            _ if spin.upholds() => ("runs", "becomes a dot"),
            _ => ("out", "delivery stands"),
        };
        telling
            .key(spin.word(), spin.label(), tone)
            .icon(spin.word())
            .hint(hint.to_owned())
            .shortcut(DIGITS, spin as usize)
    };
    vec![Row { shape: "pairs", keys: Spin::ALL.iter().map(key).collect() }]
}

fn rowl_out(telling: &Telling) -> (String, Vec<Row>) {
    let rowl_out = &telling.game.rowl_out;
    let throw = if rowl_out.in_sudden_death() {
        String::new()
    } else {
        format!(", throw {} of {THROWS_EACH}", rowl_out.throws.len() / 2 + 1)
    };
    let key = |rowled: usize| {
        telling.key(&format!("rowl-out {rowled}"), &rowled.to_string(), "out numeral").shortcut("0123", rowled)
    };
    (
        format!("{}{throw}: how many ROWLED?", telling.teams[rowl_out.thrower()]),
        vec![Row { shape: "big pairs", keys: (0..=3).map(key).collect() }],
    )
}

fn symbol(telling: &Telling, leg: &Leg, symbol: Symbol) -> Key {
    let tone = match symbol {
        Symbol::Run | Symbol::Fumble => "lime",
        Symbol::Edge | Symbol::Keeper => "pickle",
        Symbol::Fielder => "gold",
        Symbol::RunPlus | Symbol::Again => "cloud",
        _ if symbol.dismisses() => "out",
        _ if symbol.extra().is_some() => "extra",
        _ => "runs",
    };
    let scores =
        symbol.runs().zip(leg.multiplier()).map(|(runs, multiplier)| runs * multiplier).filter(|&scores| scores > 0);
    let key = telling
        .key(symbol.word(), symbol.label(), tone)
        .icon(symbol.word())
        .shortcut(SYMBOL_SHORTCUTS, symbol as usize);
    key.hint(scores.map(|scores| format!("+{scores}")).unwrap_or_default())
}

fn delivery(telling: &Telling, leg: &Leg) -> (String, Vec<Row>) {
    use Symbol::*;
    let row = |shape, symbols: &[Symbol]| Row {
        shape,
        keys: symbols.iter().map(|&face| symbol(telling, leg, face)).collect(),
    };
    let mut rows = vec![rowlers(telling, leg)];
    let extras = telling.game.conditions.extras;
    let question = match leg.chain {
        Some(Chain::Extra(extra)) => {
            let worth = extra.extra().unwrap_or(0);
            let take = Key { label: format!("Take {worth}"), ..symbol(telling, leg, Take) };
            return (
                format!("{extra}: take {worth}, or rowl again?"),
                vec![Row { shape: "big pairs", keys: vec![take, symbol(telling, leg, Again)] }],
            );
        }
        Some(Chain::RunPlus { singles }) => {
            let stop = symbol(telling, leg, Stop).hint(format!("keep {}", count(singles, "run")));
            rows = vec![Row { shape: "big wide", keys: vec![stop] }];
            let rowls = if singles % 2 == 1 { leg.partner().or(leg.striker()) } else { leg.striker() };
            format!("{}: rowl the Run+ dice, or stop?", rowls.map(Willow::label).unwrap_or_default())
        }
        chain => {
            rows.extend(extras.then(|| row("line", &[Wide, NoBall, FastBall, LegBye])));
            rows.push(row("line", &[Run, Edge, Fielder, Keeper, Fumble, RunPlus][..if extras { 6 } else { 5 }]));
            next_die(telling, leg, chain)
        }
    };
    rows.extend([row("line", &[Caught, DirectHit, Rowled, RanOut]), row("big", &[Dot, Single, Four, Six])]);
    (question, rows)
}

fn next_die(telling: &Telling, leg: &Leg, chain: Option<Chain>) -> String {
    let rowler = leg.now.rowlers.chosen.map(Rowler::label).unwrap_or_default();
    let (willows, rowlers) = (&telling.teams[leg.team], &telling.teams[leg.team.other()]);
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

fn rowlers(telling: &Telling, leg: &Leg) -> Row {
    let (conditions, rowlers) = (&telling.game.conditions, &leg.now.rowlers);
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
        let key = telling.key(
            &["rowler", rowler.word()].join(" "),
            rowler.label(),
            ["gold", "cloud", "papaya"][rowler as usize],
        );
        Key { chosen, warning, ..key.hint(hint).shortcut("789", rowler as usize) }
    };
    Row { shape: "options", keys: conditions.rowlers().iter().map(key).collect() }
}

fn tools(telling: &Telling, leg: &Leg) -> Vec<Tool> {
    let game = telling.game;
    let mut tools = Vec::new();
    if game.conditions.tokens + game.tokens.home + game.tokens.away > 0 {
        let keys = vec![telling.key("challenge", "Challenge", "plain").icon("challenge")];
        tools.push(Tool { label: "Challenge", icon: "challenge", shortcut: 'x', question: "", keys });
    }
    if game.conditions.tagging {
        tools.push(Tool {
            label: "Tag",
            icon: "tag",
            shortcut: 'i',
            question: "Who is tagged in?",
            keys: willows(telling, leg, "tag"),
        });
    }
    let grumbled = |&team: &Team| {
        let key = telling.key(&["shout-out", team.word()].join(" "), &telling.teams[team], "out");
        key.hint("lose 50 runs".to_owned()).icon("shout-out").shortcut(DIGITS, team as usize)
    };
    let keys = Team::ALL.iter().map(grumbled).collect();
    tools.push(Tool { label: "Shout Out", icon: "shout-out", shortcut: 's', question: "Whose player grumbled?", keys });
    tools
}
