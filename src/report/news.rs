//! The strip above the pad, which says what has just happened and what to move.

use super::Icon;
use super::scoreboard::Scoreboard;
use super::words::dotted;

/// How loudly something is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    #[default]
    Calm,
    /// There is something to do at the table.
    Cue,
    Six,
    Wicket,
    TargetPassed,
    /// The last delivery settled a chase.
    LastBall,
}

impl Mood {
    /// Whether it is worth a cheer or a groan.
    pub fn is_an_event(self) -> bool {
        !matches!(self, Self::Calm | Self::Cue)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    pub mood: Mood,
    /// With none, the striker's face is shown.
    pub icon: Option<Icon>,
    pub headline: String,
    /// Follows the headline, more softly.
    pub note: String,
    pub detail: String,
}

impl News {
    pub fn event(mood: Mood, icon: Icon, headline: &str, detail: String) -> Self {
        Self { mood, icon: Some(icon), headline: headline.to_owned(), note: String::new(), detail }
    }

    /// A chase that its last delivery has settled, by what it `scored`.
    pub fn last_ball(has_passed: bool, scored: &str) -> Self {
        let how = if has_passed { "Target passed" } else { "Held off" };
        Self::event(Mood::LastBall, Icon::Trophy, "A last-ball finish!", dotted(how, scored))
    }

    /// When there has been no event: what to move or else who faces, over what has just `happened`.
    pub fn ordinary(scoreboard: &Scoreboard, happened: String) -> Self {
        let has_begun = scoreboard.deliveries.iter().any(|mark| mark.id.is_some());
        match scoreboard.crease.first() {
            striker if !scoreboard.cue.is_empty() => Self {
                mood: Mood::Cue,
                icon: striker.is_none().then_some(Icon::Again),
                headline: scoreboard.cue.clone(),
                note: striker
                    .filter(|striker| !scoreboard.cue.contains(&striker.name) && !scoreboard.cue.contains("faces"))
                    .map(|striker| format!("{} faces", striker.name))
                    .unwrap_or_default(),
                // A break has its sums instead, and before the first delivery nothing has happened.
                detail: if scoreboard.interval.is_none() && has_begun { happened } else { String::new() },
            },
            Some(striker) => Self {
                headline: format!("{} faces", striker.name),
                note: striker.note.clone(),
                detail: happened,
                ..Self::default()
            },
            None if happened.is_empty() => Self { headline: "Tap what each die shows".to_owned(), ..Self::default() },
            None => Self { headline: happened, ..Self::default() },
        }
    }
}
