pub mod pairing;
pub mod rounds;
pub mod turns;
