//! Line-ups in the making: for a new match, and to correct one that is in play.

mod both_sides;
mod edits;
mod moved;
mod side;

pub use both_sides::{Namesakes, everyone, share_out};
pub use edits::Edits;
pub use moved::moved_figures;
pub use side::SideDraft;
