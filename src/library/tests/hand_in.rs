//! Scores that reach an organiser by more than one road, late, or twice.

use crate::competition::commands;
use crate::competition::reports::wording;
use crate::competition::reports::{Arrival, Preview, Remedy};
use crate::competition::{Change, Fixture, Opening, Plan, Score, Shape, Verdict};
use crate::document::Id;
use crate::engine::Team;
use crate::file::read::Contents;
use crate::file::{backup, slips};
use crate::library::competitions::{fixtures, scores};
use crate::library::settings::Setting;
use crate::library::{Failure, aliases};
use crate::scorebook::Scorebook;
use crate::testing::device::Device;
use crate::testing::organiser::{AWAY_WINS, HOME_WINS, of_size, runs};
use crate::testing::play::read_file;

const WON: &str = "Alders 30 beat Damsons 20";
const CORRECTED: &str = "Damsons 20 beat Alders 5";
/// From [`HOME_WINS`] to 5–20.
const AMENDMENT: &str = "undo*6,single,time-up,in wheeler,rowler grinner,four,time-up";

struct Room {
    organiser: Device,
    umpire: Device,
    /// The first fixture, and its match.
    fixture: Fixture,
    id: Id,
}

impl Room {
    /// Four teams, whose umpire has scored the first fixture of board 1.
    fn of(plan: Plan) -> Self {
        let mut book = of_size(plan, 4);
        book.opening =
            Opening { teams: ["Alders", "Birches", "Cedars", "Damsons"].map(String::from).into(), ..book.opening };
        let mut organiser = Device::organising(book);
        let (umpire, fixture, id) = umpire_who_scores(&mut organiser, HOME_WINS);
        Self { organiser, umpire, fixture, id }
    }

    fn league() -> Self {
        Self::of(Plan { boards: Some(1), ..Plan::new(Shape::League) })
    }

    /// The first result has put Alders in a final of two, which they have won.
    fn with_a_champion() -> Self {
        let mut room = Self::of(Plan { boards: Some(1), finalists: 2, ..Plan::new(Shape::LeagueAndFinals) });
        room.hand_in();
        while let Some(next) = room.organiser.standings().boards()[0].now() {
            let standings = room.organiser.standings();
            let rank = |side| {
                ["Alders", "Damsons", "Cedars", "Birches"]
                    .iter()
                    .position(|&name| name == standings.competition.team(next.team(side)))
            };
            let alders_win = standings.league_complete && next.side_of(room.fixture.home).is_some();
            let winner = match next.side_of(room.fixture.home).filter(|_| alders_win) {
                Some(side) => side,
                // Birches win all theirs, and Cedars lose all theirs.
                None => {
                    *[Team::Home, Team::Away].iter().max_by_key(|&&side| [1, 1, 0, 2][rank(side).unwrap()]).unwrap()
                }
            };
            room.organiser
                .change(|_, standings| commands::enter(standings, next, Score::only(Verdict::won_by(winner)), false));
        }
        assert_eq!(room.organiser.standings().champions, [room.fixture.home]);
        room
    }

    fn hand_in(&mut self) -> Vec<Arrival> {
        self.organiser.scan_results(&self.umpire.results_code().unwrap())
    }

    fn scan_board(&mut self) {
        self.umpire.scan_board(&self.organiser.board_code(0));
    }

    fn shown(&mut self) -> String {
        wording::result_line(&self.organiser.standings(), self.fixture)
    }

    fn to_hand_in(&self) -> usize {
        slips::unpack_hand_in(&self.umpire.results_code().unwrap()).unwrap().scores.len()
    }

    fn history(&mut self) -> Vec<String> {
        let book = self.organiser.book();
        book.history(&book.standings(), usize::MAX).into_iter().map(|line| line.text).collect()
    }

    fn reverse(&mut self, words: &str) {
        self.organiser.change(|book, standings| {
            let lines = book.history(standings, usize::MAX);
            book.reversal(lines.iter().find(|line| line.text.contains(words)).unwrap().step).unwrap()
        });
    }
}

