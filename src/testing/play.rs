//! Matches to test with: written out, or played at random from a seed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::document::{Header, Millis};
use crate::engine::{Amendable, HouseRules, Kind, Role, Rules, Team};
use crate::file::limits::MATCH_VERSION;
use crate::file::{backup, match_reader, match_writer, read};
use crate::games::its_not_cricket::rules::{Rowler, Spin, Symbol, Willow};
use crate::games::pocket_cricket::rules::Face;
use crate::games::{Entry, GAMES, MatchState};
use crate::scorebook::{Declined, Names, Scorebook, Setup};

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

/// Every line of both games that the pad could offer, spelt here apart from the rules' own list.
pub fn vocabulary() -> Vec<String> {
    let mut words: Vec<String> =
        ["challenge", "time-up", "review", "innings-win", "shout-out home", "shout-out away"].map(String::from).into();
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
    "bowler 3",
];

/// Those of `lines` that are entries of this game.
pub fn parsed(state: &MatchState, lines: &[impl AsRef<str>]) -> Vec<Entry> {
    lines.iter().filter_map(|line| state.parse(line.as_ref()).ok()).collect()
}

/// A log as it is spelt.
pub fn spelt(log: &[Entry]) -> Vec<String> {
    log.iter().map(Entry::to_string).collect()
}

/// Enters a line as a tap at `now` would.
pub fn enter(record: &mut Scorebook, line: &str, now: Millis) -> Result<(), Declined> {
    record.enter(record.state().parse(line).map_err(|refusal| Declined::Refused(refusal.into()))?, now)
}

/// Why the rules would refuse a line.
pub fn refusal(record: &Scorebook, line: &str) -> String {
    enter(&mut record.clone(), line, 0).expect_err(line).to_string()
}

pub fn random_setup(dice: &mut Dice) -> Setup {
    let game = *dice.pick(GAMES);
    let format = dice.pick(game.formats);
    let mut house = Vec::new();
    for rule in format.house_rules() {
        if dice.below(4) == 0 {
            house.push(match rule.kind {
                Kind::Switch { default } => (rule.name, (!default).to_string()),
                Kind::Number { min, .. } => (rule.name, (min + dice.below(4) as i32).to_string()),
            });
        }
    }
    let name = |key: &str| Team::from_word(key).map(|team| ["Badgers", "Otters"][team as usize].to_owned());
    let rule = |name: &str| house.iter().find(|(rule, _)| *rule == name).map(|(_, setting)| setting.clone());
    Setup::new(
        format,
        *dice.pick(Team::ALL),
        Names::new(format, &name).unwrap(),
        HouseRules::read(&format.house_rules(), &rule).unwrap(),
    )
}

/// Plays until the match ends or has had `entries` tries, showing `watch` each position.
pub fn play(dice: &mut Dice, entries: usize, mut watch: impl FnMut(&Scorebook, &mut Dice)) -> Scorebook {
    let mut record = Scorebook::new(Header::new("test".into(), Some(1_000)), random_setup(dice));
    let [plays, powers, endings, dot] = [
        &vocabulary().iter().map(String::as_str).collect::<Vec<_>>(),
        POWERS,
        &["concede home", "abandon", "stumps"],
        &["dot"],
    ]
    .map(|lines| parsed(record.state(), lines));
    // Some tables roll mostly dots and stay with one Rowler, which brings on caps, minimums and ties.
    let dots = *dice.pick(&[0, 0, 6, 10]);
    for _ in 0..entries {
        watch(&record, dice);
        let state = record.state();
        let accepted = state.legal_entries();
        let of_role = |wanted: &dyn Fn(Role) -> bool| {
            accepted.iter().filter(|entry| wanted(state.role(entry))).cloned().collect::<Vec<_>>()
        };
        let (forward, symbols) = (
            of_role(&|role| !matches!(role, Role::Award | Role::Ruling | Role::LegRuling)),
            of_role(&|role| role == Role::Symbol),
        );
        let entry = match dice.below(400) {
            0 if dice.below(8) == 0 => dice.pick(&endings).clone(),
            1..=2 if dots < 10 => dice.pick(&powers).clone(),
            3..=5 if dots < 10 && !accepted.is_empty() => dice.pick(&accepted).clone(),
            6..=60 if dots < 10 => match state.let_stand(dice.pick(&plays)) {
                Some(standing) => standing,
                None => continue,
            },
            _ if dice.below(10) < dots && accepted.contains(&dot[0]) => dot[0].clone(),
            _ if dice.below(2) == 0 && !symbols.is_empty() => dice.pick(&symbols).clone(),
            _ if forward.is_empty() => break,
            _ => dice.pick(&forward).clone(),
        };
        if record.enter(entry, 2_000) == Err(Declined::OutOfTime) {
            enter(&mut record, dice.pick(&["time-up", "clock 3600"]), 2_000).unwrap();
        }
    }
    watch(&record, dice);
    record
}

pub fn random_match(dice: &mut Dice) -> Scorebook {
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
    let game = GAMES.iter().find(|game| game.format(format).is_some()).unwrap();
    serde_json::json!({
        "version": 1, "game": game.id, "format": format, "home": "Badgers", "away": "Otters", "first": "home", "log": entries(script),
    })
}

pub fn open(file: &Value) -> Scorebook {
    match_reader::save(&file.to_string()).unwrap_or_else(|unreadable| panic!("{}", unreadable.problem))
}

/// A match whose sides have these players, who are dealt the pieces.
pub fn played_by(format: &str, script: &str, home: &[&str], away: &[&str]) -> Scorebook {
    let mut file = file(format, script);
    file["line_ups"] = serde_json::json!({ "home": home, "away": away });
    open(&file)
}

/// The same as a new match would be, with its people taking turns.
pub fn played_in_turn(format: &str, script: &str, home: &[&str], away: &[&str]) -> Scorebook {
    let mut file = exported(&played_by(format, script, home, away));
    file["take_turns"] = true.into();
    open(&file)
}

pub fn played(format: &str, script: &str) -> Scorebook {
    open(&file(format, script))
}

pub fn exported(record: &Scorebook) -> Value {
    serde_json::from_str(&match_writer::export(record)).unwrap()
}

pub fn summary(record: &Scorebook) -> Value {
    exported(record)["summary"].take()
}

/// In the app it is the browser that decodes, so the browser tests have the other encodings.
pub fn read_file(bytes: &[u8]) -> read::Contents {
    read::file(bytes, |bytes| String::from_utf8(bytes.to_vec()).ok())
}

/// A match's file without its count of changes, which is no longer written.
pub fn without_revision(mut file: Value) -> Value {
    file.as_object_mut().unwrap().remove("revision");
    file
}

/// A match as a backup holds it, which is its export with every correction.
pub fn backed_up(record: &Scorebook) -> Value {
    serde_json::from_str::<Value>(&backup::write(std::slice::from_ref(record), &[], &[])).unwrap()["matches"][0].take()
}

/// A frozen file with today's version in each of its matches, and without the scorecards that version 1 lacked.
pub fn as_written_today(mut file: Value) -> Value {
    if file.get("log").is_some() {
        file["version"] = MATCH_VERSION.into();
        file = without_revision(file);
        file.get_mut("summary").and_then(Value::as_object_mut).map(|summary| summary.remove("scorecard"));
        return file;
    }
    match file {
        Value::Array(items) => items.into_iter().map(as_written_today).collect(),
        Value::Object(fields) => fields.into_iter().map(|(key, value)| (key, as_written_today(value))).collect(),
        other => other,
    }
}
