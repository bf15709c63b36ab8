//! A tournament on boards: slips out, scores back, the room's screen and the certificates.

use serde_json::json;

use crate::competition::commands;
use crate::competition::reports::certificates;
use crate::competition::reports::choices;
use crate::competition::reports::room;
use crate::competition::reports::sitting;
use crate::competition::reports::turns;
use crate::competition::reports::wording;
use crate::competition::{BoardSlips, Change, Plan, Shape, Standings, TeamId};
use crate::engine::Team;
use crate::file::code::{Code, CodeKind, Parts, Scanned};
use crate::file::{link, slips};
use crate::games::tests::cases::cases;
use crate::library::Library;
use crate::library::competitions;
use crate::library::competitions::board;
use crate::testing::memory::{Memory, score_in};
use crate::testing::organiser::{AWAY_WINS, HOME_WINS, Phone, case, json, league, of_size, runs};
use crate::testing::play::open;

const APP: &str = "https://example.org/rowl-call/";

fn afternoon() -> Phone {
    let plan = Plan { boards: Some(4), third_place: true, ..Plan::new(Shape::LeagueAndFinals) };
    Phone::starting(of_size(plan, 12).fitted_to_time(10, 90))
}

/// An umpire scans a board's code.
fn hand_out(organiser: &Phone, board: usize, umpire: &mut Library) -> BoardSlips {
    let packed = slips::pack_board(&organiser.book().slips(&organiser.standings(), board));
    assert_eq!(Code { kind: CodeKind::Board, packed: packed.clone() }.links(APP).len(), 1);
    board::keep(umpire, slips::unpack_board(&packed).unwrap());
    board::get(umpire, &organiser.id).unwrap()
}

fn play(umpire: &mut Library, board: &BoardSlips, slip: usize, script: &str) {
    let id = board::start_slip(umpire, board, &board.slips[slip], Team::Home, 20);
    score_in(umpire, id, script);
}

/// The organiser scans an umpire's code.
fn hand_in(umpire: &Library, organiser: &mut Phone) -> Vec<String> {
    let packed = slips::pack_hand_in(&board::hand_in(umpire, &board::get(umpire, &organiser.id).unwrap()));
    assert_eq!(Code { kind: CodeKind::Results, packed: packed.clone() }.links(APP).len(), 1);
    take_in(organiser, &packed)
}

fn take_in(organiser: &mut Phone, packed: &str) -> Vec<String> {
    let arrivals = board::take_in(&mut organiser.library, &slips::unpack_hand_in(packed).unwrap(), 30);
    arrivals.unwrap().unwrap().into_iter().map(|arrival| arrival.text).collect()
}

#[test]
fn the_matches_each_are_as_many_as_fit_the_time() {
    let standings = afternoon().standings();
    assert_eq!(standings.competition.plan.matches_each, Some(4));
    let sitting = sitting::of(&standings, 10).unwrap();
    assert_eq!(sitting.described(Some(90)), "About 80 minutes, with 4 to 6 matches each");
    assert_eq!(sitting.described(Some(60)), "About 80 minutes (20 too many), with 4 to 6 matches each");
}

#[test]
fn every_result_reaches_the_table_once_however_often_it_is_scanned() {
    let mut organiser = afternoon();
    let mut umpires: Vec<Library> = (0..4).map(|_| Memory::default().tab()).collect();
    for expected in [24, 2, 2] {
        let boards: Vec<BoardSlips> = (0..4).map(|board| hand_out(&organiser, board, &mut umpires[board])).collect();
        let mut brought = 0;
        for (place, (umpire, board)) in umpires.iter_mut().zip(&boards).enumerate() {
            let unplayed = board.slips.len() - organiser.standings().boards()[place].fixtures.len()..board.slips.len();
            unplayed.for_each(|slip| play(umpire, board, slip, HOME_WINS));
            brought += hand_in(umpire, &mut organiser).len();
            assert!(hand_in(umpire, &mut organiser).is_empty());
        }
        assert_eq!(brought, expected);
    }
    assert_eq!([organiser.standings().competition.results.len(), organiser.standings().champions.len()], [28, 1]);
    let first = organiser.standings().rounds[0].fixtures[0];
    assert!(organiser.shown(first).contains("30 beat") && organiser.asked().is_empty());
}

