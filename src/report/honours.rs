//! Who did what in a match: the player of the match, and something true to say of everyone else.

use std::cmp::Reverse;

use tiny_sort::stable;

use super::Icon;
use super::story::Score;
use super::words::{count, listed, of_team};
use crate::engine::{Performance, Team};

/// More than this many sharing the top score are not named.
const MOST_NAMED: usize = 3;
/// If more than this many cannot be told apart, nobody stood out.
const MOST_STARS: usize = 2;
/// The pieces or numbered batters that are listed, between the sides.
const MOST_UNNAMED: usize = 6;
/// The words that a result can spare for its list of people, with their names and runs.
const WORDS_FOR_THE_LIST: usize = 30;

/// Who did the deeds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doer {
    Person,
    /// One that has no player.
    Piece(Icon),
    /// A batter with only a number.
    Numbered(usize),
}

/// What one player did, as their game reports it.
#[derive(Clone, Debug, PartialEq)]
pub struct Deeds {
    pub name: String,
    pub doer: Doer,
    pub figures: Performance,
    pub fours: i32,
    pub sixes: i32,
    /// The game's word for having delivered.
    pub bowled: &'static str,
}

/// One player's line.
#[derive(Clone, Debug, PartialEq)]
pub struct Credit {
    pub name: String,
    pub doer: Doer,
    pub runs: i32,
    /// Their runs as a part of the top score.
    pub share: f64,
    /// One or two things to be proud of, the better first.
    pub remarks: Vec<String>,
}

/// Whoever scored most, with people before pieces. Dismissals, then the winning side and then fewer deliveries settle a tie.
#[derive(Clone, Debug, PartialEq)]
pub struct Star {
    pub title: &'static str,
    /// Empty in a solo match.
    pub side: String,
    pub credit: Credit,
}

/// Each player is in it once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Honours {
    pub stars: Vec<Star>,
    /// Everyone else by their side, with the most runs first.
    pub sides: Vec<(Team, String, Vec<Credit>)>,
}

impl Deeds {
    /// Their name where it must also say whose they are. A solo match has no `side` to name.
    fn name_within(&self, side: Option<&str>) -> String {
        match (self.doer, side) {
            (Doer::Piece(_) | Doer::Numbered(_), Some(side)) => of_team(side, &self.name),
            _ => self.name.clone(),
        }
    }

    fn remarks(&self) -> Vec<String> {
        let Performance { legs, faced, out, bowled, dismissals, .. } = self.figures;
        let got_out = format!("got {dismissals} out");
        let feats = [
            (dismissals > self.sixes, got_out.clone()),
            (self.sixes > 0, count(self.sixes, "six")),
            ((1..=self.sixes).contains(&dismissals), got_out),
            (self.fours > 0, count(self.fours, "four")),
            (faced > 0 && out == 0, "never out".to_owned()),
        ];
        let turn = match (faced, bowled, out, legs) {
            (1.., ..) => format!("faced {faced}"),
            (_, 1.., ..) => format!("{} {bowled}", self.bowled),
            (_, _, 1.., _) => "run out".to_owned(),
            (.., 1..) => "not out".to_owned(),
            _ => "had no turn".to_owned(),
        };
        let feats: Vec<String> = feats.into_iter().filter_map(|(is_so, feat)| is_so.then_some(feat)).take(2).collect();
        if feats.is_empty() { vec![turn] } else { feats }
    }
}

impl Honours {
    /// From each side's deeds. A match with no result has no star.
    pub fn of(mut sides: Vec<(&Score, Vec<Deeds>)>, winner: Option<Team>, has_result: bool) -> Self {
        let merit = |team: Team, deeds: &Deeds| {
            let Performance { scored, dismissals, faced, .. } = deeds.figures;
            (deeds.doer == Doer::Person && scored > 0, scored, dismissals, winner == Some(team), Reverse(faced))
        };
        let merits: Vec<_> =
            sides.iter().flat_map(|(side, all)| all.iter().map(|deeds| merit(side.team, deeds))).collect();
        let best = merits.iter().copied().max();
        let top_score = merits.iter().map(|&(_, scored, ..)| scored).max().unwrap_or(0);
        let equals = merits.iter().filter(|&&merit| Some(merit) == best).count();
        let best = best.filter(|_| has_result && top_score > 0 && equals <= MOST_STARS);
        let credit = |deeds: &Deeds| Credit {
            name: deeds.name.clone(),
            doer: deeds.doer,
            runs: deeds.figures.scored,
            share: f64::from(deeds.figures.scored) / f64::from(top_score.max(1)),
            remarks: deeds.remarks(),
        };
        let (is_solo, most_unnamed) = (sides.len() == 1, MOST_UNNAMED / sides.len().max(1));
        stable::sort_by_key(&mut sides, |(side, _)| winner != Some(side.team));
        let mut honours = Self::default();
        for (side, mut all) in sides {
            stable::sort_by_key(&mut all, |Deeds { figures, .. }| {
                Reverse((figures.scored, figures.dismissals, figures.faced + figures.bowled))
            });
            let (mut credits, mut unnamed) = (Vec::new(), 0);
            for deeds in &all {
                let is_person = deeds.doer == Doer::Person;
                unnamed += usize::from(!is_person);
                if Some(merit(side.team, deeds)) == best {
                    let title = if is_person && !is_solo { "Player of the match" } else { "Top scorer" };
                    let side = if is_solo { String::new() } else { side.name.clone() };
                    honours.stars.push(Star { title, side, credit: credit(deeds) });
                } else if is_person || (deeds.figures.scored > 0 && unnamed <= most_unnamed) {
                    credits.push(credit(deeds));
                }
            }
            honours.sides.extend((!credits.is_empty()).then(|| (side.team, side.name.clone(), credits)));
        }
        honours
    }

    /// The same for a glance, with one remark each while the words last. They go first to those whose runs say least.
    pub fn in_brief(mut self) -> Self {
        let words = |text: &str| text.split_whitespace().count();
        let mut credits: Vec<&mut Credit> = self.sides.iter_mut().flat_map(|(.., credits)| credits).collect();
        let mut spent: usize = credits.iter().map(|credit| words(&credit.name) + 1).sum();
        stable::sort_by_key(&mut credits, |credit| credit.runs);
        for credit in credits {
            spent += credit.remarks.first().map_or(0, |remark| words(remark));
            credit.remarks.truncate(usize::from(spent <= WORDS_FOR_THE_LIST));
        }
        self
    }
}

/// Who of `sides` scored most, if anyone scored.
pub fn top_scorer(sides: &[(&Score, Vec<Deeds>)], delivery: &str) -> Option<String> {
    let everyone = || sides.iter().flat_map(|(side, all)| all.iter().map(move |deeds| (side, deeds)));
    let best = everyone().map(|(_, deeds)| deeds.figures).max_by_key(|figures| figures.scored)?;
    let names: Vec<String> = everyone()
        .filter(|(_, deeds)| deeds.figures.scored == best.scored)
        .map(|(side, deeds)| deeds.name_within((sides.len() > 1).then_some(&side.name)))
        .collect();
    let runs = count(best.scored, "run");
    (best.scored > 0).then(|| match names.len() {
        1 => format!("{} scored most: {runs} off {}.", listed(names), count(best.faced, delivery)),
        2..=MOST_NAMED => format!("{} scored most: {runs} each.", listed(names)),
        many => format!("The top score was {runs}, and {many} shared it."),
    })
}
