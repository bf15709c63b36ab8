//! The rules page: values from the rules themselves, and our own words for the rest.

use crate::report::Guide;
use crate::report::table::{Table, cells};
use crate::report::words::clock;
use crate::report::{sheet, words};
use crate::rules::Game;
use crate::rules::its_not_cricket::{GAME, Rowler, Willow};

pub fn nod_list() -> String {
    Willow::ALL.iter().map(|willow| format!("{willow} {}", willow.nod())).collect::<Vec<_>>().join(", ")
}

pub fn guide() -> Guide {
    let mut willows = Table::new("Willows", &["Willow", "WV", "NoD"]);
    Willow::ALL.iter().for_each(|willow| willows.row(willow.label(), &[willow.value(), willow.nod()]));
    let mut rowlers = Table::new("Rowlers", &["Rowler", "RV"]);
    Rowler::ALL.iter().for_each(|rowler| rowlers.row(rowler.label(), &[rowler.value()]));

    let mut formats = Table::new("Formats", &["Format", "Innings", "Clock", "Lives", "Tokens"]);
    for format in GAME.formats {
        let Game::ItsNotCricket(game) = sheet::stand_in(&GAME, format).start() else { continue };
        let conditions = game.conditions;
        let time = conditions.leg_seconds.map_or_else(|| "–".to_owned(), clock);
        let figure = words::figure;
        formats.rows.push(cells(&[
            format.name,
            &figure(conditions.innings as i32),
            &time,
            &figure(conditions.lives),
            &figure(conditions.tokens),
        ]));
    }
    Guide { tables: vec![willows, rowlers, formats], html: include_str!("guide.html") }
}
