//! The colours of keys, dice and marks.

/// A key's colour, which follows the dice.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    Plain,
    Runs,
    Out,
    Extra,
    Wood,
    Gold,
    Cloud,
    Papaya,
    Lime,
    Pickle,
    Red,
    Yellow,
    Blue,
    Green,
    White,
    Black,
}
