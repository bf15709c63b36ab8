//! Competition files: as people write them, as they go wrong, and as each release wrote them.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::matches::mutate;
use crate::competition::reports::bulletin;
use crate::competition::standings::tests::leagues_and_cups::{case_names, random_competition};
use crate::competition::{CompetitionBook, TeamId};
use crate::file::Problem;
use crate::file::read::Contents;
use crate::library::{Document, Merge, Storage, aliases};
use crate::scorebook::Scorebook;
use crate::testing::memory::Memory;
use crate::testing::memory::import;
use crate::testing::organiser::{HOME_WINS, Phone, case, from_bytes, json, open};
use crate::testing::play::read_file;
use crate::testing::play::{Dice, as_written_today, config, file, without_revision};

/// A file as the app exports it, once imported on a new phone.
fn exported(file: &Value) -> Value {
    Phone::with(file).export()
}

fn with(fields: Value) -> Value {
    let mut file = case("not-begun");
    fields.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    file
}

fn with_result(fields: Value) -> Value {
    let mut result = json!({ "stage": "league", "home": "Badgers", "away": "Otters" });
    fields.as_object().unwrap().iter().for_each(|(key, value)| result[key] = value.clone());
    with(json!({ "results": [result] }))
}

#[test]
fn an_exported_case_opens_to_the_same_summary_and_is_known_again() {
    for name in case_names() {
        let mut phone = Phone::with(&case(&name));
        let file = phone.export();
        let matches = phone.library.ids::<Scorebook>().len();
        let again = exported(&file);
        for (field, value) in file.as_object().unwrap().iter() {
            assert_eq!(&again[field], value, "{name}: {field}");
        }
        assert_eq!([&file, &case(&name)].map(|again| phone.import(again)), [Merge::Same; 2], "{name}");
        assert_eq!(
            (phone.library.ids::<CompetitionBook>().len(), phone.library.ids::<Scorebook>().len()),
            (1, matches)
        );
        assert_eq!(file["results"].to_string().matches("\"log\"").count(), matches);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_save_opens_as_it_was_and_its_file_needs_no_history(seed: u64) {
        let phone = Phone::starting(random_competition(&mut Dice(seed)));
        prop_assert!(CompetitionBook::read(&phone.book().write()).ok() == Some(phone.book()));
        let mut file = phone.export();
        prop_assert_eq!(open(&file).book.log, phone.book().log);
        file["history"].take();
        prop_assert_eq!(&exported(&file)["summary"], &file["summary"]);
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn a_mutated_file_or_save_opens_as_a_sound_competition_or_is_refused(seed: u64) {
        let dice = &mut Dice(seed);
        let mut bytes = json(dice.pick::<&str>(&["formats/competition-v2/save", "formats/competition-v2/export"])).to_string().into_bytes();
        mutate(&mut bytes, dice);
        if let Contents::Competition(opened) = read_file(&bytes) && let Ok(opened) = *opened {
            let standings = opened.book.standings();
            prop_assert!(!bulletin::text(&standings).is_empty() && !opened.book.history(&standings, 99).is_empty());
            prop_assert!(opened.book.asked(&standings).iter().all(|asked| asked.answers.len() > 1));
            prop_assert!(CompetitionBook::read(&opened.book.write()).is_ok());
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let many: Vec<String> = (0..33).map(|team| format!("Team {team}")).collect();
    let finals = |more: Value| {
        let mut file = with(more);
        file["shape"] = json!("league-and-finals");
        file
    };
    for (file, cause) in [
        (with_result(json!({ "away": "Ferrets", "outcome": "home" })), "Result 1: “Ferrets” is not one of its teams."),
        (with_result(json!({ "away": "badgers", "outcome": "home" })), "Result 1: A team cannot play itself."),
        (with_result(json!({})), "Result 1: It has neither an outcome nor a match."),
        (
            with_result(json!({ "outcome": "draw" })),
            "Result 1: Its “outcome” field must be home, away, tie, no-result or both-lose.",
        ),
        (
            with_result(json!({ "outcome": "home", "stage": "final" })),
            "Result 1: Its “stage” field must be league or knock-out.",
        ),
        (
            with_result(json!({ "outcome": "home", "runs": { "home": 1.5, "away": 1 } })),
            "Result 1: Give both teams’ runs",
        ),
        (
            with_result(json!({ "outcome": "home", "runs": { "home": 1e12, "away": 1 } })),
            "Result 1: Give both teams’ runs",
        ),
        (
            with_result(json!({ "away": "Stoats", "match": file("quick-inc", "") })),
            "Result 1: Its match is between other teams: Badgers v Otters, not Badgers v Stoats.",
        ),
        (with_result(json!({ "match": file("ashes", "") })), "Result 1: Its match is of another game"),
        (with_result(json!({ "match": file("quick-inc", "four") })), "Result 1: Its match: Entry 1 of its log, “four”"),
        (with(json!({ "teams": ["Badgers", "Otters", " BADGERS"] })), "“Badgers” and “BADGERS” are the same name."),
        (with(json!({ "teams": many })), "That is 33 teams: the limit is 32."),
        (with(json!({ "teams": ["Badgers"] })), "A competition needs at least 2 teams."),
        (with(json!({ "teams": ["Badgers", " "] })), "Each team needs a name."),
        (with(json!({ "teams": ["Badgers", "x".repeat(61)] })), "The name that begins “xxx"),
        (with(json!({ "teams": "Badgers, Otters" })), "Its “teams” field must be a list of names."),
        (with(json!({ "game": "pocket-cricket", "format": "solo" })), "A solo format has no competitions."),
        (with(json!({ "shape": "ladder" })), "Its “shape” field must be league, knock-out, league-and-finals or club."),
        (with(json!({ "meetings": 3 })), "The number of meetings must be 1, or 2"),
        (with(json!({ "groups": 2 })), "Only a league with finals can have groups."),
        (finals(json!({ "groups": 9 })), "The number of groups must be from 1 to 8."),
        (finals(json!({ "groups": 4 })), "4 groups need at least 8 teams, and there are 7."),
        (finals(json!({ "groups": 2, "finalists": 3 })), "3 finalists cannot come equally from 2 groups."),
        (finals(json!({ "finalists": 8 })), "7 teams cannot provide 8 finalists."),
        (finals(json!({ "finalists": 1 })), "The number of finalists must be from 2 to 16."),
        (with(json!({ "points": { "tie": 0.5 } })), "The points for a win, a tie and no result must be whole numbers"),
        (with(json!({ "tie_breaks": ["luck"] })), "Its tie-break, “luck”, is not one that Rowl Call knows."),
        (
            with(json!({ "adjustments": [{ "team": "Ferrets", "points": 1 }] })),
            "Adjustment 1: “Ferrets” is not one of its teams.",
        ),
        (with(json!({ "adjustments": [{ "team": "Otters", "points": 1001 }] })), "Adjustment 1: An adjustment must be"),
        (with(json!({ "withdrawn": ["Ferrets"] })), "Withdrawn team 1: “Ferrets” is not one of its teams."),
        (with(json!({ "house_rules": { "leg_seconds": 1 } })), "The house rule “leg_seconds” must be"),
        (with(json!({ "results": vec![0; 5001] })), "Its “results” list is too long: the limit is 5000."),
        (with(json!({ "dates": { "first": "05/01/2027", "every_days": 7 } })), "Its “first” field must be a real date"),
        (with(json!({ "dates": { "first": "2027-02-30", "every_days": 7 } })), "Its “first” field must be a real date"),
        (
            with(json!({ "dates": { "first": "2027-02-03", "every_days": "14" } })),
            "Its “every_days” field must be a whole",
        ),
        (
            with(json!({ "dates": { "first": "2027-02-03", "every_days": 400 } })),
            "Rounds can be at most 366 days apart.",
        ),
        (with(json!({ "dates": { "first": "2027-02-03" } })), "Its “every_days” field is missing."),
        (
            with(json!({ "postponed": [{ "stage": "league", "home": "Badgers", "away": "Otters", "until": "soon" }] })),
            "Postponement 1: Its “until” field must be a real date",
        ),
        (with(json!({ "left": [{ "team": "Otters" }] })), "Team that left 1: Its “stage” field is missing."),
        (with(json!({ "teams": ["Alders", "\u{2060}Alders"] })), "“Alders” and “\u{2060}Alders” are the same name."),
        (with(json!({ "version": 5 })), "It is from a newer Rowl Call"),
    ] {
        let problem = from_bytes(file.to_string().as_bytes()).err().expect(cause).to_string();
        assert!(problem.starts_with(cause), "{problem}");
    }
    let whole = exported(&case("two-groups")).to_string();
    assert_eq!(from_bytes(&whole.as_bytes()[..whole.len() - 9]).err(), Some(Problem::CutShort));
}

#[test]
fn a_file_as_people_save_it_gives_the_same_table() {
    let clean = case("withdrawn-and-docked");
    let mut typed = clean.clone();
    (typed["kind"], typed["shape"], typed["meetings"]) = (json!("Competition"), json!(" League"), json!("1"));
    (typed["results"][0]["home"], typed["results"][0]["outcome"]) = (json!(" BADGERS "), json!("Away"));
    (typed["results"][0]["runs"], typed["withdrawn"]) =
        (json!({ "home": "100", "away": 101.0 }), json!(["voles", "Voles"]));
    let text = format!("\u{FEFF}{typed:#}").replace('\n', "\r\n");
    assert_eq!(from_bytes(text.as_bytes()).unwrap().book.competition(), open(&clean).book.competition());
}

#[test]
fn a_ruling_stands_over_a_match_and_an_unfinished_match_gives_nothing() {
    let row = |result: Value| {
        let rows = open(&with_result(result)).book.standings().tables.remove(0).rows;
        rows.iter()
            .find(|row| row.team == TeamId(0))
            .map(|row| (row.played, row.points, row.runs_for, row.against))
            .unwrap()
    };
    let (won, begun) = (file("quick-inc", HOME_WINS), file("quick-inc", "in wheeler,rowler grinner,six"));
    let abandoned = file("quick-inc", "in wheeler,rowler grinner,six,abandon");
    assert_eq!(row(json!({ "match": won })), (1, 2, 30, 20));
    assert_eq!(row(json!({ "match": won, "outcome": "away" })), (1, 0, 30, 20));
    assert_eq!(row(json!({ "match": won, "runs": { "home": 1, "away": 2 } })), (1, 2, 1, 2));
    assert_eq!(row(json!({ "match": begun, "runs": { "home": 1, "away": 2 } })), (0, 0, 0, 0));
    assert_eq!(row(json!({ "match": begun, "outcome": "home" })), (1, 2, 0, 0));
    assert_eq!(row(json!({ "match": abandoned })), (1, 1, 0, 0));
    assert_eq!(row(json!({ "match": abandoned, "outcome": "home" })), (1, 2, 30, 0));
}

#[test]
fn two_matches_between_the_same_teams_stay_two() {
    let result =
        |script| json!({ "stage": "league", "home": "Badgers", "away": "Otters", "match": file("quick-inc", script) });
    let file = exported(&with(json!({ "results": [result(HOME_WINS), result("in wheeler")] })));
    assert_eq!([0, 1].map(|place| file["results"][place]["match"]["log"].as_array().unwrap().len()), [8, 1]);
    assert_eq!(file["summary"]["table"][0]["played"], 0);
}

#[test]
fn two_teams_that_an_earlier_release_told_apart_by_an_invisible_character_still_open() {
    let file = with(json!({ "teams": ["Alders", "\u{2060}Alders"], "lineage": {} }));
    assert_eq!(exported(&file)["teams"], json!(["Alders", "\u{2060}Alders (2)"]));
}

/// That a frozen export, save and backup each give all that the export says, but for what only orders copies.
fn assert_opens_whole(folder: &str) {
    let frozen = json(&format!("formats/{folder}/export"));
    let assert_is_whole = |file: Value, what: &str| {
        for (field, value) in frozen
            .as_object()
            .unwrap()
            .iter()
            .filter(|(field, _)| !["version", "lineage", "revision", "history"].contains(&field.as_str()))
        {
            assert_eq!(file[field], as_written_today(value.clone()), "{what}: {field}");
        }
        for change in frozen["history"]["changes"].as_array().into_iter().flatten() {
            assert!(file["history"]["changes"].as_array().unwrap().contains(change), "{what}: {change}");
        }
    };
    assert_is_whole(exported(&frozen), "export");

    let memory = Memory::default();
    let mut phone = Phone { library: memory.tab(), memory, id: frozen["id"].as_str().unwrap().into(), now: 1 };
    import(&mut phone.library, &json(&format!("formats/{folder}/backup")).to_string(), 1);
    assert_is_whole(phone.export(), "backup");

    let save = json(&format!("formats/{folder}/save")).to_string();
    phone.memory.set(&format!("rowl-call:competition:{}", phone.id), &save).unwrap();
    phone.open();
    assert_is_whole(phone.export(), "save");
}

#[test]
fn what_version_1_wrote_opens_whole() {
    assert_opens_whole("competition-v1");
}

#[test]
fn what_version_2_wrote_opens_whole() {
    assert_opens_whole("competition-v2");
}

#[test]
fn what_version_3_wrote_opens_whole() {
    assert_opens_whole("competition-v3");
    for name in ["club", "changed-plan"] {
        let frozen = json(&format!("formats/competition-v3/{name}"));
        let mut written = Phone::with(&frozen).export();
        written["version"] = 3.into();
        assert_eq!(written.as_object_mut().unwrap().remove("first_averages").is_some(), name == "changed-plan");
        written["history"]["changes"].as_array_mut().unwrap().retain(|step| step["change"] != "keep-first-averages");
        written["history"]["check"] = frozen["history"]["check"].clone();
        // Who is to play next in a club, and its places while it is open, go by today's rules.
        let [written, frozen] = [written, without_revision(as_written_today(frozen))].map(|mut file| {
            if name == "club" {
                file["summary"]["next_round"].take();
                file["summary"]["table"].as_array_mut().unwrap().iter_mut().for_each(|row| _ = row["place"].take());
            }
            file
        });
        assert_eq!(written, frozen, "{name}");
    }
}

#[test]
fn what_version_4_wrote_opens_whole() {
    for folder in ["competition-v4/first-averages", "competition-v4/club"] {
        assert_opens_whole(folder);
        let mut file = json(&format!("formats/{folder}/export"));
        file["history"].take();
        let again = exported(&file);
        for field in ["first_averages", "pairings", "results", "summary"] {
            assert_eq!(again[field], file[field], "{folder}: {field}");
        }
    }
    assert_eq!(json("formats/competition-v4/first-averages/export")["first_averages"], true);
    assert!(json("formats/competition-v4/club/export")["results"].to_string().contains("\"meeting\":2"));
}

#[test]
fn a_backup_with_one_list_of_joined_names_opens_whole() {
    let (frozen, mut library) = (json("formats/competition-v4/club/backup"), Memory::default().tab());
    import(&mut library, &frozen.to_string(), 1);
    let joined = aliases::get(&library);
    assert_eq!(["Anne", "Rob", "Si"].map(|name| joined.side(name)), ["Ann", "Rob", "Cy"]);
    assert_eq!(json!(joined.spellings()), frozen["same_sides"]);
}
