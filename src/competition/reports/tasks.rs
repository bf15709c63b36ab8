//! What an organiser can change of a whole competition, and which of it is often wanted.

use strum::VariantArray;

use super::{turns, wording};
use crate::competition::log::book::CompetitionBook;
use crate::competition::standings::Standings;
use crate::report::Icon;
use crate::report::words::count;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Task {
    Dates,
    LateEntry,
    Boards,
    /// Finishing where it stands or, once it has been, playing on.
    Finish,
    Name,
    Points,
}

/// Those that are `often` wanted in a competition like this, or else the rest of those that it has.
pub fn listed(standings: &Standings, often: bool) -> Vec<Task> {
    let plan = &standings.competition.plan;
    let is_often_wanted = |task: Task| match task {
        Task::Dates if plan.is_club() => None,
        Task::Points if !plan.shape.has_league() => None,
        Task::Dates => Some(!plan.is_on_boards() || standings.is_over_several_days()),
        Task::LateEntry => Some(true),
        Task::Boards => Some(plan.is_on_boards()),
        Task::Finish => Some(plan.shape.has_league()),
        Task::Name | Task::Points => Some(false),
    };
    Task::VARIANTS.iter().copied().filter(|&task| is_often_wanted(task) == Some(often)).collect()
}

impl Task {
    pub fn icon(self) -> Icon {
        match self {
            Self::Dates => Icon::Calendar,
            Self::LateEntry => Icon::Plus,
            Self::Boards => Icon::Die,
            Self::Finish => Icon::TimeUp,
            Self::Name => Icon::Pencil,
            Self::Points => Icon::Podium,
        }
    }

    pub fn label(self, standings: &Standings) -> &'static str {
        let is_club = standings.competition.plan.is_club();
        match self {
            Self::Dates => "Dates",
            Self::LateEntry if is_club => "Add a member",
            Self::LateEntry => "Add a late team",
            Self::Boards => "Boards",
            Self::Finish if standings.competition.finished_early => "Play on",
            Self::Finish => "Finish now",
            Self::Name => "Name",
            Self::Points if is_club => "Points",
            Self::Points => "Points and tie-breaks",
        }
    }

    /// How it is set now, or what it does. It may be empty.
    pub fn note(self, standings: &Standings) -> String {
        let competition = &standings.competition;
        match (self, competition.plan.boards) {
            (Self::Dates, _) if competition.calendar.is_some() => "Move a round, or skip a week".to_owned(),
            (Self::Boards, Some(boards)) => count(boards as i32, "board"),
            (Self::Boards, None) if competition.plan.is_club() => "As many as are needed".to_owned(),
            (Self::Finish, _) if competition.finished_early => "It was finished where it stood".to_owned(),
            (Self::Finish, _) => "You see who would win first".to_owned(),
            _ => String::new(),
        }
    }
}

/// "League · 5 teams · 10 matches in 5 rounds. It’s Not Cricket! · Quick INC.", with any house rules.
pub fn about(book: &CompetitionBook, standings: &Standings) -> String {
    let size =
        if turns::parts(standings).is_empty() { String::new() } else { format!(" · {}", wording::size(standings)) };
    let about = format!("{}{size}. {}.", standings.competition.kind(), book.format.full_name());
    match book.format.describe_house_rules(&book.house_rules) {
        house_rules if house_rules.is_empty() => about,
        house_rules => format!("{about} House rules: {house_rules}."),
    }
}
