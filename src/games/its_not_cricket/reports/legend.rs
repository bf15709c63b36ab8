//! What each symbol means, drawn as the pad draws it.

use super::faces;
use crate::games::its_not_cricket::rules::{Die, Rowler, Symbol};
use crate::report::legend::{Explained, Legend};
use crate::report::prompt::DieLook;
use crate::report::words::count;

pub fn legends() -> Vec<Legend> {
    use Symbol::*;
    let legend = |title: &str, symbols: &[Symbol]| Legend {
        title: title.to_owned(),
        symbols: symbols.iter().copied().map(explained).collect(),
    };
    vec![
        legend("Runs end the delivery", &[Dot, Single, Four, Six]),
        legend("So does being out", &[Caught, DirectHit, Rowled, RanOut]),
        legend("These call for another dice", &[Run, Edge, RunPlus, Fielder, Keeper, Fumble]),
        legend("Extras: take the runs, or rowl again", &[Wide, NoBall, FastBall, LegBye]),
        dice(),
    ]
}

fn explained(symbol: Symbol) -> Explained {
    let (icon, tone, _) = faces::symbol(symbol);
    let meaning = match (symbol, symbol.runs(), symbol.extra()) {
        (Symbol::Dot, ..) => "No runs".to_owned(),
        (Symbol::Single, ..) => "1 × BRV, and swap ends".to_owned(),
        (_, Some(runs), _) => format!("{runs} × BRV"),
        (_, _, Some(extras)) => count(extras, "run"),
        (Symbol::Run | Symbol::Edge, ..) => format!("Willows rowl the {symbol} dice"),
        (Symbol::RunPlus, ..) => "Singles, until they stop or are out".to_owned(),
        (Symbol::Fielder | Symbol::Keeper, ..) => format!("Rowlers rowl the {symbol} dice"),
        (Symbol::Fumble, ..) => "Rowlers rowl the Oops! dice".to_owned(),
        _ => "The striker is out".to_owned(),
    };
    Explained { icon, tone, name: symbol.label(), meaning }
}

fn dice() -> Legend {
    let rowlers = Rowler::ALL.iter().map(|&rowler| (rowler.label(), faces::rowler_die(rowler)));
    let others = [Die::Fielder, Die::Keeper, Die::Oops, Die::Run, Die::Edge].into_iter().filter_map(faces::die);
    let explained = |(name, die): (&'static str, DieLook)| Explained {
        icon: die.shape,
        tone: die.tone,
        name,
        meaning: die.words.to_owned(),
    };
    let symbols = rowlers.chain(others).chain([("Run+", faces::RUN_PLUS_DIE)]).map(explained).collect();
    Legend { title: "The nine dice, by the colour of their symbols".to_owned(), symbols }
}
