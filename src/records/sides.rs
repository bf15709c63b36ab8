//! The sides and the people who play: their results, and how they stand against each other.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use tiny_sort::stable;

use crate::document::Id;
use crate::engine::{Outcome, Performance, Team, TeamKey};
use crate::games::Game;
use crate::library::{Aliases, MatchListing};
use crate::report::words::{figure, isolated};

/// The part that one side, or one player in its line-up, had in one match.
#[derive(Clone, Copy)]
pub struct Appearance<'a> {
    pub id: &'a Id,
    pub listing: &'a MatchListing,
    pub team: Team,
    /// By its place among the [`Sides`]. A side that nobody named is no one's opponent, and a player has none.
    pub opponent: Option<usize>,
    /// A player's own figures. A side has none.
    pub performance: Option<Performance>,
    /// Its match's place, newest first. Results from paper share their competition's id, but not this.
    pub(super) nth: usize,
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

    pub(super) fn has_line_up(&self) -> bool {
        self.listing.players(self.team).iter().any(|(name, _)| !name.is_empty())
    }

    /// The most runs that it made in one leg: a player's own, or a side's total.
    pub(super) fn best_score(&self) -> Option<i32> {
        let of_a_player = |figures: Performance| self.listing.counts().then_some(figures.best_leg);
        self.performance.map_or_else(|| self.legs().max(), of_a_player)
    }

    /// The total of each of its side's legs, latest first, unless the match was abandoned.
    pub fn legs(&self) -> impl Iterator<Item = i32> {
        let legs = self.listing.result.legs.iter().rev();
        legs.filter(|leg| leg.team == self.team && self.listing.counts()).map(|leg| leg.runs)
    }
}

/// An [`Appearance`] as it is kept.
#[derive(Clone, Copy)]
struct Part {
    nth: usize,
    team: Team,
    opponent: Option<usize>,
    performance: Option<Performance>,
}

/// Everyone who has been named in a match, as a side or as a player. One name may be both.
#[derive(Default)]
pub struct Sides {
    /// Each by its latest spelling, or by the one that others were joined to. The most recent to play is first.
    pub names: Vec<String>,
    /// Those who are in a club, and so are people whatever line-ups they have had.
    pub members: Vec<String>,
    places: HashMap<TeamKey, usize>,
    aliases: Aliases,
    /// Newest first.
    pub(super) matches: Vec<(Id, MatchListing)>,
    /// For each name, newest first.
    parts: Vec<Vec<Part>>,
}

fn newest_first<'a>(mut matches: Vec<(&'a Id, &'a MatchListing)>) -> impl Iterator<Item = (&'a Id, &'a MatchListing)> {
    stable::sort_by_key(&mut matches, |(_, listing)| Reverse(listing.played));
    matches.into_iter()
}

impl Sides {
    /// `matches` has each match once.
    pub fn of(matches: Vec<(&Id, &MatchListing)>, aliases: &Aliases) -> Self {
        let mut sides = Self { aliases: aliases.clone(), ..Self::default() };
        // Keys are slow to make, and a few spellings serve for most matches.
        let mut spellings: HashMap<&str, usize> = HashMap::new();
        let mut place_of = |sides: &mut Self, name| *spellings.entry(name).or_insert_with(|| sides.admit(name));
        for (nth, (id, listing)) in newest_first(matches).enumerate() {
            sides.matches.push((id.clone(), listing.clone()));
            let places = [Team::Home, Team::Away].map(|team| Some(place_of(&mut sides, listing.given_name(team)?)));
            for &team in Team::ALL {
                for (name, performance) in listing.players(team).iter().filter(|_| listing.are_people[team]) {
                    let person = place_of(&mut sides, name);
                    sides.parts[person].push(Part { nth, team, opponent: None, performance: Some(*performance) });
                }
                // Once two spellings are joined, a match between them is nobody's.
                if let Some(side) = places[team as usize].filter(|_| places[0] != places[1]) {
                    let opponent = places[team.other() as usize];
                    sides.parts[side].push(Part { nth, team, opponent, performance: None });
                }
            }
        }
        sides
    }

    /// Whether [`Self::of`] would give the same again.
    pub fn is_of(&self, matches: Vec<(&Id, &MatchListing)>, aliases: &Aliases) -> bool {
        self.aliases == *aliases && self.listings().eq(newest_first(matches))
    }

    /// The same with a match in place of any version of it, or `None` if it is counted as it is already.
    pub fn counting(&self, id: &Id, listing: &MatchListing) -> Option<Self> {
        let others = self.listings().filter(|(other, earlier)| earlier.is_on_paper || !other.is_version_of(id));
        let is_counted = self.listings().any(|counted| counted == (id, listing));
        (!is_counted).then(|| Self::of(others.chain([(id, listing)]).collect(), &self.aliases))
    }

    /// Each match, newest first.
    pub fn listings(&self) -> impl Iterator<Item = (&Id, &MatchListing)> {
        self.matches.iter().map(|(id, listing)| (id, listing))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.places.get(&self.aliases.key(name)).copied()
    }

