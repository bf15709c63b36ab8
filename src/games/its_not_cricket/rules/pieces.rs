//! The Willows and Rowlers, with their values.

use crate::engine::Piece;
use crate::engine::words::words;

/// What a side's players share, where these `rowlers` play. The Cruiser is dealt last, so the rest fall alike without him.
pub fn pieces(rowlers: &[Rowler]) -> Vec<Piece> {
    let willow =
        |willow: &Willow| Piece { word: willow.word(), label: willow.label(), value: willow.value(), bats: true };
    let rowler = |rowler: &Rowler| Piece { word: rowler.word(), label: rowler.label(), value: 0, bats: false };
    let in_order = [Rowler::Grinner, Rowler::Teezer, Rowler::Cruiser].iter().filter(|rowler| rowlers.contains(rowler));
    Willow::ALL.iter().map(willow).chain(in_order.map(rowler)).collect()
}

words! {
    Willow {
        Bludger = "bludger" "Bludger",
        Smudger = "smudger" "Smudger",
        Slicer = "slicer" "Slicer",
        Dicer = "dicer" "Dicer",
        Wheeler = "wheeler" "Wheeler",
        Dealer = "dealer" "Dealer",
    }
}

impl Willow {
    /// The Willow Value, WV.
    pub fn value(self) -> i32 {
        [0, 0, 1, 2, 3, 4][self as usize]
    }

    /// The most deliveries that this Willow may face in a leg with NoD limits.
    pub fn nod(self) -> i32 {
        [25, 20, 20, 15, 15, 15][self as usize]
    }

    pub fn may_face(self, rowler: Rowler) -> bool {
        rowler != Rowler::Cruiser || !matches!(self, Self::Wheeler | Self::Dealer)
    }
}

words! {
    Rowler {
        Cruiser = "cruiser" "Cruiser",
        Grinner = "grinner" "Grinner",
        Teezer = "teezer" "Teezer",
    }
}

impl Rowler {
    /// The Rowling Value, RV.
    pub fn value(self) -> i32 {
        [1, 2, 3][self as usize]
    }
}
