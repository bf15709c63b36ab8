//! What has been chosen and typed for a new competition.

use leptos::prelude::*;

use crate::competition::{Competition, GROUPS, MOST_FINALISTS, Plan, Shape, team_list, wording};
use crate::engine::HouseRules;
use crate::games::Format;
use crate::record::CompetitionBook;
use crate::ui::forms::{DatesDraft, RulesDraft, ScoringDraft};

/// A competition in the making.
#[derive(Clone, Copy)]
pub struct Draft {
    pub name: RwSignal<String>,
    /// The list as it was typed or pasted.
    pub list: RwSignal<String>,
    pub teams: Memo<Vec<String>>,
    pub at_random: RwSignal<bool>,
    pub shape: RwSignal<Shape>,
    pub home_and_away: RwSignal<bool>,
    pub groups: RwSignal<usize>,
    pub finalists: RwSignal<usize>,
    pub rules: RulesDraft,
    pub scoring: ScoringDraft,
    pub dates: DatesDraft,
}

impl Draft {
    /// An empty league.
    pub fn new(format: &'static Format) -> Self {
        Self::of(String::new(), &[], &Plan::new(Shape::League), RulesDraft::new(format, &HouseRules::default()))
    }

    /// The season after `last`, with the teams that saw it out.
    pub fn after(last: &CompetitionBook) -> Self {
        let competition = &last.competition;
        let stayed = competition.teams.iter().zip(0..).filter(|&(_, team)| !competition.is_withdrawn(team));
        let teams: Vec<String> = stayed.map(|(name, _)| name.clone()).collect();
        let rules = RulesDraft::new(last.format, &last.house_rules);
        Self::of(wording::next_season(&competition.name), &teams, &competition.plan, rules)
    }

    fn of(name: String, teams: &[String], plan: &Plan, rules: RulesDraft) -> Self {
        let list = RwSignal::new(team_list::write(teams));
        Self {
            name: RwSignal::new(name),
            list,
            teams: Memo::new(move |_| team_list::read(&list.read())),
            at_random: RwSignal::new(false),
            shape: RwSignal::new(plan.shape),
            home_and_away: RwSignal::new(plan.meetings > 1),
            groups: RwSignal::new(plan.groups),
            finalists: RwSignal::new(plan.finalists),
            rules,
            scoring: ScoringDraft::new(plan),
            dates: DatesDraft::new(None),
        }
    }

    /// The numbers of groups that these teams can fill.
    pub fn possible_groups(self) -> Vec<usize> {
        GROUPS.into_iter().filter(|&groups| groups == 1 || 2 * groups <= self.teams.read().len()).collect()
    }

    /// The numbers of finalists that can come equally from the groups.
    pub fn possible_finalists(self) -> Vec<usize> {
        let (groups, most) = (self.groups_in_use(), self.teams.read().len().clamp(2, MOST_FINALISTS));
        (2..=most).filter(|finalists| finalists.is_multiple_of(groups)).collect()
    }

    /// As many groups as were asked for, or as near as the teams allow.
    pub fn groups_in_use(self) -> usize {
        nearest(&self.possible_groups(), self.groups.get())
    }

    /// As many finalists as were asked for, or as near as the teams and groups allow.
    pub fn finalists_in_use(self) -> usize {
        nearest(&self.possible_finalists(), self.finalists.get())
    }

    /// The competition with its `teams` in this order, or what to put right.
    pub fn book(self, teams: &[String]) -> Result<CompetitionBook, String> {
        let shape = self.shape.get();
        let mut plan = Plan::new(shape);
        if shape.has_league() {
            plan = self.scoring.applied_to(plan).map_err(|fault| fault.to_string())?;
            plan.meetings += usize::from(self.home_and_away.get());
        }
        if shape == Shape::LeagueAndFinals {
            (plan.groups, plan.finalists) = (self.groups_in_use(), self.finalists_in_use());
        }
        let name = Some(self.name.get()).filter(|name| !name.trim().is_empty());
        let name = name.as_deref().unwrap_or(if shape == Shape::KnockOut { "The Cup" } else { "The League" });
        let mut competition = Competition::new(name, plan, teams).map_err(|fault| fault.to_string())?;
        competition.calendar = self.dates.calendar();
        CompetitionBook::new(self.rules.format.get(), self.rules.house_rules()?, competition)
            .map_err(|problem| problem.to_string())
    }
}

fn nearest(possible: &[usize], wanted: usize) -> usize {
    possible.iter().copied().min_by_key(|each| each.abs_diff(wanted)).unwrap_or(wanted)
}
