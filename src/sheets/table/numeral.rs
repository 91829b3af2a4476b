//! A number as people write it, before it is known which mark is the decimal one.

use super::options::DecimalMark;

const SIGNS: [&str; 41] = [
    "%", "‰", "$", "€", "£", "¥", "￥", "₹", "₩", "₽", "₺", "₪", "₫", "฿", "₴", "₦", "₱", "¢",
    "US$", "$US", "$ US", "CA$", "$CA", "$ CA", "C$", "A$", "AU$", "NZ$", "HK$", "R$", "USD",
    "EUR", "GBP", "JPY", "CHF", "CAD", "AUD", "CNY", "INR", "kr", "zł",
];
const MINUSES: [char; 3] = ['-', '−', '–'];
/// What groups thousands in some country, and is never a decimal mark.
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numeral<'a> {
    /// A percent sign, a currency or the column's unit; or nothing.
    pub sign: &'a str,
    with_point: Option<f64>,
    with_comma: Option<f64>,
}

impl<'a> Numeral<'a> {
    /// None unless the text is a number with one decimal mark or the other.
    pub fn parse(text: &'a str, unit: &str) -> Option<Self> {
        if let Some(plain) = Self::plain(text) {
            return Some(plain);
        }
        // Accountants put a loss in brackets, or its minus last.
        let bracketed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        let negated = bracketed.or_else(|| text.strip_suffix('-'));
        let text = negated.unwrap_or(text);
        let (text, after) = match text.strip_suffix(unit).filter(|_| !unit.is_empty()) {
            Some(rest) if rest.trim_end().ends_with(|c: char| c.is_ascii_digit()) => {
                (rest.trim_end(), &text[rest.len()..])
            }
            _ => text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1),
        };
        let (before, digits) =
            text.split_at(text.find(|c: char| matches!(c, '0'..='9' | '.' | ','))?);

        let minuses = before.matches(MINUSES).count() + usize::from(negated.is_some());
        let before =
            before.trim_matches(|c: char| MINUSES.contains(&c) || c == '+' || c.is_whitespace());
        let sign = match (before, after.trim()) {
            (sign, "") | ("", sign) => sign,
            _ => return None,
        };
        if minuses > 1 || !(sign.is_empty() || sign == unit || SIGNS.contains(&sign)) {
            return None;
        }
        let read = |decimal, thousands| {
            magnitude(digits, decimal, thousands)
                .map(|size| if minuses == 1 { 0.0 - size } else { size })
        };
        let numeral = Self { sign, with_point: read('.', ','), with_comma: read(',', '.') };
        numeral.with_point.or(numeral.with_comma).map(|_| numeral)
    }

    /// A short cut for what most cells are: `1234`, or `12.5`, whose point can only be decimal.
    fn plain(text: &str) -> Option<Self> {
        let decimals = match text.bytes().position(|byte| !byte.is_ascii_digit()) {
            Some(point) => Some(text[point..].strip_prefix('.')?),
            None => None,
        };
        let is_unclear = |decimals: &str| {
            matches!(decimals.len(), 0 | 3) || !decimals.bytes().all(|byte| byte.is_ascii_digit())
        };
        if decimals.is_some_and(is_unclear) {
            return None;
        }
        let with_point = Some(text.parse().ok().filter(|value: &f64| value.is_finite())?);
        Some(Self { sign: "", with_point, with_comma: with_point.filter(|_| decimals.is_none()) })
    }

    pub(super) fn with_a_decimal_point(self) -> Self {
        Self { with_comma: self.with_point, ..self }
    }

    /// Its value, unless that hangs on the decimal mark, as that of `1,234` does.
    pub fn value(self) -> Option<f64> {
        match (self.with_point, self.with_comma) {
            (Some(one), Some(other)) if one != other => None,
            (one, other) => one.or(other),
        }
    }

    /// Its value where only a whole number will do: `1,234` is one, but `1,000` is either of two.
    pub fn whole(self) -> Option<i64> {
        let whole = |value: Option<f64>| value.filter(|value| value.fract() == 0.0);
        let either =
            Self { with_point: whole(self.with_point), with_comma: whole(self.with_comma), ..self };
        either.value().map(|value| value as i64)
    }

    pub(super) fn value_with(self, mark: DecimalMark) -> Option<f64> {
        match mark {
            DecimalMark::Point => self.with_point,
            DecimalMark::Comma => self.with_comma,
        }
    }

    /// The decimal mark of whoever wrote it, if only one makes sense of it.
    pub(super) fn shown_mark(self) -> Option<DecimalMark> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(DecimalMark::Point),
            (None, Some(_)) => Some(DecimalMark::Comma),
            _ => None,
        }
    }
}

fn magnitude(digits: &str, decimal: char, thousands: char) -> Option<f64> {
    let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
    let (whole, fraction) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let ungrouped = match whole.chars().find(|c| !c.is_ascii_digit()) {
        None => whole.into(),
        Some(mark) if mantissa == digits && (mark == thousands || SPACERS.contains(&mark)) => {
            ungroup(whole, mark)?
        }
        Some(_) => return None,
    };
    [&ungrouped, ".", fraction, "e", exponent]
        .concat()
        .parse()
        .ok()
        .filter(|size: &f64| size.is_finite())
}

/// Takes groups of three, and India's 12,34,567.
fn ungroup(whole: &str, mark: char) -> Option<String> {
    let groups = Vec::from_iter(whole.split(mark));
    let [first, middle @ .., last] = &groups[..] else { return None };
    let is_regular = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && [2, 3].iter().any(|&size| middle.iter().all(|group| group.len() == size))
        && last.len() == 3;
    is_regular.then(|| groups.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Option<f64> {
        Numeral::parse(text, "km2")?.value()
    }

    #[test]
    fn a_number_is_read_however_it_is_dressed() {
        for text in [
            "1234.5",
            "1234,5",
            "1,234.50",
            "1.234,5",
            "1 234,500",
            "1\u{202f}234,5",
            "1’234.5",
            "$1,234.5",
            "1 234,5 €",
            "US$ 1234.5",
            "1234.5%",
            "+1234.5",
            "1.2345e3",
            "1,2345E+03",
            "1234.5 km2",
        ] {
            assert_eq!(value(text), Some(1234.5), "{text}");
        }
        for text in ["-0.5", "−0,500", "-.5", "(0.5)", "0.5-", "-$0.50", "$-0.50", "($0.50)"] {
            assert_eq!(value(text), Some(-0.5), "{text}");
        }
        assert_eq!(value("12,34,567"), Some(1_234_567.0));
    }

    #[test]
    fn what_only_looks_like_a_number_is_not_one() {
        for text in [
            "1,2,3",
            "12 34",
            "1.2.3",
            "2020-01-02",
            "1/2",
            "5-7",
            "5²",
            "$5M",
            "<5",
            "~5",
            "--5",
            "-5-",
            "inf",
            "1e999",
            "$5%",
            "12 kg",
            "c. 5",
            "1,234 567",
            "1.234,567,890",
        ] {
            assert_eq!(Numeral::parse(text, "km2"), None, "{text}");
        }
    }

    #[test]
    fn one_mark_before_three_digits_can_be_read_both_ways() {
        let numeral = Numeral::parse("1,234", "").unwrap();
        assert_eq!(numeral.value(), None);
        assert_eq!(numeral.value_with(DecimalMark::Point), Some(1234.0));
        assert_eq!(numeral.value_with(DecimalMark::Comma), Some(1.234));
    }
}