#[test]
fn a_score_is_kept_until_it_is_handed_in_and_never_silently_replaces_another() {
    let mut organiser = afternoon();
    let mut umpire = Memory::default().tab();
    let board = hand_out(&organiser, 0, &mut umpire);
    let [first, second] = [0, 1].map(|slip| board.slips[slip].fixture);
    play(&mut umpire, &board, 0, HOME_WINS);
    play(&mut umpire, &board, 1, AWAY_WINS);
    organiser.enter(first, runs(1, 2));
    hand_out(&organiser, 1, &mut umpire);
    let lines = hand_in(&umpire, &mut organiser);
    assert!(lines.len() == 2 && lines[0].ends_with("Choose which counts."), "{lines:?}");
    assert_eq!(organiser.asked()[0].len(), 2);

    organiser.change(|standings| commands::remove_result(standings, second).unwrap());
    assert!(hand_in(&umpire, &mut organiser)[1].ends_with("Its result was removed."));
    assert!(!organiser.standings().is_settled(second));
    let again = hand_out(&organiser, 0, &mut umpire);
    let place = again.slips.iter().rposition(|slip| slip.fixture == second).unwrap();
    play(&mut umpire, &again, place, HOME_WINS);
    assert_eq!(hand_in(&umpire, &mut organiser).len(), 1);
    assert_eq!(organiser.standings().score(second), runs(30, 20));
}

#[test]
fn a_free_board_can_start_a_fixture_whose_teams_are_free() {
    let mut organiser = Phone::starting(of_size(Plan { boards: Some(2), ..Plan::new(Shape::League) }, 7));
    // Board 2 runs ahead while board 1 is still on its first match.
    while let Some(fixture) = organiser.standings().boards()[1].now() {
        organiser.enter(fixture, runs(2, 1));
    }
    let before = organiser.standings().boards();
    let fixture = organiser.standings().could_start(&before).unwrap();
    assert!(!fixture.clashes_with(before[0].now().unwrap()));
    organiser.change(|_| Change::Call { fixture, board: 1 });
    let after = organiser.standings().boards();
    assert_eq!([after[0].now(), after[1].now()], [before[0].now(), Some(fixture)]);
    assert_eq!(after.iter().flat_map(|queue| &queue.fixtures).filter(|&&queued| queued == fixture).count(), 1);
}

#[test]
fn the_screen_shows_every_board_and_team_within_a_few_pages() {
    for groups in [1, 8] {
        let plan = Plan { boards: Some(9), groups, finalists: 8, ..Plan::new(Shape::LeagueAndFinals) };
        let standings = of_size(plan, 32).standings();
        let pages = format!("{:?}", (0..4).map(|page| room::screen(&standings, page, None)).collect::<Vec<_>>());
        assert!((0..9).all(|board| pages.contains(&format!("board: {board},"))));
        assert!((0..32).all(|team| pages.contains(&format!("2002}}Team {team}\""))), "{pages}");
    }
}

#[test]
fn the_screen_and_the_boards_have_every_name_whole() {
    for name in ["long-and-odd-names", "print-cut-names"] {
        let mut file = json(&format!("faults/{name}"));
        (file["boards"], file["results"]) = (2.into(), serde_json::json!([]));
        let standings = crate::testing::organiser::open(&file).book.standings();
        let mut shown = Vec::new();
        for screen in (0..4).map(|page| room::screen(&standings, page, None)) {
            shown.extend(screen.boards.into_iter().flat_map(|line| [line.now, line.next]));
            shown.extend(screen.tables.into_iter().flat_map(|table| table.rows).flatten());
            shown.push(screen.resting);
        }
        let shown = shown.join("\n");
        assert!(!shown.contains('…'), "{shown}");
        assert!(standings.competition.teams.iter().all(|team| shown.contains(&team.name)), "{shown}");
    }
}

#[test]
fn a_long_match_takes_several_codes_which_may_be_seen_in_any_order() {
    let longest = cases()
        .into_iter()
        .filter(|(name, _)| name.contains("-match-"))
        .map(|(_, case)| link::pack(&open(&serde_json::from_str(&case).unwrap())).unwrap());
    let code = Code { kind: CodeKind::Match, packed: longest.max_by_key(String::len).unwrap() };
    let links = code.links(APP);
    assert!(links.len() > 1 && links.iter().all(|link| link.len() <= 858));
    let mut parts = Parts::default();
    for text in ["https://example.org/", "#part=0.2.a.b", "#part=9.2.a.b", "#part=1.99999.a.b"] {
        assert_eq!(parts.add(text), Scanned::NotOurs);
    }
    for (link, seen) in links[1..].iter().rev().zip(1..) {
        assert_eq!(
            [parts.add(link), parts.add(link)].map(|scanned| scanned == Scanned::Some { seen, of: links.len() }),
            [true; 2]
        );
    }
    assert_eq!(parts.add(&links[0]), Scanned::Whole(code));
}

