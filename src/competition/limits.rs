//! Bounds on a competition, the same in a form, a file and a merge.

pub const MOST_TEAMS: usize = 32;
/// The teams of a club.
pub const MOST_MEMBERS: usize = 64;
pub const MOST_GROUPS: usize = 8;
pub const MOST_FINALISTS: usize = 16;
/// Five times the longest league. It is also the most adjustments, and the most rounds or turns.
pub const MOST_RESULTS: usize = 5000;
/// Of a club: several times what its members can play at once.
pub const MOST_IN_A_ROUND: usize = 200;
pub const MOST_CHANGES: usize = 20_000;
/// The most points that one adjustment, or one result, can be worth.
pub const MOST_POINTS: i32 = 1000;
/// The most runs, above or below zero, that can be entered for a team.
pub const MOST_RUNS: i32 = 1_000_000;
pub const REASON_CHARS: usize = 200;
/// The most days from one round to the next.
pub const LONGEST_GAP: u32 = 366;
pub const MOST_BOARDS: usize = 16;
pub const MOST_PLAYERS: usize = 30;
pub const MOST_MINUTES: usize = 10_000;
