//! Tables and draws: the cases in `tests/competitions`, properties for 2 to 32 teams, and their words.

use std::fs;

use proptest::prelude::*;
use serde_json::json;

use crate::competition::commands;
use crate::competition::reports::bulletin;
use crate::competition::reports::league_table;
use crate::competition::reports::{Preview, csv, wording};
use crate::competition::standings::ranking::Criterion;
use crate::competition::{
    Change, Competition, CompetitionBook, Entry, Fault, Fixture, Line, Plan, Row, Score, Shape, Stage,
};
use crate::competition::{Standings, StepId, TeamId, TieBreak, Verdict};
use crate::engine::PerTeam;
use crate::report::picture::Part;
use crate::testing::organiser::{Phone, case, league, of_size, open, runs};
use crate::testing::play::{Dice, config};

pub fn case_names() -> Vec<String> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/competitions")).unwrap();
    files.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

fn standings(name: &str) -> Standings {
    open(&case(name)).book.standings()
}

/// `book` with one more change, which replaces nothing.
fn push(book: &mut CompetitionBook, change: Change) {
    let id = StepId::new((book.log.steps().len() as u64) << 16);
    book.log.push(id, change, Vec::new(), Default::default(), 1);
}

fn with(book: &CompetitionBook, asked: impl FnOnce(&Standings) -> Change) -> CompetitionBook {
    let before = book.standings();
    let id = StepId::new((book.log.steps().len() as u64) << 16);
    book.with(&before, id, asked(&before), 1).unwrap().0
}

#[test]
fn every_case_has_its_right_table_draw_and_champions() {
    assert_eq!(case_names().len(), 22);
    for name in case_names() {
        let ours = Phone::with(&case(&name)).export();
        for part in ["table", "knock_out", "champions", "third_place"] {
            assert_eq!(ours["summary"][part], case(&name)["summary"][part], "{name}: {part}");
        }
    }
}

#[test]
fn in_every_knock_out_byes_go_to_the_best_seeds_and_the_best_two_meet_last() {
    for teams in 2..=32_usize {
        let mut book = of_size(Plan::new(Shape::KnockOut), teams);
        let first = book.standings();
        assert_eq!(first.draw.len(), teams.next_power_of_two().ilog2() as usize);
        let mut byes = first.byes(0);
        byes.sort_unstable();
        assert_eq!(byes, Vec::from_iter((0..(teams.next_power_of_two() - teams) as u32).map(TeamId)));
        assert!(first.draw[1..].iter().flatten().all(|pairing| !pairing.is_bye()));
        play_out(&mut book, |fixture| {
            Score::only(if fixture.home < fixture.away { Verdict::Home } else { Verdict::Away })
        });
        let last = book.standings();
        assert_eq!((last.competition.results.len(), wording::matches(&last)), (teams - 1, teams - 1));
        assert_eq!(
            last.draw.last().unwrap()[0].lines,
            PerTeam { home: Line::Team(TeamId(0)), away: Line::Team(TeamId(1)) }
        );
        assert_eq!(last.champions, [TeamId(0)]);
    }
}

/// Enters a result for whatever is due, until nothing is.
fn play_out(book: &mut CompetitionBook, mut score: impl FnMut(Fixture) -> Score) {
    loop {
        let standings = book.standings();
        let due: Vec<Fixture> = standings.fixtures().filter(|&fixture| !standings.is_settled(fixture)).collect();
        if due.is_empty() {
            return;
        }
        for fixture in due {
            let playing = standings.result(fixture).map_or(0, |result| result.playing + 1);
            push(
                book,
                Change::Result { fixture, playing, entry: Some(Entry { score: score(fixture), ..Entry::default() }) },
            );
        }
    }
}

