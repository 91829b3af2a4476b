//! A file's own text, made short and safe for a message.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

const LONGEST_QUOTE: usize = 60;
const MOST_LISTED: usize = 12;

/// It is displayed in quotation marks, with its control characters escaped.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Quote(String);

/// The first few of a list, and how many more it has.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Quotes {
    first: Vec<Quote>,
    more: usize,
}

pub fn quoted(text: &str) -> Quote {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => Quote(format!("{}…", &text[..end])),
        None => Quote(text.into()),
    }
}

pub fn listed<'a>(texts: impl IntoIterator<Item = &'a str>) -> Quotes {
    let mut texts = texts.into_iter();
    let first = texts.by_ref().take(MOST_LISTED).map(quoted).collect();
    Quotes { first, more: texts.count() }
}

impl Quotes {
    /// None if the list is empty.
    pub fn if_any(self) -> Option<Self> {
        (!self.first.is_empty()).then_some(self)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl fmt::Display for Quotes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.first.iter().map(Quote::to_string)).join(", "))?;
        match self.more {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}
