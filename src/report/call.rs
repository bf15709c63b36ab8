//! What is said aloud, and how written words are respelt so that a voice says them rightly.

use super::prompt::{Addressing, Prompt};
use super::words::{capitalised, without_isolation};

/// The parts of a call, as they are written. Any may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    /// What the latest entry scored or did.
    pub scored: String,
    /// The break's sentence, or the result.
    pub announcement: String,
    /// Limits that are about to bite.
    pub warnings: Vec<String>,
    /// The question that is due, with whole names.
    pub turn: Prompt,
    /// The score of the side that is batting, and what it needs.
    pub score: String,
    /// Whether the score is worth saying: after a round or an over, or as a chase is settled.
    pub score_is_due: bool,
}

/// Words that a voice would say wrongly, in lower case. "Rowl" rhymes with "bowl".
const RESPELT: [(&str, &str); 14] = [
    ("rowl", "roll"),
    ("rowls", "rolls"),
    ("rowled", "rolled"),
    ("rowler", "roller"),
    ("rowlers", "rollers"),
    ("rowl-out", "roll-out"),
    ("run+", "run plus"),
    ("nod", "its limit"),
    ("lbw", "leg before wicket"),
    ("thru", "through"),
    ("oops!", "oops"),
    ("×", "times"),
    ("=", "is"),
    ("&", "and"),
];
const UNITS: [&str; 20] = [
    "nought",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

impl Prompt {
    /// "Otters to rowl the Run dice", or "Badgers, who comes in?".
    pub fn spoken(&self) -> String {
        match (self.who.as_str(), self.question.as_str()) {
            ("", question) => question.to_owned(),
            _ if self.addressing != Addressing::Side => self.to_string(),
            (who, question) if question.ends_with('?') => format!("{who}, {question}"),
            (who, question) => format!("{who} to {question}"),
        }
    }
}

/// Those of `parts` that say anything, as sentences for a voice.
pub fn for_the_ear(parts: &[String]) -> String {
    let sentence = |part: &str| {
        let plain = without_isolation(part);
        let words: Vec<String> = plain.split_whitespace().map(respelt).collect();
        let stop = if plain.ends_with(['.', '?', '!']) { "" } else { "." };
        capitalised(&words.join(" ")) + stop
    };
    let sentences = parts.iter().flat_map(|part| part.split(". "));
    sentences.filter(|part| !part.is_empty()).map(sentence).collect::<Vec<_>>().join(" ")
}

fn respelt(written: &str) -> String {
    let word = written.trim_end_matches(['.', ',', ':', '?', ')']);
    let known =
        RESPELT.iter().find(|(spelt, _)| spelt.eq_ignore_ascii_case(word) && (*spelt != "nod" || word == "NoD"));
    let said = known.map(|&(_, said)| said.to_owned()).or_else(|| figures(word));
    said.map_or_else(|| written.to_owned(), |said| said + &written[word.len()..])
}

/// "42", "−5", "+50", or a score such as "3–1".
fn figures(word: &str) -> Option<String> {
    let joined = |(sign, said): (char, &str)| {
        let (left, right) = word.split_once(sign)?;
        let left = if left.is_empty() { String::new() } else { number(left)? + " " };
        Some(format!("{left}{said} {}", number(right)?))
    };
    [('−', "minus"), ('+', "plus"), ('–', "to")].into_iter().find_map(joined).or_else(|| number(word))
}

/// Larger numbers are left to the voice, since they may be years in a name.
fn number(digits: &str) -> Option<String> {
    let number = digits.parse::<usize>().ok().filter(|&number| number < 1000)?;
    let below_a_hundred = match (number % 100, number % 10) {
        (small @ ..20, _) => UNITS[small].to_owned(),
        (tens, 0) => TENS[tens / 10 - 2].to_owned(),
        (tens, units) => format!("{}-{}", TENS[tens / 10 - 2], UNITS[units]),
    };
    Some(match (number / 100, number % 100) {
        (0, _) => below_a_hundred,
        (hundreds, 0) => format!("{} hundred", UNITS[hundreds]),
        (hundreds, _) => format!("{} hundred and {below_a_hundred}", UNITS[hundreds]),
    })
}
