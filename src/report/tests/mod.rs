pub mod big_pad;
pub mod decided;
pub mod names;
pub mod wording;
