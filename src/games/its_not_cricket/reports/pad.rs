//! The pad: one question at a time, with each symbol always in the same place.

use super::{Reporter, cues, faces};
use crate::engine::{Rules, Team};
use crate::games::its_not_cricket::rules::{
    Chain, Delivery, Die, Entry, FACED_BEFORE_TAG, Leg, ROUND, Refusal, Rowled, Rowler, SPELL_CAP, Spin, Symbol,
    THROWS_EACH, Willow,
};
use crate::games::{Key, Menu, Pad, Row};
use crate::report::Icon;
use crate::report::pad::{BigPadPlace, Group};
use crate::report::pad::{Lives, RowShape, Shortcut};
use crate::report::prompt::{Addressing, Prompt, Tip};
use crate::report::tone::Tone;
use crate::report::words::{count, dotted};

const OUT: Group = Group { label: "Out", icon: Icon::Rowled, tone: Tone::Out, letter: 'o', question: "How?" };
const EXTRA: Group =
    Group { label: "Extra", icon: Icon::Wide, tone: Tone::Plain, letter: 'v', question: "Which extra?" };
const TAG: Group =
    Group { label: "Tag", icon: Icon::Tag, tone: Tone::Plain, letter: 'i', question: "Who is tagged in?" };
const SHOUT_OUT: Group = Group {
    label: "Shout Out",
    icon: Icon::ShoutOut,
    tone: Tone::Plain,
    letter: 's',
    question: "Whose player grumbled?",
};

pub fn pad(reporter: &Reporter) -> Pad {
    let state = reporter.state;
    let next_leg = state.next_leg();
    let leg = state.leg_in_play().unwrap_or(&next_leg);
    let asked = if state.early_end.is_none() && state.open_challenge().is_some() {
        let coin = [Spin::UmpireUpheld, Spin::UmpireOverturned].map(|spin| Entry::Spin(spin).into());
        Pad {
            coin: Some(coin),
            ..Pad::asking(Prompt::new("", "spin the spinner: where does it stop?"), spinner(reporter))
        }
    } else if state.outcome().is_some() {
        Pad::default()
    } else if state.goes_to_rowl_out() {
        rowl_out(reporter)
    } else if leg.now.wicket.needs_willow() {
        let keys = willows(reporter, leg, Entry::In);
        Pad::asking(who_comes_in(reporter, leg), vec![Row { shape: RowShape::ThreeColumns, keys }])
    } else {
        delivery(reporter, leg)
    };
    let timed = state.conditions.leg_seconds.is_some() && state.leg_in_play().is_some() && state.outcome().is_none();
    let time_up = timed.then(|| reporter.key(Entry::TimeUp, "Call time", Tone::Plain).shortcut(Shortcut::Letter('m')));
    let extras = || {
        let extras = [Symbol::Wide, Symbol::NoBall, Symbol::FastBall, Symbol::LegBye];
        Menu::new(&EXTRA, extras.map(|extra| symbol(reporter, leg, extra)).into())
    };
    Pad {
        tools: Vec::from_iter(challenge(reporter)),
        menus: Vec::from_iter(state.conditions.tagging.then(|| tag(reporter, leg))),
        folded: Vec::from_iter(state.conditions.extras.then(extras)),
        rare: vec![shout_out(reporter)],
        time_up,
        ..asked
    }
}

fn who_comes_in(reporter: &Reporter, leg: &Leg) -> Prompt {
    let question = match (leg.deliveries.is_empty(), leg.striker()) {
        (true, None) => "who opens?",
        (true, Some(_)) => "who is the non-striker?",
        (false, _) => "who comes in?",
    };
    let just_out = leg.deliveries.last().and_then(Delivery::dismissed);
    let prompt = match just_out.and_then(|willow| reporter.player_of(leg.team, willow.word())) {
        Some(player) => Prompt { addressing: Addressing::PlayerOut, ..Prompt::new(&player, question) },
        None => Prompt::new(&reporter.teams[leg.team], question),
    };
    prompt.aside(&cues::empty_end(leg).map(|end| format!("Stand them at {end}")).unwrap_or_default())
}

