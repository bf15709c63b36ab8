//! The page of one side or person, or of a rivalry, with its card.

use tiny_sort::stable;

use super::averages;
use super::bests::DateFormat;
use super::career::Career;
use super::feats::longest_run;
use super::sides::{Appearance, Sides};
use crate::document::Id;
use crate::engine::{Team, TeamKey};
use crate::games::{Format, GAMES};
use crate::report::choices;
use crate::report::form::ratio;
use crate::report::picture::{Part, Picture};
use crate::report::table::Table;
use crate::report::words::{dotted, figure, isolated};
use crate::scorebook::wording;

/// How many results are the form, and the most legs that are the first or the latest.
const FEW: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct SidePage {
    pub title: String,
    pub standing: String,
    /// The latest results, newest first.
    pub form: String,
    /// Whose those are, and how to read them.
    pub form_note: String,
    pub streaks: String,
    /// One for the side, and one for any opponent.
    pub averages: Vec<Table>,
    /// One for each row of the averages, in the same order.
    pub bests: Vec<Best>,
    pub choices: Vec<Table>,
    /// Its batting and bowling averages.
    pub players: Vec<Table>,
    /// What it has done as a player in line-ups.
    pub career: Option<Career>,
}

/// A side's highest leg in one format.
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub runs: String,
    pub by: String,
    /// Its format, with any house rules.
    pub rules: String,
    pub date: String,
    pub id: Id,
}

impl Sides {
    pub fn page(&self, side: usize, against: Option<usize>, date: DateFormat) -> SidePage {
        let form = self.form(side, against);
        let mut page = SidePage {
            title: wording::versus([Some(side), against].into_iter().flatten().map(|side| self.names[side].as_str())),
            standing: self.standing(side, against),
            form: form.chars().take(FEW).collect(),
            form_note: match against {
                Some(_) => format!("for {}, latest first", isolated(&self.names[side])),
                None => "latest first".to_owned(),
            },
            streaks: self.streaks(side, against, &form),
            averages: Vec::new(),
            bests: Vec::new(),
            choices: choices_of(&self.matches_of(side, against)),
            players: if against.is_none() { averages::tables(&self.matches_of(side, None)) } else { Vec::new() },
            career: against.is_none().then(|| self.career(side, date)).flatten(),
        };
        for (side, other) in [Some((side, against)), against.map(|other| (other, Some(side)))].into_iter().flatten() {
            let name = isolated(&self.names[side]);
            let matches = self.matches_of(side, other);
            let mut table = Table::new("", &[&format!("{name}: averages"), "Played", "At first", "Lately", "All"]);
            for format in GAMES.iter().flat_map(|game| game.formats) {
                let legs = legs_in(&matches, format);
                let Some(&(runs, best)) = legs.iter().max_by_key(|&&(runs, _)| runs) else { continue };
                let rules = dotted(format.name_alone, &best.listing.house_rules);
                let date = date(best.listing.played);
                page.bests.push(Best {
                    runs: figure(runs),
                    by: name.clone(),
                    rules: rules.clone(),
                    date,
                    id: best.id.clone(),
                });
                let few = FEW.min(legs.len() / 2);
                let averages = [&legs[legs.len() - few..], &legs[..few], &legs].map(average);
                let played = legs.chunk_by(|(_, one), (_, other)| one.id == other.id).count();
                table.rows.push([rules, played.to_string()].into_iter().chain(averages).collect());
            }
            if table.rows.iter().all(|row| row[2] == "–") {
                table.rows.iter_mut().chain([&mut table.columns]).for_each(|row| _ = row.drain(2..4));
            }
            if !table.rows.is_empty() {
                page.averages.push(table);
            }
        }
        page
    }

    /// For a `name` that is only on scorecards: the sides whose averages have it, and its [`Self::match_list`].
    pub fn on_cards(&self, name: &str) -> (Vec<usize>, Vec<usize>) {
        let key = TeamKey::of(name);
        let (mut sides, mut matches) = (Vec::new(), Vec::new());
        for (nth, (_, listing)) in self.listings().enumerate() {
            let is_named = |(player, _): &(String, _)| !player.is_empty() && TeamKey::of(player) == key;
            let mut teams = Team::ALL.iter().filter(|&&team| listing.players(team).iter().any(is_named)).peekable();
            matches.extend(teams.peek().map(|_| nth));
            sides.extend(teams.filter_map(|&team| self.find(listing.given_name(team)?)));
        }
        stable::sort(&mut sides);
        sides.dedup();
        (sides, matches)
    }

