//! The names of a match's teams and people.

use std::collections::HashSet;

use serde::{Serialize, Serializer};

use crate::engine::entry::one_line;
use crate::engine::line_up::deal;
use crate::engine::{LineUps, Lookup, NAME_CHARS, PerTeam, Player, Team, TeamKey, typed_name};
use crate::games::{Format, Game};
use crate::report::words::isolated;

/// Why a match cannot have these names.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NameFault {
    #[error("Each side needs a name.")]
    Missing,
    #[error("A name is too long: the limit is {NAME_CHARS} characters.")]
    TooLong,
    #[error("Two teams cannot share a name.")]
    Same,
    #[error("Each player needs a name.")]
    NoPlayerName,
    #[error("A side can have at most {0} players.")]
    TooManyPlayers(usize),
    #[error("A side has two players called {0}. Tell them apart, perhaps with an initial.")]
    SamePlayer(String),
    #[error("Only one player on a side can have the {0}.")]
    PieceShared(&'static str),
}

/// Each name is on one line, with single spaces.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Names {
    #[serde(flatten)]
    pub teams: PerTeam<String>,
    /// Those of the game's people who are named, by key.
    #[serde(serialize_with = "as_object")]
    pub people: Vec<(&'static str, String)>,
    #[serde(skip_serializing_if = "has_no_players", serialize_with = "those_with_players")]
    pub line_ups: LineUps,
}

impl Names {
    /// The teams' names and no others.
    pub fn of_teams(teams: PerTeam<String>) -> Self {
        Self { teams, ..Self::default() }
    }

    /// The same with these line-ups. The pieces are dealt to a side that has only names.
    pub fn with_line_ups(self, game: &Game, given: LineUps) -> Result<Self, NameFault> {
        Ok(Self { line_ups: PerTeam { home: line_up(game, given.home)?, away: line_up(game, given.away)? }, ..self })
    }

    /// The same with a line-up from each side's `squad`: as many different names as the game has room for.
    pub fn with_squads(self, game: &Game, squads: &PerTeam<Vec<String>>) -> Self {
        let first_few = |team| {
            let mut seen = HashSet::new();
            let different = squads[team].iter().filter(|name| seen.insert(TeamKey::of(name)));
            line_up(game, different.take(game.most_players).map(|name| Player::named(name)).collect())
                .unwrap_or_default()
        };
        Self { line_ups: PerTeam::from_fn(first_few), ..self }
    }

    /// The names in a file.
    pub fn new(format: &Format, name: Lookup) -> Result<Self, NameFault> {
        let tidied = |key: &str| tidy(&name(key).unwrap_or_default());
        let teams = PerTeam { home: tidied("home")?, away: tidied("away")? };
        if format.teams().iter().any(|&team| teams[team].is_empty()) {
            return Err(NameFault::Missing);
        }
        // Released files may hold two spellings of one team, so only case is folded here.
        let lower_case = |team| teams[team].chars().flat_map(char::to_lowercase);
        if !format.solo && lower_case(Team::Home).eq(lower_case(Team::Away)) {
            return Err(NameFault::Same);
        }
        let mut people = Vec::new();
        for person in format.game.people {
            let name = tidied(person.key)?;
            if !name.is_empty() {
                people.push((person.key, name));
            }
        }
        Ok(Self { people, ..Self::of_teams(teams) })
    }

    /// The names typed into a form, where the teams may not be two spellings of one.
    pub fn typed(format: &Format, name: Lookup) -> Result<Self, NameFault> {
        let names = Self::new(format, &|key| name(key).as_deref().map(typed_name))?;
        let same = !format.solo && TeamKey::of(&names.teams.home) == TeamKey::of(&names.teams.away);
        if same { Err(NameFault::Same) } else { Ok(names) }
    }

    /// The name under a key of the match file: a team's or a person's.
    pub fn get(&self, key: &str) -> Option<&str> {
        match Team::from_word(key) {
            Some(team) => Some(&self.teams[team]),
            None => self.people.iter().find(|(person, _)| *person == key).map(|(_, name)| name.as_str()),
        }
    }
}

fn line_up(game: &Game, mut players: Vec<Player>) -> Result<Vec<Player>, NameFault> {
    if players.len() > game.most_players {
        return Err(NameFault::TooManyPlayers(game.most_players));
    }
    let mut seen = HashSet::new();
    for player in &mut players {
        player.name = tidy(&player.name)?;
        let key = TeamKey::of(&player.name);
        if key.as_str().is_empty() {
            return Err(NameFault::NoPlayerName);
        }
        if !seen.insert(key) {
            return Err(NameFault::SamePlayer(isolated(&player.name)));
        }
    }
    let pieces = (game.pieces)();
    if pieces.is_empty() || players.iter().all(|player| player.plays.is_none()) {
        deal(&mut players, &pieces);
        return Ok(players);
    }
    players.iter_mut().for_each(|player| _ = player.plays.get_or_insert_default());
    let holders = |word| players.iter().filter(|player| player.pieces().contains(&word)).count();
    match pieces.iter().find(|piece| holders(piece.word) > 1) {
        Some(piece) => Err(NameFault::PieceShared(piece.label)),
        None => Ok(players),
    }
}

fn has_no_players(line_ups: &LineUps) -> bool {
    line_ups.home.is_empty() && line_ups.away.is_empty()
}

fn those_with_players<S: Serializer>(line_ups: &LineUps, out: S) -> Result<S::Ok, S::Error> {
    let sides = Team::ALL.iter().map(|&team| (team, &line_ups[team]));
    out.collect_map(sides.filter(|(_, players)| !players.is_empty()))
}

fn tidy(name: &str) -> Result<String, NameFault> {
    let name = one_line(name);
    if name.chars().count() > NAME_CHARS { Err(NameFault::TooLong) } else { Ok(name) }
}

fn as_object<S: Serializer>(people: &[(&'static str, String)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(people.iter().map(|(key, name)| (key, name)))
}
