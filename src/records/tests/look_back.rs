//! A solo score beside those before it.

use crate::library::{Aliases, Document};
use crate::records::look_back::LookBack;
use crate::testing::play::{file, open};

#[test]
fn a_solo_score_is_set_against_the_best_that_there_was_on_its_day() {
    let matches = [(1, 2), (2, 1), (3, 3), (4, 9)].map(|(day, fours)| {
        let mut file = file("solo", &("fast,four,".repeat(fours) + "clean-bowled*10"));
        (file["id"], file["created"]) = (format!("day{day}").into(), day.into());
        open(&file)
    });
    let listings = matches.each_ref().map(Document::listing);
    let all: Vec<_> = matches.iter().map(|each| &each.header.id).zip(&listings).collect();
    let told = matches.each_ref().map(|each| LookBack::of_solo(&all, &Aliases::default(), each));
    assert_eq!(
        told.each_ref().map(|told| (told.series.as_str(), told.is_a_solo_best)),
        [
            ("A first score.", false),
            ("Best so far: 8.", false),
            ("New best! It was 8.", true),
            ("New best! It was 12.", true)
        ]
    );
    assert_eq!(told[2].bests, ["Average: 8.0. Recent: 12 · 4 · 8."]);
}
