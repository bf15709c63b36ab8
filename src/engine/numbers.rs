//! Numbers as people type them.

/// A whole number, with any minus sign and any commas or spaces between its thousands.
pub fn typed_number(text: &str) -> Option<i32> {
    let text = text.trim().replace(['−', '–'], "-");
    let in_thousands = text.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    in_thousands.then(|| text.replace([',', ' '], "").parse().ok())?
}
