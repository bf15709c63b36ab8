//! A file's bytes as text, and its text as JSON.

use serde_json::Value;

use super::problem::Problem;
use super::salvage;

/// JSON starts with an ASCII character, so its first two bytes say which encoding it has (RFC 4627).
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    text.ok_or(Problem::NotText)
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
