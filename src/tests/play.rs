//! Matches to test with: written out, or played at random from a seed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::record::{Record, Setup, read, write};
use crate::rules::its_not_cricket::{Rowler, Spin, Symbol, Willow};
use crate::rules::pocket_cricket::Face;
use crate::rules::{GAMES, Kind, Role, Team, umpire};

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::default()
    }
}

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, from: &'a [T]) -> &'a T {
        &from[self.below(from.len())]
    }
}

/// Every entry of both games that the pad could offer.
pub fn vocabulary() -> Vec<String> {
    let mut words: Vec<String> =
        ["challenge", "time-up", "review", "shout-out home", "shout-out away"].map(String::from).into();
    words.extend(Symbol::ALL.iter().map(|symbol| symbol.word().to_owned()));
    words.extend(Spin::ALL.iter().map(|spin| spin.word().to_owned()));
    words.extend(Willow::ALL.iter().flat_map(|willow| ["in", "tag"].map(|verb| format!("{verb} {}", willow.word()))));
    words.extend(Rowler::ALL.iter().map(|rowler| format!("rowler {}", rowler.word())));
    words.extend(Face::ALL.iter().flat_map(|face| [face.word().to_owned(), format!("review {}", face.word())]));
    words.extend((0..8).flat_map(|number| [format!("runs {number}"), format!("rowl-out {number}")]));
    words.sort();
    words.dedup();
    words
}

pub const POWERS: &[&str] = &[
    "adjust home 7 Hat-trick",
    "adjust away -3",
    "adjust away 10000",
    "note Tea",
    "swap-ends",
    "end-leg",
    "end-innings",
    "tokens home 2",
    "reviews away 1",
    "clock 30",
    "clock -3600",
];

pub fn random_setup(dice: &mut Dice) -> Setup {
    let game = *dice.pick(&GAMES);
    let format = dice.pick(game.formats);
    let mut house = Vec::new();
    for rule in (format.house_rules)() {
        if dice.below(4) == 0 {
            house.push(match rule.kind {
                Kind::Switch { default } => (rule.name, (!default).to_string()),
                Kind::Number { min, .. } => (rule.name, (min + dice.below(4) as i32).to_string()),
            });
        }
    }
    let name = |key: &str| Team::from_word(key).map(|team| ["Badgers", "Otters"][team as usize].to_owned());
    let rule = |name: &str| house.iter().find(|(rule, _)| *rule == name).map(|(_, setting)| setting.clone());
    Setup::new(game, format, if format.solo { Team::Home } else { *dice.pick(Team::ALL) }, &name, &rule).unwrap()
}

/// Plays until the match ends or has had `entries` tries, showing `watch` each position.
pub fn play(dice: &mut Dice, entries: usize, mut watch: impl FnMut(&Record, &mut Dice)) -> Record {
    let mut record = Record::new("test".to_owned(), random_setup(dice), Some(1_000));
    let words = vocabulary();
    // Some tables roll mostly dots and stay with one Rowler, which brings on caps, minimums and ties.
    let dots = *dice.pick(&[0, 0, 6, 10]);
    for _ in 0..entries {
        watch(&record, dice);
        let game = record.game();
        let accepted: Vec<&String> = words.iter().filter(|word| game.check(word).is_ok()).collect();
        let of_role = |wanted: &dyn Fn(Role) -> bool| {
            accepted.iter().copied().filter(|word| wanted(game.role(word))).collect::<Vec<_>>()
        };
        let (forward, symbols) = (
            of_role(&|role| !matches!(role, Role::Award | Role::Ruling | Role::LegRuling)),
            of_role(&|role| role == Role::Symbol),
        );
        let entry = match dice.below(400) {
            0 if dice.below(8) == 0 => dice.pick(&["concede home", "abandon"]).to_string(),
            1..=2 if dots < 10 => dice.pick(POWERS).to_string(),
            3..=5 if dots < 10 && !accepted.is_empty() => dice.pick(&accepted).to_string(),
            6..=60 if dots < 10 => match dice.pick(&words) {
                word if game.check(word).is_err_and(|refusal| refusal.may_stand()) => umpire::let_stand(word),
                _ => continue,
            },
            _ if dice.below(10) < dots && game.check("dot").is_ok() => "dot".to_owned(),
            _ if dice.below(2) == 0 && !symbols.is_empty() => dice.pick(&symbols).to_string(),
            _ if forward.is_empty() => break,
            _ => dice.pick(&forward).to_string(),
        };
        _ = record.enter(&entry, 2_000);
    }
    watch(&record, dice);
    record
}

pub fn random_match(dice: &mut Dice) -> Record {
    let entries = *dice.pick(&[30, 200, 3000, 3000]);
    play(dice, entries, |_, _| {})
}

/// Entries from a comma-separated script, where `dot*3` is three dots.
pub fn entries(script: &str) -> Vec<String> {
    let repeat = |part: &str| {
        let (entry, times) = part.split_once('*').unwrap_or((part, "1"));
        vec![entry.trim().to_owned(); times.parse().unwrap()]
    };
    script.split(',').filter(|part| !part.is_empty()).flat_map(repeat).collect()
}

pub fn file(format: &str, script: &str) -> Value {
    let game = crate::rules::find_format(format).0;
    serde_json::json!({
        "version": 1, "game": game.id, "format": format, "home": "Badgers", "away": "Otters", "first": "home", "log": entries(script),
    })
}

pub fn open(file: &Value) -> Record {
    read::save(&file.to_string()).unwrap_or_else(|unreadable| panic!("{}", unreadable.problem))
}

pub fn played(format: &str, script: &str) -> Record {
    open(&file(format, script))
}

pub fn exported(record: &Record) -> Value {
    serde_json::from_str(&write::export(record)).unwrap()
}

pub fn summary(record: &Record) -> Value {
    exported(record)["summary"].take()
}
