//! The scoreboard during an innings and at each break.

use super::{Reporter, commentary, innings_sheet, players, sheet, stakes};
use crate::engine::{Outcome, Team};
use crate::games::pocket_cricket::rules::{Batting, FAILURES_ALLOWED, Innings, OVER, WICKETS};
use crate::report::scoreboard::{Scoreboard, Side};
use crate::report::sheet::Mark;
use crate::report::table::Table;
use crate::report::words::count;

pub fn scoreboard(reporter: &Reporter) -> Scoreboard {
    let state = reporter.state;
    let outcome = state.settled_outcome();
    let brief = &reporter.briefly();
    let in_play = state.innings_in_play().filter(|_| outcome.is_none());
    let mut scoreboard = Scoreboard {
        sides: sheet::teams(reporter).iter().map(|&team| side(reporter, team, in_play)).collect(),
        stage: "Ready to play".to_owned(),
        situation: commentary::standing(if outcome.is_some() { reporter } else { brief }),
        outcome,
        ..Scoreboard::default()
    };
    let Some(innings) = state.innings.last() else { return scoreboard };
    scoreboard.strip =
        innings_sheet::lines(innings, state.innings.len() - 1, true).pop().map(|line| line.marks).unwrap_or_default();
    scoreboard.strip.resize(scoreboard.strip.len().max(OVER as usize), Mark::default());
    // A long run of no-balls would crowd the strip.
    scoreboard.strip.drain(..scoreboard.strip.len().saturating_sub(10));
    if in_play.is_none() {
        at_break(brief, innings, &mut scoreboard);
        return scoreboard;
    }

    scoreboard.stage = format!("Over {}", innings.counted / OVER + 1);
    at_the_crease(brief, innings, &mut scoreboard);
    if !state.conditions.solo() {
        scoreboard.stage =
            format!("Innings {} of {} · {}", state.innings.len(), state.conditions.innings, scoreboard.stage);
    }
    if state.innings.len() == 1 {
        scoreboard.situation = format!(
            "{} {}",
            brief.teams[innings.team],
            if state.conditions.solo() { "batting" } else { "batting first" }
        );
    } else if state.innings.len() == state.conditions.innings {
        (scoreboard.situation, scoreboard.aside) = stakes::chase(brief, innings);
    }
    let limit = state.conditions.overs.map(|overs| format!(" of {overs}")).unwrap_or_default();
    scoreboard.fact("Overs", commentary::overs(innings.counted) + &limit);
    if state.ball_under_way().is_some_and(|ball| ball.free_hit) {
        scoreboard.flags.push("FREE HIT: only a run out counts".to_owned());
    }
    scoreboard
}

/// Both batters, the striker first, and the bowler.
fn at_the_crease(reporter: &Reporter, innings: &Innings, scoreboard: &mut Scoreboard) {
    let (index, over) = reporter.state.next_over();
    let card = players::scorecard(reporter, index);
    let name = |batter: Batting| players::batter(reporter, innings.team, batter.place());
    for (number, on_strike) in card.ends.into_iter().zip(["*", ""]) {
        let batter = card.batter(number);
        scoreboard.fact(&name(batter), format!("{}{on_strike} ({})", batter.runs, batter.balls));
    }
    let number = players::bowling(reporter);
    let bowler = card.bowler(number);
    scoreboard.fact(
        &players::bowler(reporter, innings.team.other(), number),
        format!("{} for {}", bowler.wickets, bowler.runs),
    );
    let striker = card.striker();
    let ball = innings.counted % OVER + 1;
    scoreboard.at_a_glance = format!("{}: {} · Over {}, ball {ball}", name(striker), striker.runs, over + 1);
}

fn at_break(reporter: &Reporter, innings: &Innings, scoreboard: &mut Scoreboard) {
    scoreboard.sums = reporter.state.open_review().is_none().then(|| every_innings(reporter));
    if scoreboard.outcome.is_some() {
        scoreboard.stage = "Result".to_owned();
    } else if reporter.state.open_review().is_some() {
        scoreboard.stage = "Review".to_owned();
    } else {
        scoreboard.stage = "Between innings".to_owned();
        (scoreboard.situation, scoreboard.read_out) = (stakes::announcement(reporter, innings), true);
    }
}

fn every_innings(reporter: &Reporter) -> Table {
    let mut table = Table::new("", &["Innings", "Overs", "Score"]);
    let row = |innings: &Innings| {
        let team = reporter.teams[innings.team].clone();
        let overs = commentary::overs(innings.counted);
        vec![team, overs, commentary::score(innings)]
    };
    table.rows.extend(reporter.state.innings.iter().map(row));
    table
}

fn side(reporter: &Reporter, team: Team, in_play: Option<&Innings>) -> Side {
    let state = reporter.state;
    let mut batted = state.innings_that_count().iter().filter(|innings| innings.team == team);
    let (score, mut notes) = match (batted.next(), batted.next()) {
        (None, _) => ("–".to_owned(), Vec::new()),
        (Some(only), None) => {
            (commentary::brief_score(only), Vec::from_iter((only.wickets == WICKETS).then(|| "all out".to_owned())))
        }
        (Some(_), Some(_)) => (commentary::scores(&state.innings, team), Vec::new()),
    };
    if let Some(innings) =
        state.innings.last().filter(|_| state.conditions.reviews && state.settled_outcome().is_none())
    {
        // At a break, what matters is the innings to come, unless the last ball may yet be reviewed.
        let at_break = in_play.is_none() && state.open_review().is_none() && !state.last_ball_is_reviewable();
        notes.push(count(if at_break { FAILURES_ALLOWED } else { innings.reviews_left[team] }, "review"));
    }
    Side {
        name: reporter.teams[team].clone(),
        score,
        note: notes.join("\n"),
        short_name: reporter.distinguishing_part(team),
        earlier: Vec::new(),
        lit: in_play.is_some_and(|innings| innings.team == team) || state.settled_outcome() == Some(Outcome::Won(team)),
    }
}
