//! Binds two line-ups in the making to a form.

use leptos::prelude::*;

use crate::competition::team_list::Listed;
use crate::engine::{LineUps, PerTeam, Team};
use crate::games::Format;
use crate::platform::time;
use crate::scorebook::lining_up::{self, Edits, SideDraft};
use crate::ui::forms::TypedNames;

#[derive(Clone, Copy)]
pub struct LineUpsDraft {
    pub format: Signal<&'static Format>,
    /// Whether the match has begun, and so the teams can no longer be mixed.
    pub is_in_play: bool,
    /// Each side's name, as it will be kept.
    pub names: Memo<PerTeam<String>>,
    pub sides: Memo<PerTeam<SideDraft>>,
    pub typed: PerTeam<TypedNames>,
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
        Self {
            format,
            is_in_play,
            names: Memo::new(move |_| PerTeam::from_fn(name)),
            sides: Memo::new(move |_| PerTeam::from_fn(side)),
            typed: PerTeam::from_fn(|_| TypedNames::new(|| Listed::People)),
            unchanged,
            edits,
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

    /// Shares everyone between the sides by chance. A list that is still being asked about stays in its box.
    pub fn mix(self) {
        let mut everyone = self.everyone();
        time::shuffle(&mut everyone);
        let larger = Team::Home.taking_turn((time::random() % 2) as usize);
        self.change(|sides| lining_up::share_out(sides, &everyone, larger));
        [self.typed.home, self.typed.away]
            .into_iter()
            .filter(|typed| typed.names().is_ok())
            .for_each(TypedNames::clear);
    }
}
