//! Lists of teams, as people type and paste them.

use super::team_list::{PastedList, Reading, people, without_repeats};
use crate::engine::{TeamKey, typed_name};

const TEAMS: [&str; 3] = ["Badgers", "Rose and Crown", "1st XI"];

/// The teams of a list that can be read in only one way.
fn read(list: &str) -> Vec<String> {
    let pasted = PastedList::new(list);
    let [only] = pasted.readings()[..] else { panic!("{list:?} is asked about") };
    pasted.teams(only)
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
        ("1;Badgers\n2;Rose and Crown\n3;1st XI", Reading::Column(1)),
        ("Badgers, Rose and Crown\n1st XI", Reading::EveryCell),
    ] {
        let pasted = PastedList::new(list);
        assert!(pasted.readings().len() > 1 && pasted.readings().contains(&reading), "{list:?}");
        assert_eq!(pasted.teams(reading), TEAMS, "{list:?}");
    }
    assert_eq!(
        PastedList::new("Otters\nSmith, Jones & Co").teams(Reading::WholeLines),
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
