//! Undoing a change of plan, a full competition, and what the room is sent.

use crate::competition::commands;
use crate::competition::reports::bulletin;
use crate::competition::reports::room;
use crate::competition::reports::turns;
use crate::competition::{Change, Fault, Plan, Shape, Standings, TeamId};
use crate::testing::organiser::{Phone, day, of_size, runs};

fn ten_on_three_boards(played: usize) -> Phone {
    let mut phone = Phone::starting(of_size(Plan { boards: Some(3), ..Plan::new(Shape::League) }, 10));
    (0..played).for_each(|_| play_one(&mut phone));
    phone
}

fn play_one(phone: &mut Phone) {
    let (fixture, _) = *phone.standings().on_now().last().unwrap();
    phone.enter(fixture, runs(2, 1));
}

type Request = fn(&Standings) -> Result<Change, Fault>;

const CHANGES_OF_PLAN: [(Request, &str); 3] = [
    (|standings| commands::with_boards(standings, 2), "from now on"),
    (|standings| commands::with_boards(standings, 5), "from now on"),
    (|standings| commands::join(standings, "Yews", day("2027-01-01")), "joined"),
];

#[test]
fn undoing_a_change_of_plan_puts_back_the_order_of_play_as_it_was_and_redoing_it_the_new_one() {
    for played in [0, 1, 7] {
        for (request, words) in CHANGES_OF_PLAN {
            let mut phone = ten_on_three_boards(played);
            let printed = turns::turn_blocks(&phone.standings());
            phone.try_to(|_, standings| request(standings)).unwrap();
            let changed = turns::turn_blocks(&phone.standings());
            assert_ne!(changed, printed);
            for expected in [printed, changed] {
                phone.reverse(words).unwrap();
                assert_eq!(turns::turn_blocks(&phone.standings()), expected, "{words}, after {played}");
            }
        }
    }
}

#[test]
fn taking_one_back_after_play_has_gone_on_moves_nothing_that_was_played() {
    let mut phone = ten_on_three_boards(4);
    phone.try_to(|_, standings| commands::with_boards(standings, 2)).unwrap();
    (0..7).for_each(|_| play_one(&mut phone));
    let played = |standings: Standings| {
        standings.placed().filter(|placed| standings.is_settled(placed.fixture)).collect::<Vec<_>>()
    };
    let before = played(phone.standings());
    phone.reverse("from now on").unwrap();
    assert_eq!((played(phone.standings()), phone.standings().placed().count()), (before, 45));
}

#[test]
fn a_team_can_take_the_room_that_another_leaves_in_a_full_competition() {
    for (shape, most) in [(Shape::League, 32), (Shape::KnockOut, 32), (Shape::Club, 64)] {
        for has_begun in [false, shape != Shape::KnockOut] {
            let mut phone = Phone::starting(of_size(Plan::new(shape), most));
            if shape == Shape::Club {
                phone.make_round("2027-01-01");
            }
            let fixture = phone.standings().fixtures().find(|fixture| !fixture.has(TeamId(3))).unwrap();
            if has_begun {
                phone.enter(fixture, runs(2, 1));
            }
            let join = |_: &_, standings: &Standings| commands::join(standings, "Yews", day("2027-01-01"));
            assert_eq!(phone.try_to(join), Err(Fault::TooManyTeams(most + 1, most)));
            phone.try_to(|_, standings| commands::remove(standings, TeamId(3))).unwrap();
            phone.try_to(join).unwrap();
            assert_eq!(phone.reverse("removed"), Err(Fault::TooManyTeams(most + 1, most)));

            let mut file = phone.export();
            let whole = Phone::with(&file);
            file["history"].take();
            for phone in [phone, whole, Phone::with(&file)] {
                let competition = phone.standings().competition;
                assert_eq!((competition.size(), competition.playing().last().unwrap().name.as_str()), (most, "Yews"));
            }
        }
    }
}

#[test]
fn what_is_shared_of_an_afternoon_is_what_the_boards_show() {
    let standings = ten_on_three_boards(7).standings();
    let (text, lines) = (bulletin::text(&standings), room::board_lines(&standings, &standings.boards()));
    let listed = |title: fn(&crate::competition::reports::BoardLine) -> &String| {
        let shown = lines.iter().filter(|line| !title(line).is_empty());
        shown.map(|line| format!("Board {}: {}", line.board + 1, title(line))).collect::<Vec<_>>().join("\n")
    };
    let expected = format!("On now\n{}\n\nNext\n{}", listed(|line| &line.now), listed(|line| &line.next));
    assert!(text.ends_with(&expected) && text.contains("Results: Turn "), "{text}");
}
