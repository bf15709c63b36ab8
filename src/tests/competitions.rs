//! Fixtures, tables and draws: the cases in `tests/competitions`, properties for 2 to 32 teams, and their words.

use std::collections::HashSet;
use std::fs;

use proptest::prelude::*;
use serde_json::Value;

use super::competition_files::{exported, open};
use super::play::{Dice, config};
use crate::competition::{Calendar, csv, unsettled, wording};
use crate::competition::{
    Competition, Day, Fault, Fixture, GROUPS, Plan, Score, Shape, Stage, Standings, TieBreak, Verdict,
};
use crate::engine::PerTeam;

pub fn case(name: &str) -> Value {
    let path = format!("{}/tests/competitions/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

pub fn case_names() -> Vec<String> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/competitions")).unwrap();
    files.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

fn standings(name: &str) -> Standings {
    Standings::of(open(&case(name)).book.competition)
}

fn of_size(plan: Plan, teams: usize) -> Competition {
    Competition::new("Cup", plan, &(0..teams).map(|team| format!("Team {team}")).collect::<Vec<_>>()).unwrap()
}

pub fn won(outcome: Verdict) -> Score {
    Score { outcome: Some(outcome), runs: None }
}

fn day(first: Day, later: u32) -> String {
    format!("{first}+{later}")
}

#[test]
fn every_case_has_its_right_table_draw_and_champions() {
    assert_eq!(case_names().len(), 15);
    for name in case_names() {
        let (file, ours) = (case(&name), exported(&case(&name)));
        for part in ["table", "knock_out", "champions"] {
            assert_eq!(ours["summary"][part], file["summary"][part], "{name}: {part}");
        }
    }
}

#[test]
fn every_league_has_each_pair_meet_in_the_fewest_rounds_with_home_and_away_in_balance() {
    for (teams, meetings, groups) in
        (2..=32).flat_map(|teams| [1, 2].map(|meetings| GROUPS.map(|groups| (teams, meetings, groups)))).flatten()
    {
        if teams < 2 * groups {
            continue;
        }
        let plan = Plan { meetings, groups, finalists: groups.max(2), ..Plan::new(Shape::LeagueAndFinals) };
        let standings = Standings::of(of_size(plan, teams));
        let (rounds, what) =
            (standings.league_as_drawn(), format!("{teams} teams, {meetings} meetings, {groups} groups"));
        let members: Vec<Vec<usize>> =
            standings.tables.iter().map(|table| table.rows.iter().map(|row| row.team).collect()).collect();
        let largest = members.iter().map(Vec::len).max().unwrap();
        assert_eq!(rounds.len(), meetings * (largest - 1 + largest % 2), "{what}");
        for round in &rounds {
            let playing: HashSet<usize> = round.iter().flat_map(|fixture| [fixture.home, fixture.away]).collect();
            assert_eq!(playing.len(), 2 * round.len(), "{what}");
        }
        let all: Vec<Fixture> = rounds.concat();
        let meets = |home, away| all.iter().filter(|fixture| (fixture.home, fixture.away) == (home, away)).count();
        for one in 0..teams {
            let group = members.iter().find(|group| group.contains(&one)).unwrap();
            for other in (0..teams).filter(|&other| other != one) {
                assert_eq!(
                    meets(one, other) + meets(other, one),
                    if group.contains(&other) { meetings } else { 0 },
                    "{what}"
                );
                assert!(meets(one, other) <= 1, "{what}");
            }
            let [home, away] = [
                all.iter().filter(|each| each.home == one).count(),
                all.iter().filter(|each| each.away == one).count(),
            ];
            assert!(home.abs_diff(away) <= 1, "{what}");
        }
    }
}

#[test]
fn in_every_knock_out_byes_go_to_the_best_seeds_and_the_best_two_meet_last() {
    for teams in 2..=32_usize {
        let mut competition = of_size(Plan::new(Shape::KnockOut), teams);
        let first = Standings::of(competition.clone());
        assert_eq!(first.draw.len(), teams.next_power_of_two().ilog2() as usize);
        let mut byes = first.byes(0);
        byes.sort_unstable();
        assert_eq!(byes, Vec::from_iter(0..teams.next_power_of_two() - teams));
        assert!(first.draw[1..].iter().flatten().all(|pairing| !pairing.bye));
        play_out(&mut competition, |fixture| {
            won(if fixture.home < fixture.away { Verdict::Home } else { Verdict::Away })
        });
        let last = Standings::of(competition);
        assert_eq!((last.competition.results.len(), last.matches()), (teams - 1, teams - 1));
        assert_eq!(last.draw.last().unwrap()[0].teams, PerTeam { home: Some(0), away: Some(1) });
        assert_eq!(last.champions, [0]);
    }
}

/// Enters a result for whatever is due, until nothing is.
fn play_out(competition: &mut Competition, mut score: impl FnMut(Fixture) -> Score) {
    loop {
        let standings = Standings::of(competition.clone());
        let due: Vec<Fixture> = standings.fixtures().filter(|&fixture| !standings.is_settled(fixture)).collect();
        if due.is_empty() {
            return;
        }
        due.into_iter().for_each(|fixture| competition.enter_replay(fixture, score(fixture), false));
    }
}

/// Any sound plan, played to its end, with few enough different scores that teams are often level.
pub fn random_competition(dice: &mut Dice) -> Competition {
    let teams = 2 + dice.below(31);
    let mut plan = Plan { meetings: 1 + dice.below(2), ..Plan::new(*dice.pick(Shape::ALL)) };
    if plan.shape == Shape::LeagueAndFinals {
        plan.groups = *dice.pick(&GROUPS.into_iter().filter(|groups| 2 * groups <= teams).collect::<Vec<_>>());
        plan.finalists =
            *dice.pick(&(2..=teams.min(16)).filter(|each| each.is_multiple_of(plan.groups)).collect::<Vec<_>>());
    }
    plan.tie_breaks.rotate_left(dice.below(4));
    plan.tie_breaks.truncate(dice.below(5));
    let mut competition = of_size(plan, teams);
    for _ in 0..dice.below(3) {
        competition.adjust(dice.below(teams), dice.below(7) as i32 - 3, "Why not").unwrap();
        _ = competition.strike_out(dice.below(teams));
    }
    play_out(&mut competition, |_| {
        let runs = PerTeam { home: dice.below(3) as i32, away: dice.below(3) as i32 };
        Score { outcome: Some(*dice.pick(Verdict::ALL)), runs: (dice.below(4) > 0).then_some(runs) }
    });
    competition
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_table_adds_up_and_each_place_is_explained(seed: u64) {
        let standings = Standings::of(random_competition(&mut Dice(seed)));
        let Competition { plan, adjustments, .. } = &standings.competition;
        prop_assert!(!standings.champions.is_empty() && standings.next_round().is_none());
        for table in &standings.tables {
            let sum = |figure: fn(&crate::competition::Row) -> i32| table.rows.iter().map(figure).sum::<i32>();
            prop_assert_eq!((sum(|row| row.won), sum(|row| row.runs_for)), (sum(|row| row.lost), sum(|row| row.against)));
            for (above, row) in table.rows.iter().enumerate() {
                let adjusted: i32 = adjustments.iter().filter(|each| each.team == row.team).map(|each| each.points).sum();
                prop_assert_eq!(row.points, 2 * row.won + row.tied + row.no_result + adjusted);
                prop_assert_eq!(row.played as usize, plan.meetings * (table.rows.len() - 1));
                let Some(next) = table.rows.get(above + 1) else { continue };
                match row.above_next_on {
                    Some((by, [more, less])) => prop_assert!(row.points == next.points && more > less && plan.tie_breaks.contains(&by)),
                    None if row.points == next.points => prop_assert!(row.place == next.place && row.team < next.team),
                    None => prop_assert!(row.points > next.points),
                }
                prop_assert!(next.place == row.place || next.place == above + 2);
            }
        }
    }

    #[test]
    fn a_result_counts_the_same_whichever_way_round_it_is_entered(seed: u64) {
        let competition = random_competition(&mut Dice(seed));
        let mut turned = competition.clone();
        for result in turned.results.iter_mut().filter(|result| competition.plan.meetings == 1 || result.fixture.stage == Stage::KnockOut) {
            (result.fixture, result.entered) = (result.fixture.reversed(), result.entered.reversed());
        }
        let (one, other) = (Standings::of(competition), Standings::of(turned));
        prop_assert_eq!((one.tables, one.draw, one.champions), (other.tables, other.draw, other.champions));
    }

    #[test]
    fn a_correction_deletes_nothing_and_says_so_whenever_a_knock_out_result_stops_counting(seed: u64) {
        let dice = &mut Dice(seed);
        let before = Standings::of(random_competition(dice));
        let (fixture, mut changed) = (*dice.pick(&before.fixtures().collect::<Vec<_>>()), before.competition.clone());
        changed.enter(fixture, before.score(fixture).reversed(), false);
        prop_assert_eq!(changed.results.len(), before.competition.results.len());
        let after = Standings::of(changed.clone());
        let lines = unsettled::by_change(&before, &after);
        prop_assert_eq!(lines.iter().filter(|line| line.ends_with("no longer counts.")).count(), after.not_counting().len());
        changed.enter(fixture, before.score(fixture), false);
        prop_assert_eq!(Standings::of(changed), before);
    }
}

#[test]
fn the_table_says_which_tie_break_or_adjustment_decided_a_place() {
    let explained = |name| standings(name).explain(&standings(name).tables[0]);
    assert_eq!(explained("head-to-head")[0], "Otters are above Badgers on head-to-head points: 2 to 0.");
    assert_eq!(
        explained("three-way-circle"),
        [
            "Otters are above Badgers on run difference: 190 to 0.",
            "Badgers are above Stoats on run difference: 0 to −190."
        ]
    );
    assert_eq!(
        explained("withdrawn-and-docked"),
        ["Otters were docked 3 points (Late). Without adjustments they would be 1st."]
    );
    assert_eq!(explained("all-level"), [""; 0]);
    assert_eq!(standings("all-level").progress(), "Badgers, Otters and Stoats are joint champions");
}

#[test]
fn a_shared_place_across_the_cut_is_pointed_out_until_an_adjustment_settles_it() {
    let mut competition =
        of_size(Plan { finalists: 2, tie_breaks: vec![TieBreak::Wins], ..Plan::new(Shape::LeagueAndFinals) }, 3);
    let disputed = |competition: &Competition| {
        let standings = Standings::of(competition.clone());
        standings.disputed_cut(&standings.tables[0])
    };
    assert_eq!(disputed(&competition), None);
    play_out(&mut competition, |fixture| {
        won(if fixture.side_of(0).is_none() && fixture.stage == Stage::League {
            Verdict::Tie
        } else if fixture.home == 0 {
            Verdict::Home
        } else {
            Verdict::Away
        })
    });
    assert!(disputed(&competition).unwrap().starts_with("Team 1 and Team 2 share a place"));
    competition.adjust(2, 1, "Rowl-Out").unwrap();
    assert_eq!(disputed(&competition), None);
    assert_eq!(Standings::of(competition).pairing_title(0, 0), "Team 0 v Team 2");
}

#[test]
fn correcting_a_semi_final_shows_what_it_does_to_the_final() {
    let after = standings("corrected-semi-final");
    let mut earlier = after.competition.clone();
    earlier.results.pop();
    assert_eq!(
        unsettled::by_change(&Standings::of(earlier), &after),
        [
            "Final: Badgers v Otters becomes Voles v Otters.",
            "“Badgers beat Otters” is kept, but no longer counts.",
            "Badgers are no longer champions."
        ]
    );
    // A first result only fills an empty line.
    let (before, mut begun) = (standings("byes"), standings("byes").competition);
    begun.enter(before.rounds[0].fixtures[0], won(Verdict::Home), false);
    assert_eq!(unsettled::by_change(&before, &Standings::of(begun)), [""; 0]);
}

#[test]
fn a_team_can_join_leave_and_come_back() {
    let before = standings("not-begun");
    let mut competition = before.competition.clone();
    assert_eq!(competition.add_team(" OTTERS"), Err(Fault::SameName("Otters".into(), "OTTERS".into())));
    competition.add_team("Owls").unwrap();
    for (was, is) in before.rounds.iter().zip(Standings::of(competition.clone()).rounds) {
        assert!(was.fixtures.iter().all(|fixture| is.fixtures.contains(fixture)));
    }
    competition.award_remaining(0).unwrap();
    assert_eq!(competition.award_remaining(0), Err(Fault::NothingToAward));
    let awarded = Standings::of(competition.clone());
    assert_eq!(awarded.tables[0].rows.iter().map(|row| row.points).collect::<Vec<_>>(), [2, 2, 2, 2, 2, 2, 2, 0]);
    competition.strike_out(0).unwrap();
    let struck = Standings::of(competition.clone());
    assert!(struck.tables[0].rows.len() == 7 && struck.tables[0].rows.iter().all(|row| row.played == 0));
    assert_eq!((struck.not_counting().len(), struck.size()), (7, "21 matches in 7 rounds".to_owned()));
    competition.reinstate(0);
    assert_eq!(Standings::of(competition), awarded);
    assert_eq!(standings("two-groups").competition.add_team("Owls"), Err(Fault::TooLateToJoin));
    assert_eq!(standings("replayed").competition.strike_out(0), Err(Fault::TableTooSmall));
}

#[test]
fn a_postponed_fixture_does_not_hold_up_its_round() {
    let mut competition = of_size(Plan::new(Shape::League), 3);
    competition.calendar = Some(Calendar { first: Day::parse("2028-02-29").unwrap(), every_days: 7 });
    let fixtures: Vec<Fixture> = Standings::of(competition.clone()).fixtures().collect();
    competition.postpone(fixtures[0].reversed(), Day::parse("2028-04-01"));
    let standings = Standings::of(competition.clone());
    assert_eq!(standings.round_title(standings.next_round().unwrap(), day), "Round 2 · 2028-02-29+7");
    assert_eq!(standings.remark(fixtures[0], day), "Postponed to 2028-04-01+0");
    fixtures[1..].iter().for_each(|&fixture| competition.enter(fixture, won(Verdict::Tie), false));
    assert_eq!(Standings::of(competition).next_round(), Some(0));
    assert_eq!(["2027-02-29", "2027-13-01", "5 Jan", ""].map(Day::parse), [None; 4]);
}

#[test]
fn the_bulletin_has_the_table_the_results_and_what_is_next() {
    let mut competition = of_size(Plan::new(Shape::League), 3);
    let first = Standings::of(competition.clone()).rounds[0].fixtures[0];
    competition.enter(first, Score { outcome: Some(Verdict::Away), runs: Some(PerTeam { home: 8, away: 40 }) }, false);
    assert_eq!(
        Standings::of(competition).bulletin_text(day),
        "Cup\n1 of 3 matches played\n\nTable\n1. Team 1: 2 pts (played 1, won 1)\n2. Team 0: 0 pts (played 0, won 0)\n\
         3. Team 2: 0 pts (played 1, won 0)\n\nResults: Round 1\nTeam 1 40 beat Team 2 8\n\nNext: Round 2\nTeam 0 v Team 2"
    );
}

#[test]
fn in_the_csv_a_name_stays_text() {
    let names = ["=1+1", "@home", "-x", "007", "Smith, \"Jo\" & Zoë", "1st XI"].map(String::from);
    let table = csv::table(&Standings::of(Competition::new("Cup", Plan::new(Shape::League), &names).unwrap()));
    let lines: Vec<&str> = table.split("\r\n").map(|line| line.trim_end_matches(",0")).collect();
    assert_eq!(lines[0], "\u{FEFF}Place,Team,Played,Won,Lost,Tied,No result,For,Against,Difference,Points");
    assert_eq!(lines[1..], ["1,'=1+1", "1,'@home", "1,'-x", "1,'007", "1,\"Smith, \"\"Jo\"\" & Zoë\"", "1,1st XI", ""]);
    assert!(csv::table(&standings("three-way-circle")).ends_with("3,Stoats,2,1,1,0,0,250,440,-190,2\r\n"));
    assert!(csv::table(&standings("pocket-knock-out")).ends_with("Final,Hares,Otters,200,220,Otters\r\n"));
}

#[test]
fn the_next_season_has_the_next_name() {
    let names = ["Winter League", "Winter League 2", "Cup 2027", "League 2026/27", "Cup 09"];
    assert_eq!(
        names.map(wording::next_season),
        ["Winter League 2", "Winter League 3", "Cup 2028", "League 2027/28", "Cup 10"]
    );
}
