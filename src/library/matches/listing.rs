//! What lists and records need of one match.

use serde::{Deserialize, Serialize};

use crate::document::Millis;
use crate::engine::{MatchResult, Outcome, PerTeam, Performance, Rules, Team, TeamKey};
use crate::games::{Format, Game};
use crate::library::aliases::Aliases;
use crate::report::form::DieFigures;
use crate::report::words::{figure, isolated};
use crate::scorebook::{Scorebook, Setup, wording};

/// What the start page and the records need of one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchListing {
    game: String,
    format: String,
    /// Those that differ from the format's, in words.
    pub house_rules: String,
    /// The home team's name, and the away team's unless it is solo.
    pub teams: Vec<String>,
    pub created: Option<Millis>,
    pub played: Option<Millis>,
    /// The competition and round that it was set up for.
    pub fixture: Option<String>,
    /// The result in words, or else how the match stands.
    pub standing: String,
    /// Each team's score as its scoreboard has it, which in a match of innings ends as the innings won.
    pub scores: Vec<String>,
    pub batting: Option<Team>,
    /// What settled it, if the runs did not.
    pub(super) decider: Option<String>,
    pub result: MatchResult,
    pub dice: Vec<DieFigures>,
    /// For each team, the tallies of its game's choices, end to end.
    pub choices: Vec<Vec<i32>>,
    /// For each team, each player's name and figures.
    players: Vec<Vec<(String, Performance)>>,
    /// For each team, whether those are the people who rolled, and not only names on its card.
    pub are_people: PerTeam<bool>,
    /// Whether it is only a result in a competition, with no match behind it.
    #[serde(skip)]
    pub is_on_paper: bool,
}

impl MatchListing {
    pub(super) fn of(scorebook: &Scorebook) -> Self {
        let setup = scorebook.setup();
        let sides = scorebook.report().scoreboard().sides;
        let lit = Team::ALL.iter().copied().zip(&sides).find(|(_, side)| side.lit).map(|(team, _)| team);
        Self {
            game: setup.game().id.to_owned(),
            format: setup.format.id.to_owned(),
            house_rules: setup.format.describe_house_rules(&setup.house_rules),
            teams: setup.format.teams().iter().map(|&team| setup.names.teams[team].clone()).collect(),
            created: scorebook.header.created,
            played: scorebook.played(),
            fixture: scorebook.fixture.as_deref().map(isolated),
            standing: scorebook.report().standing(),
            scores: sides.into_iter().map(|side| side.score).collect(),
            batting: lit.filter(|_| scorebook.state().result().outcome.is_none()),
            decider: scorebook.report().decider().map(str::to_owned),
            result: scorebook.state().result(),
            dice: scorebook.report().die_figures(),
            choices: setup.format.teams().iter().map(|&team| scorebook.report().choices(team).concat()).collect(),
            players: setup.format.teams().iter().map(|&team| scorebook.report().performances(team)).collect(),
            are_people: PerTeam::from_fn(|team| scorebook.report().lines_up_people(team)),
            is_on_paper: false,
        }
    }

    /// For a result in the `competition` of this name. It has no legs, so it is in no average and sets no best.
    pub fn on_paper(
        format: &Format,
        teams: Vec<String>,
        outcome: Outcome,
        runs: Option<PerTeam<i32>>,
        played: Option<Millis>,
        competition: &str,
    ) -> Self {
        let winner = if let Outcome::Won(team) = outcome { teams.get(team as usize) } else { None };
        Self {
            game: format.game.id.to_owned(),
            format: format.id.to_owned(),
            house_rules: String::new(),
            created: played,
            played,
            fixture: Some(competition.to_owned()),
            standing: winner
                .map_or_else(|| "A tie, on paper".to_owned(), |name| format!("{} won, on paper", isolated(name))),
            teams,
            scores: runs.iter().flat_map(|runs| [runs.home, runs.away]).map(figure).collect(),
            batting: None,
            decider: None,
            result: MatchResult { outcome: Some(outcome), runs: runs.unwrap_or_default(), legs: Vec::new() },
            dice: Vec::new(),
            choices: Vec::new(),
            players: Vec::new(),
            are_people: PerTeam::default(),
            is_on_paper: true,
        }
    }

    pub fn format(&self) -> Option<&'static Format> {
        Game::find(&self.game)?.format(&self.format)
    }

    /// "Badgers v Otters".
    pub fn title(&self) -> String {
        wording::versus(self.teams.iter().map(String::as_str))
    }

    /// A team's name, as it was typed for this match.
    pub fn name(&self, team: Team) -> &str {
        self.teams.get(team as usize).map_or("", String::as_str)
    }

    /// The same, unless it only stands in for one that nobody typed.
    pub fn given_name(&self, team: Team) -> Option<&str> {
        let name = self.teams.get(team as usize)?;
        (name != self.format()?.stand_in_name(team)).then_some(name)
    }

    /// In the order of its line-up. A batter who was given no name has an empty one.
    pub fn players(&self, team: Team) -> &[(String, Performance)] {
        self.players.get(team as usize).map_or(&[], Vec::as_slice)
    }

    /// Whether it has had a delivery, or has ended. One that is only set up has not been played.
    pub fn has_been_played(&self) -> bool {
        self.result.outcome.is_some()
            || self.dice.iter().any(|die| die.deliveries > 0)
            || self.players.iter().flatten().any(|(_, figures)| figures.faced > 0)
    }

    /// An abandoned match sets no best and is in no average, here or on the pad.
    pub fn counts(&self) -> bool {
        self.result.outcome != Some(Outcome::Abandoned)
    }

    /// Whether it is between the same teams as `earlier`, in the same format.
    pub fn is_rematch_of(&self, earlier: &Setup) -> bool {
        self.format() == Some(earlier.format) && self.title() == wording::title(earlier)
    }

    /// Whether its teams and players have each of these `words`, in any order and under any of their spellings.
    pub fn is_found_by(&self, words: &TeamKey, aliases: &Aliases) -> bool {
        let players = self.players.iter().flatten().map(|(name, _)| name).filter(|name| !name.is_empty());
        let spellings = self.teams.iter().chain(players).flat_map(|name| {
            let side = aliases.side(name);
            [name.clone(), side.to_owned()].into_iter().chain(aliases.of(side))
        });
        TeamKey::of(&spellings.collect::<Vec<_>>().join(" ")).contains(words)
    }
}
