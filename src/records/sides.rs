//! The sides and the people who play: their results, and how they stand against each other.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::document::Id;
use crate::engine::{Outcome, Performance, Team, TeamKey};
use crate::games::Game;
use crate::library::{Aliases, MatchListing};
use crate::report::words::{figure, isolated};

/// One side's part in one match.
#[derive(Clone, Copy)]
pub struct Appearance<'a> {
    pub id: &'a Id,
    pub listing: &'a MatchListing,
    pub team: Team,
    /// By their places among the [`Sides`]. A side that nobody named is no one's opponent.
    pub side: usize,
    pub opponent: Option<usize>,
}

impl Appearance<'_> {
    /// `W`, `L` or `T`, if the match had such a result.
    pub fn letter(&self) -> Option<char> {
        match self.listing.result.outcome? {
            Outcome::Won(team) => Some(if team == self.team { 'W' } else { 'L' }),
            Outcome::Tied => Some('T'),
            Outcome::Completed | Outcome::Abandoned => None,
        }
    }

    pub fn is_in(&self, game: &Game) -> bool {
        self.listing.format().is_some_and(|format| format.game == game)
    }

    /// The total of each of its legs, latest first, unless the match was abandoned.
    pub fn legs(&self) -> impl Iterator<Item = i32> {
        let legs = self.listing.result.legs.iter().rev();
        legs.filter(|leg| leg.team == self.team && self.listing.counts()).map(|leg| leg.runs)
    }
}

/// One person's part in one match, as a player in its line-up. The appearance's `side` is that person.
#[derive(Clone, Copy)]
pub struct Outing<'a> {
    pub appearance: Appearance<'a>,
    pub performance: Performance,
}

/// Everyone who has been named in a match, as a side or as a player. One name may be both.
pub struct Sides<'a> {
    /// Each by its latest spelling, or by the one that others were joined to.
    pub names: Vec<String>,
    keys: Vec<TeamKey>,
    aliases: &'a Aliases,
    /// Newest first, as are the two that follow.
    pub(super) matches: Vec<(&'a Id, &'a MatchListing)>,
    appearances: Vec<Appearance<'a>>,
    outings: Vec<Outing<'a>>,
}

impl<'a> Sides<'a> {
    /// `matches` has each match once.
    pub fn of(mut matches: Vec<(&'a Id, &'a MatchListing)>, aliases: &'a Aliases) -> Self {
        matches.sort_by_key(|(_, listing)| Reverse(listing.played));
        let mut sides = Self {
            names: Vec::new(),
            keys: Vec::new(),
            aliases,
            matches: Vec::new(),
            appearances: Vec::new(),
            outings: Vec::new(),
        };
        // Keys are slow to make, and a few spellings serve for most matches.
        let mut spellings: HashMap<&str, usize> = HashMap::new();
        let mut place_of =
            |sides: &mut Self, name: &'a str| *spellings.entry(name).or_insert_with(|| sides.admit(name));
        for &(id, listing) in &matches {
            let places = [Team::Home, Team::Away].map(|team| Some(place_of(&mut sides, listing.given_name(team)?)));
            for &team in Team::ALL.iter().filter(|&&team| listing.are_people[team]) {
                for (name, performance) in listing.players(team) {
                    let appearance = Appearance { id, listing, team, side: place_of(&mut sides, name), opponent: None };
                    sides.outings.push(Outing { appearance, performance: *performance });
                }
            }
            // Once two spellings are joined, a match between them is nobody's.
            for &team in Team::ALL.iter().filter(|_| places[0] != places[1]) {
                let opponent = places[team.other() as usize];
                sides.appearances.extend(places[team as usize].map(|side| Appearance {
                    id,
                    listing,
                    team,
                    side,
                    opponent,
                }));
            }
        }
        Self { matches, ..sides }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let key = self.aliases.key(name);
        self.keys.iter().position(|known| *known == key)
    }

