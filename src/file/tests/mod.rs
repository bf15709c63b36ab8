pub mod competitions;
pub mod links;
pub mod matches;
