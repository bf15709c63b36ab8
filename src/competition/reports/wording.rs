//! A competition in words: its rounds, its results and how far it has got.

use crate::competition::reports::turns;
use crate::competition::result::{Fixture, FixtureResult, Score, Stage, Verdict};
use crate::competition::schedule::draw::Line;
use crate::competition::setup::plan::{Plan, Points, TieBreak};
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::competition::standings::ranking::Criterion;
use crate::competition::standings::table::Basis;
use crate::competition::state::{Competition, Status};
use crate::engine::{PerTeam, Team};
use crate::report::words::{count, dotted, figure, isolated, listed};

/// "A" for the first group.
pub fn group_letter(group: usize) -> char {
    char::from(b'A' + group as u8)
}

/// "1st", "12th", "23rd".
pub fn ordinal(place: usize) -> String {
    let ending = match (place % 10, place / 10) {
        (_, 1) | (0 | 4.., _) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
    };
    format!("{place}{ending}")
}

/// "Win 2, tie 1, no result 1. Level teams are split by wins, then runs scored."
pub fn scoring(plan: &Plan) -> String {
    scoring_by(plan, if plan.is_club() { Basis::Averages } else { Basis::Points })
}

fn scoring_by(plan: &Plan, basis: Basis) -> String {
    let Points { win, tie, no_result } = plan.points;
    let tie_breaks: Vec<String> =
        basis.tie_breaks(plan).into_iter().map(|by| criterion_name(by, basis != Basis::Points)).collect();
    let level = match tie_breaks.is_empty() {
        true => "share a place".to_owned(),
        false => format!("are split by {}", tie_breaks.join(", then ")),
    };
    let averages = basis.matches_for_a_place(plan).map(|share| {
        let share = if share == 2 { "half" } else { "a third" };
        format!(
            " The table goes by points a match (Avg), and a place needs {share} as many matches as anyone has played."
        )
    });
    let entrant = plan.shape.entrant();
    format!("Win {win}, tie {tie}, no result {no_result}.{} Level {entrant}s {level}.", averages.unwrap_or_default())
}

/// "wins", "run difference a match".
pub(super) fn criterion_name(by: Criterion, is_by_average: bool) -> String {
    match by {
        Criterion::Points => "points".to_owned(),
        Criterion::Played => "matches played".to_owned(),
        Criterion::TieBreak(by @ (TieBreak::Difference | TieBreak::Runs)) if is_by_average => {
            format!("{} a match", by.label())
        }
        Criterion::TieBreak(by) => by.label().to_owned(),
    }
}

/// "Winter League 2" after "Winter League", and "Cup 2028" after "Cup 2027".
pub fn next_season(name: &str) -> String {
    let mut stem = name;
    let mut ending = String::new();
    // Both halves of "2026/27" move on.
    loop {
        let before = stem.trim_end_matches(|character: char| character.is_ascii_digit());
        let digits = &stem[before.len()..];
        let Ok(number) = digits.parse::<u16>() else { break };
        ending = format!("{:0width$}{ending}", u32::from(number) + 1, width = digits.len());
        stem = before;
        let Some(earlier) = stem.strip_suffix(['/', '-', '–']) else { break };
        ending.insert_str(0, &stem[earlier.len()..]);
        stem = earlier;
    }
    if ending.is_empty() { format!("{name} 2") } else { [stem, &ending].concat() }
}

impl Competition {
    /// "League · 5 teams".
    pub fn kind(&self) -> String {
        let shape = if self.plan.groups > 1 { "Groups and finals" } else { self.plan.shape.label() };
        format!("{shape} · {}", count(self.size() as i32, self.plan.shape.entrant()))
    }

    /// A team's name, fit to stand in a sentence.
    pub fn name(&self, team: TeamId) -> String {
        isolated(self.team(team))
    }

    /// "Badgers, Otters and Stoats".
    pub fn names(&self, teams: &[TeamId]) -> String {
        listed(teams.iter().map(|&team| self.name(team)).collect())
    }

