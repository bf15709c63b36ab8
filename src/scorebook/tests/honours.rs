//! The score that a result gives, who is player of the match, and what is said of everyone else.

use proptest::prelude::*;

use crate::engine::{Rules, Team};
use crate::report::honours::{Credit, Doer, Honours};
use crate::scorebook::Scorebook;
use crate::scorebook::story::{has_result, story};
use crate::testing::play::{Dice, config, played, played_by, played_in_turn, random_match};

const HOME: &[&str] = &["Maya", "Gran", "Tom"];
const AWAY: &[&str] = &["Kit", "Bo", "Sol"];
const OUT: &str = "clean-bowled*10";

fn lines(honours: &Honours) -> Vec<String> {
    let line = |within: &str, credit: &Credit| {
        format!("{within}: {} {} {}", credit.name, credit.runs, credit.remarks.join(", "))
    };
    let others =
        honours.sides.iter().flat_map(|(_, side, credits)| credits.iter().map(move |credit| line(side, credit)));
    honours
        .stars
        .iter()
        .map(|star| line(&format!("{}, of {}", star.title, star.side), &star.credit))
        .chain(others)
        .collect()
}

fn stars(record: &Scorebook) -> Vec<String> {
    story(record.replay(), "").honours.stars.into_iter().map(|star| star.credit.name).collect()
}

#[test]
fn the_story_says_who_scored_most_and_what_decided_it_and_gives_each_player_a_line() {
    let script = "in bludger,rowler grinner,six,six,time-up,in dealer,rowler teezer,six,caught,in slicer,time-up";
    let told = story(played_by("quick-inc", script, HOME, AWAY).replay(), "");
    assert_eq!(told.standing.headline, "Otters won by 18 runs");
    assert_eq!(
        told.sentences,
        ["Kit scored most: 42 runs off 2 deliveries.", "Otters won on BRV. Without it, Badgers would have won."]
    );
    assert_eq!(
        lines(&told.honours),
        [
            "Player of the match, of Otters: Kit 42 1 six",
            "Otters: Bo 0 rowled 2",
            "Otters: Sol 0 had no turn",
            "Badgers: Gran 24 2 sixes, never out",
            "Badgers: Tom 0 got 1 out",
            "Badgers: Maya 0 had no turn",
        ]
    );
    assert_eq!(told.honours.sides[1].2[0].share, 24.0 / 42.0);
    let unnamed = story(played("quick-inc", script).replay(), "");
    assert_eq!(unnamed.sentences[0], "Otters’ Dealer scored most: 42 runs off 2 deliveries.");
    assert_eq!(
        lines(&unnamed.honours),
        ["Top scorer, of Otters: Dealer 42 1 six", "Badgers: Bludger 24 2 sixes, never out"]
    );

    let pocket = played("standard", &format!("fast,hook,runs 1,fast,dot,fast,four,{OUT},fast,big-hit,{OUT}"));
    assert_eq!(story(pocket.replay(), "").sentences, ["Otters’ Batter 1 scored most: 6 runs off 2 balls."]);
}

#[test]
fn a_result_names_the_best_of_the_whole_match() {
    let best = |format, script: &str| story(played(format, script).replay(), "").sentences.into_iter().next();
    let innings =
        "in wheeler,in bludger,rowler grinner,four,single,caught,end-leg,in dealer,in dicer,rowler teezer,six,end-leg";
    assert_eq!(
        best("rowly-poly", &format!("{innings},{innings}")).unwrap(),
        "Otters’ Dealer scored most: 84 runs off 2 deliveries."
    );
    assert_eq!(
        best("standard", "fast,four,end-innings,fast,four,end-innings").unwrap(),
        "Badgers’ Batter 1 and Otters’ Batter 1 scored most: 4 runs each."
    );
    assert_eq!(best("quick-inc", "in dealer,abandon"), None);
}

