//! What came of the choices that a side made. There are no odds, and no advice.

use super::form::ratio;
use super::table::Table;

/// A rate from fewer tries than this says little.
const FEWEST: i32 = 10;

/// How often one thing was chosen, the runs that came of it, and the dismissals.
pub type Tally = [i32; 3];

/// Things that a side chooses between.
pub struct Choice {
    pub caption: &'static str,
    /// The headings of a name and of each part of a [`Tally`] that is shown. The second figure is given as a rate too.
    pub columns: &'static [&'static str],
    pub options: &'static [&'static str],
}

/// The sum of `tallies`, each of which is from one try.
pub fn tally(tries: &mut dyn Iterator<Item = (i32, bool)>) -> Tally {
    tries.fold([0; 3], |[count, sum, out], (runs, is_out)| [count + 1, sum + runs, out + i32::from(is_out)])
}

/// A table for each of `choices` that was ever made. `figures` has the tally of each of their options in turn.
pub fn tables(choices: &[Choice], figures: &[i32]) -> Vec<Table> {
    let mut tallies = figures.chunks_exact(3);
    let mut tables = Vec::new();
    for Choice { caption, columns, options } in choices {
        let mut table = Table::new(caption, columns);
        for (option, tally) in options.iter().zip(&mut tallies).filter(|(_, tally)| tally[0] > 0) {
            let rate =
                if tally[0] < FEWEST { "too few".to_owned() } else { ratio(tally[1].into(), tally[0].into(), 2) };
            let row =
                [option.to_string(), tally[0].to_string(), format!("{} ({rate})", tally[1]), tally[2].to_string()];
            table.rows.push(row.into_iter().take(columns.len()).collect());
        }
        if !table.rows.is_empty() {
            tables.push(table);
        }
    }
    tables
}
