//! Files of the data folder that Notepad has saved again as UTF-16.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// By the first bytes of JSON, with a byte-order mark or without.
pub fn utf16_form(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [b'{', 0, 1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, b'{', 0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// An earlier release went on adding lines of UTF-8 to such a log, and they are kept too.
pub fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let Some(form) = utf16_form(bytes) else { return bytes.into() };
    let added = bytes.windows(4).position(|four| four == b"\n{\"v").map(|at| at + 1);
    let (wide, narrow) = bytes.split_at(added.unwrap_or(bytes.len()));
    // That release cut off half of the last line break.
    let text = form.decode(&wide[..wide.len() / 2 * 2]).0;
    let joint: &[u8] = if text.ends_with('\n') || narrow.is_empty() { b"" } else { b"\n" };
    [text.as_bytes(), joint, narrow].concat().into()
}
