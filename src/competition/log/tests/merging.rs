//! Copies of one competition on several phones.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::competition::commands;
use crate::competition::reports::wording;
use crate::competition::{Change, CompetitionBook, Fixture, Plan, Shape, StepId, TeamId};
use crate::library::competitions;
use crate::library::competitions::fixtures;
use crate::library::{Document, Merge, Storage};
use crate::testing::memory::score_in;
use crate::testing::organiser::{AWAY_WINS, HOME_WINS, Phone, case, day, json, league, of_size, runs};
use crate::testing::play::{Dice, config};

fn two_phones() -> (Phone, Phone) {
    let here = Phone::starting(of_size(Plan::new(Shape::League), 4));
    let there = Phone::with(&here.export());
    (here, there)
}

fn exchange(here: &mut Phone, there: &mut Phone) {
    let [ours, theirs] = [here.export(), there.export()];
    here.import(&theirs);
    there.import(&ours);
    assert_eq!((here.standings(), here.asked()), (there.standings(), there.asked()));
}

#[test]
fn changes_to_different_things_combine_with_no_question() {
    let (mut here, mut there) = two_phones();
    here.enter(league(0, 3), runs(2, 1));
    here.score(league(0, 1), HOME_WINS);
    here.change(|standings| commands::adjust(standings, TeamId(0), -1, "Late"));
    there.enter(league(1, 2), runs(4, 3));
    there.score(league(2, 3), AWAY_WINS);
    there.change(|standings| commands::adjust(standings, TeamId(0), -1, "Late"));
    there.try_to(|_, standings| commands::rename(standings, TeamId(0), "Brocks")).unwrap();
    let earlier = here.export();
    exchange(&mut here, &mut there);
    assert_eq!((wording::progress(&here.standings()), here.asked().len()), ("4 of 6 matches played".to_owned(), 0));
    assert_eq!(
        (there.shown(league(0, 1)), there.standings().tables[0].rows[0].points),
        ("Brocks 30 beat Team 1 20".to_owned(), 3)
    );
    assert_eq!([here.import(&there.export()), here.import(&earlier)], [Merge::Same, Merge::Older]);
    here.reverse("docked").unwrap();
    assert_eq!(here.standings().competition.adjustments, []);
}

#[test]
fn two_answers_for_one_thing_are_asked_about_alone_and_the_other_is_kept() {
    let (mut here, mut there) = two_phones();
    for (phone, score) in [(&mut here, runs(2, 1)), (&mut there, runs(1, 9))] {
        phone.enter(league(1, 2), runs(5, 5));
        phone.enter(league(0, 3), score);
    }
    exchange(&mut here, &mut there);
    let [answers] = &here.asked()[..] else { panic!("{:?}", here.asked()) };
    assert_eq!((answers.len(), &answers[0]), (2, &here.shown(league(0, 3))));
    here.choose(1);
    exchange(&mut here, &mut there);
    assert_eq!((there.asked().len(), &there.shown(league(0, 3))), (0, &answers[1]));
    there.reverse(&answers[0]).unwrap();
    assert_eq!((there.asked().len(), &there.shown(league(0, 3))), (0, &answers[0]));
}

#[test]
fn two_phones_that_choose_differently_are_asked_again() {
    let (mut here, mut there) = two_phones();
    here.try_to(|_, standings| commands::rename(standings, TeamId(0), "Brocks")).unwrap();
    there.try_to(|_, standings| commands::rename(standings, TeamId(0), "Badgers")).unwrap();
    exchange(&mut here, &mut there);
    here.choose(0);
    there.choose(1);
    exchange(&mut here, &mut there);
    assert_eq!(here.asked().len(), 1);
}

#[test]
fn a_match_that_was_finished_and_deleted_still_brings_its_result() {
    let (mut here, mut there) = two_phones();
    let id = here.score(league(0, 1), "in wheeler");
    there.import(&here.export());
    score_in(&mut here.library, &id, HOME_WINS.trim_start_matches("in wheeler,"));
    fixtures::delete_match(&mut here.library, &id, 99).unwrap();
    assert_eq!(there.import(&here.export()), Merge::Combined);
    there.open();
    assert_eq!(there.shown(league(0, 1)), "Team 0 30 beat Team 1 20");
    exchange(&mut here, &mut there);
    assert_eq!(here.shown(league(0, 1)), "Team 0 30 beat Team 1 20");
}

#[test]
fn a_result_for_a_team_that_another_phone_removed_stays_on_file() {
    let (mut here, mut there) = two_phones();
    here.try_to(|_, standings| commands::remove(standings, TeamId(3))).unwrap();
    there.enter(league(0, 3), runs(2, 1));
    exchange(&mut here, &mut there);
    assert_eq!(here.standings().not_counting(), [league(0, 3)]);
    assert_eq!(here.shown(league(0, 3)), "Team 0 2 beat Team 3 1");
}

