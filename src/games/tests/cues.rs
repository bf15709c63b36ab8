//! What the umpire is told to do with the pieces and dice.

use proptest::prelude::*;

use crate::games::MatchState;
use crate::testing::play::{Dice, config, play, played};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";

#[test]
fn each_move_of_a_piece_is_called() {
    for (script, cue) in [
        ("four", ""),
        ("single", "Swap ends: Bludger faces"),
        ("run+,single*3,stop", "Swap ends: Bludger faces"),
        ("no-ball,take", ""),
        ("single,run", ""),
        ("dot*20", "End of round 2. Swap ends: Wheeler faces"),
        ("dot*9,single", "End of round 1. Wheeler keeps the strike"),
        ("caught", "Wheeler to the box. Next in at the striker’s end"),
        ("dot*9,caught", "End of round 1. Wheeler to the box. Bludger faces. Next in at the non-striker’s end"),
        ("run+,single,ran-out", "Bludger to the box. Wheeler crosses. Next in at the striker’s end"),
        ("caught,in bludger,single", "Swap ends: the other Bludger faces"),
        ("dot*5,tag dealer", "Wheeler to the pavilion: Dealer faces"),
        ("caught,challenge", ""),
        ("caught,challenge,upheld", "Wheeler back from the box, and faces"),
        ("run+,single,ran-out,challenge,upheld", "Bludger back from the box, as non-striker. Wheeler faces"),
        ("dot*9,caught,challenge,upheld", "Wheeler back from the box, as non-striker. Bludger faces"),
        ("caught,challenge,overturned", "Wheeler to the box. Next in at the striker’s end"),
        ("single,challenge,upheld", "Swap ends again: Wheeler faces"),
        ("single,challenge,penalty", ""),
        ("dot,swap-ends", "Bludger is on strike"),
        ("dot,end-leg", "Swap dice. All Willows back in the pavilion"),
    ] {
        assert_eq!(played("rowly-poly", &format!("{OPENING},{script}")).scoreboard().cue, cue, "{script}");
    }
}

#[test]
fn other_formats_have_their_own_cues() {
    let last_life = "in wheeler,in wheeler,rowler grinner,caught,in dealer,caught,in dealer,caught,in dicer,caught,\
        in dicer,caught,in slicer,caught,in slicer,caught,in smudger,caught,in smudger,caught,in bludger,caught,in bludger,caught";
    for (format, script, cue) in [
        ("quick-inc", "in dealer,rowler teezer,single", ""),
        ("quick-inc", "in dealer,rowler teezer,dot*10", "End of round 1"),
        ("rowly-poly", last_life, "Wheeler to the box. Bludger faces, alone"),
        (
            "holy-moly",
            "in dealer,in dealer,rowler grinner,dot*15",
            "Dealer retires on NoD. Next in at the striker’s end",
        ),
        ("standard", "no-ball,dot,clean-bowled*6", "End of over 1"),
        ("standard", "clean-bowled*6,no-ball,dot", ""),
        ("standard", "clean-bowled*10", "Change sides: swap dice"),
    ] {
        assert_eq!(played(format, script).scoreboard().cue, cue, "{script}");
    }
}

#[test]
fn after_an_undo_it_says_who_is_on_strike_and_does_not_swap_again() {
    let mut record = played("rowly-poly", &format!("{OPENING},single,single"));
    record.undo(0).unwrap();
    assert_eq!(record.scoreboard().cue, "Bludger is on strike");
}

#[test]
fn an_undo_says_which_piece_goes_back_where() {
    for (format, script, cue) in [
        ("quick-inc", "in dealer,rowler teezer,caught", "Dealer back from the box, and faces"),
        ("quick-inc", "in dealer,rowler teezer,fielder,caught", "Dealer back from the box, and faces"),
        ("quick-inc", "in dealer,rowler teezer,caught,in dicer", "Dicer back to the pavilion"),
        (
            "rowly-poly",
            "in dealer,in dicer,rowler teezer,run+,single,ran-out",
            "Dicer back from the box, as non-striker. Dealer faces",
        ),
        (
            "rowly-poly",
            "in dealer,in dicer,rowler teezer,dot*5,tag slicer",
            "Slicer back to the pavilion: Dealer faces",
        ),
        ("holy-moly", "in dealer,in dealer,rowler grinner,dot*15", "Dealer comes back, and faces"),
    ] {
        let mut record = played(format, script);
        record.undo(0).unwrap();
        assert_eq!(record.scoreboard().cue, cue, "{script}");
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_strike_never_changes_in_silence(seed: u64) {
        let mut before = None;
        play(&mut Dice(seed), 400, |record, _| {
            let MatchState::ItsNotCricket(state) = record.state() else { return };
            let (now, cue) = (state.leg_in_play().and_then(|leg| leg.striker()), record.scoreboard().cue);
            let is_over = record.scoreboard().outcome.is_some() || state.open_challenge().is_some();
            if let (Some(was), Some(striker), false) = (before, now, is_over) && was != striker {
                let person = &record.scoreboard().crease[0].name;
                assert!(cue.contains(striker.label()) || cue.contains(person), "{cue:?} after {:?}", record.log().last());
            }
            before = now;
        });
    }
}
