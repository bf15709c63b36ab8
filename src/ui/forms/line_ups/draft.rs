//! Binds two line-ups in the making to a form.

use leptos::prelude::*;

use crate::competition::team_list::Listed;
use crate::engine::{LineUps, PerTeam, Team};
use crate::games::Format;
use crate::platform::time;
use crate::report::words::isolated;
use crate::scorebook::lining_up::{self, Edits, Namesakes, SideDraft};
use crate::ui::forms::TypedNames;
use crate::ui::state::FormMemory;

#[derive(Clone, Copy)]
pub struct LineUpsDraft {
    pub format: Signal<&'static Format>,
    /// Whether the match has begun, and so the teams can no longer be mixed.
    pub is_in_play: bool,
    /// Each side's name, as it will be kept.
    pub names: Memo<PerTeam<String>>,
    pub sides: Memo<PerTeam<SideDraft>>,
    pub typed: PerTeam<TypedNames>,
    /// The first two players to ask about.
    pub namesakes: Memo<Option<Namesakes>>,
    /// Each side's name as it is typed, with the line-up that it has until someone changes it.
    unchanged: PerTeam<Memo<(String, SideDraft)>>,
    edits: RwSignal<PerTeam<Edits>>,
}

impl LineUpsDraft {
    pub fn new(
        format: Signal<&'static Format>,
        is_in_play: bool,
        unchanged: impl Fn(Team) -> (String, SideDraft) + Copy + Send + Sync + 'static,
    ) -> Self {
        let unchanged = PerTeam::from_fn(|team| Memo::new(move |_| unchanged(team)));
        let edits = RwSignal::<PerTeam<Edits>>::default();
        let name = move |team| match unchanged[team].read().0.trim() {
            "" => format.get().stand_in_name(team).to_owned(),
            name => name.to_owned(),
        };
        let side = move |team| {
            let (name, unchanged) = &*unchanged[team].read();
            match format.get().teams().contains(&team) {
                true => edits.read()[team].side(name, unchanged).clone().fitted_to(format.get()),
                false => unchanged.clone(),
            }
        };
        let sides = Memo::new(move |_| PerTeam::from_fn(side));
        Self {
            format,
            is_in_play,
            names: Memo::new(move |_| PerTeam::from_fn(name)),
            sides,
            namesakes: Memo::new(move |_| Namesakes::among(&sides.read())),
            typed: PerTeam::from_fn(|_| TypedNames::new(|| Listed::People)),
            unchanged,
            edits,
        }
    }

    pub fn remember(self, memory: FormMemory) {
        memory.keep("line_ups", self.edits);
        Team::ALL.iter().for_each(|&team| memory.keep(&format!("adding {}", team.word()), self.typed[team].text));
    }

    /// Whether there are pieces, and anyone to deal them to.
    pub fn has_pieces_to_deal(self) -> bool {
        let format = self.format.get();
        !(format.pieces)().is_empty()
            && format.teams().iter().any(|&team| !self.sides.read()[team].players().is_empty())
    }

    /// Whether anything has been changed or typed.
    pub fn is_changed(self) -> bool {
        let sides = self.with_typed();
        Team::ALL.iter().any(|&team| sides[team].line_up() != self.unchanged[team].read().1.line_up())
    }

    /// What is still being asked, if anything.
    pub fn open_question(self) -> Option<String> {
        let ask = |namesakes: Namesakes| format!("Say whether {} is one person.", isolated(namesakes.name()));
        self.line_ups().err().or_else(|| self.namesakes.get().map(ask))
    }

    /// Adds whatever is typed and can be read. A list that is still being asked about stays in its box.
    pub fn add_typed(self) {
        let with_typed = untrack(|| self.with_typed());
        self.change(|sides| *sides = with_typed);
        for &team in self.format.get_untracked().teams() {
            if untrack(|| self.typed[team].names()).is_ok() {
                self.typed[team].clear();
            }
        }
    }

    /// As they now stand, with whatever is typed and can be read.
    pub fn with_typed(self) -> PerTeam<SideDraft> {
        let mut sides = self.sides.get();
        for &team in self.format.get().teams() {
            sides[team].add(&self.typed[team].names().unwrap_or_default());
        }
        sides
    }

    /// The line-ups, or what to put right.
    pub fn line_ups(self) -> Result<LineUps, String> {
        for &team in self.format.get().teams() {
            self.typed[team].names().map_err(|unclear| unclear.to_string())?;
        }
        let sides = self.with_typed();
        Ok(PerTeam::from_fn(|team| sides[team].line_up()))
    }

    pub fn everyone(self) -> Vec<String> {
        lining_up::everyone(&self.with_typed())
    }

    pub fn change(self, change: impl FnOnce(&mut PerTeam<SideDraft>)) {
        let before = self.sides.get_untracked();
        let mut after = before.clone();
        change(&mut after);
        for &team in Team::ALL.iter().filter(|&&team| after[team] != before[team]) {
            let (name, unchanged) = self.unchanged[team].get_untracked();
            self.edits.write()[team].keep(&name, &unchanged, after[team].clone());
        }
    }

    /// Shares everyone between the sides by chance.
    pub fn mix(self) {
        self.add_typed();
        let mut everyone = untrack(|| self.everyone());
        time::shuffle(&mut everyone);
        let larger = Team::Home.taking_turn((time::random() % 2) as usize);
        self.change(|sides| lining_up::share_out(sides, &everyone, larger));
    }
}
