//! Takes a WebSocket's connection over from actix-http, once the routes have accepted it.
//!
//! Left there, it would keep two buffers of 8 KiB that never shrink: half of an idle room's memory.

use std::io;

use actix::{Actor, Context, Handler, Recipient};
use actix_codec::{Framed, FramedParts};
use actix_http::body::{self, BodySize, MessageBody};
use actix_http::h1::{Codec, Message};
use actix_http::{ConnectionType, HttpMessage, Request, Response};
use actix_web::dev::{Service, ServiceResponse};
use actix_web::rt::net::TcpStream;
use actix_web::{Error, HttpRequest, HttpResponse};
use actix_web_actors::ws::{self, HandshakeError};
use bytes::BytesMut;
use tokio::io::AsyncWriteExt;
use tokio_util::codec::Encoder;
use tokio_util::task::AbortOnDropHandle;

use super::socket::Socket;
use crate::limiter::{Client, Slot};
use crate::session::limits::Limits;
use crate::session::transport::{CloseReason, TransportEvent};
use crate::tasks;

/// Marks a request whose connection can be taken over.
struct Upgradable;

/// Answers a handshake, for the actor that `listener` gives. The answer carries the socket, which
/// [`serve_upgrade`] runs.
pub fn accept(
    request: &HttpRequest,
    limits: Limits,
    client: &Client,
    listener: impl FnOnce() -> Recipient<TransportEvent>,
) -> Result<HttpResponse, HandshakeError> {
    let mut response = ws::handshake(request)?.finish();
    request.extensions().get::<Upgradable>().ok_or(HandshakeError::NoWebsocketUpgrade)?;
    let slot = Slot::of(request).clone();
    client.adopt(&slot);
    response.extensions_mut().insert(Socket::new(listener(), limits, slot));
    Ok(response)
}

/// A listener for [`accept`] that closes the socket as soon as it is open.
pub fn turn_away() -> Recipient<TransportEvent> {
    TurnAway.start().recipient()
}

struct TurnAway;

impl Actor for TurnAway {
    type Context = Context<Self>;
}

impl Handler<TransportEvent> for TurnAway {
    type Result = ();

    fn handle(&mut self, event: TransportEvent, _: &mut Context<Self>) {
        if let TransportEvent::Opened(transport) = event {
            transport.hang_up(CloseReason::BrokeProtocol);
        }
    }
}

/// Serves a request for an upgrade, and then its socket. Any other answer closes the connection.
pub async fn serve_upgrade<B: MessageBody + 'static>(
    routes: &impl Service<Request, Response = ServiceResponse<B>, Error = Error>,
    request: Request,
    connection: Framed<TcpStream, Codec>,
) {
    let FramedParts { mut io, codec, read_buf, write_buf, .. } = connection.into_parts();
    let unread = BytesMut::from(&{ read_buf }[..]);
    let answering = Box::pin(answer(routes, request, &mut io, codec, write_buf));
    // A client that has gone already is no error of ours.
    if let Ok(Some(socket)) = answering.await {
        // In a task of its own, or each message would wake all that serves the connection.
        AbortOnDropHandle::new(tasks::spawn(socket.run(io, unread))).await.ok();
    }
}

async fn answer<B: MessageBody + 'static>(
    routes: &impl Service<Request, Response = ServiceResponse<B>, Error = Error>,
    request: Request,
    connection: &mut TcpStream,
    mut codec: Codec,
    mut unwritten: BytesMut,
) -> io::Result<Option<Socket>> {
    request.extensions_mut().insert(Upgradable);
    let response = routes.call(request).await.map(ServiceResponse::map_into_boxed_body);
    let response = response.map_or_else(Response::from, Response::from);
    let (mut head, body) = response.into_parts();
    let socket = head.extensions_mut().remove::<Socket>();
    if socket.is_some() {
        codec.encode(Message::Item((head, BodySize::None)), &mut unwritten)?;
    } else {
        let body =
            body::to_bytes(body).await.map_err(|error| io::Error::other(error.to_string()))?;
        head.head_mut().set_connection_type(ConnectionType::Close);
        codec.encode(Message::Item((head, BodySize::Sized(body.len() as u64))), &mut unwritten)?;
        codec.encode(Message::Chunk(Some(body)), &mut unwritten)?;
    }
    connection.write_all(&unwritten).await.map(|()| socket)
}