/// Any sound plan, played to its end, with few enough different scores that teams are often level.
pub fn random_competition(dice: &mut Dice) -> CompetitionBook {
    let teams = 2 + dice.below(31);
    let mut plan = Plan {
        meetings: 1 + dice.below(2),
        ..Plan::new(*dice.pick(&[Shape::League, Shape::KnockOut, Shape::LeagueAndFinals]))
    };
    if plan.shape == Shape::LeagueAndFinals {
        plan.groups = *dice.pick(&Plan::possible_groups(teams));
        plan.finalists = *dice.pick(&plan.possible_finalists(teams));
    }
    plan.third_place = plan.shape.has_knock_out() && dice.below(2) == 0;
    plan.tie_breaks.rotate_left(dice.below(4));
    plan.tie_breaks.truncate(dice.below(5));
    let mut book = of_size(plan, teams);
    for _ in 0..dice.below(3) {
        let [docked, going] = [(); 2].map(|()| TeamId(dice.below(teams) as u32));
        book = with(&book, |standings| commands::adjust(standings, docked, dice.below(7) as i32 - 3, "Why not"));
        book = with(&book, |standings| {
            commands::strike_out(standings, going)
                .ok()
                .filter(|_| dice.below(2) == 0)
                .unwrap_or_else(|| commands::leave(standings, going))
        });
    }
    play_out(&mut book, |_| {
        let runs = PerTeam { home: dice.below(3) as i32, away: dice.below(3) as i32 };
        Score { outcome: Some(*dice.pick(Verdict::ALL)), runs: (dice.below(4) > 0).then_some(runs) }
    });
    book
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_table_adds_up_and_each_place_is_explained(seed: u64) {
        let standings = random_competition(&mut Dice(seed)).standings();
        let Competition { plan, adjustments, .. } = &standings.competition;
        prop_assert!(standings.next_round().is_none());
        let in_finals = standings.draw.iter().flatten().flat_map(|each| [each.lines.home, each.lines.away]).filter_map(Line::team);
        for team in in_finals.chain(standings.champions.clone()).filter(|_| plan.shape.has_league()) {
            prop_assert!(!standings.competition.is_out(team));
            prop_assert_ne!(standings.competition.status(team), crate::competition::Status::Left(Stage::League));
        }
        let league = standings.fixtures().filter(|fixture| fixture.stage == Stage::League);
        let both_lost = league.filter(|&each| standings.score(each).outcome == Some(Verdict::BothLose)).count() as i32;
        let sum = |figure: fn(&Row) -> i32| standings.tables.iter().flat_map(|table| &table.rows).map(figure).sum::<i32>();
        prop_assert_eq!((sum(|row| row.won) + 2 * both_lost, sum(|row| row.runs_for)), (sum(|row| row.lost), sum(|row| row.against)));
        for table in &standings.tables {
            for (above, row) in table.rows.iter().enumerate() {
                let adjusted: i32 = adjustments.iter().filter(|each| each.team == row.team).map(|each| each.points).sum();
                prop_assert_eq!(row.points, 2 * row.won + row.tied + row.no_result + adjusted);
                prop_assert_eq!(row.played as usize, plan.meetings * (table.rows.len() - 1));
                let Some(next) = table.rows.get(above + 1) else { continue };
                match row.above_next_on {
                    Some((by, [more, less])) => prop_assert!(row.points == next.points && more > less && plan.tie_breaks.iter().any(|&chosen| by == Criterion::TieBreak(chosen))),
                    None if row.points == next.points => prop_assert!(row.place == next.place && row.team < next.team),
                    None => prop_assert!(row.points > next.points),
                }
                prop_assert!(next.place == row.place || next.place == Some(above + 2));
            }
        }
    }

    #[test]
    fn a_result_counts_the_same_whichever_way_round_it_is_entered(seed: u64) {
        let competition = random_competition(&mut Dice(seed)).competition();
        let mut turned = competition.clone();
        for result in turned.results.iter_mut().filter(|result| competition.plan.meetings == 1 || result.fixture.stage == Stage::KnockOut) {
            (result.fixture, result.entered) = (result.fixture.reversed(), result.entered.reversed());
        }
        let [one, other] = [competition, turned].map(Standings::of);
        prop_assert_eq!((one.tables, one.draw, one.champions), (other.tables, other.draw, other.champions));
    }

    #[test]
    fn a_correction_deletes_nothing_and_says_so_whenever_a_knock_out_result_stops_counting(seed: u64) {
        let dice = &mut Dice(seed);
        let book = random_competition(dice);
        let before = book.standings();
        let played: Vec<Fixture> = before.fixtures().filter(|&each| before.result(each).is_some()).collect();
        prop_assume!(!played.is_empty());
        let fixture = *dice.pick(&played);
        let changed = with(&book, |standings| commands::enter(standings, fixture, before.score(fixture).reversed(), false));
        let after = changed.standings();
        prop_assert_eq!(after.competition.results.len(), before.competition.results.len());
        let lines = Preview::of(&before, &after).map(|preview| preview.lines).unwrap_or_default();
        prop_assert_eq!(lines.iter().filter(|line| line.ends_with("no longer counts.")).count(), after.not_counting().len());
        let last = changed.log.steps().last().unwrap().id;
        prop_assert_eq!(with(&changed, |_| changed.reversal(last).unwrap()).standings(), before);
    }
}

