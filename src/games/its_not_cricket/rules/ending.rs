//! How a delivery ends.

use super::Symbol;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Runs(i32),
    Extra(Symbol),
    Out { how: Symbol, non_striker: bool },
}

impl Ending {
    pub const DOT: Self = Self::Runs(0);

    pub fn runs(self) -> i32 {
        if let Self::Runs(runs) = self { runs } else { 0 }
    }

    pub fn extras(self) -> i32 {
        if let Self::Extra(extra) = self { extra.extra().unwrap_or(0) } else { 0 }
    }

    pub fn is_out(self) -> bool {
        matches!(self, Self::Out { .. })
    }
}
