//! Taking in a file: bounded in size, in time and in number, and read off the server's threads.

use actix_web::http::header::ContentLength;
use actix_web::{HttpMessage, HttpRequest, web};
use futures_util::StreamExt;

use super::file_refusal::FileRefusal;
use super::request_reasons::RequestReason;
use crate::limiter::Client;
use crate::rules::{PlayerId, Refusal};
use crate::sheets::error::FileError;
use crate::sheets::table::{Limits, TableReason};

#[derive(Clone, Copy)]
pub struct UploadSettings {
    pub limits: Limits,
    /// Of each kind of upload, for one player.
    pub most_kept: usize,
}

pub struct Uploads {
    settings: UploadSettings,
}

impl Uploads {
    pub fn new(settings: UploadSettings) -> Self {
        Self { settings }
    }

    /// Receives the request's body, and hands it to `read` on another thread.
    pub async fn read<T: Send + 'static>(
        &self,
        request: &HttpRequest,
        client: &Client,
        sender: PlayerId,
        mut payload: web::Payload,
        read: impl FnOnce(&[u8], Limits) -> Result<T, FileRefusal> + Send + 'static,
    ) -> Result<T, FileRefusal> {
        let limits = self.settings.limits;
        let mut upload = client.begin_upload(sender)?;
        limits.check_size(request.get_header::<ContentLength>().map_or(0, |length| length.0))?;
        let mut bytes = Vec::new();
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|_| Refusal::from(RequestReason::BodyCutShort))?;
            limits.check_size(bytes.len() + chunk.len())?;
            upload.grow(chunk.len())?;
            bytes.extend_from_slice(&chunk);
        }
        upload.wait_for_reader().await;
        let reading = web::block(move || {
            // Its share goes with the work, which carries on if the client leaves.
            let _upload = upload;
            read(&bytes, limits)
        });
        reading.await.map_err(|_| FileError::new(TableReason::FileDamaged))?
    }

    pub fn most_kept(&self) -> usize {
        self.settings.most_kept
    }
}
