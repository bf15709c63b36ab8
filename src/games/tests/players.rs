//! Line-ups: who is credited with what, how the pieces are dealt, and what the pad and the story say of people.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::engine::line_up::deal;
use crate::engine::{LineUps, Performance, Player, Team};
use crate::file::{link, match_reader};
use crate::games::{Game, MatchState};
use crate::report::sheet::Extent;
use crate::scorebook::{Scorebook, calls};
use crate::testing::organiser::json;
use crate::testing::play::{
    Dice, config, enter, exported, file, open, played, played_by, random_match, refusal, summary,
};

const HOME: &[&str] = &["Maya", "Gran", "Tom"];
const AWAY: &[&str] = &["Kit", "Bo", "Sol"];

fn players(names: &[&str]) -> Vec<Player> {
    names.iter().map(|name| Player::named(name)).collect()
}

fn with_line_ups(record: &mut Scorebook, home: &[&str], away: &[&str]) {
    let given = LineUps { home: players(home), away: players(away) };
    let names = record.setup().names.clone().with_line_ups(record.setup().game(), given).unwrap();
    record.rename("Line-up changed".to_owned(), names, 0).unwrap();
}

#[test]
fn every_case_gives_its_summary_and_keeps_its_line_ups_in_a_file_and_a_link() {
    let formats = ["quick-inc", "bang-bang-crumble", "rowly-poly", "holy-moly", "standard", "solo", "ashes"];
    for name in formats.into_iter().chain(["taking-turns-1", "taking-turns-2", "taking-turns-3"]) {
        let case = json(&format!("players/{name}"));
        let record = open(&case);
        assert_eq!(summary(&record), case["summary"], "{name}");
        assert_eq!(exported(&record)["line_ups"], case["line_ups"], "{name}");
        let by_link = link::unpack(&link::pack(&record).unwrap()).ok().unwrap();
        assert!(by_link.replay() == record.replay(), "{name}");
    }
}

#[test]
fn the_deal_shares_the_value_as_evenly_as_any_deal_could() {
    let pieces = (Game::first().pieces)();
    for size in 1..=6_usize {
        let mut dealt = players(&["A", "B", "C", "D", "E", "F"][..size]);
        deal(&mut dealt, &pieces);
        let value = |player: &Player| {
            pieces.iter().filter(|piece| player.pieces().contains(&piece.word)).map(|piece| piece.value).sum::<i32>()
        };
        let unevenness = |values: Vec<i32>| values.iter().map(|value| value * value).sum::<i32>();
        let every_deal = (0..size.pow(4)).map(|deal| {
            let mut values = vec![0; size];
            (0..4).for_each(|piece| values[deal / size.pow(piece) % size] += piece as i32 + 1);
            unevenness(values)
        });
        assert_eq!(Some(unevenness(dealt.iter().map(value).collect())), every_deal.min(), "{size}");
        let hands: Vec<usize> = dealt.iter().map(|player| player.pieces().len()).collect();
        assert_eq!(hands.iter().sum::<usize>(), pieces.len());
        assert!(hands.iter().max().unwrap() - hands.iter().min().unwrap() <= 1, "{hands:?}");
        assert!(
            dealt
                .iter()
                .all(|player| player.pieces().iter().any(|word| pieces[..6].iter().any(|piece| piece.word == *word)))
        );
    }
}

#[test]
fn a_faulty_line_up_is_refused_with_its_cause() {
    for (home, cause) in [
        (json!(["Maya", " MAYA"]), "A side has two players called MAYA."),
        (json!(["A", "B", "C", "D", "E", "F", "G"]), "A side can have at most 6 players."),
        (
            json!([{ "name": "A", "plays": ["dealer"] }, { "name": "B", "plays": [" Dealer"] }]),
            "Only one player on a side can have the Dealer.",
        ),
        (json!([{ "name": "A", "plays": ["keeper"] }]), "Its piece, “keeper”, is not one"),
        (json!([{ "name": " " }]), "Each player needs a name."),
        (json!("Maya"), "Its “line_ups” field must be a list"),
    ] {
        let mut file = file("quick-inc", "");
        file["line_ups"] = json!({ "home": home });
        let problem = match_reader::save(&file.to_string()).err().unwrap().problem.to_string();
        assert!(problem.starts_with(cause), "{problem}");
    }
}

#[test]
fn a_correction_is_one_undo_step_and_holds_for_the_whole_match() {
    let mut record = played("quick-inc", "in dealer,rowler teezer,six");
    with_line_ups(&mut record, HOME, &[]);
    let mut record = open(&crate::testing::play::backed_up(&record));
    assert_eq!(
        summary(&record)["players"],
        json!({ "home": [
        { "name": "Maya", "faced": 1, "runs": 6, "brv_runs": 42, "out": 0, "rowled": 0, "conceded": 0, "dismissals": 0 },
        { "name": "Gran", "faced": 0, "runs": 0, "brv_runs": 0, "out": 0, "rowled": 0, "conceded": 0, "dismissals": 0 },
        { "name": "Tom", "faced": 0, "runs": 0, "brv_runs": 0, "out": 0, "rowled": 0, "conceded": 0, "dismissals": 0 },
    ] })
    );
    record.undo(0).unwrap();
    assert_eq!((summary(&record)["players"].clone(), record.log().len()), (Value::Null, 3));
}

