//! Numbers as people type them.

/// A whole number, with any minus sign and any commas or spaces between its thousands.
pub fn typed_number(text: &str) -> Option<i32> {
    let text = text.trim().replace(['−', '–'], "-");
    let in_thousands = text.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    in_thousands.then(|| text.replace([',', ' '], "").parse().ok())?
}

/// The two halves of "120-80", as soon as the mark between them is typed. A minus sign before a number is its own.
pub fn split_score(text: &str) -> Option<[&str; 2]> {
    let marks = text.match_indices(['-', '–', '.', ' ', '/', ':']);
    let (at, mark) = marks.into_iter().find(|&(at, _)| text[..at].ends_with(|last: char| last.is_ascii_digit()))?;
    let rest = &text[at + mark.len()..];
    let rest = ["- ", "– ", "v "].iter().find_map(|between| rest.strip_prefix(between)).unwrap_or(rest);
    Some([text[..at].trim(), rest.trim()])
}
