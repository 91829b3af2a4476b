//! Taking in a file: bounded in size, in time and in number, and read off the server's threads.

use std::sync::Arc;
use std::time::Duration;

use actix_web::http::header::ContentLength;
use actix_web::{HttpMessage, HttpRequest, web};
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::creations::Creations;
use super::file_refusal::FileRefusal;
use crate::games::{Code, Refusal};
use crate::import::error::FileError;
use crate::import::table::Limits;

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
