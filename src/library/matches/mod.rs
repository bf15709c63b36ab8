//! Matches in the library: how they are listed, and how two copies of one are put in order.

mod copies;
mod document;
mod headline;
mod listing;
mod lists;
mod versions;

pub use headline::Headline;
pub use listing::MatchListing;
pub(super) use versions::by_original;
pub use versions::{choose_version, settle_first, that_counts};
