//! No title or draw changes unasked, however the change arrives.

use crate::competition::commands;
use crate::competition::reports::cards;
use crate::competition::reports::choices;
use crate::competition::{Change, CompetitionBook, Fixture, Plan, Shape, TeamId};
use crate::document::Id;
use crate::engine::Team;
use crate::library::importing::{Destination, Intake};
use crate::library::{Scoring, Tapped, competitions};
use crate::testing::device::Device;
use crate::testing::memory::{import, tap_for};
use crate::testing::organiser::{AWAY_WINS, HOME_WINS, of_size, runs};

/// Enters a result from paper in which `winner` beats `loser` by so many runs, and gives its fixture.
fn beat(device: &mut Device, winner: u32, loser: u32, by: i32) -> Fixture {
    let fixture = between(device, winner, loser);
    let score = if fixture.home == TeamId(winner) { runs(by, 0) } else { runs(0, by) };
    device.change(|_, standings| commands::enter(standings, fixture, score, false));
    fixture
}

fn between(device: &mut Device, one: u32, other: u32) -> Fixture {
    device
        .standings()
        .fixtures()
        .filter(|fixture| fixture.has(TeamId(one)) && fixture.has(TeamId(other)))
        .last()
        .unwrap()
}

fn finish(device: &mut Device) {
    device.try_to(|_, standings| commands::finish_or_play_on(standings)).unwrap();
}

fn champions(device: &mut Device) -> String {
    let standings = device.standings();
    standings.competition.names(&standings.champions)
}

fn lines_of_preview(device: &mut Device, change: &Change) -> Vec<String> {
    let mut organising = device.open();
    device.act(|library, now| organising.ask(library, &|_, _| Ok(change.clone()), now)).unwrap();
    organising.preview().unwrap().lines.clone()
}

/// Teams 0 and 2 have met in a final that was drawn while teams 0 and 1 were still playing. It gives that match's fixture.
fn finished_with_a_match_in_play(device: &mut Device) -> Fixture {
    beat(device, 0, 3, 5);
    beat(device, 2, 1, 5);
    beat(device, 1, 3, 50);
    let in_play = between(device, 0, 1);
    finish(device);
    beat(device, 0, 2, 1);
    assert_eq!(champions(device), "Team 0");
    in_play
}

fn league_and_final() -> Device {
    Device::organising(of_size(Plan { finalists: 2, boards: Some(1), ..Plan::new(Shape::LeagueAndFinals) }, 4))
}

fn concession_by(team: u32, fixture: Fixture) -> String {
    format!("concede {}", fixture.side_of(TeamId(team)).unwrap().word())
}

#[test]
fn a_league_match_that_ends_on_the_pad_after_the_final_is_entered_and_its_result_waits() {
    let mut device = league_and_final();
    let fixture = between(&mut device, 0, 1);
    let id = device.start_fixture(fixture);
    device.tap(&id, "in wheeler,rowler grinner,dot");
    finished_with_a_match_in_play(&mut device);

    let mut scoring = device.act(|library, now| Scoring::open(library, &id, now)).unwrap().ok().unwrap();
    let tapped = device.act(|library, now| scoring.tap(library, tap_for(concession_by(0, fixture)), None, now));
    assert_eq!((tapped, champions(&mut device).as_str()), (Tapped::ResultHeld, "Team 0"));
    assert_eq!(scoring.preview().unwrap().lines.last().unwrap(), "The title no longer goes to Team 0.");
    assert_eq!(device.asked()[0][0], "Leave it out, so that nothing changes");

    assert_eq!(device.act(|library, now| scoring.go_ahead(library, now)), Some(Tapped::Entered));
    assert_eq!((champions(&mut device).as_str(), device.asked().len()), ("", 0));
}

#[test]
fn one_that_is_handed_in_then_waits_too_and_can_be_left_out() {
    let mut device = league_and_final();
    let mut umpire = Device::new(&device.competition);
    umpire.scan_board(&device.board_code(0));
    let fixture = finished_with_a_match_in_play(&mut device);
    let slip = umpire.slips().into_iter().find(|slip| slip.fixture == fixture).unwrap();
    let id = umpire.start(&slip, Team::Home);
    umpire.tap(&id, &concession_by(0, fixture));

    let code = umpire.results_code().unwrap();
    assert!(device.scan_results(&code)[0].text.contains("This changes the knock-out, so it does not count yet."));
    assert_eq!((champions(&mut device).as_str(), device.asked()[0].len()), ("Team 0", 2));
    device.choose(0);
    device.scan_results(&code);
    assert_eq!((champions(&mut device).as_str(), device.asked().len()), ("Team 0", 0));
}

