//! Ids. A copy that stands alone adds `~2`, `~3` and so on to its original's; a rival version adds `~v2`.

const VERSION_MARK: &str = "~v";

/// `length` letters and digits, from a random number.
pub(super) fn spell(random: u64, length: u32) -> String {
    (0..length).filter_map(|place| char::from_digit((random / 36_u64.pow(place) % 36) as u32, 36)).collect()
}

/// The id that a document shares with all its copies and versions.
pub fn family(id: &str) -> &str {
    id.split_once('~').map_or(id, |(family, _)| family)
}

/// The id that a document shares with its rival versions, of which only one counts.
pub fn original(id: &str) -> &str {
    id.split_once(VERSION_MARK).map_or(id, |(original, _)| original)
}

/// `id`, or else the first id for a copy of it, that is not `taken`.
pub(super) fn for_copy(id: &str, taken: &[String]) -> String {
    first_free([id.to_owned()].into_iter().chain((2..).map(|copy| format!("{}~{copy}", family(id)))), taken)
}

/// The first id for another version of `id` that is not `taken`.
pub(super) fn for_version(id: &str, taken: &[String]) -> String {
    first_free((2..).map(|version| format!("{}{VERSION_MARK}{version}", original(id))), taken)
}

fn first_free(mut ids: impl Iterator<Item = String>, taken: &[String]) -> String {
    ids.find(|id| !taken.contains(id)).unwrap_or_default()
}
