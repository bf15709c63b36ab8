//! How each symbol, Willow, Rowler and segment of the spinner looks on a key.

use crate::games::its_not_cricket::rules::{Rowler, Spin, Symbol, Willow};
use crate::report::Icon;
use crate::report::pad::Shortcut::{Digit, FullStop, Letter};
use crate::report::pad::{Shortcut, Tone};

pub fn symbol(symbol: Symbol) -> (Icon, Tone, Shortcut) {
    match symbol {
        Symbol::Dot => (Icon::Dot, Tone::Runs, Digit(0)),
        Symbol::Single => (Icon::Single, Tone::Runs, Digit(1)),
        Symbol::Four => (Icon::Four, Tone::Runs, Digit(4)),
        Symbol::Six => (Icon::Six, Tone::Runs, Digit(6)),
        Symbol::Caught => (Icon::Caught, Tone::Out, Letter('c')),
        Symbol::DirectHit => (Icon::DirectHit, Tone::Out, Letter('d')),
        Symbol::Rowled => (Icon::Rowled, Tone::Out, Letter('b')),
        Symbol::RanOut => (Icon::RanOut, Tone::Out, Letter('o')),
        Symbol::Run => (Icon::Run, Tone::Lime, Letter('r')),
        Symbol::Edge => (Icon::Edge, Tone::Pickle, Letter('e')),
        Symbol::Fielder => (Icon::Fielder, Tone::Gold, Letter('f')),
        Symbol::Keeper => (Icon::Keeper, Tone::Pickle, Letter('k')),
        Symbol::Fumble => (Icon::Fumble, Tone::Lime, Letter('u')),
        Symbol::RunPlus => (Icon::RunPlus, Tone::Cloud, Letter('p')),
        Symbol::Wide => (Icon::Wide, Tone::Extra, Letter('w')),
        Symbol::NoBall => (Icon::NoBall, Tone::Extra, Letter('n')),
        Symbol::FastBall => (Icon::FastBall, Tone::Extra, Letter('a')),
        Symbol::LegBye => (Icon::LegBye, Tone::Extra, Letter('l')),
        Symbol::Take => (Icon::Take, Tone::Runs, Letter('t')),
        Symbol::Again => (Icon::Again, Tone::Cloud, Letter('g')),
        Symbol::Stop => (Icon::Stop, Tone::Runs, FullStop),
    }
}

pub fn willow(willow: Willow) -> Icon {
    match willow {
        Willow::Bludger => Icon::Bludger,
        Willow::Smudger => Icon::Smudger,
        Willow::Slicer => Icon::Slicer,
        Willow::Dicer => Icon::Dicer,
        Willow::Wheeler => Icon::Wheeler,
        Willow::Dealer => Icon::Dealer,
    }
}

pub fn rowler(rowler: Rowler) -> (Tone, Shortcut) {
    match rowler {
        Rowler::Cruiser => (Tone::Gold, Digit(7)),
        Rowler::Grinner => (Tone::Cloud, Digit(8)),
        Rowler::Teezer => (Tone::Papaya, Digit(9)),
    }
}

/// With what it means for the delivery.
pub fn spin(spin: Spin) -> (Icon, Tone, &'static str) {
    match spin {
        Spin::Upheld => (Icon::Upheld, Tone::Runs, "becomes a dot"),
        Spin::Overturned => (Icon::Overturned, Tone::Out, "delivery stands"),
        Spin::UmpireUpheld => (Icon::UmpireUpheld, Tone::Runs, "becomes a dot"),
        Spin::UmpireOverturned => (Icon::UmpireOverturned, Tone::Out, "delivery stands"),
        Spin::Penalty => (Icon::Penalty, Tone::Out, "fails, and costs 10"),
        Spin::Again => (Icon::SpinAgain, Tone::Plain, ""),
    }
}
