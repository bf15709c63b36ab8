//! What anything that is kept has: an id, a header and a lineage.

mod header;
mod id;
mod lineage;

pub use header::{Header, Millis};
pub use id::{Id, spell};
pub use lineage::{Lineage, Writers, fingerprint};
