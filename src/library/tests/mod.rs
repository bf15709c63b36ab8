pub mod competitions;
pub mod hand_over;
pub mod index;
pub mod merging;
pub mod recovery;
pub mod saving;