#[test]
fn the_table_says_which_tie_break_or_adjustment_decided_a_place() {
    let table = |name| league_table::all(&standings(name)).remove(0);
    assert_eq!(table("head-to-head").tie_breaks[0], "Otters above Badgers on head-to-head points: 2 to 0.");
    assert_eq!(
        table("three-way-circle").tie_breaks,
        ["Otters above Badgers on run difference: 190 to 0.", "Badgers above Stoats on run difference: 0 to −190."]
    );
    assert_eq!(table("withdrawn-and-docked").notes, ["Otters: docked 3 points (Late). Without adjustments: 1st."]);
    assert_eq!(table("all-level").tie_breaks, [""; 0]);
    assert_eq!(wording::progress(&standings("all-level")), "Badgers, Otters and Stoats shared the title");
}

#[test]
fn a_shared_place_across_the_cut_is_pointed_out_in_the_games_own_words_until_an_adjustment_settles_it() {
    let mut book =
        of_size(Plan { finalists: 2, tie_breaks: vec![TieBreak::Wins], ..Plan::new(Shape::LeagueAndFinals) }, 3);
    let disputed = |book: &CompetitionBook| league_table::all(&book.standings()).remove(0).dispute;
    assert_eq!(disputed(&book), None);
    for (fixture, score) in [(league(0, 1), runs(1, 0)), (league(0, 2), runs(1, 0)), (league(1, 2), runs(0, 0))] {
        book = with(&book, |standings| commands::enter(standings, fixture, score, false));
    }
    assert!(disputed(&book).unwrap().starts_with("Team 1 and Team 2 share a place"));
    let pocket = CompetitionBook { format: crate::games::GAMES[1].first_format(), ..book.clone() };
    assert_eq!([&book, &pocket].map(|book| disputed(book).unwrap().contains("Rowl-Out")), [true, false]);
    book = with(&book, |standings| commands::adjust(standings, TeamId(2), 1, "Rowl-Out"));
    assert_eq!(disputed(&book), None);
    assert_eq!(wording::pairing_title(&book.standings(), 0, 0), "Team 0 v Team 2");
}

#[test]
fn correcting_a_semi_final_shows_what_it_does_to_the_final() {
    let mut earlier = case("corrected-semi-final");
    earlier["results"].as_array_mut().unwrap().pop();
    assert_eq!(
        Preview::of(&open(&earlier).book.standings(), &standings("corrected-semi-final")).unwrap().lines,
        [
            "Final: Badgers v Otters becomes Voles v Otters.",
            "“Badgers beat Otters” is kept, but no longer counts.",
            "The title no longer goes to Badgers."
        ]
    );
    // A first result only fills an empty line.
    let begun = with(&open(&case("byes")).book, |standings| {
        commands::enter(standings, standings.rounds[0].fixtures[0], runs(1, 0), false)
    });
    assert_eq!(Preview::of(&standings("byes"), &begun.standings()), None);
}

#[test]
fn a_team_that_leaves_is_marked_and_passed_over_and_one_struck_out_can_come_back() {
    let mut phone = Phone::with(&case("not-begun"));
    (1..6).for_each(|other| phone.enter(league(0, other), runs(9, 0)));
    let played = phone.standings();
    phone.change(|standings| commands::leave(standings, TeamId(0)));
    let left = phone.standings();
    assert_eq!(league_table::all(&left)[0].rows[0].name, "Badgers (left)");
    assert_eq!(
        (phone.shown(league(0, 6)), wording::remark(&left, league(0, 6))),
        ("Foxes beat Badgers".into(), "Walkover: Badgers left".into())
    );
    assert!(left.competition.playing().all(|entrant| entrant.name != "Badgers"));
    assert_eq!(phone.export()["left"], json!([{ "team": "Badgers", "stage": "league" }]));
    let mut book = phone.book();
    play_out(&mut book, |_| runs(0, 0));
    assert_eq!((book.standings().tables[0].rows[0].team, book.standings().champions), (TeamId(0), vec![TeamId(6)]));

    phone.try_to(|_, standings| commands::strike_out(standings, TeamId(0))).unwrap();
    let struck = phone.standings();
    assert!(struck.tables[0].rows.len() == 6 && struck.tables[0].rows.iter().all(|row| row.played == 0));
    assert_eq!((struck.not_counting().len(), wording::size(&struck)), (5, "15 matches in 7 rounds".to_owned()));
    phone.change(|standings| commands::reinstate(standings, TeamId(0)));
    assert_eq!(phone.standings(), played);
    assert_eq!(commands::strike_out(&standings("replayed"), TeamId(0)), Err(Fault::TableTooSmall));
}

