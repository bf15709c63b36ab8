pub mod merging;
pub mod teams;
