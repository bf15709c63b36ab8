//! What has been chosen and typed for a new competition.

use leptos::prelude::*;

use super::occasion::Occasion;
use super::sitting::SittingDraft;
use crate::competition::reports::sitting;
use crate::competition::reports::wording;
use crate::competition::team_list::Listed;
use crate::competition::{CompetitionBook, Opening, Plan, Shape};
use crate::engine::{HouseRules, TeamKey, typed_name};
use crate::games::Format;
use crate::ui::forms::{DatesDraft, RulesDraft, ScoringDraft, TypedNames};
use crate::ui::state::FormMemory;

/// A competition in the making.
#[derive(Clone, Copy)]
pub struct Draft {
    /// `None` until it is answered.
    pub occasion: RwSignal<Option<Occasion>>,
    pub name: RwSignal<String>,
    pub adding: TypedNames,
    /// The teams that have been added. One may be blank while it is being retyped.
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
        let draft = Self::of(wording::next_season(&competition.name), teams, &competition.plan, rules);
        draft.occasion.set(Some(Occasion::of(&competition)));
        draft
    }

    fn of(name: String, teams: Vec<String>, plan: &Plan, rules: RulesDraft) -> Self {
        let occasion = RwSignal::new(None);
        let listed = move || if occasion.get() == Some(Occasion::Club) { Listed::Members } else { Listed::Teams };
        Self {
            occasion,
            name: RwSignal::new(name),
            adding: TypedNames::new(listed),
            shown: RwSignal::new(teams),
            at_random: RwSignal::new(false),
            shape: RwSignal::new(if plan.is_club() { Shape::League } else { plan.shape }),
            home_and_away: RwSignal::new(plan.meetings > 1),
            groups: RwSignal::new(plan.groups),
            finalists: RwSignal::new(plan.finalists),
            third_place: RwSignal::new(plan.third_place),
            matches_each: RwSignal::new(plan.matches_each.unwrap_or(0)),
            sitting: SittingDraft::of(plan),
            rules,
            scoring: ScoringDraft::new(plan),
            dates: DatesDraft::new(None),
        }
    }

    pub fn remember(self, memory: FormMemory) {
        memory.keep("name", self.name);
        memory.keep("occasion", self.occasion);
        memory.keep("adding", self.adding.text);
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

    pub fn is(self, occasion: Occasion) -> bool {
        self.occasion.get() == Some(occasion)
    }

    /// A name that is still in the box counts too.
    pub fn teams(self) -> Vec<String> {
        let pending = self.adding.names().unwrap_or_default();
        self.shown.read().iter().chain(&pending).map(|name| typed_name(name)).filter(|name| !name.is_empty()).collect()
    }

    pub fn chosen_shape(self) -> Shape {
        if self.is(Occasion::Club) { Shape::Club } else { self.shape.get() }
    }

    /// The shape, with as near the groups and finalists that were asked for as the teams allow.
    pub fn plan(self, shape: Shape) -> Plan {
        let is_afternoon = self.is(Occasion::Afternoon);
        let boards = self.sitting.boards().filter(|_| !self.is(Occasion::Season)).or(is_afternoon.then_some(1));
        let mut plan = Plan { boards, ..Plan::new(shape) };
        if plan.shape.has_league() && !plan.is_club() {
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

    /// A season is asked only if the one before it had such a limit.
    pub fn offers_matches_each(self, plan: &Plan) -> bool {
        plan.can_limit_matches() && (self.is(Occasion::Afternoon) || self.matches_each.get() > 0)
    }

    /// How long `shape` would take in an afternoon, and how much everyone would play.
    pub fn sitting_of(self, shape: Shape) -> Option<String> {
        let (a_match, available) = self.minutes().ok()?;
        Some(sitting::of(&self.book(shape, self.teams()).ok()?.standings(), a_match)?.described(available))
    }

    /// The competition with its `teams` in this order, or what to put right.
    pub fn book(self, shape: Shape, teams: Vec<String>) -> Result<CompetitionBook, String> {
        self.adding.names().map_err(|unclear| unclear.to_string())?;
        let format = self.rules.format.get();
        let house_rules = self.rules.house_rules()?;
        let (a_match, available) = self.minutes()?;
        let mut plan =
            Plan { minutes_a_match: Some(a_match).filter(|&minutes| minutes != format.minutes), ..self.plan(shape) };
        let available = available.filter(|_| plan.matches_each.is_none());
        let name = match (typed_name(&self.name.read()), shape) {
            (name, _) if !name.is_empty() => name,
            (_, Shape::KnockOut) => "The Cup".to_owned(),
            (_, Shape::Club) => "The Club".to_owned(),
            _ => "The League".to_owned(),
        };
        let calendar = self.dates.calendar().filter(|_| self.is(Occasion::Season));
        let book = || {
            if plan.shape.has_league() {
                plan = self.scoring.applied_to(plan)?;
            }
            CompetitionBook::new(format, house_rules, Opening { name, plan, teams, calendar }.checked(TeamKey::of)?)
        };
        let book = book().map_err(|fault| fault.told_to(shape))?;
        Ok(if let Some(available) = available { book.fitted_to_time(a_match, available) } else { book })
    }

    /// The minutes that a match takes, and those that there are. Only an afternoon is asked for either.
    fn minutes(self) -> Result<(usize, Option<usize>), String> {
        let format = self.rules.format.get();
        if self.is(Occasion::Afternoon) { self.sitting.minutes(format) } else { Ok((format.minutes, None)) }
    }
}
