//! People over every side that they have played for, and a side's averages.

use crate::document::Id;
use crate::library::{Aliases, Document, MatchListing};
use crate::records::sides::Sides;
use crate::report::table::Table;
use crate::testing::play::played_by;

const MATCH: &str = "in dealer,rowler teezer,six*6,caught,in bludger,time-up,in dealer,rowler grinner,single*4,time-up";

/// A format, a script, and each side's players.
type Played<'a> = (&'a str, &'a str, &'a [&'a str], &'a [&'a str]);

fn listed(matches: &[Played]) -> Vec<(Id, MatchListing)> {
    let listing = |(place, &(format, script, home, away)): (usize, &Played)| {
        let mut scorebook = played_by(format, script, home, away);
        scorebook.ended = Some(place as i64);
        (Id::new(place as u64), scorebook.listing())
    };
    matches.iter().enumerate().map(listing).collect()
}

fn rows(table: &Table) -> Vec<String> {
    table.rows.iter().map(|row| row.join("|")).collect()
}

#[test]
fn a_person_is_one_person_on_whichever_side_and_a_rate_waits_for_ten_deliveries() {
    let matches = listed(&[("quick-inc", MATCH, &["Maya"], &["Gran"]), ("quick-inc", MATCH, &["Gran"], &["MAYA "])]);
    let aliases = Aliases::default();
    let career = |played: usize| {
        let sides = Sides::of(matches[..played].iter().map(|(id, own)| (id, own)).collect(), &aliases);
        let names =
            |places: Vec<usize>| places.into_iter().map(|own| sides.names[own].to_lowercase()).collect::<Vec<_>>();
        assert_eq!(names(sides.teams()), ["badgers", "otters"]);
        assert_eq!(names(sides.people()).len(), 2);
        let maya = sides.find("maya").unwrap();
        assert!(sides.have_met(maya, sides.find("Gran").unwrap()));
        assert_eq!(sides.match_list(maya, None, 9, |_| String::new()).1, played);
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
    let sides = Sides::of(matches.iter().map(|(id, own)| (id, own)).collect(), &aliases);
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
        let sides = Sides::of(matches[..played].iter().map(|(id, own)| (id, own)).collect(), &aliases);
        assert!(sides.people().is_empty());
        sides.page(sides.find("Badgers").unwrap(), None, |_| String::new())
    };
    assert!(page(1).players.is_empty());
    let [batting, bowling] = page(2).players.try_into().unwrap();
    assert_eq!(rows(&batting)[..2], ["Cook|2|0|4|4|2.0", "Root|2|0|4|4|2.0"]);
    assert_eq!(rows(&bowling), ["Bowler 11|12|0|12|0.0", "Bowler 10|8|0|8|0.0"]);
}
