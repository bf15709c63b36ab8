//! Competitions in the library: their matches, other phones, other tabs, the bin, the journal and full storage.

use serde_json::Value;

use super::competition_files::{HOME_WINS, export, exported, open};
use super::competitions::{case, won};
use super::memory::{Memory, score_in};
use crate::competition::{Competition, Fixture, Stage, Standings, Verdict};
use crate::engine::Team;
use crate::games::Game;
use crate::library::{Failure, Index, Library, Merge, Open, Refresh};
use crate::record::parting::Parting;
use crate::record::{CompetitionBook, Scorebook, link};

/// Badgers v Otters.
const FIXTURE: Fixture = Fixture { stage: Stage::League, home: 0, away: 1 };

/// A phone with a league of seven that has not begun.
fn organiser(memory: &Memory) -> (Library, Open<CompetitionBook>) {
    let mut library = memory.tab();
    let id = library.keep_competition(open(&case("not-begun")), 1).0.id;
    let open = reopen(&library, &id);
    (library, open)
}

fn reopen(library: &Library, id: &str) -> Open<CompetitionBook> {
    library.open(id).unwrap().ok().unwrap()
}

fn change(library: &mut Library, open: &mut Open<CompetitionBook>, change: impl FnOnce(&mut Competition)) {
    library.refresh(open);
    let (mut competition, now) = (open.document.competition.clone(), open.document.header.updated + 1);
    change(&mut competition);
    open.document.change(competition, now);
    library.save(open);
}

fn index(library: &mut Library) -> Index<Scorebook> {
    let mut index = Index::load(library);
    while !index.is_checked() {
        index.check_next(library);
    }
    index
}

/// The fixture as the competition's page shows it, once its file is seen to agree.
fn shown(library: &mut Library, open: &Open<CompetitionBook>) -> String {
    let id = &open.document.header.id;
    let standings = Standings::of(index(library).with_scores(reopen(library, id).document.competition));
    let file = export(library, id);
    assert_eq!(Standings::of(self::open(&file).book.competition).tables, standings.tables);
    assert_eq!(file["summary"]["table"][0]["for"], standings.tables[0].rows[0].runs_for);
    standings.result_line(FIXTURE)
}

fn load(library: &Library, id: &str) -> Scorebook {
    library.load(id).unwrap().ok().unwrap()
}

#[test]
fn the_table_follows_a_match_through_its_end_and_an_undo() {
    let (mut library, mut open) = organiser(&Memory::default());
    let id = library.start_fixture(&mut open, FIXTURE, Team::Home, 2);
    assert!(load(&library, &id).fixture.unwrap().starts_with("Winter Cup · Round "));
    assert_eq!(library.competitions_of(&id).len(), 1);
    score_in(&mut library, &id, HOME_WINS);
    assert_eq!(shown(&mut library, &open), "Badgers 30 beat Otters 20");
    score_in(&mut library, &id, "undo");
    assert_eq!(shown(&mut library, &open), "Badgers v Otters");
    score_in(&mut library, &id, "six,time-up");
    assert_eq!(shown(&mut library, &open), "Otters 50 beat Badgers 30");
}

#[test]
fn a_fixture_goes_to_another_phone_where_they_toss_and_comes_back_into_the_table() {
    let ((mut library, mut open), mut umpire) = (organiser(&Memory::default()), Memory::default().tab());
    let id = library.start_fixture(&mut open, FIXTURE, Team::Home, 2);
    let by_link = |from: &Library| link::unpack(&link::pack(&load(from, &id)).unwrap()).ok().unwrap();
    umpire.keep(by_link(&library), 3);
    umpire.settle_first(&id, Team::Away, 4);
    score_in(&mut umpire, &id, HOME_WINS);
    change(&mut library, &mut open, |competition| competition.rename(1, "Sea Otters").unwrap());
    assert_eq!(library.keep(by_link(&umpire), 5).merge, Merge::Advanced);
    assert_eq!(shown(&mut library, &open), "Sea Otters 30 beat Badgers 20");

    let file = export(&library, &open.document.header.id);
    assert_eq!(file["results"][0]["match"]["away"], "Sea Otters");
    let (kept, matches) = library.keep_competition(self::open(&file), 6);
    assert_eq!((kept.merge, matches.merged), (Merge::Same, vec![Merge::Same]));
}

#[test]
fn a_match_whose_names_were_changed_over_counts_for_the_right_teams() {
    let (mut library, mut open) = organiser(&Memory::default());
    let id = library.start_fixture(&mut open, FIXTURE, Team::Home, 2);
    score_in(&mut library, &id, HOME_WINS);
    let mut scored = super::memory::open(&library, &id);
    let mut names = scored.document.setup().names.clone();
    std::mem::swap(&mut names.teams.home, &mut names.teams.away);
    scored.document.rename("Changed over".to_owned(), names, 9).unwrap();
    library.save(&mut scored);
    assert_eq!(shown(&mut library, &open), "Otters 30 beat Badgers 20");
}

#[test]
fn deleting_a_match_leaves_its_result_and_bringing_it_back_follows_it_again() {
    let (mut library, mut open) = organiser(&Memory::default());
    let id = library.start_fixture(&mut open, FIXTURE, Team::Home, 2);
    score_in(&mut library, &id, HOME_WINS);
    let (deleted, competitions) = library.delete_match(&id, 3).unwrap();
    assert_eq!(
        (competitions, shown(&mut library, &open)),
        (vec!["Winter Cup".to_owned()], "Badgers 30 beat Otters 20".to_owned())
    );
    assert_eq!(export(&library, &open.document.header.id)["results"][0]["outcome"], "home");
    change(&mut library, &mut open, |competition| competition.enter(FIXTURE, won(Verdict::Away), false));
    assert_eq!(shown(&mut library, &open), "Otters 20 beat Badgers 30");
    change(&mut library, &mut open, |competition| competition.enter(FIXTURE, Default::default(), false));
    assert_eq!(shown(&mut library, &open), "Badgers 30 beat Otters 20");
    library.restore::<Scorebook>(&deleted, 4).unwrap();
    score_in(&mut library, &id, "undo");
    assert_eq!(shown(&mut library, &open), "Badgers v Otters");
}