#[test]
fn the_frozen_codes_of_version_1_are_still_taken_in() {
    let frozen = json("formats/codes-v1/codes");
    let packed = |key: &str| Code::find(frozen[key].as_str().unwrap()).unwrap().packed;
    let mut organiser = Phone::with(&frozen["competition"]);
    let mut board = slips::unpack_board(&packed("board")).unwrap();
    // These name a round, which a slip made today leaves out in an afternoon.
    for slip in &mut board.slips {
        assert!(slip.occasion.starts_with("Cup · Round "));
        slip.occasion = "Cup".to_owned();
    }
    assert_eq!(board, organiser.book().slips(&organiser.standings(), 0));
    let lines = take_in(&mut organiser, &packed("results"));
    assert_eq!(json!(lines), frozen["brings"]);
    assert!(slips::unpack_board(&packed("results")).is_err() && slips::unpack_hand_in(&packed("board")[..40]).is_err());
}

#[test]
fn certificates_have_each_place_and_best_moment_for_a_team_or_its_players() {
    let mut organiser = Phone::with(&case("third-place"));
    organiser.change(|standings| commands::list_players(standings, TeamId(0), " Pat,\n\nSam\u{2060} "));
    let standings = Phone::with(&organiser.export()).standings();
    let teams = certificates::all(&standings, false);
    for place in ["1st place", "2nd place", "3rd place", "Reached the semi-finals"] {
        assert_eq!(teams.iter().filter(|certificate| certificate.place == place).count(), 1, "{place}");
    }
    assert!(teams.iter().find(|certificate| certificate.is_champion).unwrap().best_moment.starts_with("Beat "));
    let players = certificates::all(&standings, true);
    assert_eq!((players.len(), players[1].name.as_str()), (teams.len() + 1, "Sam"));
    assert_eq!([&players[1].with, &players[1].place], [&format!("of {}", teams[0].name), &teams[0].place]);
}

#[test]
fn a_match_that_is_only_sent_is_not_in_play_and_a_result_for_it_is_no_ruling() {
    let mut organiser = afternoon();
    let fixture = organiser.standings().rounds[0].fixtures[0];
    let id = organiser.score(fixture, "");
    let standings = organiser.standings();
    assert_eq!(wording::remark(&standings, fixture), "Result awaited");
    assert_eq!(choices::of_fixture(&standings, fixture).unwrap().entry_label, "Enter a result or a walkover");
    score_in(&mut organiser.library, id, "in dealer");
    assert_eq!(wording::remark(organiser.open().standings(), fixture), "In play");
}

/// Each has scored the first fixture of board 1, with another winner.
fn rival_umpires(organiser: &Phone) -> [Library; 2] {
    [(HOME_WINS, 20), (AWAY_WINS, 21)].map(|(script, now)| {
        let mut umpire = Memory::default().tab();
        let board = hand_out(organiser, 0, &mut umpire);
        let id = board::start_slip(&mut umpire, &board, &board.slips[0], Team::Home, now);
        score_in(&mut umpire, id, script);
        umpire
    })
}

#[test]
fn two_organisers_who_scan_different_umpires_for_one_fixture_keep_both_and_are_asked() {
    for scans in [[&[0][..], &[1]], [&[1], &[0]], [&[0, 1], &[1]], [&[1, 0], &[0]], [&[0, 1], &[1, 0]]] {
        let first = afternoon();
        let umpires = rival_umpires(&first);
        let mut organisers = [Phone::with(&first.export()), first];
        for (organiser, scanned) in organisers.iter_mut().zip(scans) {
            scanned.iter().for_each(|&umpire| _ = hand_in(&umpires[umpire], organiser));
        }
        let [one, other] = &mut organisers;
        let files = [one.export(), other.export()];
        one.import(&files[1]);
        other.import(&files[0]);
        assert_eq!(one.standings(), other.standings(), "{scans:?}");
        assert_eq!(one.asked().iter().map(Vec::len).collect::<Vec<_>>(), [2], "{scans:?}");

        one.choose(1);
        one.import(&files[0]);
        one.import(&files[1]);
        other.import(&one.export());
        let said: Vec<String> = umpires.iter().flat_map(|umpire| hand_in(umpire, other)).collect();
        assert!(matches!(&said[..], [only] if only.contains("The score kept is")), "{scans:?}: {said:?}");
        assert!(other.asked().is_empty() && one.standings() == other.standings(), "{scans:?}");
    }
}

