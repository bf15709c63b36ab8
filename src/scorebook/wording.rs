//! A match's set-up and result in words, for titles, messages and file names.

use super::{Names, Replay, Setup};
use crate::engine::{DeliveryId, Team};
use crate::games::{Entry, Report};
use crate::report::words::{capitalised, dotted, isolated};

/// "Badgers v Otters".
pub fn title(setup: &Setup) -> String {
    versus(setup.format.teams().iter().map(|&team| setup.names.teams[team].as_str()))
}

/// The teams' names, with "v" between them.
pub fn versus<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().map(isolated).collect::<Vec<_>>().join(" v ")
}

/// "Leg 2, delivery 12", or "Innings 1, over 1, ball 3".
pub fn place(replay: &Replay, id: DeliveryId) -> String {
    format!("{} {}, {}", capitalised(replay.setup().game().leg_word), id.leg + 1, replay.report().name_delivery(id))
}

/// "Run, Four, Challenge": the first `most` of `entries`.
pub fn entries<'a>(report: &dyn Report, entries: impl IntoIterator<Item = &'a Entry>, most: usize) -> String {
    let mut entries = entries.into_iter();
    let mut listed: Vec<String> = entries.by_ref().take(most).map(|entry| report.describe(entry)).collect();
    listed.extend(entries.next().map(|_| "…".to_owned()));
    listed.join(", ")
}

/// What giving a match these names would change.
pub fn renaming(setup: &Setup, names: &Names) -> String {
    let change = |(key, label): (&str, &str)| match (setup.names.get(key), names.get(key)) {
        (Some(old), Some(new)) => (old != new).then(|| format!("{} renamed {}", isolated(old), isolated(new))),
        (None, Some(new)) => Some(format!("{label} named {}", isolated(new))),
        (old, None) => old.map(|_| format!("{label}’s name removed")),
    };
    let relined = Team::ALL.iter().filter(|&&team| setup.names.line_ups[team] != names.line_ups[team]);
    let relined = relined.map(|&team| format!("Line-up changed for {}", isolated(&names.teams[team])));
    setup.name_labels().into_iter().filter_map(change).chain(relined).collect::<Vec<_>>().join("; ")
}

/// A few lines for a group chat: the teams, the result, the scores and the game.
pub fn recap(replay: &Replay, date: &str) -> Vec<String> {
    let report = replay.report();
    let mut lines = vec![title(replay.setup()), report.standing()];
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
    lines.push(dotted(&replay.setup().format.full_name(), date));
    lines
}

/// A name for a match's files.
pub fn file_stem(setup: &Setup, iso_date: &str) -> String {
    let teams: Vec<&str> = setup.format.teams().iter().map(|&team| setup.names.teams[team].as_str()).collect();
    safe_stem(&teams, iso_date)
}

/// A file's name that any system accepts, from one name or two, with their own letters kept.
pub fn safe_stem(names: &[&str], ending: &str) -> String {
    // Two names of 80 bytes keep the whole under the usual limit of 255.
    let safe = |name: &str| {
        let forbidden = |c| "\\/:*?\"<>|".contains(c) || ('\u{202A}'..='\u{202E}').contains(&c);
        name.replace(forbidden, "_").char_indices().take_while(|&(at, _)| at < 80).map(|(_, c)| c).collect::<String>()
    };
    let names: Vec<String> = names.iter().map(|name| safe(name)).collect();
    format!("{} {ending}", names.join(" v ").trim_start_matches('.')).trim().to_owned()
}
