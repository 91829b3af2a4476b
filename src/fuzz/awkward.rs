//! The numbers and the text that readers get wrong.

use super::Case;

/// Each is a JSON number.
const EDGES: &str = "0 -0 -1 0.5 -0.5 0.001 1e-9 1e-320 20 21 99 100 101 108 127 128 199 200 255 256 \
    1000 9999 32767 32768 65534 65535 65536 1048576 2147483647 2147483648 -2147483648 4294967295 \
    4294967296 9007199254740993 9223372036854775807 -9223372036854775808 18446744073709551615 \
    18446744073709551616 1e18 1e39 1e154 1e308 -1e308 1.7976931348623157e308";

/// Marks that mean something to one of our formats.
const SYNTAX: &str = "\"|'|,|;|\t|\n|\r|\r\n| |\\|/|:|@|?|&|=|%|%00|#|*|-|+|.|$|(|)|[|]|{|}|<|>|\u{1e}|\0|\\u0000|\\ud800";

const WORDS: &str = "|null|true|NaN|inf|-inf|1e999|1,234|1.234|1 000|5%|(5)|€5|n/a|#N/A|Total|=1+1|\
    0x10|1-20|2024-02-30|<b>|&amp;|&#0;|../x";

/// Characters that change length with their case or their normal form, take no room, steer the
/// text, are spaces or digits only to Unicode, or need four bytes.
const UNICODE: &str = "é|e\u{301}|\u{301}|ß|İ|ŉ|ﬃ|ﷺ|\u{212a}|\u{344}|\u{1100}\u{1161}|\u{200b}|\u{200d}|\
    \u{fe0f}|\u{feff}|\u{202e}|\u{2066}|\u{85}|\u{a0}|\u{2000}|\u{2028}|\u{3000}|\u{3164}|\u{7f}|٣|３|\
    ²|½|−|’|李|🦉|👩\u{200d}🚀|\u{e0041}|\u{fffd}|\u{10ffff}";

impl Case<'_> {
    /// As JSON writes one. Half are small, since those get past the first check.
    pub fn number(&mut self) -> String {
        if self.one_in(2) { self.below(20).to_string() } else { self.one_of(EDGES, ' ') }
    }

    pub fn word(&mut self) -> String {
        let word = match self.below(4) {
            0 => self.number(),
            kind => self.one_of([SYNTAX, WORDS, UNICODE][kind - 1], '|'),
        };
        if self.one_in(20) { word.repeat(*self.pick(&[2, 25, 61, 129, 300])) } else { word }
    }

    fn one_of(&mut self, list: &str, separator: char) -> String {
        self.pick(&Vec::from_iter(list.split(separator))).to_string()
    }
}
