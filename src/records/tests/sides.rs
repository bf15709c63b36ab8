//! The people who play: series, form, bests, and spellings that are joined.

use serde_json::{Value, json};

use crate::document::Id;
use crate::file::backup;
use crate::file::read::Contents;
use crate::library::aliases;
use crate::library::tests::index::checked;
use crate::library::{Aliases, Document, Library};
use crate::records::sides::Sides;
use crate::testing::memory::{Memory, score_in};
use crate::testing::play::read_file;
use crate::testing::play::{file, open};

/// The home side scores so many sixes at 30 each, and the away side one.
fn quick(id: &str, home: &str, away: &str, sixes: usize) -> Value {
    let mut file = file(
        "quick-inc",
        &format!("in wheeler,rowler grinner,six*{sixes},time-up,in wheeler,rowler grinner,six,time-up"),
    );
    (file["id"], file["home"], file["away"]) = (id.into(), home.into(), away.into());
    file
}

/// They were played in this order.
fn library_of(files: impl IntoIterator<Item = Value>) -> Library {
    let mut library = Memory::default().tab();
    for (mut file, created) in files.into_iter().zip(1..) {
        file["created"] = json!(created);
        library.keep(open(&file), created);
    }
    library
}

fn with<T>(library: &mut Library, read: impl FnOnce(&Sides) -> T) -> T {
    let (index, _) = checked(library);
    read(&Sides::of(index.played(), &aliases::get(library)))
}

#[test]
fn a_series_counts_each_finished_match_once_however_the_names_are_spelt() {
    let mut abandoned = quick("d", "Sam", "Dad", 9);
    abandoned["log"] = json!(["in dealer", "abandon"]);
    let mut library = library_of([
        quick("a", "Sam", "Dad", 2),
        quick("a", "Sam", "Dad", 3),
        quick("b", "DAD", "sam", 2),
        quick("c", "Dad", "Sam", 0),
        abandoned,
        quick("e", "Sam", "Away", 2),
    ]);
    with(&mut library, |sides| {
        assert_eq!(sides.names, ["Sam", "Dad"]);
        assert_eq!([sides.series("sam", "dad"), sides.series("Sam", "Gran")], ["Series: Sam won 2, Dad won 1.", ""]);
        assert_eq!(sides.standing(0, None), "Won 3, lost 1");
        let [rivalry] = sides.rivalries().try_into().unwrap();
        assert_eq!(
            (rivalry.sides, rivalry.wins, sides.who_leads(&rivalry).as_str()),
            ([0, 1], [2, 1], "Sam ahead by 1")
        );
        assert_eq!(sides.rivalries_of(1), [sides.rivalry(1, 0)]);
        assert_eq!(sides.who_leads(&sides.rivalry(1, 0)), "Sam ahead by 1");
    });
}

#[test]
fn a_best_is_new_only_if_it_beats_an_earlier_one_under_the_same_rules() {
    let mut varied = quick("c", "Sam", "Dad", 9);
    varied["house_rules"] = json!({ "leg_seconds": 600 });
    let mut library = library_of([
        quick("a", "Sam", "Dad", 2),
        quick("b", "Sam", "Dad", 2),
        varied,
        quick("d", "Sam", "Dad", 3),
        quick("e", "Sam", "Dad", 4),
    ]);
    let remarks = with(&mut library, |sides| ["a", "b", "c", "d"].map(|id| sides.new_bests(&Id::from(id)).concat()));
    assert_eq!(remarks, ["", "", "", "A new best for Sam: 90."]);
}

#[test]
fn a_page_has_form_streaks_averages_over_time_and_bests() {
    let sixes = [2, 2, 2, 0, 2, 5, 3];
    let mut library =
        library_of(sixes.iter().zip(1..).map(|(&sixes, id)| quick(&format!("m{id}"), "=Sam", "Dad", sixes)));
    with(&mut library, |sides| {
        let page = sides.page(0, Some(1), |_| String::new());
        assert_eq!(
            [page.standing, page.form, page.streaks],
            ["=Sam won 6, Dad won 1", "WWWLW", "=Sam won the last 3. Most wins in a row: 3 for =Sam, 1 for Dad."]
        );
        assert_eq!(page.averages[0].rows, [["Quick INC", "7", "60.0", "100.0", "68.6"]]);
        assert_eq!((page.bests[0].runs.as_str(), &page.bests[0].id), ("150", &Id::from("m6")));
        let sheet = sides.spreadsheet(1, None, |_| "2027-01-05".to_owned());
        assert_eq!(
            sheet.lines().nth(1).unwrap(),
            "2027-01-05,It’s Not Cricket! · Quick INC,,Dad,'=Sam,30,90,'=Sam won by 60 runs"
        );
    });
}

