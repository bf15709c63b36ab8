//! Changing a line-up: nobody is lost, and nobody's figures move unseen.

use proptest::prelude::*;
use serde_json::json;

use crate::engine::line_up::player_of;
use crate::engine::{PerTeam, Player, Team};
use crate::games::{Format, GAMES};
use crate::scorebook::lining_up::{Edits, Namesakes, SideDraft, everyone, moved_figures, share_out};
use crate::scorebook::{Scorebook, Setup};
use crate::testing::play::{Dice, config, file, open};

const ELEVEN: &str = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit";
/// Two overs in which the openers score, and one of them is out.
const TWO_OVERS: &str = "fast,big-hit,fast,big-hit,fast,big-hit,fast,big-hit,fast,big-hit,clean-bowled,fast,four";

fn format(id: &str) -> &'static Format {
    GAMES.iter().find_map(|game| game.format(id)).unwrap()
}

fn list(names: &str) -> Vec<String> {
    names.split_whitespace().map(str::to_owned).collect()
}

fn typed(format_id: &str, names: &str) -> SideDraft {
    let mut side = SideDraft::before_play(&[], format(format_id));
    side.add(&list(names));
    side
}

fn names(side: &SideDraft) -> String {
    side.players().iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(" ")
}

fn holder(side: &SideDraft, word: &str) -> Option<String> {
    player_of(side.players(), word).map(|player| player.name.clone())
}

fn in_play(
    format_id: &str,
    script: &str,
    [home, away]: [&str; 2],
    take_turns: bool,
) -> (Scorebook, PerTeam<SideDraft>) {
    let mut file = file(format_id, script);
    file["line_ups"] = json!({ "home": list(home), "away": list(away) });
    file["version"] = 3.into();
    file["take_turns"] = take_turns.into();
    let scorebook = open(&file);
    let sides = PerTeam::from_fn(|team| SideDraft::of_match(scorebook.replay(), team));
    (scorebook, sides)
}

#[test]
fn a_sam_on_each_side_is_asked_about_and_a_mix_drops_neither() {
    let mut sides = PerTeam { home: typed("quick-inc", "Sam Jo"), away: typed("quick-inc", "Al sam") };
    let namesakes = Namesakes::among(&sides).unwrap();
    assert_eq!((namesakes.name(), namesakes.share_a_side()), ("Sam", false));
    assert_eq!(everyone(&sides), ["Sam", "Jo", "Al", "sam"]);

    let mut two_people = sides.clone();
    namesakes.tell_apart(&mut two_people);
    assert_eq!((Namesakes::among(&two_people), names(&two_people.away)), (None, "Al sam 2".to_owned()));

    namesakes.make_one(&mut sides);
    assert_eq!((Namesakes::among(&sides), names(&sides.away)), (None, "Al sam".to_owned()));
    let people = everyone(&sides);
    share_out(&mut sides, &people, Team::Away);
    assert_eq!([names(&sides.home), names(&sides.away)], ["Sam", "Jo Al"]);
}

#[test]
fn a_second_sam_on_one_side_is_added_and_asked_about() {
    let mut sides = PerTeam { home: typed("quick-inc", "Sam Jo Sam"), away: typed("quick-inc", "") };
    let namesakes = Namesakes::among(&sides).unwrap();
    assert!(namesakes.share_a_side());
    namesakes.make_one(&mut sides);
    assert_eq!(sides.home, typed("quick-inc", "Sam Jo"));
}

#[test]
fn it_is_the_newer_namesake_who_is_given_a_name_that_nobody_has() {
    let last = ["Sam", "Sam 2"].map(Player::named);
    let mut sides = PerTeam { home: typed("standard", "Sam"), away: SideDraft::before_play(&last, format("standard")) };
    Namesakes::among(&sides).unwrap().tell_apart(&mut sides);
    assert_eq!([names(&sides.home), names(&sides.away)], ["Sam 3", "Sam Sam 2"]);
}

#[test]
fn swaps_by_hand_outlast_comings_and_goings_a_change_of_format_and_the_match() {
    let mut side = typed("quick-inc", "Maya Gran");
    side.swap("dealer", "wheeler");
    let last_time = side.line_up();
    side.add(&list("Tom Ali"));
    side.remove(2);
    let mut next_time = SideDraft::before_play(&last_time, format("quick-inc"));
    assert_eq!(next_time.line_up(), last_time);
    next_time.add(&list("Ali"));
    for side in [side.clone(), side.fitted_to(format("rowly-poly")), next_time] {
        assert_eq!(["dealer", "wheeler"].map(|word| holder(&side, word).unwrap()), ["Gran", "Maya"]);
        assert!(side.hand(Some(2)).iter().any(|piece| piece.bats) && side.hand(None).is_empty());
    }
}

#[test]
fn the_cruiser_is_dealt_only_where_he_plays() {
    for (id, plays) in [("quick-inc", false), ("bang-bang-crumble", false), ("rowly-poly", true), ("holy-moly", true)] {
        let older = in_play("rowly-poly", "", ["Maya Gran Tom", ""], false).0.setup().clone();
        let of_a_rematch = Setup { format: format(id), ..older }.rematch().names.line_ups.home;
        let from_last_time = SideDraft::before_play(typed("rowly-poly", "Maya Gran Tom").players(), format(id));
        let of_a_form = typed("quick-inc", "Maya Gran Tom").fitted_to(format(id));
        for players in [of_a_rematch, from_last_time.line_up(), of_a_form.line_up()] {
            assert_eq!(player_of(&players, "cruiser").is_some(), plays, "{id}");
        }
    }
}

