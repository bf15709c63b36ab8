//! A file's bytes as text, however an editor saved them.

use super::Problem;
use super::limits::FILE_BYTES;

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > FILE_BYTES {
        return Err(Problem::TooLarge);
    }
    // JSON starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    text.ok_or(Problem::NotText)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok).collect()
}