#[test]
fn finish_now_names_the_matches_in_play() {
    let mut device = Device::organising(of_size(Plan::new(Shape::League), 4));
    beat(&mut device, 0, 1, 5);
    let fixture = between(&mut device, 2, 3);
    device.start_fixture(fixture);
    let title = device.standings().competition.title(fixture);
    let expected = format!("Still in play: {title}. To count a match, cancel, and let it end first.");
    assert_eq!(lines_of_preview(&mut device, &Change::Finish { early: true }).last(), Some(&expected));
}

fn finished_cup() -> (Device, Fixture) {
    let mut device = Device::organising(of_size(Plan::new(Shape::KnockOut), 4));
    let semi_final = beat(&mut device, 0, 3, 5);
    beat(&mut device, 1, 2, 5);
    beat(&mut device, 0, 1, 5);
    (device, semi_final)
}

#[test]
fn a_replayed_semi_final_that_goes_the_other_way_waits_and_one_that_does_not_counts() {
    for (script, questions) in [(AWAY_WINS, 1), (HOME_WINS, 0)] {
        let (mut device, semi_final) = finished_cup();
        device.agrees = false;
        let id = device.start_fixture(semi_final);
        assert!(device.tap(&id, script));
        assert_eq!((champions(&mut device).as_str(), device.asked().len()), ("Team 0", questions));
    }
}

#[test]
fn the_final_and_the_last_match_of_a_league_are_not_undone_unasked() {
    for shape in [Shape::League, Shape::KnockOut] {
        let mut device = Device::organising(of_size(Plan::new(shape), 2));
        let fixture = between(&mut device, 0, 1);
        let id = device.start_fixture(fixture);
        device.agrees = false;
        device.tap(&id, HOME_WINS);
        let winner = champions(&mut device);
        assert_eq!([device.tap(&id, "undo"), device.tap(&id, "note Well played")], [false, true]);
        assert_eq!((champions(&mut device), winner.is_empty()), (winner, false));
    }
}

#[test]
fn a_result_removed_from_a_finished_league_is_previewed_and_can_be_typed_again() {
    let mut device = Device::organising(of_size(Plan::new(Shape::League), 4));
    let fixture = beat(&mut device, 0, 1, 50);
    beat(&mut device, 2, 3, 5);
    finish(&mut device);
    let removal = commands::remove_result(&device.standings(), fixture).unwrap();
    assert_eq!(lines_of_preview(&mut device, &removal), ["The title goes to Team 2, where it went to Team 0."]);
    device.change(|_, _| removal.clone());

    let standings = device.standings();
    let listed =
        cards::blocks_of_part(&standings, 0).into_iter().find(|block| block.heading == "Result removed").unwrap();
    assert_eq!(listed.cards[0].fixture, Some(fixture));
    assert_eq!(choices::of_fixture(&standings, fixture).unwrap().entry_label, "Enter a result or a walkover");
    let score = if fixture.home == TeamId(0) { runs(60, 0) } else { runs(0, 60) };
    device.change(|_, standings| commands::enter(standings, fixture, score, false));
    assert_eq!((champions(&mut device).as_str(), device.standings().emptied().len()), ("Team 0", 0));
}

#[test]
fn another_organisers_file_or_backup_that_changes_the_title_waits_beside_this_copy() {
    for send in [Device::export, Device::back_up] {
        let (mut here, _) = finished_cup();
        let mut there = Device::new(&here.competition);
        there.import(&here.export());
        beat(&mut there, 1, 0, 5);

        let file = send(&mut there);
        let intake = here.act(|library, now| import(library, &file, now));
        let waiting: Id = here.library.other_version::<CompetitionBook>(&here.competition).unwrap().header.id;
        assert!(matches!(intake, Intake::Told(_) | Intake::Leads(Destination::Versions(..), _)));
        assert_eq!(champions(&mut here), "Team 0");

        let both = here.library.load_readable([&here.competition, &waiting]).try_into().unwrap();
        let (_, preview) = competitions::combination(&both).unwrap();
        assert_eq!(preview.unwrap().lines, ["The title goes to Team 1, where it went to Team 0."]);
        here.import(&file);
        assert_eq!((champions(&mut here).as_str(), here.library.ids::<CompetitionBook>().len()), ("Team 1", 1));
    }
}