/// The frozen version 1 export, as if that release had gone on to make `count` changes as `writer`.
fn version_1(writer: &str, count: u32, edit: impl FnOnce(&mut Value)) -> Value {
    let mut file = json("formats/competition-v1/export");
    file["lineage"][writer] = json!([count, 0]);
    edit(&mut file);
    file
}

fn paper(home: &str, away: &str) -> Value {
    json!({ "stage": "league", "home": home, "away": away, "outcome": "home" })
}

#[test]
fn a_later_version_1_copy_takes_the_place_of_an_earlier_and_keeps_what_was_done_here() {
    let earlier = json("formats/competition-v1/export");
    let later = version_1("3ds3g9", 11, |file| {
        file["results"].as_array_mut().unwrap().remove(1);
        file["teams"][4] = json!("Rabbits");
        file["results"][1]["away"] = json!("Rabbits");
    });
    let mut phone = Phone::with(&earlier);
    phone.enter(league(0, 3), runs(2, 1));
    assert_eq!([phone.import(&later), phone.import(&earlier)], [Merge::Combined, Merge::Older]);
    assert_eq!(
        [league(2, 3), league(2, 4), league(0, 3)].map(|each| phone.shown(each)),
        ["Stoats v Voles", "Stoats beat Rabbits", "Brocks 2 beat Voles 1"]
    );
    assert_eq!(phone.asked().len(), 0);
}

#[test]
fn version_1_copies_that_went_different_ways_combine_before_or_after_the_update() {
    let ours = version_1("aaa", 1, |file| file["results"].as_array_mut().unwrap().push(paper("Brocks", "Hares")));
    let theirs = version_1("bbb", 2, |file| {
        file["results"].as_array_mut().unwrap().push(paper("Otters", "Voles"));
        file["name"] = json!("Inn League");
    });
    let [mut here, mut there, mut third] = [&ours, &theirs, &ours].map(Phone::with);
    third.import(&theirs);
    there.enter(league(1, 4), runs(2, 1));
    exchange(&mut here, &mut there);
    for phone in [&here, &third] {
        assert_eq!(
            [league(0, 4), league(1, 3)].map(|each| phone.shown(each)),
            ["Brocks beat Hares", "Otters beat Voles"]
        );
        assert_eq!((phone.asked().len(), phone.standings().competition.adjustments.len()), (1, 1));
    }
}

#[test]
fn two_versions_that_the_last_release_stored_can_be_put_together() {
    let mut phone = Phone::with(&json("formats/competition-v1/export"));
    let rival = version_1("bbb", 1, |file| {
        *file = json("formats/competition-v1/save");
        file["results"].as_array_mut().unwrap().push(paper("Otters", "Voles"));
        file["lineage"] = json!({ "af1a6e2c": [0, 0], "bbb": [1, 0] });
    });
    let rival_id = phone.id.for_version(&[]);
    phone.memory.set(&format!("rowl-call:competition:{rival_id}"), &rival.to_string()).unwrap();
    assert_eq!(competitions::combine_versions(&mut phone.library, &rival_id, &phone.id, 5), Some(phone.id.clone()));
    assert_eq!(
        (phone.shown(league(1, 3)), phone.library.ids::<CompetitionBook>().len()),
        ("Otters beat Voles".to_owned(), 1)
    );
}

#[test]
fn an_export_that_comes_back_without_its_history_adds_only_what_is_new() {
    let (mut here, _) = two_phones();
    here.try_to(|_, standings| commands::remove(standings, TeamId(1))).unwrap();
    here.try_to(|_, standings| commands::rename(standings, TeamId(3), "Voles")).unwrap();
    here.change(|standings| commands::adjust(standings, TeamId(2), -1, ""));
    here.enter(league(0, 3), runs(2, 1));
    let mut file = here.export();
    here.enter(league(0, 3), runs(7, 1));
    file["results"].as_array_mut().unwrap().push(paper("Team 2", "Voles"));
    assert_eq!(wording::progress(&Phone::with(&file).standings()), "2 of 3 matches played");
    assert_eq!(here.import(&file), Merge::Combined);
    assert_eq!(
        [league(0, 3), league(2, 3)].map(|each| here.shown(each)),
        ["Team 0 7 beat Voles 1", "Team 2 beat Voles"]
    );
    assert_eq!((here.asked().len(), here.standings().competition.adjustments.len()), (0, 1));
}

#[test]
fn files_with_no_id_are_told_apart_by_their_contents() {
    let whole = case("head-to-head");
    let mut begun = whole.clone();
    begun["results"].as_array_mut().unwrap().pop();
    let mut phone = Phone::with(&begun);
    let merges = [&whole, &begun, &case("difference-first")].map(|file| phone.import(file));
    assert_eq!(merges, [Merge::Combined, Merge::Older, Merge::Diverged]);
}

