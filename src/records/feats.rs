//! Figures to be proud of: the best among everyone, and each name's own.

use super::career::runs_in;
use super::ranking::{Among, Measure, Variant};
use super::sides::{Appearance, Sides};
use crate::competition::reports::wording::ordinal;
use crate::games::{GAMES, Game};
use crate::report::words::{count, figure, isolated, listed};

/// How many variants have their best score shown beside the ranking of all formats.
const VARIANTS_SHOWN: usize = 3;
const MOST_HOLDERS_NAMED: usize = 3;
const MOST_OF_ONES_OWN: usize = 3;
const PODIUM: usize = 3;

/// A figure, with what it is and whose or where.
#[derive(Clone, Debug, PartialEq)]
pub struct Feat {
    pub label: String,
    pub value: String,
    pub detail: String,
}

/// What heads the page of a person or a side.
#[derive(Clone, Debug, PartialEq)]
pub struct Pride {
    /// A place on the podium, if it has one.
    pub honour: Option<String>,
    /// How much it has played.
    pub played: String,
    /// None of them is a nought.
    pub feats: Vec<Feat>,
}

impl Sides {
    /// The bests among `names` in the matches that `measure` goes by. `measures` are all that they can be ranked by.
    pub fn feats(&self, names: &[usize], measure: &Measure, measures: &[Measure]) -> Vec<Feat> {
        let is_all = *measure == Measure::Wins;
        let variants =
            measures.iter().filter(|other| is_all || *other == measure).filter_map(|measure| match measure {
                Measure::Wins => None,
                Measure::Runs(variant) => Some(variant),
            });
        let variants: Vec<&Variant> = variants.take(VARIANTS_SHOWN).collect();
        let played: Vec<_> = names.iter().map(|&name| (name, self.parts_played(name, None))).collect();
        let best_in = |variant: &Variant, label: &str, of: fn(&Appearance) -> Option<i32>| {
            let best =
                |parts: &[Appearance]| parts.iter().filter(|part| variant.covers(part.listing)).filter_map(of).max();
            let label = if is_all { variant.name() } else { label.to_owned() };
            self.held_by(&label, played.iter().filter_map(|(name, parts)| Some((*name, best(parts)?))).collect())
        };
        let mut feats: Vec<Feat> = variants
            .iter()
            .filter_map(|variant| {
                best_in(variant, &format!("Best {}", variant.format.game.leg_word), |part| part.best_score())
            })
            .collect();
        feats.extend(match measure {
            Measure::Wins => {
                let streaks = names.iter().map(|&name| (name, longest_run(&self.form(name, None), 'W') as i32));
                self.held_by("Most wins in a row", streaks.filter(|&(_, wins)| wins > 1).collect())
            }
            Measure::Runs(variant) => {
                best_in(variant, &format!("{} in a match", variant.format.game.career.dismissals), dismissals)
            }
        });
        feats
    }

    pub fn pride(&self, name: usize) -> Pride {
        let parts = self.parts_played(name, None);
        let form = self.form(name, None);
        let wins = form.matches('W').count() as i32;
        let feat = |label: &str, value: i32, detail: String| {
            (value > 0).then(|| Feat { label: label.to_owned(), value: figure(value), detail })
        };
        let best = parts.iter().filter_map(|part| Some((part.best_score()?, part.listing.format()?)));
        let best = best.max_by_key(|&(runs, _)| runs);
        let got_out = |game: &&Game| {
            let all = parts.iter().filter(|part| part.is_in(game)).filter_map(dismissals).sum();
            feat(game.career.dismissals, all, String::new())
        };
        let streak = Some(longest_run(&form, 'W') as i32).filter(|&streak| 1 < streak && streak < wins);
        let runs = Some(runs_in(&parts)).filter(|&runs| best.is_none_or(|(best, _)| runs > best));
        let feats = [
            best.and_then(|(runs, format)| {
                feat(&format!("Best {}", format.game.leg_word), runs, format.name_alone.to_owned())
            }),
            feat("Wins", wins, String::new()),
            GAMES.iter().find_map(got_out),
            streak.and_then(|streak| feat("Wins in a row", streak, String::new())),
            runs.and_then(|runs| feat("Runs in all", runs, String::new())),
        ];
        let played = match self.match_list(name, None).len() {
            0 => self.career_in_brief(name),
            matches => format!("Played {}", count(matches as i32, "match")),
        };
        let feats = feats.into_iter().flatten().take(MOST_OF_ONES_OWN).collect();
        Pride { honour: self.podium(name).filter(|_| wins > 0), played, feats }
    }

    /// "Ranked 2nd of 6", for a place near the top that is not also the last.
    fn podium(&self, name: usize) -> Option<String> {
        let kinds = [Among::People, Among::Sides].into_iter();
        let names = kinds.map(|among| self.names_among(among)).find(|names| names.contains(&name))?;
        let mut rows = self.ranking(&names, &Measure::Wins).rows;
        rows.retain(|row| row.place.is_some());
        let place = rows.iter().find(|row| row.name == self.names[name])?.place?;
        let joint = if rows.iter().filter(|row| row.place == Some(place)).count() > 1 { "joint " } else { "" };
        let is_an_honour = place <= PODIUM && rows.iter().any(|row| row.place > Some(place));
        is_an_honour.then(|| format!("Ranked {joint}{} of {}", ordinal(place), rows.len()))
    }

    /// The highest of the names' `figures`, if it is more than nought, with everyone who has it.
    fn held_by(&self, label: &str, figures: Vec<(usize, i32)>) -> Option<Feat> {
        let most = figures.iter().map(|&(_, figure)| figure).max().filter(|&most| most > 0)?;
        let holders =
            figures.iter().filter(|&&(_, figure)| figure == most).map(|&(name, _)| isolated(&self.names[name]));
        let holders: Vec<String> = holders.collect();
        let detail =
            if holders.len() > MOST_HOLDERS_NAMED { format!("Shared by {}", holders.len()) } else { listed(holders) };
        Some(Feat { label: label.to_owned(), value: figure(most), detail })
    }
}

/// The most times in a row that a `form` has this `letter`.
pub(super) fn longest_run(form: &str, letter: char) -> usize {
    form.split(|other| other != letter).map(str::len).max().unwrap_or(0)
}

fn dismissals(part: &Appearance) -> Option<i32> {
    Some(part.performance.filter(|_| part.listing.counts())?.dismissals)
}
