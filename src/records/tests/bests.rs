//! Team identity, and records across matches.

use serde_json::Value;

use crate::engine::TeamKey;
use crate::file::spellings::Spelling;
use crate::library::{Aliases, Document, MatchListing};
use crate::records::bests;
use crate::records::dice::{self, DieRate};
use crate::report::table::Table;
use crate::scorebook::Names;
use crate::testing::play::{file, open, played};

const WON_BY_FIRST: &str = "in wheeler,rowler grinner,six,time-up,in wheeler,time-up";

fn named(home: &str, away: &str, first: &str) -> Value {
    let mut file = file("quick-inc", WON_BY_FIRST);
    (file["home"], file["away"], file["first"]) = (home.into(), away.into(), first.into());
    file
}

fn tables(files: &[Value]) -> Vec<Table> {
    let listings: Vec<MatchListing> = files.iter().map(|file| open(file).listing()).collect();
    bests::of(&listings.iter().collect::<Vec<_>>(), &Default::default(), |_| String::new()).remove(0).tables
}

#[test]
fn a_team_is_one_whatever_its_case_spacing_apostrophes_or_unicode_form() {
    for (one, other) in
        [("O'Neil's", " o’neil´S "), ("Zoë  FC", "ZOE\u{308}\u{A0}ＦＣ"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος")]
    {
        assert_eq!(TeamKey::of(one), TeamKey::of(other));
    }
    assert_ne!(TeamKey::of("Zoë"), TeamKey::of("Zoe"));
}

#[test]
fn a_search_forgives_accents_and_apostrophes_and_takes_the_titles_words_in_any_order() {
    let listing = open(&named("Café O’Neil", "Otters", "home")).listing();
    let mut aliases = Aliases::default();
    ["Otters", "The Weasels"].iter().for_each(|name| aliases.join(name, "River Folk"));
    let finds = |words: &str| listing.is_found_by(&TeamKey::of(words), &aliases);
    assert!(
        [
            "cafe",
            "O'NEIL",
            "oneil",
            "tter",
            "Café O’Neil v Otters",
            "otters v  cafe",
            "otters vs. cafe",
            "cafe and otters",
            "cafe & river folk",
            "weasels, cafe"
        ]
        .into_iter()
        .all(finds)
    );
    assert!(!open(&named("Team 13", "Otters", "home")).listing().is_found_by(&TeamKey::of("team 3"), &aliases));
    assert!(!["otters v stoats", "quick", "and"].into_iter().any(finds));
}

#[test]
fn two_spellings_of_one_team_cannot_be_typed_but_still_open_from_a_file() {
    let record = open(&named("O'Neil", "O’Neil", "home"));
    assert!(Names::typed(record.setup().format, &|key| record.setup().names.get(key).map(str::to_owned)).is_err());
}

#[test]
fn a_personal_best_is_the_same_players_under_the_same_rules() {
    let solo = |player: &str, script: &str, overs: Option<i32>| {
        let mut file = file("solo", &format!("{script},clean-bowled*10"));
        (file["home"], file["house_rules"]) = (player.into(), serde_json::json!({ "overs": overs }));
        open(&file).listing()
    };
    let others = [
        solo("BADGERS", "fast,four", None),
        solo("Stoats", "fast,big-hit", None),
        solo("Badgers", "fast,big-hit", Some(5)),
    ];
    let form = |aliases: Vec<Spelling>| {
        bests::solo_form(&others.each_ref(), &Aliases::from(aliases), played("solo", "").setup()).0
    };
    assert_eq!(form(Vec::new()), [4]);
    assert_eq!(form(vec![Spelling { name: "Stoats".into(), side: Some("Badgers".into()), changes: 1 }]), [4, 6]);
}

#[test]
fn each_rowler_has_runs_and_outs_per_delivery_with_their_counts() {
    let files = [
        file("rowly-poly", "in dicer,in dealer,rowler teezer,six,wide,take,caught,in dicer,rowler grinner,dot"),
        file("rowly-poly", "in dicer,in dealer,rowler teezer,six,challenge,upheld,run+,single*2,stop,four"),
    ];
    let rates = |files: &[Value]| {
        let listings: Vec<MatchListing> = files.iter().map(|file| open(file).listing()).collect();
        let [game] = dice::of(&listings.iter().collect::<Vec<_>>()).try_into().unwrap();
        let line = |rate: &DieRate| format!("{} {}: {}", rate.name, rate.figure, rate.note);
        game.rates.map(|(title, rates)| [title].into_iter().chain(rates.iter().map(line)).collect::<Vec<_>>())
    };
    assert_eq!(
        rates(&files),
        [
            ["Runs per delivery", "Grinner 0.00: 0 runs in 1 delivery", "Teezer 2.00: 12 runs in 6 deliveries"],
            ["Outs per delivery", "Grinner 0.00: 0 outs in 1 delivery", "Teezer 0.17: 1 out in 6 deliveries"],
        ]
    );
    assert_eq!(
        rates(&[file("standard", "fast,hook,runs 3,fast,dot,spin,blue-howzat,lbw,clean-bowled")]),
        [
            ["Runs per ball", "Yellow 1.50: 3 runs in 2 balls", "Blue 0.00: 0 runs in 1 ball"],
            ["Outs per ball", "Yellow 0.00: 0 outs in 2 balls", "Blue 1.00: 1 out in 1 ball"],
        ]
    );
}

#[test]
fn solo_form_goes_by_when_each_was_played_and_leaves_out_the_abandoned() {
    let solo = |created: i32, script: &str| {
        let mut file = file("solo", script);
        file["created"] = created.into();
        file
    };
    let scored = |created, runs: i32| solo(created, &format!("fast,hook,runs {runs},clean-bowled*10"));
    let files = [scored(1, 6), scored(4, 1), solo(5, "fast,four,abandon"), scored(2, 2), scored(3, 4)];
    let with_a_higher_abandoned = [&files[..], &[solo(6, "fast,big-hit,fast,big-hit,abandon")]].concat();
    assert_eq!(tables(&with_a_higher_abandoned)[0].rows[0], ["Badgers", "6"]);
    assert_eq!(tables(&files)[1].rows, [["Badgers", "4", "3.3", "1 · 4 · 2"]]);
}