/// Does one thing at random. Each result has runs of its own, so that it can be looked for.
pub fn act(phone: &mut Phone, dice: &mut Dice, turn: i32) {
    if phone.standings().competition.plan.is_club() && dice.below(4) == 0 {
        _ = phone.try_to(|_, standings| commands::make_round(standings, day("2027-01-01"), Some(day("2027-01-01"))));
        return;
    }
    let standings = phone.standings();
    let fixtures: Vec<Fixture> = standings.fixtures().collect();
    let team = dice.pick(&standings.competition.teams).id;
    let Some(&fixture) = fixtures.get(dice.below(fixtures.len().max(1))) else { return };
    let history = phone.book().history(&standings, usize::MAX);
    let matches = phone.library.ids::<crate::scorebook::Scorebook>();
    match dice.below(21) {
        20 => phone.change(|standings| commands::list_players(standings, team, &format!("Pat, Sam {turn}"))),
        0..=6 => phone.enter(fixture, runs(100 + turn, dice.below(200) as i32)),
        7 | 8 => _ = phone.score(fixture, dice.pick::<&str>(&[HOME_WINS, AWAY_WINS, "in wheeler"])),
        9 | 10 => {
            _ = phone.try_to(|_, standings| commands::rename(standings, team, &format!("Name {}", dice.below(4))))
        }
        11 | 12 => commands::remove_result(&standings, fixture).into_iter().for_each(|change| phone.change(|_| change)),
        13 if !history.is_empty() => _ = phone.try_to(|book, _| book.reversal(dice.pick(&history).step)),
        14 if !phone.asked().is_empty() => {
            _ = phone.try_to(|book, now| Ok(dice.pick(&book.asked(now)[0].answers).change.clone()))
        }
        15 if !matches.is_empty() => _ = fixtures::delete_match(&mut phone.library, dice.pick(&matches), phone.now),
        16 => {
            _ = phone
                .try_to(|_, standings| commands::join(standings, &format!("Late {}", dice.below(2)), day("2027-01-01")))
        }
        17 => {
            _ = phone.try_to(|_, standings| {
                commands::remove(standings, team).or_else(|_| commands::strike_out(standings, team))
            })
        }
        18 => phone.change(|standings| commands::leave(standings, team)),
        _ => phone.change(|standings| commands::adjust(standings, team, -1, "")),
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn three_phones_converge_and_lose_nothing(seed: u64) {
        let dice = &mut Dice(seed);
        let first = Phone::starting(of_size(Plan::new(*dice.pick(Shape::ALL)), 5));
        let mut sent = vec![first.export()];
        let mut phones = [(); 3].map(|()| Phone::with(&sent[0]));
        // Each result that was entered, and those that someone who could see them went on to change.
        let mut entered: HashMap<StepId, Change> = HashMap::new();
        let mut changed_knowingly = HashSet::new();
        for turn in 0..40 {
            let phone = &mut phones[dice.below(3)];
            let standing = |phone: &Phone| phone.book().log.standing().iter().map(|step| (step.id, step.change.clone())).collect::<HashMap<_, _>>();
            match dice.below(4) {
                0 => sent.push(phone.export()),
                1 => prop_assert!(matches!(phone.import(dice.pick(&sent)), Merge::Same | Merge::Older | Merge::Combined | Merge::Conflict)),
                _ => {
                    let before = standing(phone);
                    act(phone, dice, turn);
                    let after = standing(phone);
                    changed_knowingly.extend(before.into_keys().filter(|id| !after.contains_key(id)));
                    entered.extend(after);
                }
            }
        }

        let files = phones.each_ref().map(Phone::export);
        for (phone, order) in phones.iter_mut().zip([[1, 2], [2, 0], [1, 0]]) {
            order.iter().for_each(|&other| _ = phone.import(&files[other]));
        }
        let book = phones[0].book();
        let standings = book.standings();
        for phone in &phones {
            prop_assert_eq!((&phone.book().log, &phone.standings(), phone.asked()), (&book.log, &standings, phones[0].asked()));
            prop_assert_eq!(phone.library.ids::<CompetitionBook>().len(), 1);
        }
        prop_assert!(CompetitionBook::read(&book.write()).ok() == Some(book.clone()));
        prop_assert_eq!(&Phone::with(&phones[0].export()).standings(), &standings);
        for (id, change) in entered {
            prop_assert!(book.log.steps().iter().any(|step| step.id == id));
            if let Change::Result { entry: Some(entry), .. } = change && !changed_knowingly.contains(&id) {
                let is_it = |result: &crate::competition::FixtureResult| match &entry.match_id {
                    Some(id) => result.match_id() == Some(id),
                    None => result.entered == entry.score,
                };
                prop_assert!(standings.competition.results.iter().any(is_it), "{:?} is lost", entry);
            }
        }
        for answers in phones[0].asked() {
            prop_assert_eq!(answers.iter().collect::<HashSet<_>>().len(), answers.len(), "{:?}", answers);
        }
        while !phones[0].asked().is_empty() {
            phones[0].choose(0);
        }
    }
}