fn umpire_who_scores(organiser: &mut Device, script: &str) -> (Device, Fixture, Id) {
    let mut umpire = Device::new(&organiser.competition);
    umpire.scan_board(&organiser.board_code(0));
    let slip = umpire.slips().remove(0);
    let id = umpire.start(&slip, Team::Home);
    umpire.tap(&id, script);
    (umpire, slip.fixture, id)
}

fn said(arrivals: Vec<Arrival>) -> Vec<String> {
    arrivals.into_iter().map(|arrival| arrival.text).collect()
}

#[test]
fn a_correction_counts_over_a_whole_match_that_came_before_it_on_every_phone() {
    let mut room = Room::league();
    room.hand_in();
    room.organiser.open_link(&room.umpire.match_link(&room.id));
    let mut other = Device::new(&room.organiser.competition);
    other.import(&room.organiser.export());
    room.umpire.tap(&room.id, AMENDMENT);
    assert_eq!((said(room.hand_in()), room.shown().as_str()), (vec![CORRECTED.to_owned()], CORRECTED));

    room.organiser.import(&other.export());
    other.import(&room.organiser.export());
    assert_eq!([room.shown(), wording::result_line(&other.standings(), room.fixture)], [CORRECTED; 2]);
    assert_eq!(room.history(), [format!("Corrected: {CORRECTED}. It was {WON}"), format!("Scored: {WON}")]);
    assert!(room.organiser.asked().is_empty() && other.asked().is_empty());
}

#[test]
fn a_result_counts_though_the_organiser_once_started_its_slip() {
    for (first, script) in [(Team::Home, ""), (Team::Away, ""), (Team::Home, "in dealer")] {
        let mut room = Room::league();
        let code = room.organiser.board_code(0);
        room.organiser.scan_board(&code);
        let id = room.organiser.start(&room.organiser.slips()[0], first);
        room.organiser.tap(&id, script);
        assert_eq!(said(room.hand_in()), [WON]);
        assert_eq!(
            (wording::progress(&room.organiser.standings()).as_str(), room.organiser.asked().len()),
            ("1 of 6 matches played", 0)
        );
    }
}

#[test]
fn a_correction_counts_though_the_umpires_clock_has_gone_back() {
    let mut room = Room::league();
    let first = room.umpire.results_code().unwrap();
    room.hand_in();
    room.umpire.clock -= 600_000;
    room.umpire.tap(&room.id, AMENDMENT);
    assert_eq!((said(room.hand_in()), room.shown().as_str()), (vec![CORRECTED.to_owned()], CORRECTED));
    assert_eq!(
        said(room.organiser.scan_results(&first)),
        [format!("{WON} · It does not count in Cup. The score kept is {CORRECTED}.")]
    );
    assert_eq!(room.shown(), CORRECTED);
}

#[test]
fn a_correction_is_in_the_next_code_whenever_the_board_is_scanned() {
    for scans_before_amending in [true, false] {
        let mut room = Room::league();
        room.hand_in();
        if scans_before_amending {
            room.scan_board();
            assert_eq!(room.to_hand_in(), 0);
        }
        room.umpire.tap(&room.id, AMENDMENT);
        room.scan_board();
        assert_eq!(said(room.hand_in()), [CORRECTED]);
        room.scan_board();
        assert_eq!(room.to_hand_in(), 0);
    }
}

#[test]
fn a_result_that_is_undone_goes_back_on_its_board_as_the_same_match() {
    let mut room = Room::league();
    room.hand_in();
    room.umpire.tap(&room.id, "undo");
    assert_eq!(said(room.hand_in()), ["Alders v Damsons · In play"]);
    room.scan_board();
    assert_eq!((room.umpire.slips().len(), &room.umpire.slips()[0].match_id), (6, &room.id));
    room.umpire.tap(&room.id, "time-up");
    assert_eq!((said(room.hand_in()), room.history().len()), (vec![WON.to_owned()], 3));
}

