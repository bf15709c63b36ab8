pub mod rounds;
pub mod turns;
