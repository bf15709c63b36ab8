//! Where two versions of a match part, in words, so that the umpire can choose between them.

use super::{Replay, wording};
use crate::engine::{Amendable, Rules};
use crate::report::words::count;

const MOST_NAMED: usize = 8;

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
            let report = replay.report();
            let since_parting = &replay.log()[agreed..];
            let since = match since_parting.len() {
                0 => "Nothing more".to_owned(),
                more => format!(
                    "{}: {}",
                    count(more as i32, "entry"),
                    wording::entries(&*report, since_parting, MOST_NAMED)
                ),
            };
            Version { title: wording::title(replay.setup()), standing: report.standing(), since }
        };
        Self { place, versions: versions.map(version) }
    }
}
