//! Why an uploaded file was refused, and where in it.

use actix_web::http::StatusCode;
use actix_web::{HttpResponse, ResponseError};
use schemars::JsonSchema;
use serde::Serialize;

use crate::games::{Code, Refusal};
use crate::import::deck::{ColumnUse, DeckError};
use crate::import::error::FileError;
use crate::metrics::METRICS;
use crate::store::StoreError;

/// A refusal that can also point into a file.
#[derive(Debug, Serialize, thiserror::Error, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{refusal}")]
pub struct FileRefusal {
    #[serde(flatten)]
    refusal: Refusal,
    row: Option<u32>,
    column: Option<String>,
    /// The option that would settle it.
    option: Option<&'static str>,
    /// A deck's, once its header has been found.
    columns: Vec<ColumnUse>,
}

impl ResponseError for FileRefusal {
    fn status_code(&self) -> StatusCode {
        self.refusal.status_code()
    }

    fn error_response(&self) -> HttpResponse {
        match self.refusal.code {
            Code::InvalidRequest | Code::TooLarge => {
                METRICS.refused(self.refusal.code);
                HttpResponse::build(self.status_code()).json(self)
            }
            _ => self.refusal.error_response(),
        }
    }
}

impl From<Refusal> for FileRefusal {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, row: None, column: None, option: None, columns: Vec::new() }
    }
}

impl From<StoreError> for FileRefusal {
    fn from(error: StoreError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<FileError> for FileRefusal {
    fn from(error: FileError) -> Self {
        let fault = error.fault();
        let code = if fault.is_past_a_limit { Code::TooLarge } else { Code::InvalidRequest };
        Self {
            row: fault.row,
            column: fault.column.clone(),
            option: fault.remedy.as_ref().map(|&(option, _)| option),
            ..code.because(error.to_string()).into()
        }
    }
}

impl From<DeckError> for FileRefusal {
    fn from(DeckError { cause, columns }: DeckError) -> Self {
        Self { columns, ..cause.into() }
    }
}
