//! Competitions in the library: their matches, other umpires, other tabs, the bin, the journal and full storage.

use super::index::checked;
use crate::competition::commands;
use crate::competition::reports::choices;
use crate::competition::reports::wording;
use std::sync::Arc;

use crate::competition::reports::Remedy;
use crate::competition::{
    Change, CompetitionBook, Entry, Fault, Fixture, MOST_RESULTS, Plan, Score, Shape, Stage, StepId, TeamId, Verdict,
};
use crate::document::Id;
use crate::engine::Team;
use crate::file::backup;
use crate::file::read::Contents;
use crate::library::bin;
use crate::library::competitions;
use crate::library::competitions::fixtures;
use crate::library::competitions::scores;
use crate::library::matches;
use crate::library::{Failure, Library, Merge, Storage};
use crate::library::{Organising, Tap};
use crate::scorebook::Scorebook;
use crate::testing::memory::{self, Memory, score_in};
use crate::testing::organiser::{AWAY_WINS, HOME_WINS, Phone, by_link, case, league, of_size, runs};
use crate::testing::play::read_file;

/// Badgers v Otters.
const FIXTURE: Fixture = Fixture::new(Stage::League, TeamId(0), TeamId(1));
const WON: &str = "Badgers 30 beat Otters 20";

/// A phone with a league of seven that has not begun.
fn organiser() -> Phone {
    Phone::with(&case("not-begun"))
}

/// Sends the fixture to another phone, where it is scored.
fn sent_and_scored(phone: &mut Phone, script: &str) -> (Id, Library) {
    let id = phone.score(FIXTURE, "");
    let mut umpire = Memory::default().tab();
    umpire.keep(by_link(&phone.library, &id), 3);
    score_in(&mut umpire, &id, script);
    (id, umpire)
}

#[test]
fn the_table_follows_a_match_through_its_end_and_an_undo() {
    let mut phone = organiser();
    let id = phone.score(FIXTURE, HOME_WINS);
    assert!(by_link(&phone.library, &id).fixture.unwrap().starts_with("Winter Cup · Round "));
    assert_eq!((scores::competitions_of(&mut phone.library, &id).len(), phone.shown(FIXTURE).as_str()), (1, WON));
    score_in(&mut phone.library, &id, "undo");
    assert_eq!(phone.shown(FIXTURE), "Badgers v Otters");
    score_in(&mut phone.library, &id, "six,time-up");
    assert_eq!(phone.shown(FIXTURE), "Otters 50 beat Badgers 30");
}

#[test]
fn a_fixture_goes_to_another_phone_where_they_toss_and_comes_back_into_the_table() {
    let mut phone = organiser();
    let (id, mut umpire) = sent_and_scored(&mut phone, "");
    matches::settle_first(&mut umpire, &id, Team::Away, 4);
    score_in(&mut umpire, &id, HOME_WINS);
    phone.try_to(|_, standings| commands::rename(standings, TeamId(1), "Sea Otters")).unwrap();
    assert_eq!(phone.library.keep(by_link(&umpire, &id), 5).merge, Merge::Advanced);
    assert_eq!((phone.objection(&id), phone.shown(FIXTURE).as_str()), (None, "Sea Otters 30 beat Badgers 20"));
    let file = phone.export();
    assert_eq!((&file["results"][0]["match"]["away"], phone.import(&file)), (&"Sea Otters".into(), Merge::Same));
}

#[test]
fn a_match_whose_names_were_changed_over_counts_for_the_right_teams_whatever_they_are_renamed() {
    let mut phone = organiser();
    let id = phone.score(FIXTURE, HOME_WINS);
    let mut scoring = memory::open(&mut phone.library, &id);
    let mut names = scoring.scorebook().setup().names.clone();
    names.teams = names.teams.reversed();
    let change_over: Tap =
        Arc::new(move |scorebook, now| scorebook.rename("Changed over".to_owned(), names.clone(), now));
    scoring.tap(&mut phone.library, change_over, None, 9);
    phone.open();
    assert_eq!(phone.shown(FIXTURE), "Otters 30 beat Badgers 20");
    for (team, name) in [(1, "Sea Otters"), (0, "Brocks")] {
        phone.try_to(|_, standings| commands::rename(standings, TeamId(team), name)).unwrap();
    }
    assert_eq!(phone.shown(FIXTURE), "Sea Otters 30 beat Brocks 20");
}

#[test]
fn a_result_stands_when_its_match_is_damaged_and_in_a_backup_too() {
    let mut phone = organiser();
    let id = phone.score(FIXTURE, HOME_WINS);
    phone.memory.set(&format!("rowl-call:match:{id}"), "{").unwrap();
    assert_eq!(wording::result_line(phone.open().standings(), FIXTURE), WON);
    assert_eq!(phone.shown(FIXTURE), WON);
    let Contents::Backup(mut backup) = read_file(backup::write(&[], &[phone.book()], &[]).as_bytes()) else { panic!() };
    assert_eq!(wording::result_line(&backup.competitions.remove(0).unwrap().book.standings(), FIXTURE), WON);
}

