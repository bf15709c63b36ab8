//! The pad, which shows the faces of just the die to be rolled.

use super::{Reporter, faces, players};
use crate::engine::Rules;
use crate::games::pocket_cricket::rules::{Ball, Die, Entry, Face, Review, Runs, Stage};
use crate::games::{Key, Menu, Pad, Report, Row};
use crate::report::Icon;
use crate::report::pad::{BigPadPlace, Group};
use crate::report::pad::{RowShape, Shortcut};
use crate::report::prompt::{Prompt, Tip};
use crate::report::tone::Tone;

/// The blue die shares the pad with the yellow, which has the digits.
const BLUE_LETTERS: [char; 6] = ['a', 's', 'd', 'f', 'g', 'h'];
const YELLOW: Group =
    Group { label: "Yellow", icon: Icon::Die, tone: Tone::Yellow, letter: 'q', question: "The yellow die shows" };
const BLUE: Group =
    Group { label: "Blue", icon: Icon::Die, tone: Tone::Blue, letter: 'w', question: "The blue die shows" };

pub fn pad(reporter: &Reporter) -> Pad {
    let state = reporter.state;
    let asked = match state.open_review() {
        Some(review) => review_roll(reporter, review),
        None if state.outcome().is_some() => Pad::default(),
        None => next_roll(reporter, state.ball_under_way().unwrap_or(Ball::NEW)),
    };
    let (tools, menus) = review(reporter);
    Pad { tools, menus, ..asked }
}

fn review_roll(reporter: &Reporter, review: Review) -> Pad {
    let state = reporter.state;
    let die = review.needs.die();
    let mut row = die_row(reporter, die, RowShape::TwoColumns);
    for key in &mut row.keys {
        let succeeds = key.entry == Entry::Face(review.needs).into();
        key.hint = if succeeds { "review succeeds" } else { "review fails" }.to_owned();
    }
    let team = state.innings.last().map_or(state.batting(), |innings| innings.reviewer(&review));
    let prompt = Prompt::new(&reporter.teams[team], &format!("roll {}", review.needs));
    Pad::asking(prompt.aside(&format!("on the {} die", die.colour())).dice([faces::look(die)]), vec![row])
}

fn next_roll(reporter: &Reporter, ball: Ball) -> Pad {
    let state = reporter.state;
    let batting = state.batting();
    let bowling = state.batting().other();
    let (team, question, aside) = match ball.stage {
        Stage::Stroke if ball.free_hit => (batting, "yellow or blue?", ""),
        Stage::Stroke => (batting, "yellow or blue?", "blue is the risk"),
        Stage::Field => (bowling, "roll the green die", ""),
        Stage::Appeal => (bowling, "roll the white die", "Howzat?"),
        Stage::ShotAtStumps => (bowling, "roll the white die", "for a run out"),
        Stage::Runs => (batting, "roll the black die", ""),
        Stage::Bowl | Stage::Ended(_) => (bowling, "roll the red die", ""),
    };
    let who = if state.conditions.solo() { "" } else { &reporter.teams[team] };
    let place = match ball.stage {
        _ if !reporter.lines_up_people(team) => None,
        Stage::Stroke | Stage::Runs => Some(players::facing(reporter)),
        Stage::Bowl | Stage::Ended(_) => Some(players::bowling(reporter)),
        Stage::Field | Stage::Appeal | Stage::ShotAtStumps => None,
    };
    let person = place.and_then(|place| reporter.player(team, place - 1));
    let dice = ball.dice().iter().copied().map(faces::look);
    let prompt = Prompt::to_player_or(person, who, question).aside(aside).dice(dice);
    let mut rows = match ball.dice() {
        [Die::Black] => vec![runs(reporter, RowShape::Line, &[0, 4, 5, 6]), runs(reporter, RowShape::Big, &[1, 2, 3])],
        [die] => vec![die_row(reporter, *die, RowShape::TwoColumns)],
        dice => dice.iter().map(|&die| die_row(reporter, die, RowShape::Half)).collect(),
    };
    if ball.stage == Stage::ShotAtStumps {
        let keys = rows.iter_mut().flat_map(|row| &mut row.keys);
        let spared = keys.filter(|key| key.entry != Entry::Face(Face::RunOut).into());
        spared.for_each(|key| "not out".clone_into(&mut key.hint));
    }
    if state.is_won_by_an_innings() {
        let label = format!("End it: an innings win for {}", reporter.teams[state.bats_last()]);
        let key = reporter.key(Entry::InningsWin, &label, Tone::Gold).hint("or roll, to play the last innings");
        rows.insert(
            0,
            Row {
                shape: RowShape::Options,
                keys: vec![key.shortcut(Shortcut::Letter('e')).big_pad_place(BigPadPlace::More("The match"))],
            },
        );
    }
    let mut pad = Pad::asking(prompt, rows);
    let was_rolled = |die| state.innings.iter().flat_map(|each| &each.balls).any(|ball| ball.stroke == Some(die));
    if ball.stage == Stage::Stroke && !ball.free_hit && !(was_rolled(Die::Yellow) && was_rolled(Die::Blue)) {
        let text = "Only blue has 4s, 6s and catches".to_owned();
        pad.tips.push(Tip { icons: Vec::new(), text });
    }
    pad
}