    /// "Badgers v Otters".
    pub fn title(&self, fixture: Fixture) -> String {
        format!("{} v {}", self.name(fixture.home), self.name(fixture.away))
    }

    /// "Otters 240 beat Badgers 188", or only who is to play.
    pub fn score_line(&self, fixture: Fixture, score: Score) -> String {
        score_halves(score, &|side| self.name(fixture.team(side))).join(" ")
    }

    /// One result in full, whether or not it counts.
    pub fn describe_result(&self, result: &FixtureResult) -> String {
        dotted(
            &self.score_line(result.fixture, without_a_walkovers_noughts(result, result.fixture)),
            &self.remark_on(result),
        )
    }

    /// What a result's teams and runs do not show: "In play", "Walkover", "Otters won the Rowl-Out 3–2".
    pub fn remark_on(&self, result: &FixtureResult) -> String {
        let score = result.score_for(result.fixture);
        let outcome = match score.outcome {
            None if result.linked.as_ref().is_some_and(|linked| linked.has_begun) => "In play",
            None => "Result awaited",
            Some(outcome) if outcome.winner().is_none() => outcome.label(),
            Some(_) => "",
        };
        let how = match (self.how_it_was_won(result), score.winner()) {
            _ if result.walkover => "Walkover".to_owned(),
            _ if result.is_ruling() => "By ruling".to_owned(),
            (Some(decided), _) => decided,
            (None, Some(winner)) if score.needs_explaining() => {
                let runs =
                    if score.runs.is_some_and(|runs| runs.leader().is_none()) { "Level on runs" } else { "Fewer runs" };
                format!("{runs}: given to {}", self.name(result.fixture.team(winner)))
            }
            _ => String::new(),
        };
        dotted(outcome, &how)
    }

    /// In its match's words, but with the names that its teams have now. A former name is never passed on.
    fn how_it_was_won(&self, result: &FixtureResult) -> Option<String> {
        let linked = result.linked.as_ref()?;
        let decided = linked.decided.as_ref()?;
        let is_renamed =
            |was: &&PerTeam<String>| Team::ALL.iter().any(|&side| was[side] != self.team(result.fixture.team(side)));
        let Some(played_as) = linked.played_as.as_ref().filter(is_renamed) else { return Some(decided.clone()) };
        let winner = linked.score.winner()?;
        let [winner_was, loser_was] = [winner, winner.other()].map(|side| isolated(&played_as[side]));
        let [winner_is, loser_is] = [winner, winner.other()].map(|side| self.name(result.fixture.team(side)));
        let rest = decided.strip_prefix(&winner_was)?;
        Some(winner_is + &rest.replace(&format!("{loser_was} conceded"), &format!("{loser_is} conceded")))
    }
}

/// "Otters 240" and "beat Badgers 188".
pub(super) fn score_halves(score: Score, name: &dyn Fn(Team) -> String) -> [String; 2] {
    let side = |side: Team| match score.counted_runs() {
        Some(runs) => format!("{} {}", name(side), figure(runs[side])),
        None => name(side),
    };
    match score.winner() {
        Some(winner) => [side(winner), format!("beat {}", side(winner.other()))],
        None => [side(Team::Home), format!("v {}", side(Team::Away))],
    }
}

/// A result's score, without the noughts that keep a match's runs out of a walkover.
fn without_a_walkovers_noughts(result: &FixtureResult, fixture: Fixture) -> Score {
    let score = result.score_for(fixture);
    Score { runs: score.runs.filter(|&runs| !result.walkover || runs != Default::default()), ..score }
}

/// How its tables are worked out. A knock-out has none.
pub fn how_tables_go(standings: &Standings) -> Option<String> {
    let table = standings.tables.iter().max_by_key(|table| table.is_by_average())?;
    Some(scoring_by(&standings.competition.plan, table.basis))
}

