//! What a cell holds: nothing, a number, a number in some unit, a date, or text.

use super::numeral::Numeral;
use crate::sheets::text::words;

/// What people and programs write for a value that is not known.
const GAPS: [&str; 20] = [
    "", "-", "--", "–", "—", "?", ".", "..", "...", "…", "n/a", "na", "n.a.", "n/d", "nan", "null",
    "unknown", "inconnu", "#n/a", "\\n",
];
const LONGEST_UNIT: usize = 12;
const MONTHS: &str = "january february march april may june july august september october \
    november december janvier février mars avril mai juin juillet août septembre octobre \
    novembre décembre";

#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    /// Trimmed.
    pub text: &'a str,
    /// A workbook's own number, whose point is surely a decimal one.
    pub is_typed: bool,
}

impl<'a> Cell<'a> {
    /// Its text without the marks of footnotes: `6[a]` and `6*` are 6.
    pub fn unmarked(self) -> &'a str {
        const SIGNS: [char; 7] = ['*', '†', '‡', 'ᵃ', 'ᵇ', 'ᶜ', 'ᵈ'];
        if self.ends_with_a_digit() {
            return self.text;
        }
        without_footnotes(self.text.trim_end_matches(SIGNS)).trim_end_matches(SIGNS).trim_end()
    }

    pub fn is_gap(self) -> bool {
        let text = self.unmarked();
        !self.ends_with_a_digit() && GAPS.iter().any(|gap| gap.eq_ignore_ascii_case(text))
    }

    /// Most cells do, and need no closer look.
    fn ends_with_a_digit(self) -> bool {
        self.text.as_bytes().last().is_some_and(u8::is_ascii_digit)
    }

    /// `unit` may stand beside the digits.
    pub fn numeral(self, unit: &str) -> Option<Numeral<'a>> {
        let text = self.unmarked();
        let is_singular = unit != singular(unit) && text.ends_with(singular(unit));
        let numeral = Numeral::parse(text, if is_singular { singular(unit) } else { unit })?;
        Some(if self.is_typed { numeral.with_a_decimal_point() } else { numeral })
    }

    /// The `kg` of `12 kg`. None for a number that needs no unit to be read.
    pub fn unit(self) -> Option<&'a str> {
        let text = self.unmarked();
        let first_digit = text.find(|c: char| c.is_ascii_digit())?;
        let start = text[first_digit..].find(|c: char| c.is_alphabetic() || "°′″".contains(c))?;
        let unit = &text[first_digit + start..];
        let is_one = unit.chars().count() <= LONGEST_UNIT
            && !unit.split(' ').skip(1).any(|word| word.contains(char::is_numeric))
            && self.numeral("").is_none()
            && self.numeral(unit).is_some();
        is_one.then_some(unit)
    }

    /// Such as `2020-01-02`, `2/1/2020`, `2 Jan 2020` or `10:30`.
    pub fn is_a_date_or_time(self) -> bool {
        let first_word = self.text.split([' ', 'T']).next().unwrap_or_default();
        let is_split = |mark: char, into: usize| {
            let is_number = |part: &str| part.starts_with(|c: char| c.is_ascii_digit());
            first_word.split(mark).count() >= into && first_word.split(mark).all(is_number)
        };
        is_split(':', 2)
            || ['-', '/', '.'].into_iter().any(|mark| is_split(mark, 3))
            || self.names_a_day()
    }

    fn names_a_day(self) -> bool {
        if self.text.bytes().filter(u8::is_ascii_digit).count() < 3 {
            return false;
        }
        let words = words(self.text);
        let is_a_month =
            |word: &str| word.len() > 2 && MONTHS.split(' ').any(|month| month.starts_with(word));
        let mut others = words.iter().filter(|word| !word.starts_with(char::is_numeric));
        words.len() > 2
            && others.next().is_some_and(|word| is_a_month(word))
            && others.next().is_none()
    }
}

/// `years` and `lbs` are plurals, and `ms` is not.
pub fn singular(unit: &str) -> &str {
    unit.strip_suffix('s').filter(|rest| rest.len() > 1 && !rest.ends_with('/')).unwrap_or(unit)
}

/// Without what an encyclopedia puts after it: `[1]`, `[a]`, `[note 2]`.
pub fn without_footnotes(mut text: &str) -> &str {
    while let Some((rest, mark)) = text.strip_suffix(']').and_then(|text| text.rsplit_once('[')) {
        let is_footnote = match mark.rsplit_once(' ') {
            Some((word, _)) => ["note", "Note", "nb", "n", "N", "citation", "réf."].contains(&word),
            None if matches!(mark.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z']) => true,
            None => mark.parse::<u16>().is_ok_and(|number| number < 1000),
        };
        if !is_footnote {
            break;
        }
        text = rest.trim_end();
    }
    text
}
