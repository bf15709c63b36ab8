//! Entries as they are spelt in a log.

use crate::testing::play::{POWERS, played, vocabulary};

#[test]
fn each_is_spelt_as_it_was_read_whatever_its_case_and_spacing() {
    let mut lines = vocabulary();
    lines
        .extend(POWERS.iter().chain(&["let-stand tag dealer", "concede away", "abandon"]).map(|&line| line.to_owned()));
    let mut read = 0;
    for format in ["holy-moly", "ashes"] {
        let record = played(format, "");
        for line in &lines {
            let Ok(entry) = record.state().parse(line) else { continue };
            assert_eq!(&entry.to_string(), line);
            let shouted = line.to_uppercase().replace("TEA", "Tea").replace("HAT-TRICK", "Hat-trick");
            assert_eq!(
                record.state().parse(&format!("\t{} ", shouted.replace(' ', " \u{A0}"))),
                Ok(entry),
                "{shouted}"
            );
            read += 1;
        }
    }
    assert_eq!(read, 113);
}

#[test]
fn what_is_no_entry_says_why() {
    let (its_not_cricket, pocket_cricket) = (played("holy-moly", ""), played("ashes", ""));
    for (record, line, why) in [
        (&its_not_cricket, "four runs", "no such entry"),
        (&its_not_cricket, "let-stand let-stand four", "no such entry"),
        (&its_not_cricket, "let-stand challenge", "no such entry"),
        (&its_not_cricket, "shout-out Badgers", "home or away"),
        (&its_not_cricket, "rowl-out 4", "from 0 to 3"),
        (&pocket_cricket, "review not-out", "no such entry"),
        (&pocket_cricket, "runs 7", "from 0 to 6"),
        (&pocket_cricket, "note  ", "needs some words"),
        (&pocket_cricket, &format!("note {}", "x".repeat(201)), "at most 200"),
    ] {
        assert!(record.state().parse(line).unwrap_err().to_string().contains(why), "{line}");
    }
}