/// How many matches it takes, without replays.
pub fn matches(standings: &Standings) -> usize {
    let league = standings.fixtures().filter(|fixture| fixture.stage == Stage::League).count();
    league + standings.draw.iter().flatten().chain(&standings.third_place).filter(|pairing| !pairing.is_bye()).count()
}

/// "10 matches in 5 rounds".
pub fn size(standings: &Standings) -> String {
    let parts = count(turns::parts(standings).len() as i32, &turns::part_noun(standings).to_lowercase());
    format!("{} in {parts}", count(matches(standings) as i32, "match"))
}

/// The champions' names, and the rest of a sentence about them.
pub fn title(standings: &Standings) -> Option<[String; 2]> {
    let rest = match standings.champions.len() {
        0 => return None,
        1 if !standings.is_over() => "won the title. Third place is still to play",
        1 => "won the title",
        _ => "shared the title",
    };
    Some([standings.competition.names(&standings.champions), rest.to_owned()])
}

/// Who the champions are, or else how far it has got.
pub fn progress(standings: &Standings) -> String {
    if let Some(title) = title(standings) {
        return title.join(" ");
    }
    let played = standings.fixtures().filter(|&fixture| standings.is_settled(fixture)).count();
    match matches(standings) {
        _ if !standings.league_complete && standings.competition.plan.is_club() => {
            format!("{} played", count(played as i32, "match"))
        }
        all if played == all => "It ended with no champion".to_owned(),
        all => format!("{played} of {} played", count(all as i32, "match")),
    }
}

/// "Round 3", "Semi-finals".
pub fn round_name(standings: &Standings, round: usize) -> String {
    match (standings.rounds.get(round).map(|round| round.id.stage), standings.rounds.len().saturating_sub(round)) {
        (Some(Stage::KnockOut), 1) => "Final".to_owned(),
        (Some(Stage::KnockOut), 2) => "Semi-finals".to_owned(),
        (Some(Stage::KnockOut), 3) => "Quarter-finals".to_owned(),
        (Some(Stage::KnockOut), left) => format!("Last {}", 1 << left),
        _ => format!("Round {}", round + 1),
    }
}

/// "Round 3 · Tue 19 Jan 2027".
pub fn round_title(standings: &Standings, round: usize) -> String {
    let day = standings.rounds.get(round).and_then(|round| round.day);
    dotted(&round_name(standings, round), &day.map(|day| day.with_weekday()).unwrap_or_default())
}

/// "Winter League · Round 3", for the sheet of a match. A turn is not given, since one that is to come may change.
pub fn occasion(standings: &Standings, fixture: Fixture) -> String {
    let round = match standings.round_of(fixture) {
        _ if is_for_third_place(standings, fixture) => "Third place".to_owned(),
        _ if turns::goes_by_turns(standings) && fixture.stage == Stage::League && !standings.is_over_several_days() => {
            String::new()
        }
        round => round.map(|round| round_name(standings, round)).unwrap_or_default(),
    };
    dotted(&standings.competition.name, &round)
}

pub(super) fn is_for_third_place(standings: &Standings, fixture: Fixture) -> bool {
    let plan = &standings.competition.plan;
    standings
        .third_place
        .and_then(|pairing| pairing.fixture())
        .is_some_and(|for_third| plan.key(for_third) == plan.key(fixture))
}

/// "Group A", or "Table" where there is only one.
pub fn table_name(standings: &Standings, group: usize) -> String {
    match standings.tables.len() {
        _ if standings.competition.plan.is_club() => "Whole term".to_owned(),
        0 | 1 => "Table".to_owned(),
        _ => format!("Group {}", group_letter(group)),
    }
}

