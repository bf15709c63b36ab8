//! Small pieces of English shared by every report.

use crate::record::{Names, Record, Setup};
use crate::rules::{DeliveryId, HouseRule, Setting, Team};

const SHORT_NAME: usize = 20;

/// A name that can stand in a sentence without its writing direction disturbing the words around it.
pub fn isolated(name: &str) -> String {
    let reorders = |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
    if name.chars().any(reorders) { ["\u{2068}", name, "\u{2069}"].concat() } else { name.to_owned() }
}

/// An [`isolated`] name, cut short so that the rest of its sentence stays on a phone's screen.
pub fn shortened(name: &str) -> String {
    let bare = name.trim_matches(['\u{2068}', '\u{2069}']);
    match bare.char_indices().nth(SHORT_NAME) {
        Some((end, _)) => isolated(&[bare[..end].trim_end(), "…"].concat()),
        None => name.to_owned(),
    }
}

/// "1 run", "2 runs", "3 deliveries", "2 innings".
pub fn count(number: i32, noun: &str) -> String {
    let (stem, ending) = match noun {
        _ if number == 1 || noun.ends_with('s') => (noun, ""),
        "life" => ("lives", ""),
        "delivery" => ("deliveries", ""),
        "match" => ("matches", ""),
        "entry" => ("entries", ""),
        _ => (noun, "s"),
    };
    format!("{number} {stem}{ending}")
}

pub fn signed(number: i32) -> String {
    if number > 0 { format!("+{number}") } else { figure(number) }
}

/// A number with a true minus sign.
pub fn figure(number: i32) -> String {
    if number < 0 { format!("−{}", number.unsigned_abs()) } else { number.to_string() }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn clock(seconds: i32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "Badgers v Otters".
pub fn title(setup: &Setup) -> String {
    setup.teams().iter().map(|&team| isolated(&setup.names.teams[team])).collect::<Vec<_>>().join(" v ")
}

/// "It’s Not Cricket! · Rowly Poly".
pub fn format(setup: &Setup) -> String {
    [setup.game.name, setup.format.name].join(" · ")
}

/// "Leg 2, delivery 12".
pub fn place(setup: &Setup, id: DeliveryId) -> String {
    format!("{} {}, {} {}", capitalised(setup.game.leg_word), id.leg + 1, setup.game.delivery_word, id.number + 1)
}

/// The house rules that differ from the format's.
pub fn house_rules(setup: &Setup) -> String {
    let describe = |rule: &HouseRule| {
        Some(match setup.house_rules.get(rule.name)? {
            Setting::Switch(on) => [rule.label, if on { "yes" } else { "no" }].join(": "),
            Setting::Number(number) => format!("{}: {number}", rule.label),
        })
    };
    (setup.format.house_rules)().iter().filter_map(describe).collect::<Vec<_>>().join("; ")
}

/// What giving a match these names would change.
pub fn renaming(setup: &Setup, names: &Names) -> String {
    let change = |(key, label): (&str, &str)| match (setup.names.get(key), names.get(key)) {
        (Some(old), Some(new)) => (old != new).then(|| format!("{} renamed {}", isolated(old), isolated(new))),
        (None, Some(new)) => Some(format!("{label} named {}", isolated(new))),
        (old, None) => old.map(|_| format!("{label}’s name removed")),
    };
    setup.name_labels().into_iter().filter_map(change).collect::<Vec<_>>().join("; ")
}

/// A few lines for a group chat: the teams, the result, the scores and the game.
pub fn recap(record: &Record, date: &str) -> Vec<String> {
    let report = super::of(record);
    let mut lines = vec![title(&record.setup), report.standing()];
    let totals = report.totals();
    for row in &totals.rows {
        lines.extend(match (row.as_slice(), totals.columns.last()) {
            ([team, score], _) => Some(format!("{team}: {score}")),
            ([team, scores @ .., sum], Some(heading)) => {
                Some(format!("{team}: {} ({} {sum})", scores.join(" · "), heading.to_ascii_lowercase()))
            }
            _ => None,
        });
    }
    lines.push(dated(&format(&record.setup), date));
    lines
}

pub fn dated(text: &str, date: &str) -> String {
    if date.is_empty() { text.to_owned() } else { [text, date].join(" · ") }
}

/// A name for a match's files that any system accepts, with the teams' own letters kept.
pub fn file_stem(setup: &Setup, iso_date: &str) -> String {
    // Two names of 80 bytes keep the whole under the usual limit of 255.
    let safe = |&team: &Team| {
        let mut name = String::new();
        for c in setup.names.teams[team].chars() {
            if name.len() < 80 {
                name.push(if "\\/:*?\"<>|".contains(c) || ('\u{202A}'..='\u{202E}').contains(&c) { '_' } else { c });
            }
        }
        name
    };
    let teams = setup.teams().iter().map(safe).collect::<Vec<_>>().join(" v ");
    [teams.trim_start_matches('.'), iso_date].join(" ").trim().to_owned()
}
