//! Takes in what a file, or pasted text, holds.

use tiny_sort::stable;

use super::keeping::{self, Documents};
use super::single::{self, opening};
use super::tally::Tally;
use super::{Intake, Message, Offer};
use crate::document::Millis;
use crate::file::Unreadable;
use crate::file::backup::Backup;
use crate::file::competition::OpenedCompetition;
use crate::file::read::Contents;
use crate::library::documents::merge::WhenFull;
use crate::library::{Kind, Library, Merge, aliases};
use crate::report::words::count;

/// How many unreadable matches of one backup get a message each.
const MOST_REFUSALS: usize = 10;

/// How something came.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    OnlyFile,
    OneOfSeveralFiles,
    /// It was only on the clipboard, so it is in no backup even if it has the form of one.
    Pasted,
}

/// Keeps the `contents` of what messages are to call `name`.
pub fn file(library: &mut Library, name: &str, contents: Contents, source: Source, now: Millis) -> Intake {
    let is_alone = source != Source::OneOfSeveralFiles;
    let refused = |unreadable| Intake::Told(vec![refusal(name, unreadable)]);
    match contents {
        Contents::Match(opened) => match *opened {
            Ok(opened) if is_alone => {
                single::one_match(library, opened.scorebook, None, &ignored(&opened.ignored_house_rules), now)
            }
            Ok(opened) => many(library, name, Backup { matches: vec![Ok(opened)], ..Backup::default() }, false, now),
            Err(unreadable) => refused(unreadable),
        },
        Contents::Competition(opened) => match *opened {
            Ok(opened) => competition(library, name, opened, is_alone, now),
            Err(problem) => refused(problem.into()),
        },
        Contents::Backup(backup) => match &backup.fault {
            None => many(library, name, backup, source != Source::Pasted, now),
            Some(fault) => {
                let text = format!("{name} is a backup that cannot be read to its end. {fault}");
                let whole = backup.matches.iter().filter(|opened| opened.is_ok()).count() as i32;
                let label = format!("Add its {}", count(whole, "whole match"));
                let offer = (whole > 0 || !backup.competitions.is_empty()).then(|| Offer::SoundPart {
                    label,
                    name: name.to_owned(),
                    backup: Box::new(backup),
                });
                Intake::Told(vec![Message { text, offer }])
            }
        },
    }
}

/// Keeps what can be read of a damaged backup, which is no backup to rely on.
pub fn sound_part(library: &mut Library, name: &str, backup: Backup, now: Millis) -> Intake {
    many(library, name, backup, false, now)
}

/// Says why `what` cannot be opened, and offers as much of it as is sound.
pub fn refusal(what: &str, unreadable: Unreadable) -> Message {
    let text = format!("{what} cannot be opened. {}", unreadable.problem);
    Message { text, offer: unreadable.beginning.map(Offer::Beginning) }
}

fn competition(library: &mut Library, name: &str, opened: OpenedCompetition, is_alone: bool, now: Millis) -> Intake {
    let documents = Documents { matches: opened.matches, books: vec![opened.book], is_a_backup: false };
    let (matches, books) = keeping::keep(library, documents, WhenFull::Wait, now);
    let stored = books.kept.first().map(|(stored, _)| stored.clone());
    let was_here = stored.as_ref().is_some_and(|stored| stored.merge != Merge::New);
    let has_news = was_here && matches.kept.iter().any(|(stored, _)| stored.merge.is_news());
    let of_matches = if has_news { format!("Of its matches: {}", matches.summary()) } else { String::new() };
    let remark = Message::of(&[&of_matches, &ignored(&opened.ignored_house_rules)]).text;
    match stored.filter(|_| is_alone && matches.conflicts().next().is_none()) {
        Some(stored) => opening(Kind::Competition, stored, &remark),
        None => {
            let summary = Message::of(&[&format!("{name}:"), &books.summary(), &remark]);
            Intake::Told([summary].into_iter().chain(questions(&books)).chain(questions(&matches)).collect())
        }
    }
}

fn many(library: &mut Library, name: &str, backup: Backup, is_a_backup: bool, now: Millis) -> Intake {
    aliases::change(library, |aliases| aliases.merge(&backup.spellings));
    let mut documents = Documents { is_a_backup, ..Documents::default() };
    let mut house_rules = Vec::new();
    let mut refusals = Vec::new();
    for (opened, number) in backup.competitions.into_iter().zip(1..) {
        match opened {
            Ok(opened) => {
                documents.matches.extend(opened.matches);
                documents.books.push(opened.book);
            }
            Err(problem) => refusals.push(refusal(&format!("Competition {number} of {name}"), problem.into())),
        }
    }
    for (opened, number) in backup.matches.into_iter().zip(1..) {
        match opened {
            Ok(opened) => {
                documents.matches.push(opened.scorebook);
                house_rules.extend(opened.ignored_house_rules);
            }
            Err(unreadable) => refusals.push(refusal(&format!("Match {number} of {name}"), unreadable)),
        }
    }
    stable::sort(&mut house_rules);
    house_rules.dedup();
    let (matches, books) = keeping::keep(library, documents, WhenFull::Refuse, now);

    let of_matches = if !matches.is_empty() || books.is_empty() { matches.summary() } else { String::new() };
    let of_books = if books.is_empty() { String::new() } else { books.summary() };
    let mut messages = vec![Message::of(&[&format!("{name}:"), &of_matches, &of_books, &ignored(&house_rules)])];
    messages.extend(questions(&books).chain(questions(&matches)));
    let unlisted = refusals.len().saturating_sub(MOST_REFUSALS);
    messages.extend(refusals.into_iter().take(MOST_REFUSALS));
    messages.extend((unlisted > 0).then(|| Message::of(&[&format!("Nor can {unlisted} more of its matches.")])));
    Intake::Told(messages)
}

/// A message for each that now has two versions.
fn questions(tally: &Tally) -> impl Iterator<Item = Message> {
    tally.conflicts().map(|(id, title)| Message {
        text: match tally.kind {
            Kind::Match => format!("{title} was changed both here and there."),
            Kind::Competition => format!("That copy of {title} would change its title or its draw, so it waits."),
        },
        offer: Some(Offer::Versions(tally.kind, id.clone())),
    })
}

fn ignored(house_rules: &[String]) -> String {
    match house_rules {
        [] => String::new(),
        rules => format!("Ignored, as this game has no such house rule: {}.", rules.join(", ")),
    }
}
