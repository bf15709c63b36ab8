//! The last step of an amendment: all that it will do, and the footnote that it will leave.

use super::question::{AmendPrompt, MOST_NAMED};
use super::{Amended, Amendment, Edit, Ready, Target};
use crate::engine::{Amendable, DeliveryId, Facing, Role};
use crate::games::{Entry, Report};
use crate::report::table::{Table, cells};
use crate::report::words::{capitalised, count};
use crate::scorebook::footnote::{knock_on, stretches};
use crate::scorebook::{Replay, Touched, wording};

/// The match before and `after`, and everything else that changes.
pub fn preview(replay: &Replay, after: &dyn Report, amendment: &Amendment, ready: Ready) -> AmendPrompt {
    let Ready { log, shifts, breaches, touched, rowler_stays } = ready;
    if log == replay.log() {
        return AmendPrompt { title: "That is how it already stands".to_owned(), ..AmendPrompt::default() };
    }
    let before = replay.report();
    let totals = |caption: &str, report: &dyn Report| Table {
        caption: [caption, &report.standing()].join(": "),
        ..report.totals()
    };
    let mut tables = vec![totals("Before", &*before), totals("After", after)];
    if !shifts.is_empty() {
        let caption = format!(
            "{} striker or multiplier",
            if shifts.len() == 1 {
                "1 delivery changes".to_owned()
            } else {
                format!("{} deliveries change", shifts.len())
            }
        );
        let mut table = Table::new(&caption, &["Delivery", "Was", "Becomes"]);
        let facing = |facing: Facing| format!("{} ×{}", facing.striker, facing.multiplier);
        table.rows = shifts
            .iter()
            .map(|shift| cells(&[&(shift.delivery.number + 1).to_string(), &facing(shift.was), &facing(shift.now)]))
            .collect();
        tables.push(table);
    }
    let label = footnote(replay, after, amendment, &touched);
    let mut lines = vec![format!("{label}.")];
    if !amendment.dropped.is_empty() {
        let dropped = wording::entries(after, &amendment.dropped, MOST_NAMED);
        lines.push(format!("{} left out: {dropped}.", count(amendment.dropped.len() as i32, "entry")));
    }
    if breaches > 0 {
        lines.push(format!("{} will stand in breach of a rule, with a footnote.", count(breaches as i32, "entry")));
    }
    if rowler_stays {
        lines.push(
            "The earlier Rowler cannot be put back on yet, so check the Rowler before the next delivery.".to_owned(),
        );
    }
    AmendPrompt {
        amended: Some(Amended { log, label, touched }),
        title: "Check it, then amend".to_owned(),
        lines,
        tables,
        ..AmendPrompt::default()
    }
}

/// "Leg 1, delivery 3: changed from Dot; entered Single; left out delivery 50".
fn footnote(replay: &Replay, after: &dyn Report, amendment: &Amendment, touched: &Touched) -> String {
    let before = replay.report();
    let game = replay.setup().game();
    let had = |role| {
        let entries = Target::find(replay, amendment.target).map(|target| target.entries(role));
        wording::entries(&*before, entries.unwrap_or_default(), MOST_NAMED)
    };
    let named = |index: usize| wording::entries(&*before, replay.log().get(index), 1);
    let mut parts = vec![match amendment.edit {
        Edit::Symbols => format!("changed from {}", had(Role::Symbol)),
        Edit::Rowler { onward: false } => "Rowler changed".to_owned(),
        Edit::Rowler { onward: true } => "Rowler changed from here on".to_owned(),
        Edit::Dispute if had(Role::Dispute).is_empty() => format!("{} added", game.dispute_word),
        Edit::Dispute => format!("{} changed", game.dispute_word),
        Edit::RemoveDispute => format!("{} removed", game.dispute_word),
        Edit::Arrival(index) => format!("“{}” corrected", named(index)),
        Edit::Tag => "tag inserted before it".to_owned(),
        Edit::Remove(index) => format!("“{}” removed", named(index)),
        Edit::InsertBefore | Edit::InsertAfter => "missed, and inserted".to_owned(),
        Edit::Delete => format!("deleted (it was {})", had(Role::Symbol)),
    }];
    let swap = replay.state().swap_ends();
    let entered: Vec<&Entry> = amendment.added().filter(|&entry| swap.as_ref() != Some(entry)).collect();
    if !entered.is_empty() {
        parts.push(format!("entered {}", wording::entries(after, entered, MOST_NAMED)));
    }
    let others = |ids: &[DeliveryId]| ids.iter().copied().filter(|&id| id != touched.delivery).collect::<Vec<_>>();
    let gone = if amendment.edit == Edit::Delete { others(&touched.gone) } else { touched.gone.clone() };
    parts.extend(knock_on(after, game, &touched.swaps, &others(&touched.added)));
    parts.extend(stretches("left out", &*before, game, &gone));
    let leg = capitalised(game.leg_word);
    let report = if amendment.edit == Edit::Delete { &*before } else { after };
    format!("{leg} {}, {}: {}", touched.delivery.leg + 1, report.name_delivery(touched.delivery), parts.join("; "))
}
