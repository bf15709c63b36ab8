//! The Willows and Rowlers, with their values.

use crate::engine::Piece;
use crate::engine::words::words;

/// What a side's players share. The Cruiser is dealt last, since it sits out the short formats.
pub fn pieces() -> Vec<Piece> {
    let willows = Willow::ALL.iter().map(|own| Piece { word: own.word(), label: own.label(), value: own.value() });
    let rowlers = [Rowler::Grinner, Rowler::Teezer, Rowler::Cruiser];
    willows.chain(rowlers.map(|own| Piece { word: own.word(), label: own.label(), value: 0 })).collect()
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