/// Who is on one line of the draw, or else where they will come from. `round` counts the knock-out's alone.
pub fn line_name(standings: &Standings, round: usize, place: usize, side: Team) -> String {
    let Some(pairing) = standings.draw.get(round).and_then(|pairings| pairings.get(place)) else {
        return String::new();
    };
    let feeder = round.checked_sub(1).map(|earlier| (earlier, 2 * place + side as usize));
    match (pairing.lines[side], pairing.seeds, feeder) {
        (Line::Team(team), ..) => standings.competition.name(team),
        (Line::Empty, ..) => "Bye".to_owned(),
        (_, Some(seeds), _) => match standings.seed_places().get(seeds[side]) {
            Some(&(_, row)) if standings.tables.len() == 1 => format!("{} in the table", ordinal(row + 1)),
            Some(&(group, row)) => format!("{} in {}", ordinal(row + 1), table_name(standings, group)),
            None => String::new(),
        },
        (.., Some((0, place))) if standings.draw[0][place].is_bye() => line_name(standings, 0, place, Team::Home),
        _ => String::new(),
    }
}

/// "Badgers v 4th in the table".
pub fn pairing_title(standings: &Standings, round: usize, place: usize) -> String {
    let name = |side| Some(line_name(standings, round, place, side)).filter(|name| !name.is_empty());
    [Team::Home, Team::Away].map(|side| name(side).unwrap_or_else(|| "a team yet to be decided".to_owned())).join(" v ")
}

/// What the teams and their runs do not show: "In play", "Walkover", "Postponed".
pub fn remark(standings: &Standings, fixture: Fixture) -> String {
    let mut parts = Vec::new();
    if is_for_third_place(standings, fixture) {
        parts.push("For third place".to_owned());
    }
    if let Some(forfeited) = standings.forfeited(fixture) {
        let leavers: Vec<TeamId> =
            [fixture.home, fixture.away].into_iter().filter(|&team| standings.competition.has_left(team)).collect();
        let verdict = if forfeited.outcome == Some(Verdict::BothLose) { "Both lose" } else { "Walkover" };
        parts.push(format!("{verdict}: {} left", standings.competition.names(&leavers)));
    } else if let Some(result) = standings.result(fixture) {
        parts.push(standings.competition.remark_on(result));
        match standings.in_play(fixture) {
            Some(replay) if replay.playing > result.playing => parts.push("Replay in play".to_owned()),
            _ if result.has_outcome() && !standings.is_settled(fixture) => {
                parts.push("Replay it, or rule on it".to_owned())
            }
            _ => {}
        }
    }
    parts.extend(standings.postponement(fixture).map(|postponed| match postponed.until {
        Some(day) => format!("Postponed to {}", day.with_weekday()),
        None => "Postponed".to_owned(),
    }));
    parts.iter().fold(String::new(), |remark, part| dotted(&remark, part))
}

/// Why a result that is on file does not count.
pub fn why_not_counting(standings: &Standings, fixture: Fixture) -> String {
    let out = [fixture.home, fixture.away].into_iter().find(|&team| standings.competition.is_out(team));
    match (fixture.stage, out.map(|team| (standings.competition.name(team), standings.competition.status(team)))) {
        (_, Some((name, Status::Removed))) => format!("Removed: {name}"),
        (_, Some((name, _))) => format!("Struck out: {name}"),
        (Stage::League, None) if standings.competition.finished_early => {
            "The league was finished without it".to_owned()
        }
        (Stage::League, None) if standings.competition.plan.is_club() => "It is in no round".to_owned(),
        (Stage::League, None) => "These teams do not meet in the league".to_owned(),
        (Stage::KnockOut, None) => "As things stand, these teams do not meet in the knock-out".to_owned(),
    }
}

/// The score of `fixture` as it is shown.
pub fn shown_score(standings: &Standings, fixture: Fixture) -> Score {
    let on_file = || standings.result(fixture).map(|result| without_a_walkovers_noughts(result, fixture));
    standings.forfeited(fixture).or_else(on_file).unwrap_or_default()
}

/// "Otters 240 beat Badgers 188", or only who is to play.
pub fn result_line(standings: &Standings, fixture: Fixture) -> String {
    standings.competition.score_line(fixture, shown_score(standings, fixture))
}
