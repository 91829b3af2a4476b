//! Text as it comes out of files.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// The text and its encoding: that of its byte-order mark, or `declared`, or else UTF-8 or, for
/// bytes that cannot be UTF-8, Windows-1252. The text is None if the bytes are not text in it.
pub fn decode<'a>(
    bytes: &'a [u8],
    declared: Option<&'static Encoding>,
) -> (Option<Cow<'a, str>>, &'static Encoding) {
    let unmarked = declared.unwrap_or(str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8));
    let (text, encoding, is_malformed) = unmarked.decode(bytes);
    ((!is_malformed && !text.contains('\0')).then_some(text), encoding)
}

/// In NFC, with each run of white space made one space, and none at the ends.
pub fn tidy(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").nfc().collect()
}

/// What two spellings of one title share: `Home run`, `HOME_RUN` and `homerun`.
pub fn key(title: &str) -> String {
    title.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The line ends that touch `offset`, where one record ends and the next begins. The csv crate
/// passes over empty lines and counts CRLF late, so its own line numbers are not a spreadsheet's.
pub fn line_ends_at(text: &[u8], offset: usize) -> u32 {
    let is_line_end = |byte: &&u8| matches!(byte, b'\r' | b'\n');
    let (before, after) = text.split_at(offset);
    let run =
        before.iter().rev().take_while(is_line_end).chain(after.iter().take_while(is_line_end));
    let count = |wanted| run.clone().filter(|&&byte| byte == wanted).count() as u32;
    count(b'\n').max(count(b'\r'))
}

/// The line, from 1, of the record that the csv crate places at `offset`.
pub fn line_at(text: &[u8], offset: usize) -> u64 {
    let start = offset + text[offset..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
    let count = |wanted| text[..start].iter().filter(|&&byte| byte == wanted).count() as u64;
    1 + count(b'\n').max(count(b'\r'))
}