#[test]
fn spellings_are_joined_and_parted_and_a_backup_keeps_them() {
    let mut library =
        library_of([quick("a", "Sam", "Dad", 2), quick("b", "Sam", "Daddy", 0), quick("c", "Papa", "Dad", 2)]);
    aliases::change(&mut library, |aliases| {
        aliases.join("Papa", "Daddy");
        aliases.join("daddy", "Dad");
        aliases.join("Dad", "Papa");
    });
    assert_eq!(
        with(&mut library, |sides| (sides.names.len(), sides.series("Sam", "Papa"))),
        (2, "Series: Sam won 1, Dad won 1.".to_owned())
    );
    let Contents::Backup(backup) = read_file(backup::write(&[], &[], &aliases::get(&library).spellings()).as_bytes())
    else {
        panic!()
    };
    assert_eq!(Aliases::from(backup.spellings), aliases::get(&library));
    aliases::change(&mut library, |aliases| aliases.part("Daddy"));
    assert_eq!(with(&mut library, |sides| sides.series("Sam", "Dad")), "Series: Sam won 1, Dad won 0.");
    assert_eq!(aliases::get(&library).side("Papa"), "Daddy");
}

#[test]
fn a_leg_cut_short_by_a_concession_is_not_averaged_and_house_rules_are_where_there_is_nothing_else() {
    let mut conceded = quick("b", "Sam", "Dad", 0);
    conceded["log"] = json!(["in dealer", "concede away"]);
    let mut varied = quick("c", "Sam", "Gran", 9);
    varied["house_rules"] = json!({ "brv": false });
    let mut library = library_of([quick("a", "Sam", "Dad", 2), conceded, varied]);
    let averages = |name| move |sides: &Sides| sides.page(sides.find(name).unwrap(), None, |_| String::new()).averages;
    assert_eq!(with(&mut library, averages("Sam"))[0].rows, [["Quick INC", "1", "60.0"]]);
    assert_eq!(with(&mut library, averages("Gran"))[0].rows, [["Quick INC · No BRV", "1", "6.0"]]);
}

#[test]
fn a_match_goes_by_when_it_was_played_and_an_amendment_does_not_move_it() {
    let mut rematch = quick("rematch", "Sam", "Dad", 0);
    rematch["log"] = json!([]);
    let mut library = library_of([rematch, quick("b", "Sam", "Dad", 2), quick("c", "Sam", "Dad", 3)]);
    score_in(
        &mut library,
        "rematch",
        "in wheeler,rowler grinner,six,six,time-up,in wheeler,rowler grinner,six*3,time-up",
    );
    score_in(&mut library, "b", "undo,time-up,note Checked,rename Sam");
    with(&mut library, |sides| {
        let sam = sides.find("Sam").unwrap();
        assert_eq!(
            (sides.form(sam, None).as_str(), sides.new_bests(&"rematch".into())),
            ("LWW", vec!["A new best for Dad: 90.".to_owned()])
        );
        let csv = sides.spreadsheet(sam, None, |time| time.unwrap().to_string());
        assert_eq!(
            csv.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect::<Vec<_>>(),
            ["11001", "3", "2"]
        );
    });
}

#[test]
fn played_counts_matches_and_not_legs() {
    let leg = "in wheeler,in bludger,rowler grinner";
    let mut poly = file("rowly-poly", &format!("{leg},six,end-leg,{leg},dot,end-leg,").repeat(2));
    poly["id"] = "poly".into();
    with(&mut library_of([poly]), |sides| {
        assert_eq!(sides.page(0, None, |_| String::new()).averages[0].rows[0][1], "1")
    });
}

#[test]
fn a_spreadsheet_has_no_invisible_marks_round_a_name() {
    let csv =
        with(&mut library_of([quick("a", "=נמר", "Dad", 2)]), |sides| sides.spreadsheet(0, None, |_| String::new()));
    assert!(csv.ends_with(",'=נמר,Dad,60,30,'=נמר won by 30 runs\r\n"), "{csv:?}");
}

#[test]
fn a_leg_that_did_not_count_at_stumps_is_a_best_but_is_not_news_in_the_result() {
    let legs = |id: &str, sixes: [usize; 3]| {
        let legs = sixes.map(|sixes| format!("in wheeler,in wheeler,rowler grinner,six*{sixes},end-leg,"));
        let mut file = file("rowly-poly", &(legs.concat() + "stumps"));
        file["id"] = id.into();
        file
    };
    with(&mut library_of([legs("a", [2, 1, 1]), legs("b", [1, 2, 5])]), |sides| {
        assert_eq!(sides.new_bests(&"b".into()), ["A new best for Otters: 60."]);
        assert_eq!(sides.page(0, None, |_| String::new()).bests[0].runs, "150");
    });
}

#[test]
fn an_open_match_stands_for_its_save_and_costs_nothing_if_it_is_the_same() {
    let mut library = library_of([quick("a", "Sam", "Dad", 2), quick("b", "Sam", "Dad", 2)]);
    let (index, _) = checked(&mut library);
    let (played, aliases) = (index.played(), Aliases::default());
    let sides = Sides::of(played.clone(), &aliases);
    assert!(sides.is_of(played.clone(), &aliases) && !sides.is_of(played[1..].to_vec(), &aliases));
    assert!(sides.counting(played[0].0, played[0].1).is_none());
    let lost = open(&quick("b", "Sam", "Dad", 0)).listing();
    assert_eq!(sides.counting(&"b~v2".into(), &lost).unwrap().series("Sam", "Dad"), "Series: Sam won 1, Dad won 1.");
}
