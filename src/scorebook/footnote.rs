//! What an amendment did to which deliveries, so that its footnote can follow them through later ones.

use super::correction::Correction;
use crate::engine::DeliveryId;

/// A correction as the sheet shows it now.
#[derive(Default)]
pub struct Footnote<'a> {
    pub label: &'a str,
    /// Where its delivery now is, if later amendments have moved it.
    pub moved_to: Option<DeliveryId>,
    /// The boxes that it changed or added, and that are still there.
    pub boxes: Vec<DeliveryId>,
    /// The deliveries before which it swapped ends.
    pub swaps: Vec<DeliveryId>,
}

/// A footnote for each of `corrections`, which are oldest first.
pub fn footnotes(corrections: &[Correction]) -> Vec<Footnote<'_>> {
    let mut footnotes: Vec<(Footnote, Option<DeliveryId>)> = Vec::new();
    for correction in corrections {
        let Some(touched) = &correction.touched else {
            footnotes.push((Footnote { label: &correction.label, ..Footnote::default() }, None));
            continue;
        };
        for (earlier, first_at) in &mut footnotes {
            earlier.boxes.retain(|id| !touched.gone.contains(id));
            earlier.boxes.iter_mut().chain(&mut earlier.swaps).for_each(|id| *id = touched.renumber(*id));
            earlier.moved_to =
                earlier.moved_to.or(*first_at).map(|id| touched.renumber(id)).filter(|id| Some(*id) != *first_at);
        }
        let amended = Some(touched.delivery).filter(|id| !touched.gone.contains(id) && !touched.added.contains(id));
        let boxes = touched.added.iter().copied().chain(amended).collect();
        let swaps = touched.swaps.clone();
        footnotes.push((Footnote { label: &correction.label, moved_to: None, boxes, swaps }, Some(touched.delivery)));
    }
    footnotes.into_iter().map(|(footnote, _)| footnote).collect()
}
