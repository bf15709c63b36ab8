//! The sides and the people who play: their results, and how they stand against each other.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::document::Id;
use crate::engine::{Outcome, Performance, Team, TeamKey};
use crate::games::{GAMES, Game};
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

    /// The total of each of its legs that counts, latest first.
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
    /// Newest first.
    appearances: Vec<Appearance<'a>>,
    outings: Vec<Outing<'a>>,
}

impl<'a> Sides<'a> {
    /// `matches` has each match once.
    pub fn of(mut matches: Vec<(&'a Id, &'a MatchListing)>, aliases: &'a Aliases) -> Self {
        matches.sort_by_key(|(_, listing)| Reverse(listing.played));
        let mut sides =
            Self { names: Vec::new(), keys: Vec::new(), aliases, appearances: Vec::new(), outings: Vec::new() };
        // Keys are slow to make, and a few spellings serve for most matches.
        let mut spellings: HashMap<&str, usize> = HashMap::new();
        let mut place_of =
            |sides: &mut Self, name: &'a str| *spellings.entry(name).or_insert_with(|| sides.admit(name));
        let with_people: Vec<&Game> = GAMES.iter().copied().filter(|game| game.lines_up_people()).collect();
        for (id, listing) in matches {
            let places = [Team::Home, Team::Away].map(|team| Some(place_of(&mut sides, listing.given_name(team)?)));
            for &team in
                Team::ALL.iter().filter(|_| listing.format().is_some_and(|own| with_people.contains(&own.game)))
            {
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
        sides
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let key = self.aliases.key(name);
        self.keys.iter().position(|own| *own == key)
    }

    /// Newest first.
    pub fn matches_of(&self, side: usize, against: Option<usize>) -> Vec<Appearance<'a>> {
        let is_wanted = |own: &&Appearance| own.side == side && (against.is_none() || own.opponent == against);
        self.appearances.iter().filter(is_wanted).copied().collect()
    }

    /// Its matches as a player in a line-up, newest first.
    pub fn outings_of(&self, person: usize) -> Vec<Outing<'a>> {
        self.outings.iter().filter(|own| own.appearance.side == person).copied().collect()
    }

    /// Each name that has been a side, most recent first.
    pub fn teams(&self) -> Vec<usize> {
        each_once(self.appearances.iter().map(|own| own.side))
    }

    /// Each name that has been a player, most recent first.
    pub fn people(&self) -> Vec<usize> {
        each_once(self.outings.iter().map(|own| own.appearance.side))
    }

    /// The names that have been in a line-up of `game`, most recent first.
    pub fn players_in(&self, game: &Game) -> Vec<String> {
        let people = self.people().into_iter().map(|person| self.names[person].clone());
        let on_cards = self.appearances.iter().filter(|own| !game.lines_up_people() && own.is_in(game));
        let on_cards = on_cards.flat_map(|own| own.listing.players(own.team)).map(|(name, _)| name.clone());
        each_once(on_cards.filter(|name| !name.is_empty()).chain(people))
    }

    /// The match of `game` whose line-up a side starts with next time. A fixture that had none is passed over.
    pub fn last_line_up(&self, name: &str, game: &Game) -> Option<Appearance<'a>> {
        let has_one = |own: &Appearance| own.listing.players(own.team).iter().any(|(name, _)| !name.is_empty());
        let mut own = self.matches_of(self.find(name)?, None).into_iter();
        own.find(|own| own.is_in(game) && (own.listing.fixture.is_none() || has_one(own)))
    }

    /// Whether the two have been in one match, as opposing sides or as players, and so cannot be the same.
    pub fn have_met(&self, side: usize, other: usize) -> bool {
        let own: HashSet<&Id> = self.outings_of(side).iter().map(|own| own.appearance.id).collect();
        !self.matches_of(side, Some(other)).is_empty()
            || self.outings_of(other).iter().any(|outing| own.contains(outing.appearance.id))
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
        for own in &self.appearances {
            let Some((other, letter)) = own.opponent.zip(own.letter()).filter(|&(other, _)| own.side < other) else {
                continue;
            };
            let lead = i32::from(letter == 'W') - i32::from(letter == 'L');
            match pairs.iter_mut().find(|(pair, ..)| *pair == (own.side, other)) {
                Some((_, played, sum)) => (*played, *sum) = (*played + 1, *sum + lead),
                None => pairs.push(((own.side, other), 1, lead)),
            }
        }
        pairs.sort_by_key(|&(_, played, _)| Reverse(played));
        pairs.into_iter().map(|((one, other), _, lead)| if lead < 0 { (other, one) } else { (one, other) }).collect()
    }

    /// A sentence for each side that did better in the match `id` than in any before it under the same rules.
    pub fn new_bests(&self, id: &Id) -> Vec<String> {
        let remark = |own: &Appearance| {
            let is_alike = |other: &&Appearance| {
                let [this, that] = [own.listing, other.listing];
                other.id != id
                    && that.played <= this.played
                    && that.format() == this.format()
                    && that.house_rules == this.house_rules
            };
            let earlier = self.matches_of(own.side, None).iter().filter(is_alike).flat_map(Appearance::legs).max()?;
            let best = own.legs().max().filter(|&best| best > earlier)?;
            Some(format!("A new best for {}: {}.", isolated(&self.names[own.side]), figure(best)))
        };
        self.appearances.iter().filter(|own| own.id == id).filter_map(remark).collect()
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
    all.filter(|own| seen.insert(own.clone())).collect()
}
