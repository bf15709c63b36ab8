//! People over every side that they have played for, and a side's averages.

use crate::document::Id;
use crate::library::{Aliases, Document, MatchListing};
use crate::records::sides::Sides;
use crate::report::table::Table;
use crate::scorebook::Scorebook;
use crate::testing::play::{played_by, played_in_turn};

const MATCH: &str = "in dealer,rowler teezer,six*6,caught,in bludger,time-up,in dealer,rowler grinner,single*4,time-up";

/// A format, a script, and each side's players.
type Played<'a> = (&'a str, &'a str, &'a [&'a str], &'a [&'a str]);

fn listed(matches: &[Played]) -> Vec<(Id, MatchListing)> {
    in_order(matches.iter().map(|&(format, script, home, away)| played_by(format, script, home, away)))
}

pub(super) fn in_order(matches: impl IntoIterator<Item = Scorebook>) -> Vec<(Id, MatchListing)> {
    let listing = |(place, mut scorebook): (usize, Scorebook)| {
        scorebook.ended = Some(place as i64);
        (Id::new(place as u64), scorebook.listing())
    };
    matches.into_iter().enumerate().map(listing).collect()
}

pub(super) fn sides(matches: &[(Id, MatchListing)], aliases: &Aliases) -> Sides {
    Sides::of(matches.iter().map(|(id, listing)| (id, listing)).collect(), aliases)
}

fn rows(table: &Table) -> Vec<String> {
    table.rows.iter().map(|row| row.join("|")).collect()
}

#[test]
fn a_person_is_one_person_on_whichever_side_and_a_rate_waits_for_ten_deliveries() {
    let matches = listed(&[("quick-inc", MATCH, &["Maya"], &["Gran"]), ("quick-inc", MATCH, &["Gran"], &["MAYA "])]);
    let aliases = Aliases::default();
    let career = |played: usize| {
        let sides = sides(&matches[..played], &aliases);
        let names =
            |places: Vec<usize>| places.into_iter().map(|place| sides.names[place].to_lowercase()).collect::<Vec<_>>();
        assert_eq!(names(sides.teams()), ["badgers", "otters"]);
        assert_eq!(names(sides.people()).len(), 2);
        let maya = sides.find("maya").unwrap();
        assert!(sides.have_met(maya, sides.find("Gran").unwrap()));
        assert_eq!(sides.match_list(maya, None).len(), played);
        sides.career(maya, |_| String::new()).unwrap()
    };
    let first = career(1);
    assert_eq!(rows(&first.tables[0]), ["Deliveries faced|7", "Runs as rolled|36", "Runs with BRV|252", "Times out|1"]);
    assert!(first.bests.is_empty());
    let both = career(2);
    assert_eq!(both.summary, "Played 2 matches for Otters and Badgers, and won 1");
    assert_eq!(rows(&both.tables[0])[1..3], ["Runs as rolled|40|3.64", "Runs with BRV|276|25.09"]);
    let bests: Vec<&str> = both.bests.iter().map(|best| best.title.as_str()).collect();
    assert_eq!(bests, ["252 runs with BRV", "36 runs as rolled", "1 Willow out"]);
}

#[test]
fn a_match_that_is_only_set_up_has_not_been_played() {
    let (matches, aliases) = (listed(&[("quick-inc", "", &["Maya"], &["Gran"])]), Aliases::default());
    let sides = sides(&matches, &aliases);
    assert_eq!(
        sides.career(sides.find("Maya").unwrap(), |_| String::new()).unwrap().summary,
        "Yet to play for Badgers"
    );
}

#[test]
fn the_names_on_a_card_belong_to_their_side_and_have_averages() {
    let script = "fast,four,clean-bowled*20";
    let matches = listed(&[("standard", script, &["Root", "Cook"], &[]), ("standard", script, &["Cook", "Root"], &[])]);
    let aliases = Aliases::default();
    let page = |played: usize| {
        let sides = sides(&matches[..played], &aliases);
        assert!(sides.people().is_empty());
        sides.page(sides.find("Badgers").unwrap(), None, |_| String::new())
    };
    assert!(page(1).players.is_empty());
    let [batting, bowling] = page(2).players.try_into().unwrap();
    assert_eq!(rows(&batting)[..2], ["Cook|2|0|4|4|2.0", "Root|2|0|4|4|2.0"]);
    assert_eq!(rows(&bowling), ["Bowler 11|12|0|12|0.0", "Bowler 10|8|0|8|0.0"]);
}

#[test]
fn one_career_covers_both_games() {
    let pocket = played_in_turn("standard", "fast,four,clean-bowled*20", &["maya", "Tom"], &["Gran"]);
    let (matches, aliases) = (in_order([pocket, played_by("quick-inc", MATCH, &["Maya"], &[])]), Aliases::default());
    let sides = sides(&matches, &aliases);
    let maya = sides.find("Maya").unwrap();
    let career = sides.career(maya, |_| String::new()).unwrap();
    assert_eq!(career.summary, "Played 2 matches for Badgers, and won 2");
    let titles: Vec<&str> = career.tables.iter().map(|table| table.columns[0].as_str()).collect();
    assert_eq!(titles, ["As a Willow", "As a Rowler", "Pocket Cricket batting", "Pocket Cricket bowling"]);
    assert_eq!(rows(&career.tables[2]), ["Balls faced|6", "Runs|4", "Times out|5"]);
    assert_eq!(rows(&career.tables[3]), ["Balls bowled|4", "Wickets|4", "Runs given|0"]);
    assert_eq!(sides.career_in_brief(maya), "2 matches · 256 runs");
}

#[test]
fn a_rematch_that_is_only_set_up_is_in_no_list_and_no_spreadsheet() {
    let matches = listed(&[("quick-inc", MATCH, &["Maya"], &["Gran"]), ("quick-inc", "", &["Gran"], &["Maya"])]);
    let aliases = Aliases::default();
    let sides = sides(&matches, &aliases);
    let maya = sides.find("Maya").unwrap();
    assert_eq!(sides.career(maya, |_| String::new()).unwrap().summary, "Played 1 match for Badgers, and won 1");
    for name in [maya, sides.find("Badgers").unwrap()] {
        assert_eq!(sides.match_list(name, None).len(), 1);
        assert_eq!(sides.spreadsheet(name, None, |_| String::new()).lines().count(), 2);
    }
}

#[test]
fn a_name_that_is_a_side_and_a_person_has_a_row_for_each_match() {
    let matches = listed(&[("quick-inc", MATCH, &["Maya"], &["Badgers"]), ("quick-inc", MATCH, &["Badgers"], &[])]);
    let aliases = Aliases::default();
    let sides = sides(&matches, &aliases);
    let csv = sides.spreadsheet(sides.find("Badgers").unwrap(), None, |_| String::new());
    assert_eq!(
        csv.lines().skip(1).map(|line| line.split_once(",,").unwrap().1).collect::<Vec<_>>(),
        [
            "Badgers,Otters,252,24,Badgers won by 228 runs,7,36,252,1,4,24,0",
            "Badgers,Otters,252,24,Badgers won by 228 runs,,,,,,,",
            "Otters,Badgers,24,252,Badgers won by 228 runs,4,4,24,0,7,252,1",
        ]
    );
}

#[test]
fn a_name_on_a_card_leads_to_its_side_and_its_matches() {
    let (matches, aliases) = (listed(&[("standard", "fast,four", &["Root"], &[])]), Aliases::default());
    let sides = sides(&matches, &aliases);
    let found = |name| {
        let (teams, matches) = sides.on_cards(name);
        (teams, matches.len())
    };
    assert_eq!(found("ROOT"), (vec![sides.find("Badgers").unwrap()], 1));
    assert_eq!([found("Cook"), found("")], [(vec![], 0), (vec![], 0)]);
}
