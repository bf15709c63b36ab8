//! A competition in words: its rounds, its results, why the table is as it is, and a bulletin for a group chat.

use super::{Competition, Day, Fixture, GroupTable, Plan, Round, Row, Shape, Stage, Standings, TeamId, Verdict};
use crate::engine::Team;
use crate::report::table::Table;
use crate::report::words::{count, dated, figure, isolated, signed};

/// Writes the date so many days after another, as the reader should see it.
pub type DayFormat = fn(Day, u32) -> String;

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
    let tie_breaks: Vec<&str> = plan.tie_breaks.iter().map(|tie_break| tie_break.label()).collect();
    let level = match tie_breaks.is_empty() {
        true => "share a place".to_owned(),
        false => format!("are split by {}", tie_breaks.join(", then ")),
    };
    format!(
        "Win {}, tie {}, no result {}. Level teams {level}.",
        plan.points.win, plan.points.tie, plan.points.no_result
    )
}

/// "The top 4 go through."
pub fn going_through(teams: usize) -> String {
    if teams == 1 { "The winners go through.".to_owned() } else { format!("The top {teams} go through.") }
}

/// "Winter League 2" after "Winter League", and "Cup 2028" after "Cup 2027".
pub fn next_season(name: &str) -> String {
    let (mut stem, mut ending) = (name, String::new());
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
        let teams = (0..self.teams.len()).filter(|&team| !self.is_withdrawn(team)).count();
        format!("{shape} · {}", count(teams as i32, "team"))
    }
}

impl Standings {
    /// A team's name, fit to stand in a sentence.
    pub fn name(&self, team: TeamId) -> String {
        isolated(self.competition.team(team))
    }

