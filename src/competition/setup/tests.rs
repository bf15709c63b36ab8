//! Lists of names, as people type and paste them.

use super::team_list::newcomers::{self, NewcomerFault};
use super::team_list::{Listed, PastedList, Reading, Unclear, people, without_repeats};
use crate::competition::{CompetitionBook, Fault, Opening, Plan, Shape};
use crate::engine::{HouseRules, TeamKey, typed_name};
use crate::games::Game;

const TEAMS: [&str; 3] = ["Badgers", "Rose and Crown", "1st XI"];

/// The teams of a list that can be read in only one way.
fn read(list: &str) -> Vec<String> {
    PastedList::new(list, Listed::Teams).names().expect(list)
}

#[test]
fn every_plain_way_of_writing_a_list_gives_the_same_teams() {
    for list in [
        "Badgers\nRose and Crown\n1st XI",
        "\u{FEFF} Badgers \r\n\r\nRose  and\u{A0}Crown\r\n1st XI\r\n",
        "Badgers, Rose and Crown,1st XI",
        "Badgers; Rose and Crown; 1st XI;",
        "Badgers,\nRose and Crown,\n1st XI",
        "Badgers\tRose and Crown\t1st XI",
        "1. Badgers\n2. Rose and Crown\n3. 1st XI",
        "1.\u{2060} \u{2060}Badgers\n2.\u{2060} \u{2060}Rose and Crown\n3.\u{2060} \u{2060}1st XI",
        "1) Badgers, 2) Rose and Crown, 3) 1st XI",
        "(1) Badgers\n(2) Rose and Crown\n(3) 1st XI",
        "1 Badgers\n2 Rose and Crown\n3 1st XI",
        "1 - Badgers\n2 - Rose and Crown\n3 - 1st XI",
        "- Badgers\n* Rose and Crown\n• 1st XI",
        "*Badgers*\n*Rose and Crown*\n*1st XI*",
        "1. *Badgers*\n2. _Rose and Crown_\n3. **1st XI**",
        "1;Badgers\n2;Rose and Crown\n3;1st XI",
        "No.\tTeam\n1.\tBadgers\n2.\tRose and Crown\n3.\t1st XI",
        "*Division One:*\nBadgers\nRose and Crown\nLate entries:\n1st XI",
        "Teams:\nBadgers\nRose and Crown\n1st XI",
        "Team\t\r\n\"Badgers\"\t\r\nRose and Crown\t\r\n1st XI\t\r\n",
    ] {
        assert_eq!(read(list), TEAMS, "{list:?}");
    }
}

#[test]
fn a_list_with_columns_is_asked_about() {
    for (list, reading) in [
        ("Badgers,Pat,Sam\nRose and Crown,Jo,Al\n1st XI,Bo", Reading::Column(0)),
        ("Timestamp\tTeam name\n5/1 9:00\tBadgers\n5/1 9:01\tRose and Crown\n5/1 9:02\t1st XI", Reading::Column(1)),
        ("Captain\tTeam\nPat\tBadgers\nJo\tRose and Crown\nBo\t1st XI", Reading::Column(1)),
        ("Badgers, Rose and Crown\n1st XI", Reading::EveryCell),
    ] {
        let pasted = PastedList::new(list, Listed::Teams);
        assert!(pasted.readings().len() > 1 && pasted.readings().contains(&reading), "{list:?}");
        assert_eq!(pasted.read(reading), TEAMS, "{list:?}");
    }
    assert_eq!(
        PastedList::new("Otters\nSmith, Jones & Co", Listed::Teams).read(Reading::WholeLines),
        ["Otters", "Smith, Jones & Co"]
    );
}

#[test]
fn what_is_part_of_a_name_is_kept() {
    assert_eq!(read("\"Smith, Jones\", Voles"), ["Smith, Jones", "Voles"]);
    assert_eq!(read("1. FC Köln\n7 Dwarfs\n007\n=1+1"), ["1. FC Köln", "7 Dwarfs", "007", "=1+1"]);
    assert_eq!(read("Badgers, 1966, Otters"), ["Badgers", "1966", "Otters"]);
    assert_eq!(read("\"Jo\nOtters\nVoles"), ["Jo", "Otters", "Voles"]);
    assert_eq!(read(" \n"), [""; 0]);
    assert_eq!(read("\"Smith, Jones\"\n\"\"\"Jo\"\" Bloggs\"\n"), ["Smith, Jones", "\"Jo\" Bloggs"]);
}

#[test]
fn people_are_split_at_any_comma_and_a_namesake_is_kept() {
    assert_eq!(people("Sam, Sam And Jo"), ["Sam", "Sam", "Jo"]);
    assert_eq!(people("مريم، علي\n太郎、花子"), ["مريم", "علي", "太郎", "花子"]);
}

const EVERY_BOX: [Listed; 3] = [Listed::Teams, Listed::People, Listed::Members];

