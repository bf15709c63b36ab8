//! What an amendment did to which deliveries, so that its footnote can follow them through later ones.

use serde::{Deserialize, Serialize};

use super::correction::Correction;
use crate::engine::DeliveryId;

/// The deliveries that one amendment touched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Touched {
    /// The one that was amended, as it was numbered afterwards.
    pub delivery: DeliveryId,
    /// Those left out, as they were numbered before, in order.
    pub gone: Vec<DeliveryId>,
    /// Those put in, as they were numbered afterwards, in order.
    pub added: Vec<DeliveryId>,
}

impl Touched {
    /// Where the place of `id` is after this amendment.
    fn renumber(&self, id: DeliveryId) -> DeliveryId {
        let earlier = self.gone.iter().filter(|gone| gone.leg == id.leg && gone.number < id.number).count();
        let added = self.added.iter().filter(|added| added.leg == id.leg);
        let number = added.fold(id.number.saturating_sub(earlier), |number, added| {
            number.saturating_add(usize::from(added.number <= number))
        });
        DeliveryId { number, ..id }
    }
}

/// A correction as the sheet shows it now.
pub struct Footnote<'a> {
    pub label: &'a str,
    /// Where its delivery now is, if later amendments have moved it.
    pub moved_to: Option<DeliveryId>,
    /// The boxes that it changed or added, and that are still there.
    pub boxes: Vec<DeliveryId>,
}

/// A footnote for each of `corrections`, which are oldest first.
pub fn footnotes(corrections: &[Correction]) -> Vec<Footnote<'_>> {
    let mut footnotes: Vec<(Footnote, Option<DeliveryId>)> = Vec::new();
    for correction in corrections {
        let Some(touched) = &correction.touched else {
            footnotes.push((Footnote { label: &correction.label, moved_to: None, boxes: Vec::new() }, None));
            continue;
        };
        for (earlier, first_at) in &mut footnotes {
            earlier.boxes.retain(|id| !touched.gone.contains(id));
            earlier.boxes.iter_mut().for_each(|id| *id = touched.renumber(*id));
            earlier.moved_to =
                earlier.moved_to.or(*first_at).map(|id| touched.renumber(id)).filter(|id| Some(*id) != *first_at);
        }
        let amended = Some(touched.delivery).filter(|id| !touched.gone.contains(id) && !touched.added.contains(id));
        let boxes = touched.added.iter().copied().chain(amended).collect();
        footnotes.push((Footnote { label: &correction.label, moved_to: None, boxes }, Some(touched.delivery)));
    }
    footnotes.into_iter().map(|(footnote, _)| footnote).collect()
}
