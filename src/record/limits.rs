//! Bounds on input, all far above real use.

pub const FILE_MEGABYTES: usize = 10;
pub const FILE_BYTES: usize = FILE_MEGABYTES * 1024 * 1024;
pub const ENTRIES: usize = 20_000;
pub const NAME_CHARS: usize = 60;
pub const BACKUP_MATCHES: usize = 2_000;
/// A link's size once inflated.
pub const LINK_BYTES: usize = 1024 * 1024;
/// The end of the year 9999, as a timestamp.
pub const LATEST_TIME: i64 = 253_402_300_799_999;