#[test]
fn deleting_a_match_leaves_its_result_and_bringing_it_back_follows_it_again() {
    let mut phone = organiser();
    let id = phone.score(FIXTURE, HOME_WINS);
    let (deleted, competitions) = fixtures::delete_match(&mut phone.library, &id, 3).unwrap();
    assert_eq!((competitions, phone.shown(FIXTURE).as_str()), (vec!["Winter Cup".to_owned()], WON));
    assert_eq!(phone.export()["results"][0]["outcome"], "home");
    phone.enter(FIXTURE, Score::only(Verdict::Away));
    assert_eq!(phone.shown(FIXTURE), "Otters 20 beat Badgers 30");
    phone.change(|standings| commands::lift_ruling(standings, FIXTURE).unwrap());
    assert_eq!(phone.shown(FIXTURE), WON);
    bin::restore::<Scorebook>(&mut phone.library, &deleted).unwrap();
    score_in(&mut phone.library, &id, "undo");
    assert_eq!(phone.shown(FIXTURE), "Badgers v Otters");
}

#[test]
fn a_deleted_competition_comes_back_whole_even_if_its_matches_went_too() {
    let mut phone = organiser();
    let id = phone.score(FIXTURE, HOME_WINS);
    let deleted = competitions::delete(&mut phone.library, &phone.id, 3).unwrap();
    fixtures::delete_match(&mut phone.library, &id, 4).unwrap();
    let doomed = bin::contents::<Scorebook>(&phone.library);
    bin::erase::<Scorebook>(&mut phone.library, &doomed);
    assert_eq!(bin::restore::<CompetitionBook>(&mut phone.library, &deleted).unwrap().merge, Merge::New);
    assert_eq!(phone.shown(FIXTURE), WON);
}

#[test]
fn a_match_that_returns_after_a_paper_result_a_walkover_a_leaving_or_a_strike_out_is_a_question() {
    type Act = fn(&crate::competition::Standings) -> Change;
    let acts: [(Act, &str); 4] = [
        (|standings| commands::enter(standings, FIXTURE, runs(1, 2), false), "Otters 2 beat Badgers 1"),
        (|standings| commands::enter(standings, FIXTURE, Score::only(Verdict::Away), true), "Otters beat Badgers"),
        (|standings| commands::leave(standings, TeamId(0)), "Otters beat Badgers"),
        (|standings| commands::strike_out(standings, TeamId(0)).unwrap(), ""),
    ];
    for ((act, meanwhile), choice) in acts.into_iter().flat_map(|act| [(act, 0), (act, 1)]) {
        let counting =
            |phone: &Phone| phone.standings().round_of(FIXTURE).map(|_| phone.shown(FIXTURE)).unwrap_or_default();
        let mut phone = organiser();
        let (id, umpire) = sent_and_scored(&mut phone, HOME_WINS);
        phone.change(act);
        assert_eq!((counting(&phone).as_str(), phone.asked().len()), (meanwhile, 0));
        phone.library.keep(by_link(&umpire, &id), 5);
        assert_eq!(phone.objection(&id).unwrap().remedy, Some(Remedy::Choose));
        assert!(phone.asked()[0][1].contains(WON), "{meanwhile}: {:?}", phone.asked());
        assert_eq!(counting(&phone), meanwhile);
        phone.choose(choice);
        assert_eq!((counting(&phone).as_str(), phone.asked().len()), ([meanwhile, WON][choice], 0));
    }
}

#[test]
fn a_match_that_returns_with_the_score_from_paper_is_no_question() {
    let mut phone = organiser();
    let (id, umpire) = sent_and_scored(&mut phone, HOME_WINS);
    phone.enter(FIXTURE, runs(30, 20));
    phone.library.keep(by_link(&umpire, &id), 5);
    assert_eq!((phone.objection(&id), phone.shown(FIXTURE).as_str()), (None, WON));
}

#[test]
fn when_one_of_two_versions_is_deleted_the_other_counts_and_can_be_sent() {
    let mut phone = organiser();
    let (id, umpire) = sent_and_scored(&mut phone, "in wheeler");
    score_in(&mut phone.library, &id, HOME_WINS);
    let rival = phone.library.keep(by_link(&umpire, &id), 5);
    assert_eq!((rival.merge, phone.shown(FIXTURE).as_str()), (Merge::Conflict, WON));
    fixtures::delete_match(&mut phone.library, &id, 6).unwrap();
    let in_play = choices::of_fixture(&phone.standings(), FIXTURE).unwrap().in_play.unwrap();
    assert_eq!(matches::that_counts(&phone.library, &in_play).unwrap().header.id, rival.id);
}

