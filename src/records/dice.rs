//! How each die that players choose between has rolled, over every match.

use crate::games::{GAMES, Game};
use crate::library::MatchListing;
use crate::report::form::{DieFigures, ratio};
use crate::report::prompt::DieLook;
use crate::report::words::count;

#[derive(Clone, Debug, PartialEq)]
pub struct GamesDice {
    pub game: &'static str,
    pub note: &'static str,
    /// The runs and then the outs, each with its heading.
    pub rates: [(String, Vec<DieRate>); 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct DieRate {
    pub name: &'static str,
    pub look: DieLook,
    pub figure: String,
    /// The counts behind the figure.
    pub note: String,
    /// The figure beside the highest, from 0 to 1.
    pub share: f64,
}

/// For each game in which a die has been rolled.
pub fn of(matches: &[&MatchListing]) -> Vec<GamesDice> {
    GAMES.iter().filter_map(|game| of_game(matches, game)).collect()
}

fn of_game(matches: &[&MatchListing], game: &'static Game) -> Option<GamesDice> {
    let in_game = matches.iter().filter(|listing| listing.format().is_some_and(|format| format.game == game));
    let rolls: Vec<&DieFigures> = in_game.flat_map(|listing| &listing.dice).collect();
    let summed = |(name, look): (&'static str, DieLook)| {
        let mut sum = DieFigures::default();
        rolls.iter().filter(|roll| roll.name == name).for_each(|roll| sum.add(roll.deliveries, roll.runs, roll.out));
        (sum.deliveries > 0).then_some((name, look, sum))
    };
    let dice: Vec<_> = (game.career.dice)().into_iter().filter_map(summed).collect();
    let rates = |title: &str, noun: &str, of: fn(&DieFigures) -> i64| {
        let rate = |sum: &DieFigures| of(sum) as f64 / sum.deliveries as f64;
        let highest = dice.iter().map(|(.., sum)| rate(sum)).fold(f64::MIN_POSITIVE, f64::max);
        let rates = dice.iter().map(|&(name, look, ref sum)| DieRate {
            name,
            look,
            figure: ratio(of(sum), sum.deliveries, 2),
            note: format!("{} in {}", count(of(sum) as i32, noun), count(sum.deliveries as i32, game.delivery_word)),
            share: rate(sum) / highest,
        });
        (format!("{title} per {}", game.delivery_word), rates.collect())
    };
    (!dice.is_empty()).then(|| GamesDice {
        game: game.name,
        note: game.career.dice_note,
        rates: [rates("Runs", "run", |sum| sum.runs), rates("Outs", "out", |sum| sum.out)],
    })
}