/// A question for whoever plays `willow` or, if no one does, for the Willow itself.
fn ask(reporter: &Reporter, leg: &Leg, willow: Option<Willow>, question: &str) -> Prompt {
    let player = willow.and_then(|willow| reporter.player_of(leg.team, willow.word()));
    Prompt::to_player_or(player, willow.map(Willow::label).unwrap_or_default(), question)
}

/// A Willow's BRV against the Rowler who is on, or else the range of those who may rowl to it.
fn stake(reporter: &Reporter, leg: &Leg, willow: Willow) -> String {
    let conditions = &reporter.state.conditions;
    let may_rowl = |rowler: &Rowler| leg.now.rowlers.check(*rowler, willow, conditions).is_ok();
    let on = leg.now.rowlers.chosen.filter(may_rowl);
    let rowlers = conditions.rowlers().iter().filter(|&rowler| may_rowl(rowler) && on.is_none_or(|on| on == *rowler));
    match rowlers.map(|&rowler| conditions.multiplier(willow, rowler)).collect::<Vec<_>>()[..] {
        [least, .., most] => format!("×{least}–{most}"),
        [only] => format!("×{only}"),
        [] => String::new(),
    }
}

fn willows(reporter: &Reporter, leg: &Leg, entry: fn(Willow) -> Entry) -> Vec<Key> {
    let wicket = &leg.now.wicket;
    let conditions = &reporter.state.conditions;
    let key = |&willow: &Willow| {
        let player = reporter.player_of(leg.team, willow.word());
        let left = match (wicket.waiting(willow), wicket.nod_left(willow)) {
            (_, Some(0)) => "retired".to_owned(),
            (1.., Some(nod)) => format!("NoD\u{A0}{nod}"),
            _ => String::new(),
        };
        let left = dotted(if player.is_some() { willow.label() } else { "" }, &left);
        let key = reporter.key(entry(willow), player.as_deref().unwrap_or(willow.label()), Tone::Wood);
        Key {
            stake: conditions.brv.then(|| stake(reporter, leg, willow)),
            lives: Some(Lives { waiting: wicket.waiting(willow), of: conditions.lives }),
            ..key.icon(faces::willow(willow)).hint(left).shortcut(Shortcut::nth(willow as usize))
        }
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

fn rowl_out(reporter: &Reporter) -> Pad {
    let rowl_out = &reporter.state.rowl_out;
    let mut prompt = Prompt::new(&reporter.teams[rowl_out.thrower()], "how many ROWLED?");
    if !rowl_out.in_sudden_death() {
        prompt.aside = format!("throw {} of {THROWS_EACH}", rowl_out.throws.len() / 2 + 1);
    }
    let key =
        |rowled: Rowled| reporter.key(Entry::RowlOut(rowled), &rowled.to_string(), Tone::Out).numeral(rowled.get());
    Pad::asking(prompt, vec![Row { shape: RowShape::TwoColumns, keys: Rowled::all().map(key).collect() }])
}

fn symbol(reporter: &Reporter, leg: &Leg, symbol: Symbol) -> Key {
    let (icon, tone, shortcut) = faces::symbol(symbol);
    let key = reporter.key(Entry::Symbol(symbol), symbol.label(), tone).icon(icon).shortcut(shortcut);
    let more = BigPadPlace::More(match symbol {
        _ if symbol.runs().is_some() => "Runs",
        _ if symbol.dismisses() => OUT.label,
        _ => "Another die",
    });
    let big_pad_place = match (leg.chain, symbol) {
        (None, _) if leg.check_ready().is_err() => more,
        (Some(Chain::RunPlus { .. }), Symbol::Stop | Symbol::Single | Symbol::RanOut) => BigPadPlace::InSight,
        (Some(Chain::RunPlus { .. }), _) => more,
        (Some(Chain::Extra(_)), _) => BigPadPlace::InSight,
        _ if symbol.runs().is_some() => BigPadPlace::InSight,
        _ if symbol.dismisses() => BigPadPlace::Behind(&OUT),
        _ => more,
    };
    key.big_pad_place(big_pad_place)
}

fn delivery(reporter: &Reporter, leg: &Leg) -> Pad {
    use Symbol::*;
    let row = |shape, symbols: &[Symbol]| Row {
        shape,
        keys: symbols.iter().map(|&face| symbol(reporter, leg, face)).collect(),
    };
    let extras = reporter.state.conditions.extras;
    let mut pad = match leg.chain {
        Some(Chain::Extra(extra)) => return take_or_again(reporter, leg, extra),
        Some(Chain::RunPlus { singles }) => {
            let at_stake = singles * leg.multiplier().unwrap_or(1);
            let stop = symbol(reporter, leg, Stop).hint(format!("keep {}", count(at_stake, "run")));
            let rowls = if singles % 2 == 1 { leg.partner().or(leg.striker()) } else { leg.striker() };
            let prompt = ask(reporter, leg, rowls, "rowl the Run+ dice, or stop?");
            Pad::asking(prompt.dice([faces::RUN_PLUS_DIE]), vec![Row { shape: RowShape::Line, keys: vec![stop] }])
        }
        _ => {
            let dice = &[Run, Edge, Fielder, Keeper, Fumble, RunPlus][..if extras { 6 } else { 5 }];
            Pad::asking(next_die(reporter, leg), vec![rowlers(reporter, leg), row(RowShape::Dice, dice)])
        }
    };
    pad.rows.push(row(RowShape::Line, &[Caught, DirectHit, Rowled, RanOut]));
    pad.rows.push(row(RowShape::Big, &[Dot, Single, Four, Six]));
    // By the end of its first round, a table has met an extra.
    if !extras && reporter.state.legs.len() == 1 && leg.deliveries.len() < ROUND {
        let icons = [Wide, NoBall, FastBall, LegBye, RunPlus].map(|face| faces::symbol(face).0).into();
        pad.tips = vec![Tip { icons, text: "Wide, any extra or Run+? Rowl again".to_owned() }];
    }
    pad
}

fn take_or_again(reporter: &Reporter, leg: &Leg, extra: Symbol) -> Pad {
    let worth = extra.extra().unwrap_or(0);
    let take = Key { label: format!("Take {worth}"), ..symbol(reporter, leg, Symbol::Take).hint("ends the delivery") };
    let again = symbol(reporter, leg, Symbol::Again).hint("the same delivery");
    let prompt = ask(reporter, leg, leg.striker(), &format!("take {worth}, or rowl again?"));
    let text = format!("{extra}: {}, never multiplied", count(worth, "extra"));
    Pad {
        tips: vec![Tip { icons: vec![faces::symbol(extra).0], text }],
        ..Pad::asking(prompt, vec![Row { shape: RowShape::Big, keys: vec![take, again] }])
    }
}

fn next_die(reporter: &Reporter, leg: &Leg) -> Prompt {
    let rowlers = &reporter.teams[leg.team.other()];
    let newcomer = leg.now.wicket.striker.filter(|piece| piece.chooses).map(|piece| piece.willow);
    let ask_chooser = |question| match newcomer {
        Some(_) => ask(reporter, leg, newcomer, question),
        None => Prompt::new(rowlers, question),
    };
    let Some(rowler) = leg.now.rowlers.chosen else { return ask_chooser("choose the Rowler") };
    let called_for = if let Some(Chain::Next(die)) = leg.chain { Some(die) } else { None };
    let (name, look) = called_for.and_then(faces::die).unwrap_or((rowler.label(), faces::rowler_die(rowler)));
    let (team, piece) = match called_for {
        Some(Die::Run | Die::Edge) => (leg.team, leg.striker().map(Willow::word)),
        None | Some(Die::Rowler) => (leg.team.other(), Some(rowler.word())),
        // The fielding dice are no one player's.
        Some(_) => (leg.team.other(), None),
    };
    let player = piece.and_then(|piece| reporter.player_of(team, piece));
    let prompt = Prompt::to_player_or(player, &reporter.teams[team], &format!("rowl the {name} dice")).dice([look]);
    match (leg.check_ready(), newcomer) {
        (Err(Refusal::MidDelivery), _) => prompt.aside(look.words),
        (Err(_), _) => ask_chooser("change the Rowler"),
        (Ok(()), Some(_)) if !leg.deliveries.is_empty() => prompt.aside(&format!("{} may change", ask_chooser("").who)),
        (Ok(()), _) => prompt,
    }
}

fn rowlers(reporter: &Reporter, leg: &Leg) -> Row {
    let conditions = &reporter.state.conditions;
    let rowlers = &leg.now.rowlers;
    let key = |&rowler: &Rowler| {
        let left = SPELL_CAP - rowlers.spell(rowler);
        let owed = rowlers.owed(rowler, conditions);
        let chosen = rowlers.chosen == Some(rowler);
        let (hint, warning) = match leg.striker() {
            Some(striker) if !striker.may_face(rowler) => (format!("not to {striker}"), chosen),
            _ if !conditions.rowler_limits => (String::new(), false),
            _ if left <= 0 => ("spell over".to_owned(), chosen),
            _ if owed > 0 => (format!("must rowl {owed}"), false),
            Some(striker) if rowlers.check(rowler, striker, conditions).is_err() => ("others’ turn".to_owned(), chosen),
            // The leg may end, or the others' minimum may bite, before the spell does.
            _ => (format!("may rowl {} more", left.min(rowlers.slack(conditions).max(1))), false),
        };
        let (tone, shortcut) = faces::rowler(rowler);
        let key = reporter.key(Entry::Rowler(rowler), rowler.label(), tone);
        let facing = leg.striker().filter(|&striker| rowlers.check(rowler, striker, conditions).is_ok());
        let stake = facing.map(|striker| format!("×{}", conditions.multiplier(striker, rowler))).unwrap_or_default();
        let must_choose = leg.chain.is_none() && leg.check_ready().is_err();
        let big_pad_place = if must_choose { BigPadPlace::InSight } else { BigPadPlace::More("Rowler") };
        Key {
            chosen,
            warning,
            big_pad_place,
            stake: conditions.brv.then_some(stake),
            ..key.hint(hint).shortcut(shortcut)
        }
    };
    Row { shape: RowShape::Options, keys: conditions.rowlers().iter().map(key).collect() }
}

fn challenge(reporter: &Reporter) -> Option<Key> {
    let state = reporter.state;
    let disputes = match state.challenger().ok().and(state.legs.last()).and_then(|leg| leg.deliveries.last()) {
        Some(last) if last.ending.is_out() => "disputes the wicket".to_owned(),
        Some(last) => format!("disputes the {}", count(last.score(), "run")),
        None => String::new(),
    };
    let key = || {
        let key = reporter.key(Entry::Challenge, "Challenge", Tone::Plain).hint(disputes);
        let is_the_last = state.challenger().is_ok_and(|team| state.tokens[team] == 1);
        let stake = Some(if is_the_last { "last token" } else { "" }.to_owned());
        Key { stake, ..key.icon(Icon::Challenge).shortcut(Shortcut::Letter('x')) }
    };
    (state.conditions.tokens + state.tokens.home + state.tokens.away > 0).then(key)
}

fn tag(reporter: &Reporter, leg: &Leg) -> Menu {
    let faced = leg.now.wicket.striker.map(|piece| piece.faced.min(FACED_BEFORE_TAG));
    let hint = faced.map(|faced| format!("{faced} of {FACED_BEFORE_TAG} faced")).unwrap_or_default();
    Menu { hint, ..Menu::new(&TAG, willows(reporter, leg, Entry::Tag)) }
}

fn shout_out(reporter: &Reporter) -> Menu {
    let grumbled = |&team: &Team| {
        let key = reporter.key(Entry::ShoutOut(team), &reporter.teams[team], Tone::Out);
        key.hint("50 runs off").icon(Icon::ShoutOut).shortcut(Shortcut::nth(team as usize))
    };
    Menu {
        hint: "50 runs off, for grumbling".to_owned(),
        ..Menu::new(&SHOUT_OUT, Team::ALL.iter().map(grumbled).collect())
    }
}
