//! A whole match, packed small enough for a link's fragment.
//!
//! The match file's log is cut down to its distinct entries. After a newline, one character an entry
//! says which came when. That text is deflated and written in URL-safe base 64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::limits::{ENTRIES, FILE_BYTES, LINK_BYTES};
use super::write::File;
use super::{Problem, Record, Unreadable, fields, read};

/// The character that stands for the first distinct entry.
const FIRST: u32 = b'0' as u32;

/// The text to deflate and then [`encode`]. Deflating is left to the browser, which saves shipping a compressor.
pub fn contents(record: &Record) -> Result<String, Problem> {
    let mut distinct: Vec<String> = Vec::new();
    let mut order = String::new();
    for entry in record.log() {
        let index = distinct.iter().position(|seen| seen == entry).unwrap_or_else(|| {
            distinct.push(entry.clone());
            distinct.len() - 1
        });
        order.extend(char::from_u32(FIRST + index as u32));
    }
    let mut file = File::of(record);
    file.log = &distinct;
    let text = [file.text(), order].join("\n");
    if text.len() > LINK_BYTES { Err(Problem::LinkTooLarge) } else { Ok(text) }
}

pub fn encode(deflated: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(deflated)
}

pub fn unpack(packed: &str) -> Result<Record, Unreadable> {
    read::record(&inflate(packed)?)
}

fn inflate(packed: &str) -> Result<Value, Problem> {
    // A chat app may count the full stop or bracket after a link as part of it.
    let packed = packed.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Problem::BrokenLink)?;
    let bytes = decompress_to_vec_zlib_with_limit(&deflated, LINK_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Problem::LinkTooLarge,
        _ => Problem::BrokenLink,
    })?;
    let (text, order) =
        str::from_utf8(&bytes).ok().and_then(|text| text.split_once('\n')).ok_or(Problem::BrokenLink)?;
    if order.chars().count() > ENTRIES {
        return Err(Problem::TooManyEntries);
    }
    let mut file = read::json(text).map_err(|_| Problem::BrokenLink)?;
    let log = file.get_mut("log").ok_or(Problem::BrokenLink)?;
    let mut entries = Vec::new();
    let mut size = 0;
    for mark in order.chars() {
        let index = u32::from(mark).wrapping_sub(FIRST) as usize;
        let entry = fields::list(log).get(index).and_then(Value::as_str).ok_or(Problem::BrokenLink)?;
        size += entry.len();
        if size > FILE_BYTES {
            return Err(Problem::TooLarge);
        }
        entries.push(Value::from(entry));
    }
    *log = Value::Array(entries);
    Ok(file)
}
