//! Bounds on input, all far above real use.

pub const FILE_MEGABYTES: usize = 10;
pub const FILE_BYTES: usize = FILE_MEGABYTES * 1024 * 1024;
/// A competition's name and a round's.
pub const FIXTURE_CHARS: usize = 100;
/// The sentence that says how a match was won, with two long names in it.
pub const DECIDED_CHARS: usize = 400;
/// Several times what a browser can store, so that any backup that the app writes can be read.
pub const BACKUP_MEGABYTES: usize = 64;
pub const BACKUP_BYTES: usize = BACKUP_MEGABYTES * 1024 * 1024;
/// Other spellings of sides, in a backup. Nobody could join so many by hand.
pub const MOST_SPELLINGS: usize = 5000;
/// How deep serde_json lets lists and objects nest.
pub const NESTING: usize = 127;
/// A link's size once inflated.
pub const LINK_BYTES: usize = 1024 * 1024;
/// The end of the year 9999, as a timestamp.
pub const LATEST_TIME: i64 = 253_402_300_799_999;
/// The newest version of each file that this release reads.
pub const MATCH_VERSION: u32 = 3;
pub const BACKUP_VERSION: u32 = 1;
pub const COMPETITION_VERSION: u32 = 4;
pub const SLIPS_VERSION: u32 = 2;
