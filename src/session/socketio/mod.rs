//! Engine.IO 4 and Socket.IO 5, for the stock clients: polling, WebSocket, the upgrade, pings and
//! acknowledgements, on the main namespace and without binary data.

mod engine;
#[cfg(test)]
mod fuzz;
mod outlet;
mod packet;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix::Addr;
use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, web};
use bytestring::ByteString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::actor::Setup;
use super::limits::Limits;
use super::transport::CloseReason;
use super::websocket;
use crate::limiter::{Rank, Slot};
use crate::store::Token;
use engine::{Engine, Posted, Start, Upgrade};
use outlet::Poll;

/// Past this many connections, a handshake is refused.
const MOST_CONNECTIONS: usize = 100_000;

/// Every connection, by its `sid`: a polling client's requests come on any thread.
#[derive(Clone, Default)]
pub struct Connections(Arc<Mutex<HashMap<String, Addr<Engine>>>>);

#[derive(Deserialize, JsonSchema)]
pub struct Query {
    #[serde(rename = "EIO")]
    version: Option<String>,
    transport: Option<String>,
    sid: Option<String>,
}

/// The protocol's own refusals, with its numbers.
#[derive(Clone, Copy)]
enum Problem {
    UnknownTransport = 0,
    UnknownSession = 1,
    BadHandshakeMethod = 2,
    BadRequest = 3,
    Full = 4,
    UnsupportedVersion = 5,
}

impl Connections {
    /// Serves any request to `/socket.io/`.
    pub async fn serve(
        &self,
        request: &HttpRequest,
        payload: web::Payload,
        setup: Setup,
    ) -> HttpResponse {
        self.route(request, payload, setup).await.unwrap_or_else(Problem::response)
    }

    async fn route(
        &self,
        request: &HttpRequest,
        payload: web::Payload,
        setup: Setup,
    ) -> Result<HttpResponse, Problem> {
        let (limits, client) = (setup.limits, setup.client.clone());
        let query = web::Query::<Query>::from_query(request.query_string());
        let Query { version, transport, sid } = query.map_err(|_| Problem::BadRequest)?.0;
        let is_websocket = match transport.as_deref() {
            _ if version.as_deref() != Some("4") => return Err(Problem::UnsupportedVersion),
            Some("websocket") => true,
            Some("polling") => false,
            _ => return Err(Problem::UnknownTransport),
        };
        let engine = match (&sid, request.method()) {
            (Some(sid), _) => self.lock().get(sid).cloned().ok_or(Problem::UnknownSession)?,
            (None, &Method::GET) if is_websocket => {
                self.open(Start::OnWebSocket(Slot::of(request).clone()), setup)?
            }
            (None, &Method::GET) => self.open(Start::Polling, setup)?,
            (None, _) => return Err(Problem::BadHandshakeMethod),
        };
        match *request.method() {
            Method::GET if is_websocket => {
                let is_wanted = sid.is_none() || engine.send(Upgrade).await.unwrap_or(false);
                let listener =
                    || if is_wanted { engine.recipient() } else { websocket::turn_away() };
                websocket::accept(request, limits, &client, listener)
                    .map_err(|_| Problem::BadRequest)
            }
            Method::GET => poll(&engine, Slot::of(request)).await,
            Method::POST if !is_websocket => post(&engine, payload, limits).await,
            _ => Err(Problem::BadRequest),
        }
    }

    fn open(&self, start: Start, setup: Setup) -> Result<Addr<Engine>, Problem> {
        let mut connections = self.lock();
        if connections.len() >= MOST_CONNECTIONS {
            return Err(Problem::Full);
        }
        let sid = Token::random().expose();
        let (all, own_sid) = (self.clone(), sid.clone());
        let forget = Box::new(move || drop(all.lock().remove(&own_sid)));
        let engine = Engine::spawn(sid.clone(), start, setup, forget);
        connections.insert(sid, engine.clone());
        Ok(engine)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Addr<Engine>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// While a poll is held, its connection matters as much as its client.
async fn poll(engine: &Addr<Engine>, connection: &Slot) -> Result<HttpResponse, Problem> {
    let (reply, packets) = oneshot::channel();
    engine.do_send(Poll { reply, connection: connection.clone() });
    let packets = packets.await;
    connection.set_rank(Rank::Unjoined);
    packets.map(plain_text).map_err(|_| Problem::BadRequest)
}

async fn post(
    engine: &Addr<Engine>,
    payload: web::Payload,
    limits: Limits,
) -> Result<HttpResponse, Problem> {
    let Ok(body) = payload.to_bytes_limited(limits.message_bytes).await else {
        engine.do_send(CloseReason::TooLarge);
        let limit = format!("The limit is {} bytes.", limits.message_bytes);
        return Ok(HttpResponse::PayloadTooLarge().body(limit));
    };
    let Some(body) = body.ok().and_then(|body| ByteString::try_from(body).ok()) else {
        engine.do_send(CloseReason::BrokeProtocol);
        return Err(Problem::BadRequest);
    };
    match engine.send(Posted(body)).await {
        Ok(true) => Ok(plain_text("ok".into())),
        _ => Err(Problem::BadRequest),
    }
}

fn plain_text(body: String) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("text/plain; charset=UTF-8")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .body(body)
}

#[derive(Serialize, JsonSchema)]
pub struct EngineRefusal {
    code: u8,
    message: &'static str,
}

impl Problem {
    fn response(self) -> HttpResponse {
        let message = match self {
            Self::UnknownTransport => "The transport must be polling or websocket.",
            Self::UnknownSession => "No connection has that sid.",
            Self::BadHandshakeMethod => "A handshake must be a GET.",
            Self::BadRequest => "That request does not fit the state of the connection.",
            Self::Full => "The server has too many connections.",
            Self::UnsupportedVersion => "Only Engine.IO 4 (EIO=4) is spoken here.",
        };
        let status = match self {
            Self::Full => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        HttpResponse::build(status).json(EngineRefusal { code: self as u8, message })
    }
}
