//! Whose people a side shows while its team's name is being changed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::SideDraft;
use crate::engine::TeamKey;

/// The changes to one side of a form. Those to a team's last line-up stay with that team, and come back with its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edits {
    of_known_teams: HashMap<TeamKey, SideDraft>,
    /// People who were typed in from nothing, and the team's name at the time. They outlast a correction of it.
    from_nothing: Option<(TeamKey, SideDraft)>,
}

impl Edits {
    /// The side of the team called `team`, which is `unchanged` until someone changes it.
    pub fn side<'a>(&'a self, team: &str, unchanged: &'a SideDraft) -> &'a SideDraft {
        let key = TeamKey::of(team);
        let from_nothing = self.from_nothing.as_ref().filter(|_| self.is_from_nothing(&key, unchanged));
        from_nothing.map(|(_, side)| side).or(self.of_known_teams.get(&key)).unwrap_or(unchanged)
    }

    /// Notes what [`Self::side`] has been `changed` to.
    pub fn keep(&mut self, team: &str, unchanged: &SideDraft, changed: SideDraft) {
        let key = TeamKey::of(team);
        if self.is_from_nothing(&key, unchanged) {
            self.from_nothing = Some((key, changed));
        } else {
            self.of_known_teams.insert(key, changed);
        }
    }

    fn is_from_nothing(&self, key: &TeamKey, unchanged: &SideDraft) -> bool {
        let were_typed_for_it = |(named, side): &(TeamKey, SideDraft)| {
            named == key || named.as_str().is_empty() && !side.players().is_empty()
        };
        !self.of_known_teams.contains_key(key)
            && (unchanged.players().is_empty() || self.from_nothing.as_ref().is_some_and(were_typed_for_it))
    }
}
