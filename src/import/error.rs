//! What is wrong with a file, where, and what would settle it.

use std::fmt;

const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Debug, thiserror::Error)]
pub struct FileError(Box<Fault>);

#[derive(Clone, Debug, Default)]
pub struct Fault {
    /// As a spreadsheet numbers it, from 1.
    pub row: Option<u32>,
    /// The column's title.
    pub column: Option<String>,
    /// An option of the import, and what to set it to.
    pub remedy: Option<(&'static str, String)>,
    pub is_past_a_limit: bool,
    cause: String,
}

impl FileError {
    /// `cause` is a clause with no full stop, in which the file's own text is [`quoted`].
    pub fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Fault { cause: cause.into(), ..Fault::default() }))
    }

    pub fn past_limit(cause: impl Into<String>) -> Self {
        let mut error = Self::new(cause);
        error.0.is_past_a_limit = true;
        error
    }

    pub fn in_row(mut self, row: u32) -> Self {
        self.0.row = Some(row);
        self
    }

    pub fn in_column(mut self, title: &str) -> Self {
        self.0.column = Some(title.into());
        self
    }

    pub fn set(mut self, option: &'static str, to: impl Into<String>) -> Self {
        self.0.remedy = Some((option, to.into()));
        self
    }

    pub fn fault(&self) -> &Fault {
        &self.0
    }

    /// Whole sentences, with the option's name as `spell` gives it.
    pub fn message(&self, spell: impl Fn(&str) -> String) -> String {
        let Fault { row, column, remedy, cause, .. } = self.fault();
        let place = match (row, column) {
            (Some(row), Some(column)) => format!("Row {row}, column {}", quoted(column)),
            (Some(row), None) => format!("Row {row}"),
            (None, Some(column)) => format!("Column {}", quoted(column)),
            (None, None) => "Not imported".into(),
        };
        match remedy {
            Some((option, to)) => format!("{place}: {cause}. Set {} to {to}.", spell(option)),
            None => format!("{place}: {cause}."),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(str::to_owned))
    }
}

/// A file's text, made short and safe for a message: control characters are escaped.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// The first few of `texts`, each [`quoted`].
pub fn listed<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut texts = texts.into_iter();
    let shown = Vec::from_iter(texts.by_ref().take(12).map(quoted)).join(", ");
    match texts.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
