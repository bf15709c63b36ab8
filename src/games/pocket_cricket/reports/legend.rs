//! What each face means, drawn as the pad draws it.

use super::faces;
use crate::games::pocket_cricket::rules::{Die, Face};
use crate::report::legend::{Explained, Legend};
use crate::report::words::capitalised;

pub fn legends() -> Vec<Legend> {
    let legend = |(die, part): (Die, &str)| {
        let explained = |&face: &Face| Explained {
            icon: faces::icon(face),
            tone: faces::tone(die),
            name: face.label(),
            meaning: meaning(face).to_owned(),
        };
        let symbols = Face::ALL.iter().filter(|face| face.die() == die).map(explained).collect();
        Legend { title: format!("{}: {part}", capitalised(die.colour())), symbols }
    };
    let dice = [
        (Die::Red, "the bowler"),
        (Die::Yellow, "the batter, playing safe"),
        (Die::Blue, "the batter, taking a risk"),
        (Die::Green, "the fielder"),
        (Die::White, "the umpire"),
    ];
    dice.map(legend).into()
}

fn meaning(face: Face) -> &'static str {
    use Face::*;
    match face {
        CleanBowled | ClassicCatch | Lbw | Caught | CaughtAndBowled | RunOut => "A wicket",
        NoBall => "1 extra and a free hit",
        Fast | Spin | Bouncer | Swing => "Roll yellow or blue",
        Hook | Pull | Cut | CoverDrive | ThruTheGap | OverTheTop | DroppedCatch => "Roll black for runs",
        Dot | Fielded | NotOut => "No runs",
        SuperShot | Four => "4 runs",
        BigHit => "6 runs",
        YellowHowzat | BlueHowzat => "Roll white",
        InTheAir | OutsideEdge => "Roll green",
        ShotAtStumps => "Roll white for a run out",
    }
}
