//! The two scores of a match that was played on paper, as the organiser types them.

use super::limits::MOST_RUNS;
use crate::engine::numbers::typed_number;
use crate::engine::{PerTeam, Team};
use crate::report::words::isolated;

/// How much of what cannot be read is quoted back.
const QUOTED_CHARS: usize = 20;

/// Why a score cannot be read, and which box to mend.
#[derive(Clone, Debug, PartialEq)]
pub struct Unread {
    pub side: Team,
    pub why: String,
}

/// Both scores. A box that holds something wrong is spoken of before one that is empty.
pub fn read(typed: &PerTeam<String>, names: &PerTeam<String>) -> Result<PerTeam<i32>, Unread> {
    let runs = |side: Team| {
        let (text, name) = (typed[side].trim(), &names[side]);
        let quoted = isolated(&text.chars().take(QUOTED_CHARS).collect::<String>());
        let why = match typed_number(text) {
            Some(runs) if (-MOST_RUNS..=MOST_RUNS).contains(&runs) => return Ok(runs),
            _ if text.is_empty() => format!("Give the runs for {name}."),
            _ if text.trim_start_matches('-').parse::<u128>().is_ok() || typed_number(text).is_some() => {
                format!("“{quoted}” is too many runs for {name}: the limit is {MOST_RUNS}.")
            }
            _ => format!("“{quoted}” is not a whole number. Give only the runs for {name} there."),
        };
        Err(Unread { side, why })
    };
    match (runs(Team::Home), runs(Team::Away)) {
        (Ok(home), Ok(away)) => Ok(PerTeam { home, away }),
        (Err(_), Err(away)) if typed.home.trim().is_empty() && !typed.away.trim().is_empty() => Err(away),
        (Err(unread), _) | (_, Err(unread)) => Err(unread),
    }
}

/// What the boxes hold once `text` is typed into that of one `side`, and which is to be typed into next.
///
/// Both scores can be typed into the first, as "120-80".
pub fn type_into(typed: &PerTeam<String>, side: Team, text: &str) -> (PerTeam<String>, Team) {
    let (home, away, next) = match (side, halves(text)) {
        (Team::Home, Some([home, away])) => (home, second_half(away), Team::Away),
        (Team::Home, None) => (text, typed.away.as_str(), Team::Home),
        (Team::Away, _) => (typed.home.as_str(), second_half(text), Team::Away),
    };
    (PerTeam { home: home.to_owned(), away: away.to_owned() }, next)
}

/// The two halves of "120-80", as soon as the mark between them is typed. A minus sign before a number is its own.
fn halves(text: &str) -> Option<[&str; 2]> {
    let follows_a_digit = |&(at, _): &(usize, &str)| text[..at].ends_with(|last: char| last.is_ascii_digit());
    let (at, mark) = text.match_indices(['-', '–', '.', ' ', ':', 'v']).find(follows_a_digit)?;
    Some([text[..at].trim(), text[at + mark.len()..].trim_start()])
}

/// The second half of "120 - 80" or "120 v 80", without the rest of what was between them.
fn second_half(text: &str) -> &str {
    ["- ", "– ", "v "].iter().find_map(|between| text.strip_prefix(between)).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(home: &str, away: &str) -> PerTeam<String> {
        PerTeam { home: home.to_owned(), away: away.to_owned() }
    }

    #[test]
    fn both_scores_can_be_typed_into_the_first_box_or_pasted_there() {
        for (keys, home, away) in [
            ("120-80", 120, 80),
            ("55.60", 55, 60),
            ("-5 40", -5, 40),
            ("9 - 8", 9, 8),
            ("1,200v7", 1200, 7),
            ("3:-4", 3, -4),
        ] {
            let press =
                |(typed, side): (PerTeam<String>, Team), key| type_into(&typed, side, &format!("{}{key}", typed[side]));
            let (typed, _) = keys.chars().fold((both("", ""), Team::Home), press);
            assert_eq!(read(&typed, &both("Ann", "Bob")), Ok(PerTeam { home, away }), "{keys}");
            assert_eq!(type_into(&both("", ""), Team::Home, keys).0, typed);
        }
    }

    #[test]
    fn a_score_that_cannot_be_read_says_why_and_where() {
        for (home, away, side, why) in [
            ("", "", Team::Home, "Give the runs for Ann."),
            ("12", " ", Team::Away, "Give the runs for Bob."),
            ("120/4", "", Team::Home, "“120/4” is not a whole number. Give only the runs for Ann there."),
            ("", "lots", Team::Away, "“lots” is not a whole number. Give only the runs for Bob there."),
            ("99999999999", "1", Team::Home, "“99999999999” is too many runs for Ann: the limit is 1000000."),
            ("1", "-2,000,000", Team::Away, "“-2,000,000” is too many runs for Bob: the limit is 1000000."),
        ] {
            assert_eq!(read(&both(home, away), &both("Ann", "Bob")), Err(Unread { side, why: why.to_owned() }));
        }
    }
}
