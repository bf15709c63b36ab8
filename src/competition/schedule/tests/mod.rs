pub mod rounds;
pub mod turns;
pub mod pairing;
