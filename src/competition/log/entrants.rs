//! Who is in the draw, after teams have been added and dropped on any number of phones.

use std::collections::{HashMap, HashSet};

use tiny_sort::stable;

use super::change::Change;
use super::steps::{Log, Step};
use crate::competition::schedule::league;
use crate::competition::setup::opening::Opening;
use crate::competition::setup::team::TeamId;
use crate::competition::state::{Competition, Entrant, Status};
use crate::engine::{NAME_CHARS, TeamKey};

/// A team that has a result is in. Any other is not if its joining was taken back, or came too late for the draw.
pub fn entrants(opening: &Opening, log: &Log, standing: &[&Step]) -> Vec<Entrant> {
    let entrant = |id, name: &String, kept_rounds: &[usize]| Entrant {
        id,
        name: name.clone(),
        players: Vec::new(),
        status: Status::Playing,
        kept_rounds: kept_rounds.to_vec(),
        opponents: Vec::new(),
        in_place_of: None,
    };
    let mut teams: Vec<Entrant> = opening.founders().map(|(id, name)| entrant(id, name, &[])).collect();
    for step in log.steps() {
        let Change::Join { team, name, kept_rounds, opponents } = &step.change else { continue };
        let has_played =
            || log.steps().iter().any(|other| other.change.played().is_some_and(|fixture| fixture.has(*team)));
        let is_in_time =
            opening.plan.is_all_play_all() || !kept_rounds.is_empty() || log.crossing(step).is_empty() || has_played();
        let keeps_it_in = |other: &&Step| {
            other.change.played().map_or(is_in_time && other.id == step.id, |fixture| fixture.has(*team))
        };
        if teams.len() < opening.plan.shape.most_teams_ever()
            && teams.iter().all(|each| each.id != *team)
            && standing.iter().any(keeps_it_in)
        {
            teams.push(Entrant { opponents: opponents.clone(), ..entrant(*team, name, kept_rounds) });
        }
    }
    teams
}

pub fn names_borne(opening: &Opening, log: &Log) -> HashMap<TeamId, Vec<String>> {
    let mut names: HashMap<_, _> = opening.founders().map(|(id, name)| (id, vec![name.clone()])).collect();
    for step in log.steps() {
        if let Change::Join { team, name, .. } | Change::Rename { team, name } | Change::TakeOver { team, name } =
            &step.change
        {
            names.entry(*team).or_default().push(name.clone());
        }
    }
    names
}

impl Competition {
    /// The draw is not made again for a team that was dropped while another phone entered a result.
    pub fn drop_scratched(&mut self, log: &Log, standing: &[&Step]) {
        for step in standing {
            if let Change::Scratch { team } = step.change
                && self.status(team) == Status::Removed
                && !self.has_played(team)
                && log.crossing(step).is_empty()
                && self.first_draw_size() > 2
            {
                self.teams.retain(|entrant| entrant.id != team);
            }
        }
        let here: HashSet<TeamId> = self.teams.iter().map(|entrant| entrant.id).collect();
        self.adjustments.retain(|adjustment| here.contains(&adjustment.team));
        self.postponed.retain(|each| here.contains(&each.fixture.home) && here.contains(&each.fixture.away));
    }

    /// A newcomer also leaves alone each round that another phone was playing as it joined.
    pub fn keep_crossed_rounds(&mut self, log: &Log) {
        if !self.plan.is_all_play_all() {
            return;
        }
        let joinings: Vec<&Step> =
            log.steps().iter().filter(|step| matches!(step.change, Change::Join { .. })).collect();
        let joining = |team| joinings.iter().find(|step| step.change.team_added_or_dropped() == Some(team));
        let crossed: Vec<_> =
            self.teams.iter().map(|each| joining(each.id).map(|step| log.crossing(step)).unwrap_or_default()).collect();
        for (place, played) in crossed.iter().enumerate().filter(|(_, played)| !played.is_empty()) {
            let was_there =
                |&other: &usize| other < place || crossed[other].is_empty() && self.teams[other].kept_rounds.is_empty();
            let teams = (0..self.teams.len()).filter(was_there).map(|other| self.teams[other].clone()).collect();
            let earlier = Self { teams, ..self.unplayed() };
            let keys: Vec<_> = played.iter().map(|&fixture| self.plan.key(fixture)).collect();
            for (index, round) in league::rounds(&earlier).iter().enumerate() {
                let kept = &mut self.teams[place].kept_rounds;
                if !kept.contains(&index) && round.iter().any(|&fixture| keys.contains(&self.plan.key(fixture))) {
                    kept.push(index);
                }
            }
        }
    }

    /// Puts latecomers last, and fits the plan to the rest.
    pub fn settle_first_draw(&mut self) {
        stable::sort_by_key(&mut self.teams, |entrant| !entrant.kept_rounds.is_empty());
        self.plan = self.plan.clone().fitted_to(self.first_draw_size());
    }

    /// Two phones may each have given a different team the same name.
    pub fn tell_names_apart(&mut self) {
        let mut taken = HashSet::new();
        for entrant in &mut self.teams {
            let stem: String = entrant.name.chars().take(NAME_CHARS - " (32)".len()).collect();
            let mut number = 1;
            while !taken.insert(TeamKey::of(&entrant.name)) {
                number += 1;
                entrant.name = format!("{stem} ({number})");
            }
        }
    }

    fn first_draw_size(&self) -> usize {
        self.teams.iter().filter(|entrant| entrant.kept_rounds.is_empty()).count()
    }
}
