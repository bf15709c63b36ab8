//! A file's bytes as text, and its text as JSON.

use std::borrow::Cow;

use serde_json::Value;

use super::problem::Problem;
use super::salvage;

/// UTF-8, unless a byte order mark says that it is UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed { Err(Problem::NotText) } else { Ok(text) }
}

/// As much of the JSON as is sound, and the fault that ends it early.
pub fn parse(text: &str) -> (Value, Option<Problem>) {
    let text = text.trim_start_matches('\u{FEFF}');
    let fault = match serde_json::from_str(text) {
        Ok(file) => return (file, None),
        Err(_) if text.trim().is_empty() => Problem::Empty,
        Err(_) if !text.trim_start().starts_with('{') => Problem::OnlyWords,
        Err(error) if error.is_eof() => Problem::CutShort,
        // serde_json gives this fault no category of its own.
        Err(error) if error.to_string().starts_with("recursion limit") => Problem::TooDeep,
        Err(error) => Problem::Damaged { line: error.line(), column: error.column() },
    };
    (salvage::sound_beginning(text), Some(fault))
}