fn die_row(reporter: &Reporter, die: Die, shape: RowShape) -> Row {
    let big_pad_place = match die {
        Die::Yellow => BigPadPlace::Behind(&YELLOW),
        Die::Blue => BigPadPlace::Behind(&BLUE),
        _ => BigPadPlace::InSight,
    };
    let key = |((index, &face), letter): ((usize, &Face), char)| {
        let shortcut = if die == Die::Blue { Shortcut::Letter(letter) } else { Shortcut::nth(index) };
        reporter
            .key(Entry::Face(face), face.label(), faces::tone(die))
            .icon(faces::icon(face))
            .shortcut(shortcut)
            .big_pad_place(big_pad_place)
    };
    let faces = Face::ALL.iter().filter(|face| face.die() == die);
    Row { shape, keys: faces.enumerate().zip(BLUE_LETTERS).map(key).collect() }
}

fn runs(reporter: &Reporter, shape: RowShape, faces: &[i32]) -> Row {
    let key = |&runs: &i32| {
        let key = reporter.key(Entry::Runs(Runs::clamped(runs)), &runs.to_string(), Tone::Black);
        key.hint(if runs == 1 { "run" } else { "runs" }).numeral(runs)
    };
    Row { shape, keys: faces.iter().map(key).collect() }
}

/// The Review control: the bowlers' menu when that is open to them, or else the batters' key.
fn review(reporter: &Reporter) -> (Vec<Key>, Vec<Menu>) {
    if !reporter.state.conditions.reviews {
        return (Vec::new(), Vec::new());
    }
    let label = "Review";
    let icon = Icon::Challenge;
    let letter = 'x';
    let name = |(index, &face): (usize, &Face)| {
        reporter.key(Entry::Review(Some(face)), face.label(), Tone::White).shortcut(Shortcut::nth(index))
    };
    let keys = Face::ALL.iter().filter(|face| face.upholds_appeal()).enumerate().map(name).collect();
    let question = "Which dismissal do the bowlers name?";
    let bowlers =
        Menu { label, icon, tone: Tone::Plain, letter, hint: "disputes the not out".to_owned(), question, keys };
    let Some(reason) = bowlers.reason_off() else { return (Vec::new(), vec![bowlers]) };
    let mut batters =
        reporter.key(Entry::Review(None), label, Tone::Plain).icon(icon).shortcut(Shortcut::Letter(letter));
    let innings = reporter.state.innings.last().filter(|_| batters.off.is_none());
    let is_the_last = innings.is_some_and(|innings| innings.reviews_left[innings.team] == 1);
    batters.stake = Some(if is_the_last { "last one" } else { "" }.to_owned());
    if batters.off.is_none() {
        batters = batters.hint("disputes the wicket");
    }
    // After a not out it is the bowlers who would ask, so the reason is theirs.
    if let Some(off) = &mut batters.off
        && reporter.state.last_ball().is_some_and(|ball| ball.appeal == Some(Face::NotOut))
    {
        reason.clone_into(&mut off.reason);
    }
    (vec![batters], Vec::new())
}
