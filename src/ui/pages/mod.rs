//! The pages that belong to no match in play.

mod install;
mod match_list;
mod new_match;
mod reference;
mod shared;
mod start;

pub use new_match::new_match;
pub use reference::{blank, records, rules};
pub use shared::shared;
pub use start::start;
