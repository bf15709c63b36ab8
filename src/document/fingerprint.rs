//! A number that stands for a text.

use std::hash::Hasher;

use fnv::FnvHasher;

/// FNV-1a of `text`, which is the same on every device and in every release.
pub fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