#[test]
fn level_scorers_are_parted_by_the_result_or_else_share_it_and_no_result_has_no_star() {
    let of = |script: &str| stars(&played_in_turn("standard", script, &["Maya", "Tom"], &["Kit", "Bo"]));
    assert_eq!(of("fast,four,end-innings,fast,four,end-innings"), ["Maya", "Kit"]);
    assert_eq!(of("fast,four,end-innings,no-ball,four,end-innings"), ["Kit"]);
    assert_eq!(of("fast,dot,fast,four,end-innings,fast,four,end-innings"), ["Kit"]);
    let half_named =
        played_in_turn("standard", "fast,four,end-innings,fast,big-hit,end-innings", &["Maya", "Tom"], &[]);
    assert_eq!(stars(&half_named), ["Maya"]);
    assert_eq!(of("fast,four,abandon"), [""; 0]);
    assert_eq!(of(&format!("{OUT},{OUT}")), [""; 0]);
    assert_eq!(stars(&played("solo", &format!("fast,four,{OUT}"))), ["Batter 1"]);
}

#[test]
fn the_score_is_the_figure_that_the_headline_speaks_of() {
    let leg = |sixes: usize| format!("in dealer,in dealer,rowler teezer,six*{sixes},end-leg");
    for (format, script, scores) in [
        ("rowly-poly", [2, 1, 2, 1].map(leg).join(","), "2 innings won|0 innings won"),
        ("rowly-poly", [2, 1, 1, 4].map(leg).join(",") + ",stumps", "126|210"),
        ("rowly-poly", leg(1) + ",concede home", "42|0"),
        ("standard", format!("fast,four,{OUT},fast,big-hit,clean-bowled,end-innings"), "4 all out|6/1"),
        ("standard", "fast,four,abandon".to_owned(), "4/0|–"),
        ("ashes", format!("fast,four,{OUT},{OUT},fast,big-hit,{OUT},{OUT}"), "10 4 & 6|0 0 & 0"),
    ] {
        let told = story(played(format, &script).replay(), "").standing.scores;
        let told: Vec<String> =
            told.iter().map(|side| format!("{} {}", side.figure, side.note).trim().to_owned()).collect();
        assert_eq!(told.join("|"), scores, "{script}");
    }
}

#[test]
fn a_long_list_keeps_everyone_and_its_few_remarks_are_for_those_with_fewest_runs() {
    let [home, away] = [["A", "B", "C", "D", "E", "F"], ["G", "H", "I", "J", "K", "L"]];
    let record = played_in_turn("standard", &format!("fast,four,{OUT},fast,big-hit,{OUT}"), &home, &away);
    let sides = story(record.replay(), "").honours.in_brief().sides;
    let credits: Vec<&Credit> = sides.iter().flat_map(|(.., credits)| credits).collect();
    let words = |credit: &&Credit| 2 + credit.remarks.concat().split_whitespace().count();
    assert_eq!(credits.len(), 11);
    assert!((26..=30).contains(&credits.iter().map(words).sum::<usize>()));
    assert!(credits.iter().all(|credit| credit.runs == 0 || credit.remarks.is_empty()));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn each_person_is_credited_once_with_their_runs_and_no_person_outscored_a_star(seed: u64) {
        let record = random_match(&mut Dice(seed));
        let told = story(record.replay(), "");
        let deeds = record.replay().as_counted(|report| Team::ALL.iter().flat_map(|&team| report.deeds(team)).collect::<Vec<_>>());
        let best = deeds.iter().map(|deeds| deeds.figures.scored).max().unwrap();
        let is_over = record.state().result().outcome.is_some();
        prop_assert!(told.sentences.len() <= 2);
        let top_scorer = told.sentences.iter().find(|sentence| sentence.contains("scored most") || sentence.contains("top score"));
        prop_assert_eq!(top_scorer.is_some_and(|sentence| sentence.contains(&format!(" {best} run"))), is_over && best > 0);
        let best_person = deeds.iter().filter(|deeds| deeds.doer == Doer::Person).map(|deeds| deeds.figures.scored).max();
        let to_be_a_star = best_person.filter(|&runs| runs > 0).unwrap_or(best);
        prop_assert!(told.honours.stars.iter().all(|star| star.credit.runs == to_be_a_star && has_result(record.replay())));
        let others = told.honours.sides.iter().flat_map(|(.., credits)| credits);
        let credits = told.honours.stars.iter().map(|star| &star.credit).chain(others);
        let mut credited: Vec<_> = credits.filter(|credit| credit.doer == Doer::Person).map(|credit| (&credit.name, credit.runs)).collect();
        let mut people: Vec<_> = deeds.iter().filter(|deeds| deeds.doer == Doer::Person).map(|deeds| (&deeds.name, deeds.figures.scored)).collect();
        credited.sort();
        people.sort();
        prop_assert_eq!(credited, people);
    }
}
