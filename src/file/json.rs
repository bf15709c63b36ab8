//! A file's text as JSON.

use serde_json::Value;

use super::problem::Problem;
use super::salvage;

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