#[test]
fn two_umpires_who_score_one_fixture_are_both_kept_and_asked_about() {
    for order in [[0, 1], [1, 0]] {
        let mut organiser = afternoon();
        let umpires = rival_umpires(&organiser);
        let lines = order.map(|umpire| hand_in(&umpires[umpire], &mut organiser).concat());
        assert!(!lines[0].contains("Choose") && lines[1].ends_with("Choose which counts."), "{lines:?}");
        assert_eq!(organiser.asked()[0].len(), 2);
        organiser.choose(1);
        umpires.iter().for_each(|umpire| _ = hand_in(umpire, &mut organiser));
        assert!(organiser.asked().is_empty());
        assert!(lines[1].starts_with(&organiser.shown(organiser.standings().rounds[0].fixtures[0])));
    }
}

#[test]
fn a_scan_says_that_a_match_was_abandoned() {
    let mut organiser = afternoon();
    let mut umpire = Memory::default().tab();
    let board = hand_out(&organiser, 0, &mut umpire);
    play(&mut umpire, &board, 0, "in wheeler,abandon");
    assert!(hand_in(&umpire, &mut organiser)[0].ends_with("No result"));
}

#[test]
fn a_team_that_left_at_the_top_takes_no_place_from_the_others() {
    let mut organiser = Phone::starting(of_size(Plan::new(Shape::League), 4));
    for (home, away) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)] {
        organiser.enter(league(home, away), runs(2, 1));
    }
    organiser.change(|standings| commands::leave(standings, TeamId(0)));
    organiser.enter(league(2, 3), runs(2, 1));
    let places: Vec<String> =
        certificates::all(&organiser.standings(), false).into_iter().map(|certificate| certificate.place).collect();
    assert_eq!(places, ["Most runs of all: 6", "1st place", "2nd place", "Scored 3 runs"]);
}

#[test]
fn the_order_of_play_gives_each_knock_out_match_its_turn_and_board() {
    let plan = Plan { boards: Some(2), third_place: true, ..Plan::new(Shape::KnockOut) };
    let standings = of_size(plan, 7).standings();
    let blocks = turns::turn_blocks(&standings);
    let headings: Vec<&str> = blocks.iter().map(|block| block.heading.as_str()).collect();
    assert_eq!(
        headings,
        ["Turn 1 · Quarter-finals", "Turn 2 · Quarter-finals", "Turn 3 · Semi-finals", "Turn 4 · Final"]
    );
    let last: Vec<&str> = blocks[3].cards.iter().map(|card| card.remark.as_str()).collect();
    assert_eq!(last, ["Board 1 · For third place", "Board 2"]);
    assert_eq!(blocks[0].cards[1].fixture, standings.boards()[1].now());
    assert!(format!("{:?}", room::screen(&standings, 0, None)).contains("Team 0\\nthrough with a bye"));
}

#[test]
fn the_boards_say_which_match_is_the_final_and_it_is_not_over_until_third_place_is_played() {
    let plan = Plan { boards: Some(2), third_place: true, ..Plan::new(Shape::KnockOut) };
    assert_eq!([3, 4].map(|teams| plan.has_semi_finals(teams)), [false, true]);
    let mut organiser = Phone::starting(of_size(plan, 4));
    let on_boards = |standings: Standings| {
        room::board_lines(&standings, &standings.boards()).into_iter().map(|line| line.now).collect::<Vec<_>>()
    };
    assert_eq!(on_boards(organiser.standings()), ["Semi-final: Team 0 v Team 3", "Semi-final: Team 1 v Team 2"]);
    organiser.standings().rounds[0].fixtures.iter().for_each(|&fixture| organiser.enter(fixture, runs(2, 1)));
    assert_eq!(on_boards(organiser.standings()), ["For third: Team 3 v Team 2", "Final: Team 0 v Team 1"]);
    for (board, is_over, progress) in
        [(1, false, "Team 0 won the title. Third place is still to play"), (0, true, "Team 0 won the title")]
    {
        organiser.enter(organiser.standings().boards()[board].now().unwrap(), runs(2, 1));
        assert_eq!(
            (organiser.standings().is_over(), wording::progress(&organiser.standings()).as_str()),
            (is_over, progress)
        );
    }
}

#[test]
fn the_next_season_keeps_each_teams_players() {
    let mut organiser = afternoon();
    organiser.change(|standings| commands::list_players(standings, TeamId(1), "Pat, Sam"));
    let last = organiser.book();
    organiser.id = competitions::start(&mut organiser.library, of_size(Plan::new(Shape::League), 3), Some(&last), 40);
    let players: Vec<usize> = organiser.standings().competition.teams.iter().map(|team| team.players.len()).collect();
    assert_eq!(players, [0, 2, 0]);
}