#[test]
fn a_deleted_competition_comes_back_whole_even_if_its_matches_went_too() {
    let (mut library, mut open) = organiser(&Memory::default());
    let id = library.start_fixture(&mut open, FIXTURE, Team::Home, 2);
    score_in(&mut library, &id, HOME_WINS);
    let deleted = library.delete_competition(&open.document.header.id, 3).unwrap();
    library.delete_match(&id, 4).unwrap();
    library.empty_bin::<Scorebook>();
    assert_eq!(library.restore::<CompetitionBook>(&deleted, 5).unwrap().merge, Merge::New);
    assert_eq!(shown(&mut library, &open), "Badgers 30 beat Otters 20");
}

#[test]
fn a_match_set_up_by_itself_is_offered_to_its_fixture_once() {
    let (mut library, open) = organiser(&Memory::default());
    for (format, script) in [("quick-inc", HOME_WINS), ("standard", "")] {
        library.keep(super::play::played(format, script), 2);
    }
    let (index, mut competition) = (index(&mut library), open.document.competition);
    assert!(index.candidates(&competition, Game::first(), Fixture { away: 2, ..FIXTURE }).is_empty());
    let [(fixture, id, _)] = index.candidates(&competition, Game::first(), FIXTURE.reversed()).try_into().unwrap();
    assert_eq!(fixture, FIXTURE);
    competition.link(fixture, crate::competition::LinkedMatch { id, score: Default::default() });
    assert!(index.candidates(&competition, Game::first(), FIXTURE).is_empty());
}

#[test]
fn copies_merge_as_matches_do() {
    let (mut here, mut ours) = organiser(&Memory::default());
    let (id, mut there) = (ours.document.header.id.clone(), Memory::default().tab());
    let send = |file: &Value, to: &mut Library| to.keep_competition(open(file), 9).0;
    change(&mut here, &mut ours, |competition| competition.enter(FIXTURE, won(Verdict::Home), false));
    let first = export(&here, &id);
    assert_eq!(send(&first, &mut there).merge, Merge::New);
    let mut theirs = reopen(&there, &id);
    change(&mut there, &mut theirs, |competition| competition.remove_result(FIXTURE));
    assert_eq!(send(&export(&there, &id), &mut here).merge, Merge::Advanced);
    assert_eq!((send(&first, &mut here).merge, shown(&mut here, &ours)), (Merge::Older, "Badgers v Otters".to_owned()));

    change(&mut here, &mut ours, |competition| competition.enter(FIXTURE, won(Verdict::Tie), false));
    change(&mut there, &mut theirs, |competition| competition.enter(FIXTURE, won(Verdict::Away), false));
    let rival = send(&export(&there, &id), &mut here);
    assert_eq!(rival.merge, Merge::Conflict);
    assert_eq!(
        Parting::of_competitions([&ours.document, &theirs.document]).versions[1].since,
        "1 result: Otters beat Badgers"
    );
    here.choose_version::<CompetitionBook>(&rival.id, &id, 10).unwrap();
    assert_eq!(
        (shown(&mut here, &ours), here.deleted::<CompetitionBook>().len()),
        ("Otters beat Badgers".to_owned(), 1)
    );
}

#[test]
fn files_with_no_id_are_told_apart_by_their_contents() {
    let mut library = Memory::default().tab();
    let mut keep = |file: &Value| library.keep_competition(open(file), 1).0.merge;
    let (whole, mut begun) = (case("head-to-head"), case("head-to-head"));
    begun["results"].as_array_mut().unwrap().pop();
    let merges = [&begun, &whole, &begun, &case("difference-first")].map(&mut keep);
    assert_eq!(merges, [Merge::New, Merge::Advanced, Merge::Older, Merge::Diverged]);
}

#[test]
fn a_stale_tab_catches_up_and_overwrites_nothing() {
    let memory = Memory::default();
    let ((mut one, mut first), mut other) = (organiser(&memory), memory.tab());
    let mut second = reopen(&other, &first.document.header.id);
    change(&mut one, &mut first, |competition| competition.enter(FIXTURE, won(Verdict::Home), false));
    assert_eq!(other.refresh(&mut second), Refresh::CaughtUp);
    change(&mut other, &mut second, |competition| competition.adjust(0, -1, "Late").unwrap());
    assert_eq!(export(&one, &first.document.header.id)["summary"]["table"][0]["points"], 1);
}

#[test]
fn in_full_storage_a_result_waits_and_after_a_crash_the_journal_has_it() {
    let memory = Memory::default();
    let (mut library, mut open) = organiser(&memory);
    let (id, on_disk) = (open.document.header.id.clone(), memory.disk().clone());
    memory.fill(0);
    change(&mut library, &mut open, |competition| competition.enter(FIXTURE, won(Verdict::Home), false));
    assert_eq!((library.flush(), library.unsaved::<CompetitionBook>().len()), (Some(Failure::Full), 1));
    memory.disk().quota = None;
    assert_eq!((library.flush(), shown(&mut memory.tab(), &open)), (None, "Badgers beat Otters".to_owned()));

    let (journal, file) = (library.take_changes(5), export(&library, &id));
    *memory.disk() = on_disk;
    let mut relaunched = memory.tab();
    relaunched.recover(&journal, 6);
    assert_eq!(export(&relaunched, &id), exported(&file));
}
