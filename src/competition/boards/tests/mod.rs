pub mod afternoon;
pub mod changes_of_plan;
mod taking_back;
