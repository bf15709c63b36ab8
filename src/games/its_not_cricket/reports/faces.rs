//! How each symbol, Willow, Rowler, die and segment of the spinner looks.

use crate::games::its_not_cricket::rules::{Die, Rowler, Spin, Symbol, Willow};
use crate::report::Icon;
use crate::report::pad::Shortcut;
use crate::report::pad::Shortcut::{Digit, FullStop, Letter};
use crate::report::prompt::DieLook;
use crate::report::tone::Tone;

pub const RUN_PLUS_DIE: DieLook = DieLook { shape: Icon::TenSided, tone: Tone::Cloud, words: "wooden, blue, 10 sides" };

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

pub fn rowler_die(rowler: Rowler) -> DieLook {
    let words = match rowler {
        Rowler::Cruiser => "gold, 12 sides",
        Rowler::Grinner => "blue, 12 sides",
        Rowler::Teezer => "red, 12 sides",
    };
    DieLook { shape: Icon::TwelveSided, tone: self::rowler(rowler).0, words }
}

/// With its name. The Rowler's own die depends on who is on.
pub fn die(die: Die) -> Option<(&'static str, DieLook)> {
    let (name, shape, tone, words) = match die {
        Die::Rowler => return None,
        Die::Run => ("Run", Icon::TenSided, Tone::Lime, "wooden, lime, 10 sides"),
        Die::Edge => ("Edge", Icon::TenSided, Tone::Pickle, "wooden, green, 10 sides"),
        Die::Fielder => ("Fielder", Icon::EightSided, Tone::Gold, "gold, 8 sides"),
        Die::Keeper => ("Keeper", Icon::EightSided, Tone::Pickle, "green, 8 sides"),
        Die::Oops => ("Oops!", Icon::EightSided, Tone::Lime, "lime, 8 sides"),
    };
    Some((name, DieLook { shape, tone, words }))
}

/// With what it means for the delivery.
pub fn spin(spin: Spin) -> (Icon, Tone, &'static str) {
    match spin {
        Spin::Upheld => (Icon::Upheld, Tone::Runs, "becomes a dot"),
        Spin::Overturned => (Icon::Overturned, Tone::Out, "challenge fails"),
        Spin::UmpireUpheld => (Icon::UmpireUpheld, Tone::Runs, "becomes a dot"),
        Spin::UmpireOverturned => (Icon::UmpireOverturned, Tone::Out, "challenge fails"),
        Spin::Penalty => (Icon::Penalty, Tone::Out, "10 to the other side"),
        Spin::Again => (Icon::SpinAgain, Tone::Plain, ""),
    }
}
