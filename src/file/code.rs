//! What a link or a QR code carries after its `#`, and how one that is too long for a camera is cut into parts.

use std::fmt;

use super::link;
use crate::document::{base_36, fingerprint};

/// What a QR code of version 20 holds. A phone's camera reads denser ones badly.
const MOST_BYTES: usize = 858;
const PART_BYTES: usize = 600;
/// More than this take too long to hold a phone to.
const MOST_PARTS: usize = 12;
const TAG_LENGTH: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CodeKind {
    Match,
    Board,
    Results,
    /// "2.3.tag.rest": the second of three parts of another code.
    Part,
}

/// It displays as a fragment: `#board=…`.
#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    pub kind: CodeKind,
    pub packed: String,
}

impl Code {
    /// The one in a link or a message, however its lines are broken. The link's own address is never used.
    pub fn find(text: &str) -> Option<Self> {
        let text = link::unbroken(text);
        <CodeKind as strum::VariantArray>::VARIANTS.iter().find_map(|&kind| {
            let (_, packed) = text.split_once(&format!("#{}=", <&str>::from(kind)))?;
            Some(Self { kind, packed: packed.to_owned() })
        })
    }

    /// The links for its QR codes, to be shown in turn. There are none if it is too long.
    pub fn links(&self, address: &str) -> Vec<String> {
        let whole = self.to_string();
        if address.len() + whole.len() <= MOST_BYTES {
            return vec![format!("{address}{whole}")];
        }
        let count = whole.len().div_ceil(PART_BYTES);
        let tag = base_36(fingerprint(&whole), TAG_LENGTH);
        let parts = whole.as_bytes()[1..].chunks(whole.len().div_ceil(count)).zip(1..);
        let link = |(part, number): (&[u8], usize)| {
            format!("{address}#part={number}.{count}.{tag}.{}", String::from_utf8_lossy(part))
        };
        if count > MOST_PARTS { Vec::new() } else { parts.map(link).collect() }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}={}", <&str>::from(self.kind), self.packed)
    }
}

/// The parts of one code that have been seen so far.
#[derive(Default)]
pub struct Parts {
    tag: String,
    seen: Vec<Option<String>>,
}

/// What a scan came to.
#[derive(Debug, PartialEq)]
pub enum Scanned {
    Whole(Code),
    Some { seen: usize, of: usize },
    NotOurs,
}

impl Parts {
    /// Takes in the text of one QR code. Parts may come in any order, and again.
    pub fn add(&mut self, text: &str) -> Scanned {
        match Code::find(text) {
            Some(Code { kind: CodeKind::Part, packed }) => self.add_part(&packed).unwrap_or(Scanned::NotOurs),
            code => code.map_or(Scanned::NotOurs, Scanned::Whole),
        }
    }

    fn add_part(&mut self, packed: &str) -> Option<Scanned> {
        let [number, count, tag, part] = packed.splitn(4, '.').collect::<Vec<_>>().try_into().ok()?;
        let count = count.parse().ok().filter(|&count| count <= MOST_PARTS)?;
        if self.tag != tag || self.seen.len() != count {
            *self = Self { tag: tag.to_owned(), seen: vec![None; count] };
        }
        *self.seen.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)? = Some(part.to_owned());
        let seen: Vec<&str> = self.seen.iter().flatten().map(String::as_str).collect();
        if seen.len() < count {
            return Some(Scanned::Some { seen: seen.len(), of: count });
        }
        Code::find(&format!("#{}", seen.concat())).filter(|code| code.kind != CodeKind::Part).map(Scanned::Whole)
    }
}