#[test]
fn two_umpires_for_one_fixture_are_one_question_however_their_scores_come() {
    for (choice, kept) in [WON, "Damsons 30 beat Alders 20"].into_iter().enumerate() {
        let mut room = Room::league();
        let (mut rival, ..) = umpire_who_scores(&mut room.organiser, AWAY_WINS);
        room.hand_in();
        room.organiser.open_link(&rival.match_link(&room.id));
        assert_eq!(
            (room.shown().as_str(), room.organiser.asked()),
            (WON, vec![vec![WON.to_owned(), "Damsons 30 beat Alders 20".to_owned()]])
        );
        room.organiser.choose(choice);

        rival.tap(&room.id, "note A fine match");
        room.organiser.scan_results(&rival.results_code().unwrap());
        room.organiser.open_link(&rival.match_link(&room.id));
        room.organiser.open_link(&room.umpire.match_link(&room.id));
        room.hand_in();
        assert_eq!((room.shown().as_str(), room.organiser.asked().len()), (kept, 0));
    }
}

#[test]
fn a_result_that_is_scanned_after_a_team_has_left_is_a_question() {
    for (choice, kept) in ["Damsons beat Alders", WON].into_iter().enumerate() {
        let mut room = Room::league();
        let leaver = room.fixture.home;
        room.organiser.change(|_, standings| commands::leave(standings, leaver));
        assert_eq!(
            (room.hand_in().remove(0).remedy, room.shown().as_str()),
            (Some(Remedy::Choose), "Damsons beat Alders")
        );
        room.organiser.choose(choice);
        room.hand_in();
        assert_eq!((room.shown().as_str(), room.organiser.asked().len()), (kept, 0));
    }
}

#[test]
fn a_result_that_was_in_before_a_team_left_stands_and_can_be_corrected() {
    let mut room = Room::league();
    room.hand_in();
    let leaver = room.fixture.home;
    room.organiser.change(|_, standings| commands::leave(standings, leaver));
    room.umpire.tap(&room.id, AMENDMENT);
    assert_eq!((said(room.hand_in()), room.organiser.asked().len()), (vec![CORRECTED.to_owned()], 0));
}

#[test]
fn a_scanned_correction_that_changes_the_finals_is_previewed_and_can_be_taken_back() {
    let mut room = Room::with_a_champion();
    let before = room.organiser.standings();
    room.umpire.tap(&room.id, AMENDMENT);
    let Arrival { text, remedy: Some(Remedy::GoAhead(change)) } = room.hand_in().remove(0) else { panic!("not held") };
    assert!(text.contains("The title no longer goes to Alders."), "{text}");
    assert_eq!(
        (room.organiser.standings().champions, room.organiser.asked()),
        (before.champions.clone(), vec![vec![WON.to_owned(), CORRECTED.to_owned()]])
    );

    room.organiser.change(|_, _| change.clone());
    let after = room.organiser.standings();
    assert_eq!(Preview::of(&before, &after).unwrap().title, "This changes the knock-out");
    assert_eq!((after.champions.len(), room.history().remove(0)), (0, format!("Corrected: {CORRECTED}. It was {WON}")));
    room.reverse("Corrected");
    assert_eq!(room.organiser.standings().champions, before.champions);
}

#[test]
fn an_undo_that_changes_the_finals_is_previewed_and_is_in_the_history() {
    let mut room = Room::with_a_champion();
    room.organiser.open_link(&room.umpire.match_link(&room.id));
    let scorebook: Scorebook = room.organiser.matches().remove(0);
    let mut undone = scorebook.clone();
    undone.undo(0).unwrap();
    let preview = scores::preview(&room.organiser.library, &scorebook, undone.replay()).unwrap();
    assert_eq!(preview.lines.last().unwrap(), "The title no longer goes to Alders.");

    room.organiser.tap(&room.id, "undo");
    assert_eq!((room.organiser.standings().champions.len(), room.history().remove(0)), (0, format!("Reopened: {WON}")));
    room.reverse("Reopened");
    assert_eq!(room.organiser.standings().champions, [room.fixture.home]);
}

