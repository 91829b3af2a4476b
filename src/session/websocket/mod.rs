//! The WebSocket transport, and the only module that knows `actix-web-actors`.
//!
//! That crate buffers without limit both ways, and freezes an actor whose client stops reading. So
//! frames are read only as fast as they are handled, and the actor runs in a task of its own. It
//! writes control frames alone: texts go straight to an outbox that is counted in bytes.

mod frames;
mod outbox;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use actix::prelude::*;
use actix_web::rt::net::TcpStream;
use actix_web::{HttpRequest, HttpResponse, web};
use actix_web_actors::ws::{self, CloseCode, CloseReason, WebsocketContext};
use bytestring::ByteString;
use futures_util::{StreamExt, stream};
use socket2::SockRef;

use super::limits::Limits;
use super::line::{Farewell, Heard, Incoming, Line, Listener};
use crate::metrics::{METRICS, Share};
use frames::Received;
use outbox::{Outbox, Overfull};

/// Often enough for proxies to keep an idle socket open. Two with no sign of life close it.
const PING_INTERVAL: Duration = Duration::from_secs(25);
/// Closing with data unread resets the connection, which can cost the client our close frame.
const LINGER: Duration = Duration::from_secs(5);

/// For `HttpServer::on_connect`.
pub fn tune(connection: &dyn Any) {
    if let Some(stream) = connection.downcast_ref::<TcpStream>() {
        let socket = SockRef::from(stream);
        socket.set_tcp_nodelay(true).ok();
        // Nothing else frees the socket of a client that will never read what is queued for it.
        #[cfg(target_os = "linux")]
        socket.set_tcp_user_timeout(Some(Duration::from_secs(60))).ok();
    }
}

/// Upgrades the request, and connects it to the actor that `listener` gives.
pub fn accept(
    request: &HttpRequest,
    payload: web::Payload,
    limits: Limits,
    listener: impl FnOnce() -> Recipient<Heard>,
) -> actix_web::Result<HttpResponse> {
    let mut response = ws::handshake(request)?;
    let outbox = Arc::new(Outbox::new(limits.queued_bytes));
    let socket = Socket {
        listener: Listener::new(listener()),
        limits,
        outbox: outbox.clone(),
        silent_intervals: 0,
        closing: false,
        _open: Share::of(&METRICS.websockets, 1),
    };
    let mut control_frames = WebsocketContext::with_factory(stream::pending(), move |ctx| {
        ctx.add_stream(frames::messages(payload, limits.message_bytes));
        socket
    });
    let body = outbox.clone().chunks().map(Ok::<_, actix_web::Error>);
    actix::spawn(async move {
        while let Some(Ok(frames)) = control_frames.next().await {
            outbox.add_control_frames(&frames);
        }
        outbox.end();
    });
    Ok(response.streaming(body))
}

struct Socket {
    listener: Listener,
    limits: Limits,
    outbox: Arc<Outbox>,
    silent_intervals: u8,
    closing: bool,
    _open: Share,
}

impl Socket {
    fn pass_on(&mut self, heard: Heard, ctx: &mut WebsocketContext<Self>) {
        self.listener.tell::<Self>(heard, ctx);
    }

    fn can_write(&mut self, ctx: &mut WebsocketContext<Self>) -> bool {
        if self.outbox.is_overfull() {
            self.close(Farewell::NotReading, ctx);
        }
        !self.closing
    }

    fn close(&mut self, farewell: Farewell, ctx: &mut WebsocketContext<Self>) {
        if std::mem::replace(&mut self.closing, true) {
            return;
        }
        let Limits { message_bytes, queued_bytes, .. } = self.limits;
        let (code, description) = match farewell {
            Farewell::Done => (CloseCode::Normal, String::new()),
            Farewell::TooLarge => (CloseCode::Size, format!("the limit is {message_bytes} bytes")),
            Farewell::Flood => (CloseCode::Policy, "too many messages".into()),
            Farewell::NotReading => {
                (CloseCode::Policy, format!("over {queued_bytes} bytes unread"))
            }
            Farewell::Silent => (CloseCode::Policy, "no answer to pings".into()),
            Farewell::Restart => (CloseCode::Restart, "connect again".into()),
            Farewell::BrokeProtocol => (CloseCode::Protocol, String::new()),
        };
        self.outbox.refuse_texts();
        ctx.close(Some(CloseReason { code, description: Some(description) }));
        self.listener.closed();
        ctx.run_later(LINGER, |_, ctx| ctx.stop());
    }
}

impl Actor for Socket {
    type Context = WebsocketContext<Self>;

    fn started(&mut self, ctx: &mut Self::Context) {
        let line = SocketLine { outbox: self.outbox.clone(), socket: ctx.address() };
        self.listener.opened(Arc::new(line));
        ctx.run_interval(PING_INTERVAL, |socket, ctx| {
            socket.silent_intervals += 1;
            if socket.silent_intervals > 2 {
                socket.close(Farewell::Silent, ctx);
            } else if socket.can_write(ctx) {
                ctx.ping(b"");
            }
        });
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if !self.closing {
            self.listener.closed();
        }
    }
}

impl StreamHandler<Received> for Socket {
    fn handle(&mut self, received: Received, ctx: &mut Self::Context) {
        self.silent_intervals = 0;
        match received {
            Received::Close => {
                self.close(Farewell::Done, ctx);
                ctx.stop();
            }
            _ if self.closing => {}
            Received::Text(text) => {
                self.pass_on(Heard::Message(Incoming { text, event: None, callback: None }), ctx);
            }
            Received::NotText => self.pass_on(Heard::Unreadable("A message must be text."), ctx),
            Received::Ping(payload) => {
                if self.can_write(ctx) {
                    ctx.pong(&payload);
                }
                self.pass_on(Heard::Noise, ctx);
            }
            Received::Noise => self.pass_on(Heard::Noise, ctx),
            Received::Fatal(farewell) => self.close(farewell, ctx),
        }
    }
}

/// `WebsocketContext` requires this of its actor, but is given no input of its own to decode.
impl StreamHandler<Result<ws::Message, ws::ProtocolError>> for Socket {
    fn handle(&mut self, _: Result<ws::Message, ws::ProtocolError>, _: &mut Self::Context) {}
}

impl Handler<Farewell> for Socket {
    type Result = ();

    fn handle(&mut self, farewell: Farewell, ctx: &mut Self::Context) {
        self.close(farewell, ctx);
    }
}

struct SocketLine {
    outbox: Arc<Outbox>,
    socket: Addr<Socket>,
}

impl Line for SocketLine {
    fn say(&self, texts: &[ByteString]) {
        if let Err(Overfull) = self.outbox.add_texts(texts) {
            self.hang_up(Farewell::NotReading);
        }
    }

    fn hang_up(&self, farewell: Farewell) {
        self.socket.do_send(farewell);
    }
}
