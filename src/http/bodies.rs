//! The time that a request's body may take to arrive, whichever route reads it or leaves it unread.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{Payload, ServiceRequest, ServiceResponse};
use actix_web::error::PayloadError;
use actix_web::middleware::Next;
use actix_web::{Error, HttpMessage};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, timeout_at};

use super::extract::app_of;

/// For the whole of it, however steadily it comes.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(60);

/// Middleware. To its reader, a body that takes too long is one that was cut short.
pub async fn limit_time(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let payload = match request.take_payload() {
        Payload::None => return next.call(request).await,
        payload => Rc::new(RefCell::new(payload)),
    };
    let stall_time = app_of(request.request()).settings.stall_time;
    let deadline = Instant::now() + TIME_TO_ARRIVE.max(stall_time);
    let chunks = stream::unfold(payload.clone(), move |payload| async move {
        let chunk = poll_fn(|cx| payload.borrow_mut().poll_next_unpin(cx));
        let chunk = timeout_at(deadline.min(Instant::now() + stall_time), chunk).await;
        Some((chunk.unwrap_or(Some(Err(PayloadError::Incomplete(None))))?, payload))
    });
    request.set_payload(Payload::Stream { payload: chunks.fuse().boxed_local() });
    let response = next.call(request).await?;
    Ok(response.map_body(|_, body| Answer { body, _request: payload }.boxed()))
}

/// A response's body that keeps the request's alive. If that is unfinished, actix then closes the
/// connection; had it been dropped, actix would wait for the rest of its chunks for ever.
struct Answer {
    body: BoxBody,
    _request: Rc<RefCell<Payload>>,
}

impl MessageBody for Answer {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.body).poll_next(cx)
    }
}