#[test]
fn a_result_that_was_set_aside_says_why_when_it_is_scanned_again_and_can_be_taken() {
    type SetAside = fn(&mut Room);
    let ways: [(SetAside, &str); 3] = [
        (
            |room| {
                let fixture = room.fixture;
                room.hand_in();
                room.organiser.change(|_, standings| commands::remove_result(standings, fixture).unwrap());
            },
            "Its result was removed",
        ),
        (
            |room| {
                let fixture = room.fixture;
                room.organiser.change(|_, standings| commands::enter(standings, fixture, runs(1, 2), false));
                room.hand_in();
                assert_eq!(room.shown(), "Damsons 2 beat Alders 1");
                room.organiser.choose(0);
            },
            "The result kept is Damsons 2 beat Alders 1",
        ),
        (
            |room| {
                let fixture = room.fixture;
                room.hand_in();
                room.organiser.change(|_, standings| commands::enter(standings, fixture, runs(1, 2), false));
            },
            "A ruling stands over it",
        ),
    ];
    for (set_aside, why) in ways {
        let mut room = Room::league();
        set_aside(&mut room);
        let Arrival { text, remedy: Some(Remedy::Use(change)) } = room.hand_in().remove(0) else { panic!("{why}") };
        assert_eq!(text, format!("{WON} · It does not count in Cup. {why}."));
        room.organiser.change(|_, _| change.clone());
        assert_eq!((room.shown().as_str(), room.hand_in(), room.organiser.asked().len()), (WON, Vec::new(), 0));
    }
}

#[test]
fn a_fixture_started_early_on_another_board_is_done_once_it_is_handed_in() {
    let mut room = Room::of(Plan { boards: Some(2), ..Plan::new(Shape::League) });
    room.hand_in();
    let fixture = room.organiser.standings().boards()[1].fixtures[1];
    room.organiser.change(|_, _| Change::Call { fixture, board: 0 });
    room.scan_board();
    let slip = room.umpire.slips().into_iter().find(|slip| slip.fixture == fixture).unwrap();
    let id = room.umpire.start(&slip, Team::Home);
    room.umpire.tap(&id, HOME_WINS);
    assert_eq!((room.to_hand_in(), room.hand_in().len()), (1, 1));
    room.scan_board();
    assert_eq!(room.to_hand_in(), 0);
}

#[test]
fn a_board_a_joined_name_and_a_setting_outlive_a_killed_browser_and_full_storage() {
    for is_full in [false, true] {
        let mut organiser = Room::league().organiser;
        let mut phone = Device::new(&organiser.competition);
        if is_full {
            phone.memory.fill(0);
        }
        phone.reach_the_disk();
        phone.scan_board(&organiser.board_code(0));
        phone.act(|library, _| aliases::change(library, |aliases| aliases.join("Daddy", "Dad")));
        phone.act(|library, _| Setting::BigPad.set(library, 1));
        for _ in 0..2 {
            phone.kill();
            let library = &phone.library;
            assert_eq!(
                (phone.slips().len(), aliases::get(library).side("Daddy"), Setting::BigPad.get(library)),
                (6, "Dad", Some(1))
            );
        }
        assert_eq!(phone.library.flush(), is_full.then_some(Failure::Full));
    }
}