    /// Each part that a name has had, as a side or as a player, newest first, even in a match that is only set up.
    pub(super) fn appearances(&self, name: usize) -> impl Iterator<Item = Appearance<'_>> {
        self.parts[name].iter().map(|&Part { nth, team, opponent, performance }| {
            let (id, listing) = &self.matches[nth];
            Appearance { id, listing, team, opponent, performance, nth }
        })
    }

    /// Those that it had as a side.
    pub fn matches_of(&self, side: usize, against: Option<usize>) -> Vec<Appearance<'_>> {
        let is_wanted =
            |part: &Appearance| part.performance.is_none() && (against.is_none() || part.opponent == against);
        self.appearances(side).filter(is_wanted).collect()
    }

    /// Those that have been played. Where a name was both a side and in its line-up, the player's stands for both.
    pub(super) fn parts_played(&self, name: usize, against: Option<usize>) -> Vec<Appearance<'_>> {
        let is_wanted =
            |part: &Appearance| part.listing.has_been_played() && (against.is_none() || part.opponent == against);
        let mut parts: Vec<_> = self.appearances(name).filter(is_wanted).collect();
        parts.dedup_by_key(|part| (part.nth, part.team));
        parts
    }

    /// Each match that it has played, by its place among the [`Self::listings`].
    pub fn match_list(&self, name: usize, against: Option<usize>) -> Vec<usize> {
        let mut matches: Vec<usize> = self.parts_played(name, against).iter().map(|part| part.nth).collect();
        matches.dedup();
        matches
    }

    /// The matches that it won, lost or tied. Someone who played for both sides did none of those.
    pub(super) fn results(&self, name: usize, against: Option<usize>) -> Vec<Appearance<'_>> {
        let parts = self.parts_played(name, against);
        let for_one_side = parts.chunk_by(|one, other| one.nth == other.nth).filter(|parts| parts.len() == 1);
        for_one_side.flatten().filter(|part| part.letter().is_some()).copied().collect()
    }

    /// Each name that has been a side, most recent first.
    pub fn teams(&self) -> Vec<usize> {
        self.most_recent_first(|part| part.performance.is_none())
    }

    /// Each name that has been in a line-up, most recent first.
    pub fn people(&self) -> Vec<usize> {
        self.most_recent_first(|part| part.performance.is_some())
    }

    /// The names that have been in a line-up of `game`, most recent first.
    pub fn players_in(&self, game: &Game) -> Vec<String> {
        let people = self.people().into_iter().map(|person| &self.names[person]);
        let in_game = self.listings().filter(|(_, listing)| listing.format().is_some_and(|format| format.game == game));
        let cards = in_game.flat_map(|(_, listing)| {
            Team::ALL.iter().filter(|&&team| !listing.are_people[team]).flat_map(|&team| listing.players(team))
        });
        let mut seen = HashSet::new();
        cards
            .map(|(name, _)| name)
            .chain(people)
            .filter(|name| !name.is_empty() && seen.insert(*name))
            .cloned()
            .collect()
    }

    /// The match of `game` whose line-up a side starts with next time. A fixture that had none is passed over.
    pub fn last_line_up(&self, name: &str, game: &Game) -> Option<Appearance<'_>> {
        let mut latest_first = self.matches_of(self.find(name)?, None).into_iter();
        latest_first.find(|part| part.is_in(game) && (part.listing.fixture.is_none() || part.has_line_up()))
    }

    /// Whether the two have been in one match, as opposing sides or as players, and so cannot be the same.
    pub fn have_met(&self, side: usize, other: usize) -> bool {
        let line_ups = |name: usize| self.parts[name].iter().filter(|part| part.performance.is_some());
        let named_in: HashSet<usize> = line_ups(side).map(|part| part.nth).collect();
        self.parts[side].iter().any(|part| part.opponent == Some(other))
            || line_ups(other).any(|part| named_in.contains(&part.nth))
    }

    /// The letters of its results, newest first.
    pub fn form(&self, side: usize, against: Option<usize>) -> String {
        self.results(side, against).iter().filter_map(Appearance::letter).collect()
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

    /// A sentence for each side that did better in the match `id` than in any before it under the same rules.
    pub fn new_bests(&self, id: &Id) -> Vec<String> {
        let remark = |(side, part): (usize, Appearance)| {
            let is_alike = |other: &&Appearance| {
                let [this, that] = [part.listing, other.listing];
                other.id != id
                    && that.played <= this.played
                    && that.format() == this.format()
                    && that.house_rules == this.house_rules
            };
            let earlier = self.matches_of(side, None).iter().filter(is_alike).flat_map(Appearance::legs).max()?;
            let best = part.legs().max().filter(|&best| best > earlier)?;
            // The result speaks only of legs that count.
            part.listing.result.legs.iter().find(|leg| leg.counts && (leg.team, leg.runs) == (part.team, best))?;
            Some(format!("A new best for {}: {}.", isolated(&self.names[side]), figure(best)))
        };
        let part_of = |(_, listing): (&Id, &MatchListing), team: Team| {
            let side = self.find(listing.given_name(team)?)?;
            Some((side, self.matches_of(side, None).into_iter().find(|part| part.id == id)?))
        };
        let this_match = self.listings().find(|(other, _)| *other == id);
        Team::ALL.iter().filter_map(|&team| part_of(this_match?, team)).filter_map(remark).collect()
    }

    fn most_recent_first(&self, is_wanted: fn(&&Part) -> bool) -> Vec<usize> {
        let latest =
            |(parts, name): (&Vec<Part>, usize)| parts.iter().find(is_wanted).map(|part| (part.nth, part.team, name));
        let mut names: Vec<_> = self.parts.iter().zip(0..).filter_map(latest).collect();
        stable::sort(&mut names);
        names.into_iter().map(|(.., name)| name).collect()
    }

    fn admit(&mut self, name: &str) -> usize {
        let side = self.aliases.side(name);
        *self.places.entry(TeamKey::of(side)).or_insert_with(|| {
            self.names.push(side.to_owned());
            self.parts.push(Vec::new());
            self.names.len() - 1
        })
    }
}