#[test]
fn a_team_keeps_its_own_people_when_the_name_is_changed() {
    let last = |names: &str| SideDraft::before_play(&typed("quick-inc", names).line_up(), format("quick-inc"));
    let [tigers, oldies, nobody] = ["Maya Tom", "Gran Dad", ""].map(last);
    let mut edits = Edits::default();
    edits.keep("Tigers", &tigers, typed("quick-inc", "Maya Tom Ali"));
    assert_eq!(names(edits.side("Oldies", &oldies)), "Gran Dad");
    assert_eq!(names(edits.side("Lions", &nobody)), "");
    assert_eq!(names(edits.side("tigers ", &tigers)), "Maya Tom Ali");

    edits.keep("Loins", &nobody, typed("quick-inc", "Zoe"));
    assert_eq!(names(edits.side("Lions", &nobody)), "Zoe");
    assert_eq!(names(edits.side("Oldies", &oldies)), "Gran Dad");

    edits.keep("", &nobody, typed("quick-inc", "Kit"));
    assert_eq!(names(edits.side("Oldies", &oldies)), "Kit");
}

#[test]
fn someone_who_leaves_a_batting_order_leaves_their_place_behind() {
    for take_turns in [false, true] {
        let (mut scorebook, mut sides) = in_play("standard", TWO_OVERS, ["", ELEVEN], take_turns);
        sides.away.remove(4);
        assert_eq!(moved_figures(scorebook.replay(), &sides), [""; 0]);
        let line_ups = PerTeam::from_fn(|team| sides[team].line_up());
        let changed = scorebook.setup().names.clone().with_line_ups(format("standard").game, line_ups).unwrap();
        scorebook.rename(String::new(), changed, 0).unwrap();
        let figures = scorebook.report().performances(Team::Away);
        assert_eq!((figures[4].0.as_str(), figures[10].0.as_str(), figures[10].1.conceded), ("", "Kit", 30));
        assert_eq!(SideDraft::before_play(sides.away.players(), format("standard")).players().len(), 10);

        sides.away.add(&list("Zed"));
        assert_eq!(names(&sides.away), ELEVEN.replace("Ed", "Zed"));
    }
}

#[test]
fn where_people_take_turns_what_would_move_is_shown() {
    let (scorebook, mut sides) = in_play("standard", TWO_OVERS, ["", "Kit Bo Sol"], true);
    sides.away.rename(2, "Solomon".to_owned());
    sides.home.add(&list("Maya Gran"));
    assert_eq!(moved_figures(scorebook.replay(), &sides), [""; 0]);
    sides.away.remove(1);
    assert_eq!(
        moved_figures(scorebook.replay(), &sides),
        ["Kit has no figures, and would have 0 for 4 off 1.", "Bo has 0 for 4 off 1, and would have no figures."]
    );
    sides.away.add(&list("Bo"));
    sides.away.move_up(2);
    assert_eq!(moved_figures(scorebook.replay(), &sides), [""; 0]);
}

#[test]
fn in_play_people_keep_their_pieces_and_a_cleared_side_is_dealt_afresh() {
    let (scorebook, mut sides) = in_play("quick-inc", "in dealer,rowler teezer,six", ["Maya Gran Tom", ""], false);
    sides.home.remove(1);
    sides.home.add(&list("Zoe"));
    assert_eq!((moved_figures(scorebook.replay(), &sides), sides.home.hand(Some(2))), (vec![], vec![]));
    sides.home.give("dealer", Some(2));
    assert_eq!(moved_figures(scorebook.replay(), &sides)[0], "Maya has 42 runs off 1, and would have no figures.");
    sides.home.clear();
    sides.home.add(&list("Kit Bo"));
    assert_eq!(sides.home.hand(None), []);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn whatever_was_done_before_a_newcomer_can_bat_and_each_piece_has_one_player(seed: u64) {
        let dice = &mut Dice(seed);
        let pieces = (format("rowly-poly").pieces)();
        let mut side = typed("rowly-poly", "First");
        for step in 0..20 {
            let size = side.players().len();
            match dice.below(4) {
                0 if size < 6 => {
                    side.add(&[format!("Player {step}")]);
                    prop_assert!(side.hand(Some(size)).iter().any(|piece| piece.bats), "{side:?}");
                }
                1 if size > 1 => side.remove(dice.below(size)),
                2 => side.give(dice.pick(&pieces).word, Some(dice.below(size))),
                _ => side.swap(dice.pick(&pieces).word, dice.pick(&pieces).word),
            }
            let mut held: Vec<&str> = side.players().iter().flat_map(Player::pieces).copied().collect();
            held.sort_unstable();
            let mut all: Vec<&str> = pieces.iter().map(|piece| piece.word).collect();
            all.sort_unstable();
            prop_assert_eq!(held, all);
        }
    }
}

#[test]
fn changes_to_a_side_are_the_same_after_a_reload() {
    let mut swapped = typed("rowly-poly", "Ann Bo Cy");
    swapped.swap("dealer", "cruiser");
    let (_, mut sides) = in_play("standard", TWO_OVERS, [ELEVEN, "Ann Zed"], false);
    sides.home.remove(4);
    for side in [swapped, sides.home, sides.away] {
        let mut edits = Edits::default();
        edits.keep("Badgers", &typed("rowly-poly", "Old"), side.clone());
        edits.keep("", &SideDraft::default(), side);
        assert_eq!(serde_json::from_str::<Edits>(&serde_json::to_string(&edits).unwrap()).unwrap(), edits);
    }
}
