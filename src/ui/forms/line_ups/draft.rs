//! Two line-ups in the making.

use leptos::prelude::*;

use crate::competition::team_list;
use crate::engine::line_up::deal;
use crate::engine::{LineUps, PerTeam, Player, Team, TeamKey, typed_name};
use crate::games::Format;
use crate::platform::time;

#[derive(Clone, Copy)]
pub struct LineUpsDraft {
    pub format: Signal<&'static Format>,
    pub sides: PerTeam<SideDraft>,
    /// Whether the match has begun. A new deal would then give people each other's runs.
    pub is_in_play: bool,
}

/// One side's line-up.
#[derive(Clone, Copy)]
pub struct SideDraft {
    format: Signal<&'static Format>,
    /// What it is until someone changes it.
    remembered: Memo<Vec<Player>>,
    changed: RwSignal<Option<Vec<Player>>>,
    is_in_play: bool,
    /// Names that are typed and not yet added. They count all the same.
    pub typed: RwSignal<String>,
}

impl LineUpsDraft {
    pub fn new(
        format: Signal<&'static Format>,
        is_in_play: bool,
        remembered: impl Fn(Team) -> Vec<Player> + Copy + Send + Sync + 'static,
    ) -> Self {
        let side = |team| SideDraft {
            format,
            remembered: Memo::new(move |_| remembered(team)),
            changed: RwSignal::new(None),
            is_in_play,
            typed: RwSignal::default(),
        };
        Self { format, sides: PerTeam::from_fn(side), is_in_play }
    }

    /// As they now stand, with whatever is typed.
    pub fn line_ups(self) -> LineUps {
        let tidied = |player: Player| Player { name: typed_name(&player.name), ..player };
        PerTeam::from_fn(|team| match self.format.get().teams().contains(&team) {
            true => self.sides[team].with_typed().into_iter().map(tidied).collect(),
            false => self.sides[team].remembered.get(),
        })
    }

    /// Everyone on either side.
    pub fn present(self) -> Vec<String> {
        let LineUps { home, away } = self.line_ups();
        team_list::without_repeats(&home.into_iter().chain(away).map(|player| player.name).collect::<Vec<_>>())
    }

    /// Shares everyone between the sides by chance, with at most one more on either.
    pub fn mix(self) {
        let mut present: Vec<Player> = self.present().iter().map(|name| Player::named(name)).collect();
        time::shuffle(&mut present);
        let mut halves = [present.split_off(present.len() / 2), present];
        time::shuffle(&mut halves);
        for (&team, half) in Team::ALL.iter().zip(halves) {
            self.sides[team].typed.set(String::new());
            self.sides[team].changed.set(Some(self.sides[team].dealt(half)));
        }
    }
}

impl SideDraft {
    /// With their pieces, in a game that has any.
    pub fn players(self) -> Vec<Player> {
        let players = self.changed.get().unwrap_or_else(|| self.remembered.get());
        let fits_the_game = players.iter().all(|own| own.plays.is_some() == self.format.get().game.lines_up_people());
        if fits_the_game { players } else { self.dealt(players) }
    }

    pub fn change(self, change: impl FnOnce(&mut Vec<Player>)) {
        let mut players = self.players();
        change(&mut players);
        self.changed.set(Some(players));
    }

    pub fn add(self, names: &[String]) {
        self.changed.set(Some(self.with(names)));
    }

    pub fn add_typed(self) {
        self.changed.set(Some(self.with_typed()));
        self.typed.set(String::new());
    }

    pub fn remove(self, place: usize) {
        let others = self.players().into_iter().enumerate().filter(|(own, _)| *own != place);
        self.changed.set(Some(self.dealt(others.map(|(_, player)| player).collect())));
    }

    fn with_typed(self) -> Vec<Player> {
        self.with(&team_list::people(&self.typed.read()))
    }

    /// The pieces are dealt again only if someone is new.
    fn with(self, names: &[String]) -> Vec<Player> {
        let players = self.players();
        let is_new = |name: &&String| players.iter().all(|own| TeamKey::of(&own.name) != TeamKey::of(name));
        let newcomers: Vec<Player> = names.iter().filter(is_new).map(|name| Player::named(name)).collect();
        if newcomers.is_empty() { players } else { self.dealt([players, newcomers].concat()) }
    }

    /// Those who have been playing keep their pieces, and a newcomer among them starts with none.
    fn dealt(self, mut players: Vec<Player>) -> Vec<Player> {
        if self.is_in_play && self.remembered.read().iter().any(|player| player.plays.is_some()) {
            players.iter_mut().for_each(|player| _ = player.plays.get_or_insert_default());
        } else {
            deal(&mut players, &(self.format.get().game.pieces)());
        }
        players
    }
}
