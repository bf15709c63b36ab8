//! What anything that is kept has: an id, a header and a lineage.

mod fingerprint;
mod header;
mod id;
mod lineage;

pub use fingerprint::fingerprint;
pub use header::{Header, Millis};
pub use id::{Id, base_36};
pub use lineage::{Lineage, Writers};
