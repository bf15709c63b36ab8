//! What an amendment did to which deliveries, so that its footnote can follow them through later ones.

use super::correction::Correction;
use super::{Replay, wording};
use crate::engine::DeliveryId;
use crate::games::{Game, Report};
use crate::report::words::listed;

/// How the clauses of a label begin that name deliveries which are still in the match.
const SWAPPED: &str = "ends swapped before";
const ADDED: &str = "added";

/// A correction as the sheet shows it now.
#[derive(Default)]
pub struct Footnote<'a> {
    label: &'a str,
    /// Where its delivery now is, if it is an amendment.
    delivery: Option<DeliveryId>,
    /// Whether a later amendment may have changed the numbers in its label.
    is_followed: bool,
    /// The boxes that it changed or added, and that are still there.
    pub boxes: Vec<DeliveryId>,
    /// The deliveries before which it swapped ends.
    pub swaps: Vec<DeliveryId>,
}

impl Footnote<'_> {
    /// Its label, with each delivery that is still in the match numbered as it now is.
    pub fn worded(&self, replay: &Replay) -> String {
        let (Some(delivery), Some((_, what)), true) = (self.delivery, self.label.split_once(": "), self.is_followed)
        else {
            return self.label.to_owned();
        };
        let added: Vec<DeliveryId> = self.boxes.iter().copied().filter(|&id| id != delivery).collect();
        let mut clauses: Vec<String> = what.split("; ").map(str::to_owned).collect();
        let names_deliveries = |clause: &String| clause.starts_with(SWAPPED) || clause.starts_with(ADDED);
        if let Some((first, last)) =
            clauses.iter().position(names_deliveries).zip(clauses.iter().rposition(names_deliveries))
        {
            clauses.splice(first..=last, knock_on(&*replay.report(), replay.setup().game(), &self.swaps, &added));
        }
        let (place, what) = (wording::place(replay, delivery), clauses.join("; "));
        match format!("{place}: {what}") == self.label {
            true => self.label.to_owned(),
            false => format!("{place}, as now numbered: {what}"),
        }
    }
}

/// A footnote for each of `corrections`, which are oldest first.
pub fn footnotes(corrections: &[Correction]) -> Vec<Footnote<'_>> {
    let mut footnotes: Vec<Footnote> = Vec::new();
    for correction in corrections {
        let mut footnote = Footnote { label: &correction.label, ..Footnote::default() };
        if let Some(touched) = &correction.touched {
            for earlier in &mut footnotes {
                earlier.is_followed = true;
                earlier.boxes.retain(|id| !touched.gone.contains(id));
                let ids = earlier.boxes.iter_mut().chain(&mut earlier.swaps).chain(&mut earlier.delivery);
                ids.for_each(|id| *id = touched.renumber(*id));
            }
            let amended = Some(touched.delivery).filter(|id| !touched.gone.contains(id) && !touched.added.contains(id));
            footnote.delivery = Some(touched.delivery);
            footnote.boxes = touched.added.iter().copied().chain(amended).collect();
            footnote.swaps.clone_from(&touched.swaps);
        }
        footnotes.push(footnote);
    }
    footnotes
}

/// The clauses for the `swaps` of ends that an amendment made, and the other deliveries that it `added`.
pub fn knock_on(report: &dyn Report, game: &Game, swaps: &[DeliveryId], added: &[DeliveryId]) -> Vec<String> {
    let places = listed(swaps.iter().map(|&id| report.name_delivery(id)).collect());
    let swapped = swaps.first().map(|_| format!("{SWAPPED} {places}, to keep the strike"));
    swapped.into_iter().chain(stretches(ADDED, report, game, added)).collect()
}

/// "left out delivery 49 to delivery 50 of leg 1", for each unbroken stretch of `ids`.
pub fn stretches(verb: &str, report: &dyn Report, game: &Game, ids: &[DeliveryId]) -> Vec<String> {
    let clause = |stretch: &[DeliveryId]| {
        let (&first, &last) = stretch.first().zip(stretch.last())?;
        let to = if first == last { String::new() } else { format!(" to {}", report.name_delivery(last)) };
        Some(format!("{verb} {}{to} of {} {}", report.name_delivery(first), game.leg_word, first.leg + 1))
    };
    ids.chunk_by(|one, next| one.leg == next.leg && one.number + 1 == next.number).filter_map(clause).collect()
}
