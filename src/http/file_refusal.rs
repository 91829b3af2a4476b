//! Why an uploaded file was refused, and where in it.

use actix_web::http::StatusCode;
use actix_web::{HttpResponse, ResponseError};
use schemars::JsonSchema;
use serde::Serialize;

use crate::metrics::METRICS;
use crate::rules::{Code, Refusal};
use crate::sheets::column_use::ColumnUse;
use crate::sheets::error::{Fault, FileError};
use crate::sheets::note::Note;
use crate::store::StoreError;

/// A refusal that can also point into a file.
#[derive(Debug, Serialize, thiserror::Error, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{refusal}")]
pub struct FileRefusal {
    #[serde(flatten)]
    refusal: Box<Refusal>,
    row: Option<u32>,
    column: Option<String>,
    /// The place in JSON, such as `players[0].position`.
    path: Option<String>,
    /// What was left aside on the way, and so led to it. The message ends with these in English.
    note_causes: Box<[Note]>,
    /// The option that would settle it.
    option: Option<&'static str>,
    /// What each column was taken for, where a reader chooses among them.
    columns: Vec<ColumnUse>,
}

impl ResponseError for FileRefusal {
    fn status_code(&self) -> StatusCode {
        self.refusal.status_code()
    }

    fn error_response(&self) -> HttpResponse {
        match self.refusal.code {
            Code::InvalidRequest | Code::TooLarge => {
                METRICS.refused(&self.refusal.code);
                HttpResponse::build(self.status_code()).json(self)
            }
            _ => self.refusal.error_response(),
        }
    }
}

impl From<Refusal> for FileRefusal {
    fn from(refusal: Refusal) -> Self {
        let (refusal, note_causes, columns) = (Box::new(refusal), Box::default(), Vec::new());
        Self { refusal, row: None, column: None, path: None, note_causes, option: None, columns }
    }
}

impl From<StoreError> for FileRefusal {
    fn from(error: StoreError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<FileError> for FileRefusal {
    fn from(error: FileError) -> Self {
        let Fault { cause, row, column, path, remedy, notes } = error.fault().clone();
        Self {
            refusal: Box::new(Refusal { message: error.to_string().into(), ..cause }),
            row,
            column,
            path,
            note_causes: notes.into(),
            option: remedy.map(|(option, _)| option),
            columns: Vec::new(),
        }
    }
}

impl FileRefusal {
    pub fn with_columns(self, columns: Vec<ColumnUse>) -> Self {
        Self { columns, ..self }
    }
}
