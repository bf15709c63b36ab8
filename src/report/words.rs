//! Small pieces of English shared by every report.

use unicase::UniCase;

use crate::engine::PerTeam;

/// A team's name of no more characters than this is said whole.
const PLAIN_TEAM_NAME: usize = 20;
/// A name of no more characters than this is what someone is called, even if it has two words.
const PLAIN_NAME: usize = 11;
/// What is no name without the word that follows it.
const TITLES: [&str; 16] = [
    "aunt", "auntie", "aunty", "uncle", "cousin", "big", "little", "old", "young", "mr", "mrs", "ms", "miss", "dr",
    "st", "the",
];
/// A name this short fits wherever names are cut.
const ALWAYS_FITS: usize = 14;
/// How much of the beginning that two names share may stand before what tells them apart.
const MOST_SHARED: usize = 10;

/// A name that can stand in a sentence without its writing direction disturbing the words around it.
pub fn isolated(name: &str) -> String {
    let reorders = |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
    let name = bare(name);
    if name.chars().any(reorders) { ["\u{2068}", name, "\u{2069}"].concat() } else { name.to_owned() }
}

/// `text` without the invisible marks round its [`isolated`] names.
pub fn without_isolation(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], "")
}

/// What a team is called at the table while it plays `other`. It is that team's alone, and no word in it is cut short.
pub fn familiar_team(name: &str, other: &str) -> String {
    let part = distinguishing_part(name, other);
    if part == name && bare(name).chars().count() > PLAIN_TEAM_NAME { familiar(name, [other]) } else { part }
}

/// What someone is called at the table: "Imogen", or "Imogen F." beside another, or else their whole name.
pub fn familiar<'a>(name: &str, everyone: impl IntoIterator<Item = &'a str>) -> String {
    let name = bare(name);
    let Some((first, initial)) = first_name_and_initial(name).filter(|_| name.chars().count() > PLAIN_NAME) else {
        return isolated(name);
    };
    let others = everyone.into_iter().map(bare).filter(|other| *other != name);
    let others = others.map(|other| first_name_and_initial(other).unwrap_or((other, ' ')));
    let namesakes: Vec<char> =
        others.filter(|(other, _)| UniCase::new(*other) == UniCase::new(first)).map(|(_, initial)| initial).collect();
    match namesakes[..] {
        [] => isolated(first),
        _ if namesakes.iter().any(|other| other.to_lowercase().eq(initial.to_lowercase())) => isolated(name),
        _ => isolated(&format!("{first} {initial}.")),
    }
}

/// "Aunt Jo" and 'M', of "Aunt Jo March". There is none if nothing follows the first name.
fn first_name_and_initial(name: &str) -> Option<(&str, char)> {
    let is_title = |word: &str| {
        word.chars().nth(1).is_none() || word.ends_with('.') || TITLES.contains(&word.to_lowercase().as_str())
    };
    let ends_a_name = |&end: &usize| !name[..end].rsplit(' ').next().is_some_and(is_title);
    let (first, rest) = name.split_at(name.match_indices(' ').map(|(space, _)| space).find(ends_a_name)?);
    Some((first.trim_end_matches(','), rest.chars().find(|letter| letter.is_alphanumeric())?))
}

/// `name`, made safe to cut short beside `other`: "…Second XI", where both begin "The Old Wallingfordians".
pub fn distinguishing_part(name: &str, other: &str) -> String {
    let letters: Vec<char> = bare(name).chars().collect();
    let mut shared = shared_start(bare(name), bare(other));
    shared += usize::from(letters.get(shared) == Some(&' '));
    if letters.len() <= ALWAYS_FITS || shared <= MOST_SHARED || shared >= letters.len() {
        return name.to_owned();
    }
    let earliest = shared - MOST_SHARED;
    let start = (earliest..=shared).find(|&at| letters[at - 1] == ' ').unwrap_or(earliest);
    isolated(&['…'].iter().chain(&letters[start..]).collect::<String>())
}

/// How many characters the two begin with alike.
fn shared_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(letter, other)| letter == other).count()
}

fn bare(name: &str) -> &str {
    name.trim_matches(['\u{2068}', '\u{2069}'])
}

/// "1 run", "2 runs", "3 deliveries", "2 innings".
pub fn count(number: i32, noun: &str) -> String {
    if number == 1 { format!("1 {noun}") } else { format!("{number} {}", plural(noun)) }
}

/// One of our own nouns, for more than one.
pub fn plural(noun: &str) -> String {
    let (stem, ending) = match noun {
        _ if noun.ends_with('s') => (noun, ""),
        "life" => ("lives", ""),
        "delivery" => ("deliveries", ""),
        _ if noun.ends_with("ch") => (noun, "es"),
        "six" => (noun, "es"),
        "entry" => ("entries", ""),
        _ => (noun, "s"),
    };
    [stem, ending].concat()
}

/// "+5" or "−5".
pub fn signed(number: i32) -> String {
    if number > 0 { format!("+{number}") } else { figure(number) }
}

/// A number with a true minus sign.
pub fn figure(number: i32) -> String {
    if number < 0 { format!("−{}", number.unsigned_abs()) } else { number.to_string() }
}

/// One of our own words, with a capital.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "2:05".
pub fn clock(seconds: i32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "Round 3 · Postponed": two parts with a dot between them, unless one is empty.
pub fn dotted(first: &str, second: &str) -> String {
    if first.is_empty() || second.is_empty() { [first, second].concat() } else { format!("{first} · {second}") }
}

/// "Badgers’ Dealer", or "Sam’s Dealer".
pub fn of_team(team: &str, thing: &str) -> String {
    format!("{team}’{} {thing}", if team.ends_with(['s', 'S']) { "" } else { "s" })
}

/// "3 for Badgers, 1 for Otters". A figure that came straight after a name could be read as part of it.
pub fn for_each(figures: PerTeam<i32>, teams: &PerTeam<String>) -> String {
    format!("{} for {}, {} for {}", figure(figures.home), teams.home, figure(figures.away), teams.away)
}

/// "Badgers, Otters and Stoats".
pub fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