#[test]
fn the_pad_and_the_voice_ask_people_by_name() {
    let mut record = played_by("rowly-poly", "in dealer,in wheeler", HOME, AWAY);
    for (entry, asked, said) in [
        ("rowler grinner", "Bo, rowl the Grinner dice", "Bo, roll the Grinner dice."),
        ("run", "Maya, rowl the Run dice", "Maya, roll the Run dice."),
        ("fielder", "Otters: rowl the Fielder dice", "Otters to roll the Fielder dice."),
        ("caught", "Maya is out: who comes in?", "Maya is out: who comes in?"),
    ] {
        let before = record.clone();
        enter(&mut record, entry, 0).unwrap();
        assert_eq!(record.report().pad().prompt.to_string(), asked);
        let call = calls::of_change(&before, &record, 0);
        assert!(call.ends_with(said), "{call}");
    }
    let keys = record.report().pad().rows.remove(0).keys;
    let keys: Vec<String> = keys.iter().map(|key| format!("{} {}", key.label, key.hint)).collect();
    assert_eq!(keys, ["Gran Bludger", "Maya Smudger", "Tom Slicer", "Tom Dicer", "Gran Wheeler", "Maya Dealer"]);
    assert_eq!(record.scoreboard().news.headline, "Caught! Maya is out");
    let swapped = played_by("rowly-poly", "in dealer,in wheeler,rowler grinner,single", HOME, AWAY);
    assert_eq!(swapped.scoreboard().cue, "Swap ends: Gran faces");
}

#[test]
fn the_scoreboard_has_both_batters_and_the_bowler_and_a_fifty_is_noticed() {
    let sixes = "fast,big-hit,".repeat(5);
    let mut record = played_by(
        "standard",
        &format!("{sixes}fast,hook,runs 1,fast,big-hit,fast,big-hit,fast,big-hit,fast"),
        HOME,
        &[],
    );
    enter(&mut record, "four", 0).unwrap();
    let scoreboard = record.scoreboard();
    let facts: Vec<String> = scoreboard.facts.iter().map(|fact| format!("{} {}", fact.label, fact.value)).collect();
    assert_eq!(facts, ["Maya 53* (10)", "Gran 0 (0)", "Bowler 10 0 for 22"]);
    assert_eq!(scoreboard.in_hand, "1.4 overs");
    assert_eq!(scoreboard.cue, "Fifty for Maya");
    enter(&mut record, "clean-bowled", 0).unwrap();
    assert_eq!(record.scoreboard().cue, "Maya is out for 53");
}

#[test]
fn the_sheet_is_a_scorecard() {
    let script = "fast,four,fast,yellow-howzat,lbw,bowler 2,no-ball,blue-howzat,run-out,fast,hook,runs 3,end-innings,clean-bowled*10";
    let record = played_by("standard", script, HOME, AWAY);
    let body = record.sheet("", Extent::Whole).body;
    let [batting, bowling, _] = body.legs[0].tables.as_slice() else { panic!("three tables") };
    let rows = |rows: &[Vec<String>]| rows.iter().map(|row| row.join("|")).collect::<Vec<_>>();
    assert_eq!(
        rows(&batting.rows),
        [
            "Maya|lbw b Bo|4|2|1|0",
            "Gran|not out|0|0|0|0",
            "Tom|run out|0|1|0|0",
            "Batter 4|not out|3|1|0|0",
            "Extras|no balls|1|||"
        ]
    );
    assert!(batting.notes[0].starts_with("Did not bat: Batter 5, "));
    assert_eq!(batting.notes[1].replace('\u{A0}', " "), "Fall of wickets: 1-4 (Maya, 0.2 ov), 2-5 (Tom, 0.2 ov).");
    assert_eq!(rows(&bowling.rows), ["Bo|0.3|0|8|1"]);
    assert_eq!(rows(&body.result.tables[0].rows), ["Badgers|8/2", "Otters|0 all out"]);
    let ashes = played("ashes", "fast,four,clean-bowled*20,fast,big-hit,clean-bowled*10");
    assert_eq!(ashes.scoreboard().sides[0].score, "4 & 6");
    assert_eq!(refusal(&played("standard", "fast"), "bowler 3"), "The ball or review under way must end first.");
    assert!(enter(&mut played("ashes", "clean-bowled,bowler 3"), "review", 0).is_ok());
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_line_up_changes_no_score_and_its_players_add_up_to_their_side(seed: u64) {
        let mut record = random_match(&mut Dice(seed));
        let before = record.state().clone();
        with_line_ups(&mut record, HOME, &AWAY[..2]);
        prop_assert_eq!(record.state(), &before);
        let report = record.report();
        for &team in Team::ALL {
            let [ours, theirs] = [team, team.other()].map(|side| report.performances(side).into_iter().map(|(_, figures)| figures).sum::<Performance>());
            let (scored, out) = match &before {
                MatchState::ItsNotCricket(game) => {
                    let legs = || game.legs.iter().filter(|leg| leg.team == team);
                    prop_assert_eq!(theirs.conceded, legs().map(|leg| leg.now.brv_runs + leg.now.extras).sum::<i32>());
                    prop_assert_eq!((theirs.bowled, theirs.dismissals), (ours.faced, ours.out));
                    (legs().map(|leg| leg.now.brv_runs).sum::<i32>(), legs().map(|leg| leg.now.out).sum::<i32>())
                }
                MatchState::PocketCricket(game) => {
                    let innings = || game.innings.iter().filter(|innings| innings.team == team);
                    prop_assert_eq!(theirs.bowled, innings().map(|innings| innings.counted).sum::<i32>());
                    (innings().flat_map(|innings| &innings.balls).map(|ball| ball.runs()).sum(), innings().map(|innings| innings.wickets).sum())
                }
            };
            prop_assert_eq!((ours.scored, ours.out), (scored, out));
        }
    }
}
