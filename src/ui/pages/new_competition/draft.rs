//! What has been chosen and typed for a new competition.

use leptos::prelude::*;

use super::sitting::SittingDraft;
use crate::competition::reports::wording;
use crate::competition::team_list::{self, PastedList, Reading};
use crate::competition::{CompetitionBook, Opening, Plan, Shape};
use crate::engine::{HouseRules, TeamKey, typed_name};
use crate::games::Format;
use crate::ui::forms::{DatesDraft, FormMemory, RulesDraft, ScoringDraft};

/// A competition in the making.
#[derive(Clone, Copy)]
pub struct Draft {
    pub name: RwSignal<String>,
    /// The list as it was typed or pasted.
    pub list: RwSignal<String>,
    /// Where its teams are. `None` until that is said, if it has several columns.
    pub reading: RwSignal<Option<Reading>>,
    /// The teams as they are shown, which is what is believed. One may be blank while it is being retyped.
    pub shown: RwSignal<Vec<String>>,
    pub at_random: RwSignal<bool>,
    pub shape: RwSignal<Shape>,
    pub home_and_away: RwSignal<bool>,
    pub groups: RwSignal<usize>,
    pub finalists: RwSignal<usize>,
    pub third_place: RwSignal<bool>,
    /// 0 for all the others, or as many as there is time for.
    pub matches_each: RwSignal<usize>,
    pub sitting: SittingDraft,
    pub rules: RulesDraft,
    pub scoring: ScoringDraft,
    pub dates: DatesDraft,
}

impl Draft {
    /// An empty league.
    pub fn new(format: &'static Format) -> Self {
        Self::of(String::new(), Vec::new(), &Plan::new(Shape::League), RulesDraft::new(format, &HouseRules::default()))
    }

    /// The season after `last`, with the teams that saw it out.
    pub fn after(last: &CompetitionBook) -> Self {
        let competition = last.competition();
        let teams = competition.playing().map(|entrant| entrant.name.clone()).collect();
        let rules = RulesDraft::new(last.format, &last.house_rules);
        Self::of(wording::next_season(&competition.name), teams, &competition.plan, rules)
    }

    fn of(name: String, teams: Vec<String>, plan: &Plan, rules: RulesDraft) -> Self {
        Self {
            name: RwSignal::new(name),
            list: RwSignal::new(team_list::write(&teams)),
            reading: RwSignal::new(Some(Reading::EveryCell)),
            shown: RwSignal::new(teams),
            at_random: RwSignal::new(false),
            shape: RwSignal::new(plan.shape),
            home_and_away: RwSignal::new(plan.meetings > 1),
            groups: RwSignal::new(plan.groups),
            finalists: RwSignal::new(plan.finalists),
            third_place: RwSignal::new(plan.third_place),
            matches_each: RwSignal::new(plan.matches_each.unwrap_or(0)),
            sitting: SittingDraft::with(plan.boards),
            rules,
            scoring: ScoringDraft::new(plan),
            dates: DatesDraft::new(None),
        }
    }

    pub fn remember(self, memory: FormMemory) {
        memory.keep("name", self.name);
        memory.keep("list", self.list);
        memory.keep("reading", self.reading);
        memory.keep("shown", self.shown);
        memory.keep("at_random", self.at_random);
        memory.keep("shape", self.shape);
        memory.keep("home_and_away", self.home_and_away);
        memory.keep("groups", self.groups);
        memory.keep("finalists", self.finalists);
        memory.keep("third_place", self.third_place);
        memory.keep("matches_each", self.matches_each);
        self.sitting.remember(memory);
        self.rules.remember(memory);
        self.scoring.remember(memory);
        self.dates.remember(memory);
    }

    /// Takes `text` as the list, and reads it as `wanted` if it can be read in more than one way.
    pub fn read_list(self, text: String, wanted: Option<Reading>) {
        let pasted = PastedList::new(&text);
        let reading = match pasted.readings().as_slice() {
            [only] => Some(*only),
            readings => wanted.filter(|wanted| readings.contains(wanted)),
        };
        self.shown.set(reading.map(|reading| pasted.teams(reading)).unwrap_or_default());
        self.reading.set(reading);
        self.list.set(text);
    }

    /// Changes the teams that are shown, and writes the list again to match.
    pub fn edit_teams(self, edit: impl FnOnce(&mut Vec<String>)) {
        self.shown.update(edit);
        self.list.set(team_list::write(&untrack(|| self.teams())));
        self.reading.set(Some(Reading::EveryCell));
    }

    pub fn teams(self) -> Vec<String> {
        self.shown.read().iter().map(|name| typed_name(name)).filter(|name| !name.is_empty()).collect()
    }

    /// The shape, with as near the groups and finalists that were asked for as the teams allow.
    pub fn plan(self, shape: Shape) -> Plan {
        let mut plan = Plan { boards: self.sitting.boards(), ..Plan::new(shape) };
        if plan.shape.has_league() {
            plan.meetings += usize::from(self.home_and_away.get());
        }
        if plan.shape == Shape::LeagueAndFinals {
            plan.groups = self.groups.get();
            plan.finalists = self.finalists.get();
        }
        plan = plan.fitted_to(self.teams().len());
        plan.third_place = plan.has_semi_finals(self.teams().len()) && self.third_place.get();
        plan.groups_apart = plan.groups > 1;
        plan.matches_each = Some(self.matches_each.get()).filter(|&each| each > 0 && self.offers_matches_each(&plan));
        plan.fitted_to(self.teams().len())
    }

    /// A weekly league is not asked.
    pub fn offers_matches_each(self, plan: &Plan) -> bool {
        plan.can_limit_matches() && (plan.boards.is_some() || self.matches_each.get() > 0)
    }

    /// How long `shape` would take, and how much everyone would play, once there are boards.
    pub fn sitting_of(self, shape: Shape) -> Option<String> {
        self.sitting.boards()?;
        let (a_match, available) = self.sitting.minutes(self.rules.format.get()).ok()?;
        Some(self.book(shape, self.teams()).ok()?.standings().sitting(a_match)?.described(available))
    }

    /// The competition with its `teams` in this order, or what to put right.
    pub fn book(self, shape: Shape, teams: Vec<String>) -> Result<CompetitionBook, String> {
        if self.reading.get().is_none() {
            return Err("Say where the teams are in that list.".to_owned());
        }
        let house_rules = self.rules.house_rules()?;
        let (a_match, available) = self.sitting.minutes(self.rules.format.get())?;
        let mut plan = self.plan(shape);
        let available = available.filter(|_| plan.matches_each.is_none());
        let name = match typed_name(&self.name.read()) {
            name if !name.is_empty() => name,
            _ if plan.shape == Shape::KnockOut => "The Cup".to_owned(),
            _ => "The League".to_owned(),
        };
        let book = || {
            if plan.shape.has_league() {
                plan = self.scoring.applied_to(plan)?;
            }
            let opening = Opening { name, plan, teams, calendar: self.dates.calendar() }.checked(TeamKey::of)?;
            CompetitionBook::new(self.rules.format.get(), house_rules, opening)
        };
        let book = book().map_err(|fault| fault.to_string())?;
        Ok(if let Some(available) = available { book.fitted_to_time(a_match, available) } else { book })
    }
}
