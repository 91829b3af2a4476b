//! What is wrong with a file, where, and what would settle it.

use std::fmt;

use super::note::Note;
use super::quote::quoted;
use crate::rules::{Code, Refusal};

#[derive(Clone, Debug, thiserror::Error)]
pub struct FileError(Box<Fault>);

#[derive(Clone, Debug)]
pub struct Fault {
    /// Its message is a clause with no full stop.
    pub cause: Refusal,
    /// As a spreadsheet numbers it, from 1.
    pub row: Option<u32>,
    /// The column's title.
    pub column: Option<String>,
    /// The place in JSON, such as `players[0].position`.
    pub path: Option<String>,
    /// An option of the import, and what to set it to.
    pub remedy: Option<(&'static str, String)>,
    /// What was left aside on the way, and so led to it.
    pub notes: Vec<Note>,
}

impl FileError {
    pub fn new(reason: impl Into<Refusal>) -> Self {
        let (cause, notes) = (reason.into(), Vec::new());
        Self(Box::new(Fault { cause, row: None, column: None, path: None, remedy: None, notes }))
    }

    pub fn in_row(mut self, row: u32) -> Self {
        self.0.row = Some(row);
        self
    }

    pub fn in_column(mut self, title: &str) -> Self {
        self.0.column = Some(title.into());
        self
    }

    pub fn at_path(mut self, path: String) -> Self {
        self.0.path = Some(path);
        self
    }

    pub fn set(mut self, option: &'static str, to: impl Into<String>) -> Self {
        self.0.remedy = Some((option, to.into()));
        self
    }

    pub fn after(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.0.notes.extend(notes);
        self
    }

    pub fn fault(&self) -> &Fault {
        &self.0
    }

    pub fn is_past_a_limit(&self) -> bool {
        self.0.cause.code == Code::TooLarge
    }

    /// Whole sentences, with the option's name as `spell` gives it.
    pub fn message(&self, spell: impl Fn(&str) -> String) -> String {
        let Fault { cause, row, column, path, remedy, notes } = self.fault();
        let place = match (row, column, path) {
            (Some(row), Some(column), _) => format!("Row {row}, column {}", quoted(column)),
            (Some(row), None, _) => format!("Row {row}"),
            (None, Some(column), _) => format!("Column {}", quoted(column)),
            (None, None, Some(path)) => format!("Not imported: {path}"),
            (None, None, None) => "Not imported".into(),
        };
        let mut sentences = vec![format!("{place}: {cause}.")];
        sentences.extend(notes.iter().map(Note::to_string));
        sentences
            .extend(remedy.iter().map(|(option, to)| format!("Set {} to {to}.", spell(option))));
        sentences.join(" ")
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(str::to_owned))
    }
}
