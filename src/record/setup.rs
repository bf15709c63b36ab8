//! What is settled before the first entry: the game, the teams and the house rules.

use super::Problem;
use super::limits::NAME_CHARS;
use crate::rules::{Format, Game, GameInfo, HouseRules, Kind, PerTeam, Team};

#[derive(Clone)]
pub struct Setup {
    pub game: &'static GameInfo,
    pub format: &'static Format,
    pub first: Team,
    pub house_rules: HouseRules,
    pub names: Names,
}

/// Looks up a value by its key in the match file, whether it comes from a file or a form.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Setup {
    /// Checks raw set-up data. House rules are kept only where they change something.
    pub fn new(
        game: &'static GameInfo,
        format: &'static Format,
        first: Team,
        name: Lookup,
        house_rule: Lookup,
    ) -> Result<Self, Problem> {
        let mut house_rules = HouseRules::default();
        for rule in (format.house_rules)() {
            let Some(text) = house_rule(rule.name).filter(|text| !text.is_empty()) else { continue };
            let setting = rule.read(&text).ok_or(match rule.kind {
                Kind::Switch { .. } => Problem::NotASwitch(rule.name),
                Kind::Number { min, max, .. } => Problem::OutOfRange(rule.name, min, max),
            })?;
            if rule.default() != Some(setting) {
                house_rules.0.push((rule.name, setting));
            }
        }
        Ok(Self { game, format, first, house_rules, names: Names::new(game, format, name)? })
    }

    pub fn start(&self) -> Game {
        (self.format.start)(&self.house_rules, self.first)
    }

    /// Whether the same log would mean the same play under `other`.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.game.id == other.game.id
            && self.format.id == other.format.id
            && self.first == other.first
            && self.house_rules == other.house_rules
    }

    /// The key and label of each name that this match can have.
    pub fn name_labels(&self) -> Vec<(&'static str, &'static str)> {
        let plays = |team: Team| self.teams().contains(&team);
        let people = self.game.people.iter().filter(|person| person.team.is_none_or(plays));
        self.teams()
            .iter()
            .map(|team| (team.word(), team.label()))
            .chain(people.map(|person| (person.key, person.label)))
            .collect()
    }

    /// The teams that play.
    pub fn teams(&self) -> &'static [Team] {
        if self.format.solo { &[Team::Home] } else { Team::ALL }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    pub teams: PerTeam<String>,
    /// Those of the game's people who are named, by key.
    pub people: Vec<(&'static str, String)>,
}

impl Names {
    pub fn new(game: &GameInfo, format: &Format, name: Lookup) -> Result<Self, Problem> {
        let tidied = |key: &str| tidy(&name(key).unwrap_or_default());
        let teams = PerTeam { home: tidied("home")?, away: tidied("away")? };
        if teams.home.is_empty() || (teams.away.is_empty() && !format.solo) {
            return Err(Problem::NoName);
        }
        if !format.solo && Self::key(&teams.home) == Self::key(&teams.away) {
            return Err(Problem::SameName);
        }
        let mut people = Vec::new();
        for person in game.people {
            people.extend(Some((person.key, tidied(person.key)?)).filter(|(_, name)| !name.is_empty()));
        }
        Ok(Self { teams, people })
    }

    /// What makes two spellings the same team.
    pub fn key(name: &str) -> String {
        name.chars().flat_map(char::to_lowercase).collect()
    }

    /// The name under a key of the match file: a team's or a person's.
    pub fn get(&self, key: &str) -> Option<&str> {
        match Team::from_word(key) {
            Some(team) => Some(&self.teams[team]),
            None => self.people.iter().find(|(person, _)| *person == key).map(|(_, name)| name.as_str()),
        }
    }
}

/// A name on one line, with single spaces.
fn tidy(name: &str) -> Result<String, Problem> {
    let words: Vec<&str> =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    let name = words.join(" ");
    if name.chars().count() > NAME_CHARS { Err(Problem::NameTooLong) } else { Ok(name) }
}
