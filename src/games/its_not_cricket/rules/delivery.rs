//! One delivery: the chain of dice, and how it ends.

use super::{Breach, Challenge, Conditions, Ending, Refusal, Rowler, Symbol, Willow};

/// A die that a symbol can call for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Die {
    /// The Rowler's own, after an extra was turned down.
    Rowler,
    Run,
    Edge,
    Fielder,
    Keeper,
    Oops,
}

/// How far a delivery under way has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chain {
    Next(Die),
    /// An extra to take or turn down.
    Extra(Symbol),
    RunPlus {
        singles: i32,
    },
}

pub enum AfterSymbol {
    Continues(Chain),
    Ends(Ending),
}

/// Where `symbol` takes a delivery. `chain` is `None` for its first symbol.
pub fn step(
    chain: Option<Chain>,
    symbol: Symbol,
    conditions: &Conditions,
    partnered: bool,
) -> Result<AfterSymbol, Refusal> {
    use AfterSymbol::{Continues, Ends};
    let next = |die| Ok(Continues(Chain::Next(die)));
    match (chain, symbol) {
        (Some(Chain::Extra(extra)), Symbol::Take) => Ok(Ends(Ending::Extra(extra))),
        (Some(Chain::Extra(_)), Symbol::Again) => next(Die::Rowler),
        (Some(Chain::Extra(_)), _) => Err(Refusal::ExtraOnOffer),

        (Some(Chain::RunPlus { singles }), Symbol::Single) => Ok(Continues(Chain::RunPlus { singles: singles + 1 })),
        (Some(Chain::RunPlus { singles }), Symbol::Stop) => Ok(Ends(Ending::Runs(singles))),
        (Some(Chain::RunPlus { singles }), Symbol::RanOut) => {
            let non_striker = partnered && singles % 2 == 1 && !conditions.run_plus_striker_out;
            Ok(Ends(Ending::Out { how: symbol, non_striker }))
        }
        (Some(Chain::RunPlus { .. }), _) => Err(Refusal::NotOnRunPlus),

        (_, Symbol::Take | Symbol::Again) => Err(Refusal::NoExtra),
        (_, Symbol::Stop) => Err(Refusal::NotRunning),
        _ if !conditions.extras && (symbol == Symbol::RunPlus || symbol.extra().is_some()) => {
            Err(Refusal::NotInFormat(symbol))
        }
        (_, Symbol::Run) => next(Die::Run),
        (_, Symbol::Edge) => next(Die::Edge),
        (_, Symbol::Fielder) => next(Die::Fielder),
        (_, Symbol::Keeper) => next(Die::Keeper),
        (_, Symbol::Fumble) => next(Die::Oops),
        (_, Symbol::RunPlus) => Ok(Continues(Chain::RunPlus { singles: 0 })),
        _ if symbol.dismisses() => Ok(Ends(Ending::Out { how: symbol, non_striker: false })),
        _ => Ok(symbol.runs().map_or(Continues(Chain::Extra(symbol)), |runs| Ends(Ending::Runs(runs)))),
    }
}

/// A delivery that has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub striker: Willow,
    pub partner: Option<Willow>,
    pub rowler: Rowler,
    pub multiplier: i32,
    /// What counts: a dot, if a challenge was upheld.
    pub ending: Ending,
    /// It ended on the Run+ die, so its runs were singles.
    pub on_run_plus: bool,
    /// The singles that came up there, even if a run-out then lost them.
    pub run_plus_singles: i32,
    /// An extra was turned down on the way.
    pub extra_declined: bool,
    pub challenge: Option<Challenge>,
    /// The rule that the umpire let this delivery break.
    pub breach: Option<Breach>,
}

impl Delivery {
    pub fn brv_runs(&self) -> i32 {
        self.ending.runs() * self.multiplier
    }

    /// What it adds to the total.
    pub fn score(&self) -> i32 {
        self.brv_runs() + self.ending.extras()
    }

    /// Whether it was a four or a six of this many runs, and not as many singles.
    pub fn is_boundary(&self, runs: i32) -> bool {
        self.ending == Ending::Runs(runs) && !self.on_run_plus
    }

    pub fn dismissed(&self) -> Option<Willow> {
        match self.ending {
            Ending::Out { non_striker: true, .. } => self.partner,
            Ending::Out { .. } => Some(self.striker),
            _ => None,
        }
    }
}
