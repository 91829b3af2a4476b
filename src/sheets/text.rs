//! Text as it comes out of files.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether some bytes made no sense in it, and became U+FFFD.
    pub is_malformed: bool,
}

/// In the encoding of its byte-order mark, or `declared`, or else the one that chardetng finds.
pub fn decode<'a>(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Decoded<'a> {
    let encoding = declared.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // Western text is the likeliest: without this hint, `£` and `m³` are taken for Polish.
        detector.guess(Some(b"fr"), Utf8Detection::Allow)
    });
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    Decoded { text, encoding, is_malformed }
}

/// In NFC, with each run of white space made one space, and none at the ends.
pub fn tidy(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").nfc().collect()
}

/// What two spellings of one title share: `Home run`, `HOME_RUN` and `homerun`.
pub fn key(title: &str) -> String {
    title.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Its words in lower case: `playerID` and `Player_id` both give `player` and `id`, and `iso3` gives
/// `iso` and `3`.
pub fn words(title: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for c in title.chars() {
        if previous.is_lowercase() && c.is_uppercase() || previous.is_alphabetic() && c.is_numeric()
        {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        previous = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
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