    fn streaks(&self, side: usize, against: Option<usize>, form: &str) -> String {
        let name = |side: usize| isolated(&self.names[side]);
        let latest = |letter: char| form.len() - form.trim_start_matches(letter).len();
        let longest = |letter: char| longest_run(form, letter);
        let now = match (latest('W'), latest('L'), against) {
            (won @ 2.., ..) => format!("{} won the last {won}.", name(side)),
            (_, won @ 2.., Some(other)) => format!("{} won the last {won}.", name(other)),
            (_, lost @ 2.., None) => format!("{} lost the last {lost}.", name(side)),
            _ => String::new(),
        };
        let best = match (longest('W'), against.map(|other| (other, longest('L')))) {
            (wins, Some((other, theirs))) if wins.max(theirs) > 1 => {
                format!("Most wins in a row: {wins} for {}, {theirs} for {}.", name(side), name(other))
            }
            (wins @ 2.., None) => format!("Most wins in a row: {wins}."),
            _ => String::new(),
        };
        format!("{now} {best}").trim().to_owned()
    }
}

impl SidePage {
    pub fn card(&self, footer: String) -> Picture {
        let mut bests = self.bests.iter();
        let mut parts: Vec<Part> =
            self.career.iter().flat_map(|career| career.tables.clone()).map(Part::from).collect();
        for table in &self.averages {
            let mut brief = Table::new("", &["", "Average", "Best"]);
            for (row, best) in table.rows.iter().zip(&mut bests) {
                brief.columns[0].clone_from(&best.by);
                brief.rows.push([row.first(), row.last(), Some(&best.runs)].into_iter().flatten().cloned().collect());
            }
            parts.push(Part::from(brief));
        }
        if !self.form.is_empty() {
            let letters: Vec<String> = self.form.chars().map(String::from).collect();
            parts.push(Part::Note { text: format!("{} ({})", letters.join(" "), self.form_note) });
        }
        parts.push(Part::Note { text: self.streaks.clone() });
        let headline = self.career.as_ref().map_or(&self.standing, |career| &career.summary).clone();
        Picture { title: self.title.clone(), headline, parts, footer }
    }
}

/// Newest first. Only legs under the same rules can be compared: the format's own or, failing those, the latest played.
fn legs_in<'a>(matches: &[Appearance<'a>], format: &'static Format) -> Vec<(i32, Appearance<'a>)> {
    let mut legs = Vec::new();
    for part in matches.iter().filter(|part| part.listing.format() == Some(format)) {
        legs.extend(part.legs().map(|runs| (runs, *part)));
    }
    let rules = legs.iter().map(|(_, part)| part.listing.house_rules.as_str()).min_by_key(|rules| !rules.is_empty());
    legs.retain(|(_, part)| rules == Some(part.listing.house_rules.as_str()));
    legs
}

fn average(legs: &[(i32, Appearance)]) -> String {
    let sum: i64 = legs.iter().map(|&(runs, _)| i64::from(runs)).sum();
    format!("{}{}", if sum < 0 { "−" } else { "" }, ratio(sum.abs(), legs.len() as i64, 1))
}

fn choices_of(matches: &[Appearance]) -> Vec<Table> {
    let mut tables = Vec::new();
    for &game in GAMES {
        let mut sums = Vec::new();
        let in_game = matches.iter().filter(|part| part.listing.format().is_some_and(|format| format.game == game));
        for part in in_game.filter(|part| part.listing.counts()) {
            let figures = part.listing.choices.get(part.team as usize).map_or(&[][..], Vec::as_slice);
            sums.resize(sums.len().max(figures.len()), 0_i32);
            sums.iter_mut().zip(figures).for_each(|(sum, &figure)| *sum = sum.saturating_add(figure));
        }
        tables.extend(choices::tables(game.choices, &sums));
    }
    tables
}