    /// Newest first.
    pub fn matches_of(&self, side: usize, against: Option<usize>) -> Vec<Appearance<'a>> {
        let is_wanted = |part: &&Appearance| part.side == side && (against.is_none() || part.opponent == against);
        self.appearances.iter().filter(is_wanted).copied().collect()
    }

    /// Each line-up that a person is in, newest first, even if its match is only set up.
    pub(super) fn line_ups_with(&self, person: usize) -> Vec<Outing<'a>> {
        self.outings.iter().filter(|outing| outing.appearance.side == person).copied().collect()
    }

    /// Those whose matches have been played.
    pub fn outings_of(&self, person: usize) -> Vec<Outing<'a>> {
        let mut outings = self.line_ups_with(person);
        outings.retain(|outing| outing.appearance.listing.has_been_played());
        outings
    }

    /// Each name that has been a side, most recent first.
    pub fn teams(&self) -> Vec<usize> {
        each_once(self.appearances.iter().map(|part| part.side))
    }

    /// Each name that has been a player, most recent first.
    pub fn people(&self) -> Vec<usize> {
        each_once(self.outings.iter().map(|outing| outing.appearance.side))
    }

    /// The names that have been in a line-up of `game`, most recent first.
    pub fn players_in(&self, game: &Game) -> Vec<String> {
        let people = self.people().into_iter().map(|person| self.names[person].clone());
        let on_cards = self.appearances.iter().filter(|part| !part.listing.are_people[part.team] && part.is_in(game));
        let on_cards = on_cards.flat_map(|part| part.listing.players(part.team)).map(|(name, _)| name.clone());
        each_once(on_cards.filter(|name| !name.is_empty()).chain(people))
    }

    /// The match of `game` whose line-up a side starts with next time. A fixture that had none is passed over.
    pub fn last_line_up(&self, name: &str, game: &Game) -> Option<Appearance<'a>> {
        let has_one = |part: &Appearance| part.listing.players(part.team).iter().any(|(name, _)| !name.is_empty());
        let mut latest_first = self.matches_of(self.find(name)?, None).into_iter();
        latest_first.find(|part| part.is_in(game) && (part.listing.fixture.is_none() || has_one(part)))
    }

    /// Whether the two have been in one match, as opposing sides or as players, and so cannot be the same.
    pub fn have_met(&self, side: usize, other: usize) -> bool {
        let named_in: HashSet<&Id> = self.line_ups_with(side).iter().map(|outing| outing.appearance.id).collect();
        !self.matches_of(side, Some(other)).is_empty()
            || self.line_ups_with(other).iter().any(|outing| named_in.contains(outing.appearance.id))
    }

    /// The letters of its results, newest first.
    pub fn form(&self, side: usize, against: Option<usize>) -> String {
        self.matches_of(side, against).iter().filter_map(Appearance::letter).collect()
    }

    /// "Won 9, lost 8", or against another, "Sam won 9, Dad won 8". Empty before a result.
    pub fn standing(&self, side: usize, against: Option<usize>) -> String {
        let form = self.form(side, against);
        let [won, lost, tied] = ['W', 'L', 'T'].map(|letter| form.matches(letter).count());
        let ties = if tied > 0 { format!(", tied {tied}") } else { String::new() };
        match against {
            _ if form.is_empty() => String::new(),
            Some(other) => {
                format!("{} won {won}, {} won {lost}{ties}", isolated(&self.names[side]), isolated(&self.names[other]))
            }
            None => format!("Won {won}, lost {lost}{ties}"),
        }
    }

    /// How two sides stand, by their names as they are typed.
    pub fn series(&self, one: &str, other: &str) -> String {
        let standing = self.find(one).zip(self.find(other)).map(|(one, other)| self.standing(one, Some(other)));
        standing
            .filter(|standing| !standing.is_empty())
            .map(|standing| format!("Series: {standing}."))
            .unwrap_or_default()
    }

    /// Each pair that has a result, with whoever leads first. Those that have played most come first.
    pub fn rivalries(&self) -> Vec<(usize, usize)> {
        let mut pairs: Vec<((usize, usize), i32, i32)> = Vec::new();
        for part in &self.appearances {
            let Some((other, letter)) = part.opponent.zip(part.letter()).filter(|&(other, _)| part.side < other) else {
                continue;
            };
            let lead = i32::from(letter == 'W') - i32::from(letter == 'L');
            match pairs.iter_mut().find(|(pair, ..)| *pair == (part.side, other)) {
                Some((_, played, sum)) => (*played, *sum) = (*played + 1, *sum + lead),
                None => pairs.push(((part.side, other), 1, lead)),
            }
        }
        pairs.sort_by_key(|&(_, played, _)| Reverse(played));
        pairs.into_iter().map(|((one, other), _, lead)| if lead < 0 { (other, one) } else { (one, other) }).collect()
    }

    /// A sentence for each side that did better in the match `id` than in any before it under the same rules.
    pub fn new_bests(&self, id: &Id) -> Vec<String> {
        let remark = |part: &Appearance| {
            let is_alike = |other: &&Appearance| {
                let [this, that] = [part.listing, other.listing];
                other.id != id
                    && that.played <= this.played
                    && that.format() == this.format()
                    && that.house_rules == this.house_rules
            };
            let earlier = self.matches_of(part.side, None).iter().filter(is_alike).flat_map(Appearance::legs).max()?;
            let best = part.legs().max().filter(|&best| best > earlier)?;
            // The result speaks only of legs that count.
            part.listing.result.legs.iter().find(|leg| leg.counts && (leg.team, leg.runs) == (part.team, best))?;
            Some(format!("A new best for {}: {}.", isolated(&self.names[part.side]), figure(best)))
        };
        self.appearances.iter().filter(|part| part.id == id).filter_map(remark).collect()
    }

    fn admit(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            let side = self.aliases.side(name);
            self.names.push(side.to_owned());
            self.keys.push(TeamKey::of(side));
            self.names.len() - 1
        })
    }
}

fn each_once<T: Clone + Eq + Hash>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    all.filter(|item| seen.insert(item.clone())).collect()
}
