//! Where two versions of a match or a competition part, in words, so that the umpire can choose between them.

use super::competition_book::as_entered;
use super::{CompetitionBook, Replay, wording};
use crate::competition::{Competition, Recorded, Standings};
use crate::engine::{Amendable, Rules};
use crate::report::words::{count, isolated};

const MOST_ENTRIES: usize = 8;

/// How far two versions agree, and what each has from there.
#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    pub place: String,
    pub versions: [Version; 2],
}

/// One side of a [`Parting`].
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub title: String,
    pub standing: String,
    /// Its entries from where the two part.
    pub since: String,
}

impl Parting {
    pub fn of(versions: [&Replay; 2]) -> Self {
        let [one, other] = versions;
        let agreed = one.log().iter().zip(other.log()).take_while(|(one, other)| one == other).count();
        let shared = Replay::of(one.setup().clone(), one.log()[..agreed].iter().cloned());
        let place = match shared {
            _ if !one.setup().plays_like(other.setup()) => "They are set up differently.".to_owned(),
            _ if one.log() == other.log() => "They differ only in their names.".to_owned(),
            Ok(shared) if shared.state().outcome().is_none() => {
                let place = wording::place(&shared, shared.state().place().next);
                format!("They part at {}.", place.to_ascii_lowercase())
            }
            _ => "They part after the result.".to_owned(),
        };
        let version = |replay: &Replay| {
            let (report, own) = (replay.report(), &replay.log()[agreed..]);
            let since = match own.len() {
                0 => "Nothing more".to_owned(),
                more => format!("{}: {}", count(more as i32, "entry"), wording::entries(&*report, own, MOST_ENTRIES)),
            };
            Version { title: wording::title(replay.setup()), standing: report.standing(), since }
        };
        Self { place, versions: versions.map(version) }
    }

    /// The same for two versions of a competition.
    pub fn of_competitions(versions: [&CompetitionBook; 2]) -> Self {
        let [one, other] = versions.map(|book| &book.competition.results);
        let is_in =
            |result: &Recorded, results: &[Recorded]| results.iter().any(|each| as_entered(each) == as_entered(result));
        let version = |book: &CompetitionBook, rival: &[Recorded]| {
            let standings = Standings::of(book.competition.clone());
            let own: Vec<&Recorded> = book.competition.results.iter().filter(|result| !is_in(result, rival)).collect();
            let mut lines: Vec<String> =
                own.iter().take(MOST_ENTRIES).map(|each| standings.result_line(each.fixture)).collect();
            lines.extend((own.len() > MOST_ENTRIES).then(|| "…".to_owned()));
            let since = match own.len() {
                0 => "No result that the other lacks".to_owned(),
                more => format!("{}: {}", count(more as i32, "result"), lines.join("; ")),
            };
            let Competition { name, adjustments, .. } = &book.competition;
            let adjustments = count(adjustments.len() as i32, "adjustment");
            let title = format!("{} · {} · {adjustments}", isolated(name), book.competition.kind());
            Version { title, standing: standings.progress(), since }
        };
        let agreed = one.iter().filter(|result| is_in(result, other)).count();
        let place = format!("They agree on {}.", count(agreed as i32, "result"));
        Self { place, versions: [version(versions[0], other), version(versions[1], one)] }
    }
}
