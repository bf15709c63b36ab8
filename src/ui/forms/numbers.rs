//! Numbers as people type them.

/// A whole number, with any minus sign and any commas or spaces between its thousands.
pub fn typed_number(text: &str) -> Option<i32> {
    let text = text.trim().replace(['−', '–'], "-");
    let in_thousands = text.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    in_thousands.then(|| text.replace([',', ' '], "").parse().ok())?
}

/// The two halves of "120-80", as soon as the mark between them is typed. A minus sign before a number is its own.
pub fn split_score(text: &str) -> Option<[&str; 2]> {
    let follows_a_digit = |&(at, _): &(usize, &str)| text[..at].ends_with(|last: char| last.is_ascii_digit());
    let (at, mark) = text.match_indices(['-', '–', '.', ' ']).find(follows_a_digit)?;
    Some([text[..at].trim(), text[at + mark.len()..].trim_start()])
}

/// The second half of "120 - 80" or "120 v 80", without the rest of what was between them.
pub fn second_score(text: &str) -> &str {
    ["- ", "– ", "v "].iter().find_map(|between| text.strip_prefix(between)).unwrap_or(text)
}