#[test]
fn whichever_was_done_last_to_a_name_stands_when_a_backup_is_imported() {
    let backed_up = |aliases: &aliases::Aliases| {
        let Contents::Backup(backup) = read_file(backup::write(&[], &[], &aliases.spellings()).as_bytes()) else {
            panic!()
        };
        backup.spellings
    };
    let mut here = aliases::Aliases::default();
    here.join("Daddy", "Dad");
    let (mut there, joined) = (here.clone(), backed_up(&here));
    here.part("Daddy");
    here.merge(&joined);
    let parted = backed_up(&here);
    there.merge(&parted);
    assert_eq!([here.side("Daddy"), there.side("Daddy")], ["Daddy"; 2]);

    here.join("Dad", "Daddy");
    here.merge(&joined);
    there.merge(&backed_up(&here));
    assert_eq!([here.side("Dad"), there.side("Dad"), there.side("Daddy")], ["Daddy"; 3]);
}

#[test]
fn a_slips_match_that_comes_whole_counts_with_no_code() {
    let mut room = Room::league();
    room.organiser.open_link(&room.umpire.match_link(&room.id));
    assert_eq!((room.shown().as_str(), room.hand_in()), (WON, Vec::new()));
}

#[test]
fn a_slips_match_that_comes_whole_after_a_result_from_paper_is_a_question() {
    let mut room = Room::league();
    let fixture = room.fixture;
    room.organiser.change(|_, standings| commands::enter(standings, fixture, runs(1, 2), false));
    room.organiser.open_link(&room.umpire.match_link(&room.id));
    assert_eq!((room.shown().as_str(), room.organiser.asked().len()), ("Damsons 2 beat Alders 1", 1));
}

#[test]
fn while_a_question_is_open_the_score_that_counts_can_be_corrected() {
    let mut room = Room::league();
    let (rival, ..) = umpire_who_scores(&mut room.organiser, AWAY_WINS);
    room.hand_in();
    room.organiser.scan_results(&rival.results_code().unwrap());
    room.umpire.tap(&room.id, AMENDMENT);
    room.hand_in();
    assert_eq!((room.shown().as_str(), room.organiser.asked()[0].len()), (CORRECTED, 2));
}

#[test]
fn deleting_a_version_that_was_not_chosen_leaves_the_table_alone() {
    let mut room = Room::league();
    let (rival, ..) = umpire_who_scores(&mut room.organiser, AWAY_WINS);
    [&room.umpire, &rival]
        .map(|umpire| umpire.match_link(&room.id))
        .iter()
        .for_each(|link| room.organiser.open_link(link));
    room.organiser.choose(0);
    room.umpire.tap(&room.id, AMENDMENT);
    room.hand_in();
    room.organiser.act(|library, now| fixtures::delete_match(library, &room.id.for_version(&[]), now).unwrap());
    assert_eq!((room.shown().as_str(), room.organiser.asked().len()), (CORRECTED, 0));
}

#[test]
fn a_correction_that_was_taken_back_stays_out_when_it_comes_again() {
    let mut room = Room::league();
    room.hand_in();
    room.umpire.tap(&room.id, AMENDMENT);
    room.hand_in();
    room.reverse("Corrected");
    room.umpire.tap(&room.id, "undo,time-up");
    assert!(matches!(room.hand_in().remove(0).remedy, Some(Remedy::Use(_))));
    assert_eq!(
        (room.shown().as_str(), room.history().remove(0)),
        (WON, format!("Corrected: {WON}. It was {CORRECTED}"))
    );
}

#[test]
fn a_slip_that_was_started_by_mistake_goes_when_its_fixture_has_been_played() {
    let mut room = Room::league();
    let slip = room.umpire.slips().remove(1);
    let id = room.umpire.start(&slip, Team::Home);
    room.umpire.tap(&id, "in wheeler,undo");
    room.organiser.change(|_, standings| commands::enter(standings, slip.fixture, runs(1, 2), false));
    room.hand_in();
    room.scan_board();
    let past: Vec<Fixture> = room.umpire.slips().iter().filter(|slip| slip.is_past).map(|slip| slip.fixture).collect();
    assert_eq!((past, room.umpire.slips().len()), (vec![room.fixture], 5));
}
