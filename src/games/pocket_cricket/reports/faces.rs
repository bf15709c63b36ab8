//! How each die and face looks on a key.

use crate::games::pocket_cricket::rules::{Die, Face};
use crate::report::Icon;
use crate::report::prompt::DieLook;
use crate::report::tone::Tone;

pub fn tone(die: Die) -> Tone {
    match die {
        Die::Red => Tone::Red,
        Die::Yellow => Tone::Yellow,
        Die::Blue => Tone::Blue,
        Die::Green => Tone::Green,
        Die::White => Tone::White,
        Die::Black => Tone::Black,
    }
}

pub fn look(die: Die) -> DieLook {
    DieLook { shape: Icon::SixSided, tone: tone(die), words: die.colour() }
}

pub fn icon(face: Face) -> Icon {
    match face {
        Face::CleanBowled => Icon::Rowled,
        Face::NoBall => Icon::NoBall,
        Face::Fast => Icon::FastBall,
        Face::Spin => Icon::SpinAgain,
        Face::Bouncer => Icon::Bouncer,
        Face::Swing => Icon::Swing,
        Face::YellowHowzat => Icon::ShoutOut,
        Face::Dot => Icon::Dot,
        Face::Hook => Icon::Hook,
        Face::Pull => Icon::Pull,
        Face::Cut => Icon::Cut,
        Face::CoverDrive => Icon::CoverDrive,
        Face::BlueHowzat => Icon::ShoutOut,
        Face::BigHit => Icon::Six,
        Face::InTheAir => Icon::InTheAir,
        Face::OutsideEdge => Icon::Edge,
        Face::SuperShot => Icon::Four,
        Face::Four => Icon::Four,
        Face::ClassicCatch => Icon::Caught,
        Face::ShotAtStumps => Icon::DirectHit,
        Face::Fielded => Icon::Fielder,
        Face::ThruTheGap => Icon::ThruTheGap,
        Face::OverTheTop => Icon::OverTheTop,
        Face::DroppedCatch => Icon::Fumble,
        Face::Lbw => Icon::LegBye,
        Face::Caught => Icon::Caught,
        Face::CaughtAndBowled => Icon::Keeper,
        Face::RunOut => Icon::RanOut,
        Face::NotOut => Icon::Upheld,
    }
}