    /// "Badgers, Otters and Stoats".
    pub fn names(&self, teams: &[TeamId]) -> String {
        let mut names: Vec<String> = teams.iter().map(|&team| self.name(team)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }

    /// How many matches it takes, without replays.
    pub fn matches(&self) -> usize {
        let league = self.fixtures().filter(|fixture| fixture.stage == Stage::League).count();
        league + self.draw.iter().flatten().filter(|pairing| !pairing.bye).count()
    }

    /// "10 matches in 5 rounds".
    pub fn size(&self) -> String {
        format!("{} in {}", count(self.matches() as i32, "match"), count(self.rounds.len() as i32, "round"))
    }

    /// Who the champions are, or else how far it has got.
    pub fn progress(&self) -> String {
        match self.champions.len() {
            0 => {
                let played = self.fixtures().filter(|&fixture| self.is_settled(fixture)).count();
                format!("{played} of {} played", count(self.matches() as i32, "match"))
            }
            1 => format!("{} are champions", self.names(&self.champions)),
            _ => format!("{} are joint champions", self.names(&self.champions)),
        }
    }

    /// "Round 3", "Semi-finals".
    pub fn round_name(&self, round: usize) -> String {
        match (self.rounds.get(round).map(|round| round.stage), self.rounds.len().saturating_sub(round)) {
            (Some(Stage::KnockOut), 1) => "Final".to_owned(),
            (Some(Stage::KnockOut), 2) => "Semi-finals".to_owned(),
            (Some(Stage::KnockOut), 3) => "Quarter-finals".to_owned(),
            (Some(Stage::KnockOut), left) => format!("Last {}", 1 << left),
            _ => format!("Round {}", round + 1),
        }
    }

    /// "Round 3 · Tue 19 Jan 2027".
    pub fn round_title(&self, round: usize, date: DayFormat) -> String {
        let day = self.competition.calendar.map(|calendar| date(calendar.first, calendar.every_days * round as u32));
        dated(&self.round_name(round), &day.unwrap_or_default())
    }

    /// "Group A", or "Table" where there is only one.
    pub fn table_name(&self, group: usize) -> String {
        if self.tables.len() > 1 { format!("Group {}", group_letter(group)) } else { "Table".to_owned() }
    }

    /// "Badgers v Otters".
    pub fn title(&self, fixture: Fixture) -> String {
        format!("{} v {}", self.name(fixture.home), self.name(fixture.away))
    }

    /// Who is on one line of the draw, or else where they will come from. `round` counts the knock-out's alone.
    pub fn line_name(&self, round: usize, place: usize, side: Team) -> String {
        let Some(pairing) = self.draw.get(round).and_then(|pairings| pairings.get(place)) else { return String::new() };
        let feeder = round.checked_sub(1).map(|earlier| (earlier, 2 * place + side as usize));
        match (pairing.teams[side], pairing.seeds, feeder) {
            (Some(team), ..) => self.name(team),
            (_, Some(seeds), _) => match self.seed_places().get(seeds[side]) {
                Some(&(_, row)) if self.tables.len() == 1 => format!("{} in the table", ordinal(row + 1)),
                Some(&(group, row)) => format!("{} in {}", ordinal(row + 1), self.table_name(group)),
                None => "Bye".to_owned(),
            },
            (.., Some((round, place))) if self.draw[round][place].bye => self.line_name(round, place, Team::Home),
            _ => String::new(),
        }
    }

    /// "Badgers v 4th in the table".
    pub fn pairing_title(&self, round: usize, place: usize) -> String {
        let name = |side| Some(self.line_name(round, place, side)).filter(|name| !name.is_empty());
        [Team::Home, Team::Away]
            .map(|side| name(side).unwrap_or_else(|| "a team yet to be decided".to_owned()))
            .join(" v ")
    }

    /// What the teams and their runs do not show: "In play", "Walkover", "Postponed".
    pub fn remark(&self, fixture: Fixture, date: DayFormat) -> String {
        let (result, outcome) = (self.result(fixture), self.score(fixture).outcome);
        let mut parts = Vec::new();
        match outcome {
            None if result.is_some() => parts.push("In play".to_owned()),
            Some(level @ (Verdict::Tie | Verdict::NoResult)) => parts.push(level.label().to_owned()),
            _ => {}
        }
        match result {
            Some(result) if result.walkover => parts.push("Walkover".to_owned()),
            Some(result) if result.is_ruling() => parts.push("By ruling".to_owned()),
            _ => {}
        }
        parts.extend((outcome.is_some() && !self.is_settled(fixture)).then(|| "Replay it, or rule on it".to_owned()));
        parts.extend(self.postponement(fixture).map(|postponed| match postponed.until {
            Some(day) => format!("Postponed to {}", date(day, 0)),
            None => "Postponed".to_owned(),
        }));
        parts.join(" · ")
    }

    /// Why a result that is on file does not count.
    pub fn why_not_counting(&self, fixture: Fixture) -> String {
        let left = [fixture.home, fixture.away].into_iter().find(|&team| self.competition.is_withdrawn(team));
        match (fixture.stage, left) {
            (Stage::League, Some(team)) => format!("{} are struck out", self.name(team)),
            (Stage::League, None) => "These teams do not meet in the league".to_owned(),
            (Stage::KnockOut, _) => "As things stand, these teams do not meet in the knock-out".to_owned(),
        }
    }

    /// "Otters 240 beat Badgers 188", or only who is to play.
    pub fn result_line(&self, fixture: Fixture) -> String {
        let score = self.score(fixture);
        let side = |side: Team| match score.counted_runs() {
            Some(runs) => format!("{} {}", self.name(fixture.team(side)), figure(runs[side])),
            None => self.name(fixture.team(side)),
        };
        match score.winner() {
            Some(winner) => format!("{} beat {}", side(winner), side(winner.other())),
            None => format!("{} v {}", side(Team::Home), side(Team::Away)),
        }
    }

    /// A sentence for each place in `table` that a tie-break decided, and for each adjustment in it.
    pub fn explain(&self, table: &GroupTable) -> Vec<String> {
        let tie_break = |pair: &[Row]| {
            let (by, [more, less]) = pair[0].above_next_on?;
            let [above, below] = [pair[0].team, pair[1].team].map(|team| self.name(team));
            Some(format!("{above} are above {below} on {by}: {} to {}.", figure(more), figure(less)))
        };
        let mut lines: Vec<String> = table.rows.windows(2).filter_map(tie_break).collect();
        for row in &table.rows {
            let mut given = Vec::new();
            for adjustment in self.competition.adjustments.iter().filter(|each| each.team == row.team) {
                let (verb, points) = (if adjustment.points < 0 { "docked" } else { "given" }, adjustment.points.abs());
                let reason = if adjustment.reason.is_empty() {
                    String::new()
                } else {
                    format!(" ({})", isolated(&adjustment.reason))
                };
                given.push(format!("{verb} {}{reason}", count(points, "point")));
            }
            let otherwise = table.unadjusted.iter().find(|each| each.team == row.team && each.place != row.place);
            let effect =
                otherwise.map(|otherwise| format!(" Without adjustments they would be {}.", ordinal(otherwise.place)));
            if !given.is_empty() {
                lines.push(format!(
                    "{} were {}.{}",
                    self.name(row.team),
                    given.join(", and "),
                    effect.unwrap_or_default()
                ));
            }
        }
        lines
    }

    /// Where a shared place straddles the cut of a complete league: what has happened, and how to settle it.
    pub fn disputed_cut(&self, table: &GroupTable) -> Option<String> {
        let level = table.straddling(self.competition.plan.going_through());
        (self.league_complete && self.competition.plan.shape == Shape::LeagueAndFinals && !level.is_empty()).then(|| {
            format!(
                "{} share a place, and not all can go through. Settle it with a Rowl-Out or the toss of a coin, and enter \
                 that as an adjustment of points. Until then they go through in the order listed.",
                self.names(&level)
            )
        })
    }

    /// The tables, the latest results and the next fixtures. A list has no columns, and one cell to a row.
    pub fn bulletin(&self, date: DayFormat) -> Vec<Table> {
        let mut parts: Vec<Table> = (0..self.tables.len()).map(|group| self.brief_table(group)).collect();
        let has_outcome = |round: &Round| round.fixtures.iter().any(|&each| self.score(each).outcome.is_some());
        let next = self.next_round();
        let latest = self.rounds[..next.map_or(self.rounds.len(), |next| next + 1)].iter().rposition(has_outcome);
        for (heading, round, settled) in [("Results", latest, true), ("Next", next, false)] {
            let Some(round) = round else { continue };
            let line = |&fixture: &Fixture| vec![dated(&self.result_line(fixture), &self.remark(fixture, date))];
            let fixtures = self.rounds[round].fixtures.iter().filter(|&&each| self.is_settled(each) == settled);
            let caption = format!("{heading}: {}", self.round_title(round, date));
            parts.push(Table { caption, rows: fixtures.map(line).collect(), ..Table::default() });
        }
        parts.retain(|part| !part.rows.is_empty());
        parts
    }

    /// The [`Self::bulletin`] as plain text, which needs no fixed-width font.
    pub fn bulletin_text(&self, date: DayFormat) -> String {
        let mut lines = vec![isolated(&self.competition.name), self.progress()];
        for part in self.bulletin(date) {
            lines.extend([String::new(), part.caption]);
            lines.extend(part.rows.iter().map(|row| match row.as_slice() {
                [team, played, won, _, _, points] => {
                    format!(
                        "{team}: {points} {} (played {played}, won {won})",
                        if points == "1" { "pt" } else { "pts" }
                    )
                }
                cells => cells.concat(),
            }));
        }
        lines.join("\n")
    }

    fn brief_table(&self, group: usize) -> Table {
        let mut brief = Table::new(&self.table_name(group), &["Team", "P", "W", "L", "+/−", "Pts"]);
        for row in &self.tables[group].rows {
            let team = format!("{}. {}", row.place, self.name(row.team));
            let [played, won, lost, points] = [row.played, row.won, row.lost, row.points].map(figure);
            brief.rows.push(vec![team, played, won, lost, signed(row.difference()), points]);
        }
        brief
    }
}
