//! Gathers what the steps of a log say about the order of play.

use fnv::FnvHashSet;

use super::change::{Change, StepId};
use super::steps::{Log, Step};
use crate::competition::placing::{Claim, Placed, Placings};

/// The latest deal counts, even if its change was taken back, since taking it back dealt again where that was needed.
///
/// Whatever another phone had begun without knowing of that deal keeps its place too.
pub fn placings(log: &Log, standing: &[&Step], boards: Option<usize>) -> Placings {
    let standing: FnvHashSet<StepId> = standing.iter().map(|step| step.id).collect();
    let followed: FnvHashSet<&StepId> = log.steps().iter().flat_map(|step| &step.places.follows).collect();
    let mut placings = Placings::default();
    for Step { id, change, places, .. } in log.steps().iter().filter(|step| !step.places.is_empty()) {
        let fixed = places.fixed.iter().copied().filter(Placed::is_in_range);
        let claim = match change {
            Change::Result { .. } => standing.contains(id).then_some(Claim::HasResult),
            Change::Begin { .. } if !standing.contains(id) => None,
            _ => (!followed.contains(id)).then_some(Claim::MayBeUnderWay),
        };
        placings.fixed.extend(claim.into_iter().flat_map(|claim| fixed.clone().map(move |placed| (placed, claim))));
        if let Some(to_come) = &places.to_come {
            let to_come = to_come.iter().copied().filter(|placed| placed.is_in_range() && Some(placed.board) < boards);
            let last_fixed = fixed.clone().map(|placed| placed.turn).max().unwrap_or(0);
            placings.dealt_from = to_come.clone().map(|placed| placed.turn).min().unwrap_or(last_fixed);
            placings.dealt = Some(fixed.chain(to_come).collect());
        }
    }
    placings
}