#[test]
fn a_team_with_a_bye_can_leave_and_two_leavers_both_lose() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::KnockOut), 3));
    phone.change(|standings| commands::leave(standings, TeamId(0)));
    assert_eq!(phone.export()["left"][0]["stage"], "knock-out");
    phone.change(|standings| commands::leave(standings, TeamId(1)));
    assert_eq!(wording::progress(&phone.standings()), "Team 2 won the title");
    phone.change(|standings| commands::leave(standings, TeamId(2)));
    assert_eq!(
        phone.export()["summary"]["knock_out"][1],
        json!([{ "home": "Team 0", "away": null, "winner": "Team 0", "bye": true }])
    );
}

#[test]
fn a_win_that_the_runs_do_not_show_gives_its_reason() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::KnockOut), 2));
    let fixture = phone.standings().rounds[0].fixtures[0];
    phone.enter(fixture, Score { outcome: Some(Verdict::Away), ..runs(7, 7) });
    assert_eq!(wording::remark(&phone.standings(), fixture), "Level on runs: given to Team 1");
    phone.score(fixture, "in wheeler,time-up,in wheeler,time-up,rowl-out 1,rowl-out 0*9");
    assert_eq!(wording::remark(&phone.standings(), fixture), "Team 0 won the Rowl-Out 1–0");
}

#[test]
fn a_team_that_is_renamed_is_not_shared_under_its_former_name() {
    for (script, remark) in [
        ("in wheeler,time-up,in wheeler,time-up,rowl-out 1,rowl-out 0*9", "Imogen F won the Rowl-Out 1–0"),
        ("concede home", "Tom R won: Imogen F conceded"),
    ] {
        let mut phone = Phone::starting(of_size(Plan::new(Shape::KnockOut), 2));
        let fixture = phone.standings().rounds[0].fixtures[0];
        phone.score(fixture, script);
        for (team, name) in [(fixture.home, "Imogen F"), (fixture.away, "Tom R")] {
            phone.try_to(|_, standings| commands::rename(standings, team, name)).unwrap();
        }
        let text = bulletin::text(&phone.standings());
        assert!(text.contains(remark) && !text.contains("Team"), "{text}");
    }
}

#[test]
fn the_bulletin_has_the_table_with_all_that_makes_its_points_the_results_and_what_is_next() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 3));
    phone.enter(league(2, 1), runs(8, 40));
    phone.enter(league(0, 2), runs(5, 5));
    phone.change(|standings| commands::adjust(standings, TeamId(1), -1, "Late"));
    assert_eq!(
        bulletin::text(&phone.standings()),
        "Cup\n2 of 3 matches played\n\nTable\n1. Team 1: 1 pt (played 1, won 1)\n2. Team 0: 1 pt (played 1, tied 1)\n\
         3. Team 2: 1 pt (played 2, tied 1, lost 1)\nTeam 1: docked 1 point (Late).\n\n\
         Results: Round 2\nTeam 0 5 v Team 2 5 · Tie\n\nNext: Round 3\nTeam 1 v Team 0"
    );
    let parts = bulletin::picture(&phone.standings()).parts;
    assert!(matches!(&parts[0], Part::Table { columns, .. } if *columns == ["P", "W", "L", "T", "+/−", "Pts"]));
    assert_eq!(parts[1], Part::Note { text: "Team 1: docked 1 point (Late).".to_owned() });
}

#[test]
fn in_the_csv_a_name_stays_text() {
    let mut book = of_size(Plan::new(Shape::League), 7);
    book.opening.teams =
        ["=1+1", "@home", "-x", "＝2", "007", "Smith, \"Jo\" & Zoë", "1st XI"].map(String::from).into();
    let table = csv::table(&book.standings());
    let lines: Vec<&str> = table.split("\r\n").map(|line| line.trim_end_matches(",0")).collect();
    assert_eq!(lines[0], "\u{FEFF}Place,Team,Played,Won,Lost,Tied,No result,For,Against,Difference,Points");
    assert_eq!(
        lines[1..],
        ["1,'=1+1", "1,'@home", "1,'-x", "1,'＝2", "1,'007", "1,\"Smith, \"\"Jo\"\" & Zoë\"", "1,1st XI", ""]
    );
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
