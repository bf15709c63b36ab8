//! A match's score as a competition knows it, so that no result depends on the match's own save.

use serde::{Deserialize, Serialize};

use super::result::Score;
use crate::document::{Id, Lineage, fingerprint};
use crate::engine::{PerTeam, Rules, TeamKey};
use crate::scorebook::{Replay, Scorebook};

/// How one copy of a match stood. It is the same whether it came in a code or from a save on this device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchScore {
    /// The id that the match shares with any rival version.
    pub match_id: Id,
    /// Empty until the match is over.
    pub score: Score,
    /// The match's own names. Without them, the score has the teams as its result does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<PerTeam<String>>,
    /// How it was won, where the runs do not show that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided: Option<String>,
    pub lineage: Lineage,
}

impl MatchScore {
    pub fn of(scorebook: &Scorebook) -> Self {
        Self::of_replay(scorebook.replay(), &scorebook.header.id, scorebook.header.lineage.clone())
    }

    /// What `scorebook` would give if it were changed to `changed`.
    pub fn after_change(scorebook: &Scorebook, changed: &Replay) -> Self {
        let lineage = Lineage::after([&scorebook.header.lineage], changed.fingerprint());
        Self::of_replay(changed, &scorebook.header.id, lineage)
    }

    fn of_replay(replay: &Replay, id: &Id, lineage: Lineage) -> Self {
        let score = Score::of(&replay.state().result());
        Self {
            match_id: id.original(),
            score,
            names: Some(replay.setup().names.teams.clone()),
            decided: score.needs_explaining().then(|| replay.report().standing()),
            lineage,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.score.outcome.is_some()
    }

    /// Whether the two give each team the same, even if an umpire has changed the names over.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_crossed = self.names.as_ref().zip(other.names.as_ref()).is_some_and(|(ours, theirs)| {
            ours != theirs
                && (TeamKey::of(&ours.home) == TeamKey::of(&theirs.away)
                    || TeamKey::of(&ours.away) == TeamKey::of(&theirs.home))
        });
        self.score.as_counted() == if is_crossed { other.score.reversed() } else { other.score }.as_counted()
    }

    /// A number that stands for the score alone.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(&serde_json::to_string(&self.score).unwrap_or_default())
    }
}
