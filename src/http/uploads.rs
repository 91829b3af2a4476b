//! Taking in a file: bounded in size, in time and in number, and read off the server's threads.

use std::sync::Arc;
use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::http::header::ContentLength;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, ResponseError, web};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use super::creations::Creations;
use crate::games::{Code, Refusal};
use crate::import::deck::{ColumnUse, DeckError};
use crate::import::error::FileError;
use crate::import::table::Limits;
use crate::metrics::METRICS;
use crate::store::StoreError;

/// For each file that is being read, this many more may be arriving or waiting their turn.
const QUEUE_FOR_EACH_READER: usize = 16;
const TIME_TO_ARRIVE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub struct UploadSettings {
    pub limits: Limits,
    pub readers: usize,
    /// Of decks, and likewise of teams, for one player.
    pub most_kept: usize,
}

pub struct Uploads {
    settings: UploadSettings,
    places: Arc<Semaphore>,
    readers: Arc<Semaphore>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Trial {
    #[serde(default)]
    pub dry_run: bool,
}

impl Uploads {
    pub fn new(settings: UploadSettings) -> Self {
        let semaphore =
            |permits: usize| Arc::new(Semaphore::new(permits.min(Semaphore::MAX_PERMITS)));
        let places = semaphore(settings.readers.saturating_mul(1 + QUEUE_FOR_EACH_READER));
        Self { settings, places, readers: semaphore(settings.readers) }
    }

    /// Receives the request's body, and hands it to `read` on another thread.
    pub async fn read<T: Send + 'static>(
        &self,
        request: &HttpRequest,
        creations: &Creations,
        payload: web::Payload,
        read: impl FnOnce(&[u8], Limits) -> Result<T, FileRefusal> + Send + 'static,
    ) -> Result<T, FileRefusal> {
        let limits = self.settings.limits;
        creations.allow(request)?;
        limits.check_size(request.get_header::<ContentLength>().map_or(0, |length| length.0))?;
        let place = self.places.clone().try_acquire_owned().map_err(|_| {
            Code::Unavailable.because("The server is reading many files. Try again shortly.")
        })?;

        let unfinished =
            || Code::BadMessage.because("The file did not arrive whole within a minute.");
        let bytes = tokio::time::timeout(TIME_TO_ARRIVE, payload.to_bytes_limited(limits.bytes))
            .await
            .map_err(|_| unfinished())?
            .map_err(|_| limits.too_many_bytes())?
            .map_err(|_| unfinished())?;

        // The permits go with the work, which carries on if the client leaves.
        let permits = (place, self.readers.clone().acquire_owned().await);
        let reading = web::block(move || {
            let _permits = permits;
            read(&bytes, limits)
        });
        reading.await.map_err(|_| FileError::new("the file is too badly damaged to be read"))?
    }

    pub fn most_kept(&self) -> usize {
        self.settings.most_kept
    }

    pub fn no_room_for_more(&self, things: &str) -> Refusal {
        let most = self.most_kept();
        Code::InvalidRequest
            .because(format!("A player keeps at most {most} {things}. Delete one first."))
    }
}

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
