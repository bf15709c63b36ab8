//! What each game says of a match, in the shapes that every page draws.

use super::{Entry, Key, MatchState, Pad, Power, with_own_state};
use crate::engine::{Amendable, DeliveryId, LineUps, PerTeam, Performance, Team};
use crate::report::call::Call;
use crate::report::chart::Chart;
use crate::report::choices::Tally;
use crate::report::decided::Source;
use crate::report::form::DieFigures;
use crate::report::honours::Deeds;
use crate::report::news::News;
use crate::report::scoreboard::Scoreboard;
use crate::report::sheet::{Body, Extent};
use crate::report::table::Table;
use crate::report::tone::Tone;
use crate::report::words;

/// The readings of one match.
pub trait Report {
    /// The scoreboard.
    fn scoreboard(&self) -> Scoreboard;
    /// The question that is due, with its keys.
    fn pad(&self) -> Pad;
    /// What else the umpire can do.
    fn powers(&self) -> Vec<Power>;
    /// An entry in a few words, whenever it was made.
    fn describe(&self, entry: &Entry) -> String;
    /// A delivery as the game numbers it: "delivery 12", "over 2, ball 6".
    fn name_delivery(&self, id: DeliveryId) -> String;
    /// What the latest entry brought about.
    fn consequence(&self, latest: &Entry) -> String;
    /// The six, wicket or finish that the `latest` entry brought about, if it did.
    fn event(&self, latest: &Entry) -> Option<News>;
    /// What to do at the table after the `latest` entry. With none, as after an undo, how the table should stand.
    fn cue(&self, latest: Option<&Entry>) -> String;
    /// What to do at the table now that `undone` has been taken back.
    fn cue_after_undo(&self, _undone: &Entry) -> String {
        self.cue(None)
    }
    /// What there is to say aloud after the `latest` entry, or with none, about how the match stands.
    fn call(&self, latest: Option<&Entry>) -> Call;
    /// What came of each die that the players chose between.
    fn die_figures(&self) -> Vec<DieFigures>;
    /// The result in words, or else how the match stands.
    fn standing(&self) -> String;
    /// Each team's total in each innings.
    fn totals(&self) -> Table;
    /// The game's own part of the score sheet.
    fn sheet(&self, extent: Extent) -> Body;
    /// What settled the match, if the runs did not: "a concession".
    fn decider(&self) -> Option<&'static str>;
    /// How many innings counted, if stumps was called.
    fn innings_at_stumps(&self) -> Option<usize>;
    /// Whether the names in `team`'s line-up are the people who roll, and not only names on its card.
    fn lines_up_people(&self, team: Team) -> bool;
    /// The figures of each player of `team`, with their names. One who has no name has an empty one.
    fn performances(&self, team: Team) -> Vec<(String, Performance)>;
    /// The one figure that `team` is judged by, and what that leaves unsaid.
    fn score(&self, team: Team) -> (String, String);
    /// What each player of `team` did, and each piece or batter that has no player.
    fn deeds(&self, team: Team) -> Vec<Deeds>;
    /// Where the runs came from.
    fn sources(&self) -> Vec<Source>;
    /// The run chase of each innings that counts.
    fn chases(&self) -> Vec<Chart>;
    /// What came of `team`'s choices, in the order of its game's.
    fn choices(&self, team: Team) -> Vec<Tally>;
    /// The charts of each innings, in order.
    fn charts(&self) -> Vec<Chart>;
}

impl MatchState {
    /// The match in words and figures, with the teams called by `names`.
    pub fn report<'a>(
        &'a self,
        names: &PerTeam<String>,
        line_ups: &'a LineUps,
        take_turns: bool,
    ) -> Box<dyn Report + 'a> {
        with_own_state!(self, state => Box::new(Reporter::new(state, names, line_ups, take_turns)))
    }
}

/// One game's match with its teams' names. Each game implements [`Report`] for its own.
pub(super) struct Reporter<'a, M> {
    pub state: &'a M,
    pub teams: PerTeam<String>,
    pub line_ups: &'a LineUps,
    pub take_turns: bool,
    /// Whether it is for the pad, where names have a shorter form. Paper never does.
    is_brief: bool,
}

impl<'a, M: Amendable<Entry: Into<Entry>>> Reporter<'a, M> {
    pub fn new(state: &'a M, names: &PerTeam<String>, line_ups: &'a LineUps, take_turns: bool) -> Self {
        Self {
            state,
            teams: PerTeam::from_fn(|team| words::isolated(&names[team])),
            line_ups,
            take_turns,
            is_brief: false,
        }
    }

    /// The same for the pad, with each name in a shorter form that is nobody else's.
    pub fn briefly(&self) -> Self {
        let teams = PerTeam::from_fn(|team| words::familiar_team(&self.teams[team], &self.teams[team.other()]));
        Self { teams, is_brief: true, ..*self }
    }

    /// The name of the player at `place` in a line-up, ready to stand in a sentence.
    pub fn player(&self, team: Team, place: usize) -> Option<String> {
        let name = &self.line_ups[team].get(place).filter(|player| !player.is_stand_in())?.name;
        let everyone = Team::ALL.iter().flat_map(|&team| &self.line_ups[team]).map(|player| player.name.as_str());
        Some(if self.is_brief { words::familiar(name, everyone) } else { words::isolated(name) })
    }

    /// The name of whoever plays the piece with this `word`.
    pub fn player_of(&self, team: Team, word: &str) -> Option<String> {
        self.player(team, self.line_ups[team].iter().position(|player| player.pieces().contains(&word))?)
    }

    pub fn key(&self, entry: M::Entry, label: &str, tone: Tone) -> Key {
        Key::new(self.state, entry, label, tone)
    }
}
