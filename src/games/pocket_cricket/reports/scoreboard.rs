//! The scoreboard during an innings and at each break.

use super::{Reporter, commentary, innings_sheet, players, sheet, stakes};
use crate::engine::{Outcome, Team};
use crate::games::pocket_cricket::rules::{Batting, FAILURES_ALLOWED, Innings, OVER, WICKETS};
use crate::report::scoreboard::{Batter, Fact, Interval, Portrait, Scoreboard, Side};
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
        featured: state.innings.last().map_or(state.first, |innings| innings.team) as usize,
        outcome,
        ..Scoreboard::default()
    };
    let Some(innings) = state.innings.last() else { return scoreboard };
    scoreboard.deliveries =
        innings_sheet::lines(innings, state.innings.len() - 1, true).pop().map(|line| line.marks).unwrap_or_default();
    scoreboard.deliveries.resize(scoreboard.deliveries.len().max(OVER as usize), Mark::default());
    // A long run of no-balls would crowd the strip.
    scoreboard.deliveries.drain(..scoreboard.deliveries.len().saturating_sub(10));
    if in_play.is_none() {
        at_break(brief, innings, &mut scoreboard);
        return scoreboard;
    }

    scoreboard.stage = format!("Over {}", innings.counted / OVER + 1);
    at_the_crease(brief, innings, &mut scoreboard);
    if state.conditions.innings > Team::ALL.len() {
        scoreboard.stage = format!("Innings {} · {}", state.innings.len(), scoreboard.stage);
    }
    if state.innings.len() == 1 {
        scoreboard.situation = if state.conditions.solo() { "Batting" } else { "Batting first" }.to_owned();
    } else if state.innings.len() == state.conditions.innings {
        (scoreboard.situation, scoreboard.aside) = stakes::chase(brief, innings);
    }
    let limit = state.conditions.overs.map(|overs| format!(" of {overs}")).unwrap_or_default();
    scoreboard.in_hand = format!("{}{limit} overs", commentary::overs(innings.counted));
    if state.ball_under_way().is_some_and(|ball| ball.free_hit) {
        scoreboard.flags.push("FREE HIT: only run outs count".to_owned());
    }
    scoreboard
}

/// Both batters, the striker first, and the bowler.
fn at_the_crease(reporter: &Reporter, innings: &Innings, scoreboard: &mut Scoreboard) {
    let (index, _) = reporter.state.next_over();
    let card = players::scorecard(reporter, index);
    let name = |batter: Batting| players::batter(reporter, innings.team, batter.place());
    for (number, on_strike) in card.ends.into_iter().zip(["*", ""]) {
        let batter = card.batter(number);
        scoreboard.fact(&name(batter), format!("{}{on_strike} ({})", batter.runs, batter.balls));
        scoreboard
            .crease
            .extend(reporter.state.open_review().is_none().then(|| pictured(reporter, innings.team, batter)));
    }
    let number = players::bowling(reporter);
    let bowler = card.bowler(number);
    scoreboard.fact(
        &players::bowler(reporter, innings.team.other(), number),
        format!("{} for {}", bowler.wickets, bowler.runs),
    );
}

fn pictured(reporter: &Reporter, team: Team, batting: Batting) -> Batter {
    let has_a_name = reporter.player(team, batting.place() - 1).is_some();
    Batter {
        name: players::batter(reporter, team, batting.place()),
        note: format!("{}*", batting.runs),
        portrait: if has_a_name { Portrait::Initial } else { Portrait::Number(batting.place()) },
    }
}

fn at_break(reporter: &Reporter, innings: &Innings, scoreboard: &mut Scoreboard) {
    scoreboard.sums = reporter.state.open_review().is_none().then(|| every_innings(reporter));
    if scoreboard.outcome.is_some() {
        scoreboard.stage = "Result".to_owned();
    } else if reporter.state.open_review().is_some() {
        scoreboard.stage = "Review".to_owned();
    } else {
        scoreboard.stage = "Between innings".to_owned();
        scoreboard.situation = stakes::announcement(reporter, innings);
        scoreboard.featured = reporter.state.batting() as usize;
        scoreboard.interval = Some(interval(reporter, innings));
    }
}

fn interval(reporter: &Reporter, innings: &Innings) -> Interval {
    let card = players::scorecard(reporter, reporter.state.innings.len() - 1);
    let scorers = card.batters().iter().map(|&batting| (pictured(reporter, innings.team, batting), batting.runs));
    let made = if innings.wickets == WICKETS { "all out for" } else { "made" };
    let extras = (innings.extras > 0).then(|| Fact::new("Extras", innings.extras));
    Interval {
        lead_in: format!("{} {made}", reporter.teams[innings.team]),
        total: commentary::brief_score(innings),
        outlook: commentary::standing(reporter),
        sums: [Fact::new("Overs", commentary::overs(innings.counted))].into_iter().chain(extras).collect(),
        best: Interval::sole_best(scorers),
        way_on: format!("{} to bat", reporter.teams[reporter.state.batting()]),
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
        short_name: reporter.briefly().teams[team].clone(),
        earlier: Vec::new(),
        lit: in_play.is_some_and(|innings| innings.team == team) || state.settled_outcome() == Some(Outcome::Won(team)),
    }
}
