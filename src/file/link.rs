//! A whole match, packed small enough for a link's fragment.
//!
//! The match file's log is cut down to its distinct entries. After a newline, one character an entry
//! says which came when. That text is deflated and written in URL-safe base 64.

use std::collections::HashMap;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::limits::{FILE_BYTES, LINK_BYTES};
use super::match_writer::File;
use super::problem::{Problem, Unreadable};
use super::{fields, match_reader};
use crate::games::Entry;
use crate::scorebook::{MOST_ENTRIES, Scorebook};

/// What comes between the app's address and a packed match.
pub const FRAGMENT: &str = "#match=";
/// The character that stands for the first distinct entry.
const FIRST: u32 = b'0' as u32;
/// Starts a link whose base 64 is in hyphenated groups: Messages cuts a link at a run of over 301 characters.
const GROUPED: &str = "2-";
const GROUP: usize = 200;
/// Words may run on from a pasted link, so its last character need not end a byte.
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// The match as the end of a link, to follow [`FRAGMENT`].
pub fn pack(scorebook: &Scorebook) -> Result<String, Problem> {
    Ok(encode(contents(scorebook)?.as_bytes()))
}

/// The text that a link carries.
pub(crate) fn contents(scorebook: &Scorebook) -> Result<String, Problem> {
    let mut distinct: Vec<Entry> = Vec::new();
    let mut places = HashMap::new();
    let mut order = String::new();
    for entry in scorebook.log() {
        let place = *places.entry(entry).or_insert_with(|| {
            distinct.push(entry.clone());
            distinct.len() as u32 - 1
        });
        order.extend(char::from_u32(FIRST + place));
    }
    let file = File::to_send(scorebook, &distinct);
    let text = format!("{}\n{order}", file.text());
    if text.len() > LINK_BYTES { Err(Problem::LinkTooLarge) } else { Ok(text) }
}

/// Deflates `contents` and writes it for a link.
pub(crate) fn encode(contents: &[u8]) -> String {
    let deflated = compress_to_vec_zlib(contents, 9);
    let groups: Vec<String> = deflated.chunks(GROUP / 4 * 3).map(|group| BASE64.encode(group)).collect();
    let packed = format!("{GROUPED}{}", groups.join("-"));
    // Chat apps leave punctuation at the end out of a link. What follows the deflated bytes is ignored.
    if packed.ends_with(['-', '_']) { packed + "A" } else { packed }
}

/// What follows [`FRAGMENT`] in a message, however its lines are broken.
pub fn find(message: &str) -> Option<String> {
    unbroken(message).split_once(FRAGMENT).map(|(_, packed)| packed.to_owned())
}

/// Opens a packed match. Whatever follows it is ignored.
pub fn unpack(packed: &str) -> Result<Scorebook, Unreadable> {
    let scorebook = match_reader::incoming(&match_file(&inflate(packed)?)?, None)?.scorebook;
    // A link from an earlier release may have a running clock, though nobody was playing while it was on its way.
    Ok(scorebook.paused_at(scorebook.header.updated))
}

/// `text` without the spaces, line breaks and quoting marks that messages put into a long link.
pub(super) fn unbroken(text: &str) -> String {
    let inserted = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{AD}' | '\u{200B}');
    ["%20", "%0A", "%0D"].iter().fold(text.replace(inserted, ""), |text, escaped| text.replace(escaped, ""))
}

fn decode(packed: &str) -> Result<Vec<u8>, Problem> {
    let packed = unbroken(packed);
    let digits = packed.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap_or_default();
    let mut digits = match digits.strip_prefix(GROUPED) {
        Some(groups) => {
            groups.as_bytes().chunks(GROUP + 1).flat_map(|group| group.iter().take(GROUP)).copied().collect()
        }
        None => digits.as_bytes().to_vec(),
    };
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    BASE64.decode(digits).map_err(|_| Problem::BrokenLink)
}

/// The bytes that [`encode`] was given.
pub(crate) fn inflate(packed: &str) -> Result<Vec<u8>, Problem> {
    decompress_to_vec_zlib_with_limit(&decode(packed)?, LINK_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Problem::LinkTooLarge,
        _ => Problem::BrokenLink,
    })
}

fn match_file(bytes: &[u8]) -> Result<Value, Problem> {
    let (text, order) = str::from_utf8(bytes).ok().and_then(|text| text.split_once('\n')).ok_or(Problem::BrokenLink)?;
    if order.chars().count() > MOST_ENTRIES {
        return Err(Problem::TooManyEntries);
    }
    let mut file: Value = serde_json::from_str(text).map_err(|_| Problem::BrokenLink)?;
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
