//! The sheet to fill in by pencil.

use super::{Reporter, leg_sheet, sums};
use crate::games::its_not_cricket::rules::{
    Conditions, DELIVERIES, FLING_FOR_FIFTY, ROUND, Rowler, SHOUT_OUT_RUNS, Symbol, THROWS_EACH, Willow,
};
use crate::report::sheet::{Grid, Layout, Section, SectionKind};
use crate::report::table::{Table, cells};
use crate::report::words::{count, figure};

/// One leg, whose extras go in the delivery's own box.
pub fn leg(reporter: &Reporter, index: usize) -> Section {
    let leg = reporter.state.next_leg();
    let conditions = &reporter.state.conditions;
    Section {
        title: leg_sheet::title(reporter, index, "Willows:"),
        kind: SectionKind::Leg,
        grids: vec![Grid {
            layout: Layout::Rounds { extras: false },
            ..leg_sheet::grid(&leg, index, conditions, DELIVERIES / ROUND)
        }],
        tables: vec![brv_grid(conditions), sums::sums(reporter, 0, &[leg.team], true).blanked()],
        ..Section::default()
    }
}

/// What each run is worth for every pair, with room to write their runs before it.
fn brv_grid(conditions: &Conditions) -> Table {
    let willows = Willow::ALL.iter().map(|willow| willow.label());
    let mut table = Table::new("", &["BRV working"].into_iter().chain(willows).collect::<Vec<_>>());
    let row = |&rowler: &Rowler| {
        let cell = |&willow: &Willow| {
            if willow.may_face(rowler) {
                format!("×{}", conditions.multiplier(willow, rowler))
            } else {
                "never".to_owned()
            }
        };
        [rowler.label().to_owned()].into_iter().chain(Willow::ALL.iter().map(cell)).collect()
    };
    table.rows = conditions.rowlers().iter().map(row).collect();
    table.total = cells(&["BRV runs", "", "", "", "", "", ""]);
    table
}

pub fn result(reporter: &Reporter) -> Section {
    let conditions = &reporter.state.conditions;
    let extras: Vec<String> =
        Symbol::ALL.iter().filter_map(|symbol| Some(format!("{symbol} {}", symbol.extra()?))).collect();
    let limits: Vec<String> = Willow::ALL.iter().map(|willow| format!("{willow} {}", willow.nod())).collect();
    let notes = [
        (conditions.extras, format!("Extras, never multiplied: {}.", extras.join(", "))),
        (conditions.leg_seconds.is_some(), format!("Fling for Fifty +{FLING_FOR_FIFTY}.")),
        (true, format!("Shout Out {}.", figure(SHOUT_OUT_RUNS))),
        (conditions.tokens > 0, format!("Each team starts with {}.", count(conditions.tokens, "token"))),
        (conditions.nod, format!("NoD: {}.", limits.join(", "))),
    ];
    sums::result_of(
        vec![
            sums::totals(reporter, conditions.innings).blanked(),
            sums::rowl_out(reporter, THROWS_EACH + 1, 0).blanked(),
        ],
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect(),
    )
}