#[test]
fn every_box_reads_a_pasted_list_alike() {
    for (list, names) in [
        ("Cy\nDi\nEd", &["Cy", "Di", "Ed"][..]),
        ("1\tMaya\n2\tTom", &["Maya", "Tom"]),
        ("7,Maya\r\n12,Tom\r\n", &["Maya", "Tom"]),
        ("1\tMaya", &["Maya"]),
        ("Ben Hart (c, wk)\nTom Reed, Jr.", &["Ben Hart (c, wk)", "Tom Reed, Jr."]),
        ("Ben Hart (c & wk), Tom Reed, Jr. (vc), Jo", &["Ben Hart (c & wk)", "Tom Reed, Jr. (vc)", "Jo"]),
        ("Sunday XI:\nMaya\nTom", &["Maya", "Tom"]),
        ("Okafor, Maya; Reed, Tom", &["Okafor, Maya", "Reed, Tom"]),
        ("Maya :(, Tom", &["Maya :(", "Tom"]),
        ("1, 2, 3", &["1", "2", "3"]),
    ] {
        for listed in EVERY_BOX {
            assert_eq!(PastedList::new(list, listed).names().expect(list), names, "{list:?} as {listed:?}");
        }
    }
}

#[test]
fn every_box_asks_about_names_in_two_parts_and_offers_whole_lines_first() {
    for (list, names) in [
        ("Okafor, Maya\nReed, Tom", ["Okafor, Maya", "Reed, Tom"]),
        ("Maya\tOkafor\nTom\tReed", ["Maya Okafor", "Tom Reed"]),
        ("#\tName\tSurname\n1\tMaya\tOkafor\n2\tTom\tReed", ["Maya Okafor", "Tom Reed"]),
    ] {
        for pasted in EVERY_BOX.map(|listed| PastedList::new(list, listed)) {
            assert_eq!(pasted.names(), Err(Unclear), "{list:?}");
            assert_eq!(pasted.read(pasted.readings()[0]), names, "{list:?}");
        }
    }
}

#[test]
fn and_parts_people_but_not_teams_and_a_club_is_asked() {
    for list in ["Cy, Di and Ed", "Cy, Di, and Ed", "Sunday XI: Cy, Di & Ed", "Cy and Di\nEd"] {
        assert_eq!(PastedList::new(list, Listed::People).names().expect(list), ["Cy", "Di", "Ed"]);
    }
    assert_eq!(read("Cy, Di and Ed"), ["Cy", "Di and Ed"]);
    let members = PastedList::new("Cy, Di and Ed", Listed::Members);
    let answers: Vec<Vec<String>> = members.readings().into_iter().map(|reading| members.read(reading)).collect();
    assert_eq!(answers, [&["Cy", "Di and Ed"][..], &["Cy", "Di", "Ed"]]);
}

#[test]
fn newcomers_are_refused_together_with_the_cause() {
    let check = |members: usize, typed: &str| {
        let teams: Vec<String> = (0..members).map(|place| format!("Member {place}")).collect();
        let opening = Opening { name: "Club".to_owned(), plan: Plan::new(Shape::Club), teams, calendar: None };
        let club = CompetitionBook::new(Game::first().first_format(), HouseRules::default(), opening).unwrap();
        newcomers::check(&club.competition(), &read(typed))
    };
    assert_eq!(check(61, "Cy\nDi\nmember 3\nEd"), Ok(()));
    assert_eq!(check(62, "Cy\nDi\nEd"), Err(NewcomerFault::TooMany { asked: 3, room: 2 }));
    assert_eq!(check(64, "Cy"), Err(NewcomerFault::Full(64)));
    assert_eq!(check(64, ""), Ok(()));
    assert_eq!(check(4, "member 3"), Err(NewcomerFault::HereAlready("Member 3".to_owned())));
    assert_eq!(check(4, "Cy\nSam\nSAM"), Err(Fault::SameName("Sam".to_owned(), "SAM".to_owned()).into()));
    assert!(matches!(check(4, &format!("Cy\n{}", "x".repeat(61))), Err(NewcomerFault::Name(Fault::NameTooLong(_)))));
}

#[test]
fn two_spellings_of_one_team_can_be_made_one() {
    assert_eq!(without_repeats(&read("Zoë’s XI\nOtters\nzoe\u{308}'s  xi")), ["Zoë’s XI", "Otters"]);
}

#[test]
fn invisible_characters_never_make_a_different_team_and_emoji_keep_theirs() {
    for invisible in ['\u{2060}', '\u{200B}', '\u{200E}', '\u{AD}', '\u{FEFF}', '\u{200D}', '\u{FE0F}', '\u{202A}'] {
        assert_eq!(TeamKey::of(&format!("{invisible} {invisible}Al{invisible}ders{invisible}")), TeamKey::of("Alders"));
        assert_eq!(typed_name(&format!("{invisible} {invisible}")), "");
    }
    assert_eq!(typed_name("\u{2060}Us 👨\u{200D}👧 ❤\u{FE0F}"), "Us 👨\u{200D}👧 ❤\u{FE0F}");
}