#[test]
fn the_old_result_and_the_champion_stay_until_a_replay_ends() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::KnockOut), 2));
    let fixture = phone.standings().rounds[0].fixtures[0];
    phone.score(fixture, HOME_WINS);
    let replay = phone.score(fixture, "");
    let standings = phone.standings();
    assert_eq!(
        (standings.champions.clone(), wording::remark(&standings, fixture)),
        (vec![TeamId(0)], "Replay in play".to_owned())
    );
    assert_eq!(phone.shown(fixture), "Team 0 30 beat Team 1 20");
    score_in(&mut phone.library, &replay, AWAY_WINS);
    assert_eq!((phone.standings().champions, phone.asked().len()), (vec![TeamId(1)], 0));
    assert_eq!(phone.export()["results"].as_array().unwrap().len(), 2);
    phone.change(|standings| commands::remove_result(standings, fixture).unwrap());
    assert_eq!(phone.standings().champions, [TeamId(0)]);
}

#[test]
fn a_result_that_the_file_could_not_hold_is_refused() {
    let mut book = of_size(Plan::new(Shape::League), 3);
    for playing in 0..MOST_RESULTS as u32 {
        let entry = Some(Entry { score: runs(1, 0), ..Entry::default() });
        book.log.push(
            StepId::new(u64::from(playing) << 16),
            Change::Result { fixture: FIXTURE, playing, entry },
            Vec::new(),
            Default::default(),
            1,
        );
    }
    let mut phone = Phone::starting(book);
    assert_eq!(
        phone.try_to(|_, standings| Ok(commands::enter(standings, league(0, 2), runs(1, 0), false))),
        Err(Fault::TooManyResults)
    );
    assert_eq!(phone.open().start_match(&mut phone.library, league(0, 2), Team::Home, 1), Err(Fault::TooManyResults));
    phone.enter(FIXTURE, runs(0, 1));
    assert_eq!(phone.shown(FIXTURE), "Team 1 1 beat Team 0 0");
}

#[test]
fn a_match_set_up_by_itself_is_offered_to_its_fixture_once() {
    let mut phone = organiser();
    for (format, script) in [("quick-inc", HOME_WINS), ("standard", "")] {
        phone.library.keep(crate::testing::play::played(format, script), 2);
    }
    let (index, _) = checked(&mut phone.library);
    assert!(index.candidates(&phone.standings(), league(0, 2)).is_empty());
    let [candidate] = index.candidates(&phone.standings(), FIXTURE.reversed()).try_into().unwrap();
    phone.change(|standings| commands::play(standings, candidate.fixture, &candidate.id));
    assert_eq!((phone.shown(FIXTURE).as_str(), index.candidates(&phone.standings(), FIXTURE).len()), (WON, 0));
}

#[test]
fn a_stale_tab_catches_up_loses_nothing_in_a_race_and_knows_of_a_deletion() {
    let mut phone = organiser();
    let mut other = phone.memory.tab();
    let mut stale = Organising::open(&mut other, &phone.id).unwrap().ok().unwrap();
    phone.enter(FIXTURE, runs(2, 1));
    stale.follow_saves(&mut other);
    assert_eq!(wording::progress(stale.standings()), "1 of 21 matches played");

    let unwritten = phone.memory.disk().clone();
    phone.enter(league(2, 3), runs(2, 1));
    let mut ours = phone.open();
    *phone.memory.disk() = unwritten;
    stale.ask(&mut other, &|_, standings| Ok(commands::enter(standings, league(4, 5), runs(2, 1), false)), 99).unwrap();
    ours.follow_saves(&mut phone.library);
    assert_eq!(wording::progress(&phone.standings()), "3 of 21 matches played");

    competitions::delete(&mut other, &phone.id, 100);
    let late = ours.ask(&mut phone.library, &|_, standings| commands::retitle(standings, "Too late"), 101);
    assert_eq!((late, ours.is_deleted()), (Err(Fault::DeletedElsewhere), true));
}

#[test]
fn in_full_storage_a_result_waits_and_after_a_crash_the_journal_has_it() {
    let mut phone = organiser();
    let on_disk = phone.memory.disk().clone();
    phone.memory.fill(0);
    phone.enter(FIXTURE, Score::only(Verdict::Home));
    assert_eq!((phone.library.flush(), phone.library.unsaved::<CompetitionBook>().len()), (Some(Failure::Full), 1));
    phone.memory.disk().quota = None;
    assert_eq!(phone.library.flush(), None);

    let journal = phone.library.store.take_changes();
    *phone.memory.disk() = on_disk;
    phone.library = phone.memory.tab_without_journal();
    phone.library.store.recover(journal);
    assert_eq!(phone.shown(FIXTURE), "Badgers beat Otters");
}
