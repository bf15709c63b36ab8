//! Where text is kept between launches.

/// Why storage will not take a write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Denied,
    Full,
}

/// Text by key, shared with other tabs and with no lock: localStorage, or memory in tests.
pub trait Storage: Send + Sync {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Writes `text`, or leaves what was there.
    fn set(&mut self, key: &str, text: &str) -> Result<(), Failure>;
    fn remove(&mut self, key: &str);
}
