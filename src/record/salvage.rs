//! Rescues the start of a match file whose JSON is broken.

/// The text up to the last whole entry of its log, closed so that it is JSON again.
pub fn close_after_log(text: &str) -> Option<String> {
    let (_, after_key) = text.split_once("\"log\"")?;
    let mut rest = after_key.trim_start().strip_prefix(':')?.trim_start().strip_prefix('[')?;
    let mut whole = text.len() - rest.len();
    while let Some(after) = after_string(rest.trim_start()) {
        whole = text.len() - after.len();
        let Some(next) = after.trim_start().strip_prefix(',') else { break };
        rest = next;
    }
    Some([&text[..whole], "]}"].concat())
}

fn after_string(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('"')?;
    let mut chars = inside.chars();
    loop {
        match chars.next()? {
            '"' => return Some(chars.as_str()),
            '\\' => _ = chars.next(),
            c if c < ' ' => return None,
            _ => {}
        }
    }
}
