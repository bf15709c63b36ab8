//! Lists of teams, as people type and paste them.

use crate::competition::team_list::{read, without_repeats, write};

#[test]
fn every_usual_way_of_writing_a_list_gives_the_same_teams() {
    for list in [
        "Badgers\nRose and Crown\n1st XI",
        "\u{FEFF} Badgers \r\n\r\nRose  and\u{A0}Crown\r\n1st XI\r\n",
        "Badgers, Rose and Crown,1st XI",
        "Badgers; Rose and Crown; 1st XI;",
        "Badgers,\nRose and Crown,\n1st XI",
        "Badgers, Rose and Crown\n1st XI",
        "Badgers\tRose and Crown\t1st XI",
        "1. Badgers\n2. Rose and Crown\n3. 1st XI",
        "1) Badgers, 2) Rose and Crown, 3) 1st XI",
        "(1) Badgers\n(2) Rose and Crown\n(3) 1st XI",
        "1 Badgers\n2 Rose and Crown\n3 1st XI",
        "1 - Badgers\n2 - Rose and Crown\n3 - 1st XI",
        "- Badgers\n* Rose and Crown\n• 1st XI",
        "Teams:\nBadgers\nRose and Crown\n1st XI",
        "Team\t\r\n\"Badgers\"\t\r\nRose and Crown\t\r\n1st XI\t\r\n",
        "Seed\tTeam\tPaid\n1\tBadgers\tyes\n2\tRose and Crown\tno\n3\t1st XI\tyes",
        "1,Badgers\n2,Rose and Crown\n3,1st XI",
    ] {
        assert_eq!(read(list), ["Badgers", "Rose and Crown", "1st XI"], "{list:?}");
    }
}

#[test]
fn what_is_part_of_a_name_is_kept() {
    assert_eq!(read("Otters\nSmith, Jones & Co\nVoles"), ["Otters", "Smith, Jones & Co", "Voles"]);
    assert_eq!(read("\"Smith, Jones\", Voles"), ["Smith, Jones", "Voles"]);
    assert_eq!(read("1. FC Köln\n7 Dwarfs\n007\n=1+1"), ["1. FC Köln", "7 Dwarfs", "007", "=1+1"]);
    assert_eq!(read("1, 2, 3"), ["1", "2", "3"]);
    assert_eq!(read(" \n"), [""; 0]);
    for names in [&["Smith, Jones", "\"Jo\" Bloggs", "A;B"][..], &["Team", "Otters"], &["1. FC Köln", "2. Liga", "-x-"]]
    {
        let names: Vec<String> = names.iter().map(|&name| name.to_owned()).collect();
        assert_eq!(read(&write(&names)), names);
    }
}

#[test]
fn two_spellings_of_one_team_can_be_made_one() {
    assert_eq!(without_repeats(&read("Zoë’s XI\nOtters\nzoe\u{308}'s  xi")), ["Zoë’s XI", "Otters"]);
}
