//! The actor of one WebSocket: it reads, pings and closes.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix::prelude::*;
use actix_web::rt::net::TcpStream;
use actix_web_actors::ws::{self, CloseCode, CloseReason as CloseFrame, WebsocketContext};
use bytes::BytesMut;
use bytestring::ByteString;
use futures_util::{StreamExt, stream};
use socket2::SockRef;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::frames::{self, Received};
use super::outbox::{Outbox, Overfull};
use crate::limiter::{Rank, Slot};
use crate::metrics::{METRICS, Share};
use crate::session::limits::Limits;
use crate::session::transport::{CloseReason, Incoming, Listener, Transport, TransportEvent};
use crate::tasks;

/// Often enough for proxies to keep an idle socket open. Two with no sign of life close it.
const PING_INTERVAL: Duration = Duration::from_secs(25);
/// Closing with data unread resets the connection, which can cost the client our close frame.
const LINGER: Duration = Duration::from_secs(5);
/// For a client that has stopped reading to begin again.
const LONGEST_STALL: Duration = Duration::from_secs(60);

/// For every new connection.
pub fn tune(connection: &TcpStream) {
    let socket = SockRef::from(connection);
    socket.set_tcp_nodelay(true).ok();
    // Nothing else frees the socket of a client that will never read what the kernel has for it.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(LONGEST_STALL)).ok();
}

pub(super) struct Socket {
    listener: Listener,
    limits: Limits,
    slot: Slot,
    outbox: Arc<Outbox>,
    silent_intervals: u8,
    closing: bool,
    _open: Share,
}

impl Socket {
    pub fn new(listener: Recipient<TransportEvent>, limits: Limits, slot: Slot) -> Self {
        Self {
            listener: Listener::new(listener),
            limits,
            slot,
            outbox: Arc::new(Outbox::new(limits.queued_bytes)),
            silent_intervals: 0,
            closing: false,
            _open: Share::of(&METRICS.websockets, 1),
        }
    }

    pub async fn run(self, connection: TcpStream, unread: BytesMut) {
        let (input, output) = connection.into_split();
        let mut writer = Writer::start(self.outbox.clone(), output);
        let mut control_frames = WebsocketContext::with_factory(stream::pending(), move |ctx| {
            ctx.add_stream(frames::messages(input, unread, self.limits.message_bytes));
            self
        });
        while let Some(Ok(frames)) = control_frames.next().await {
            writer.outbox.add_control_frames(&frames);
        }
        writer.outbox.end();
        timeout(LONGEST_STALL, &mut writer.task).await.ok();
    }

    fn pass_on(&mut self, event: TransportEvent, ctx: &mut WebsocketContext<Self>) {
        self.listener.tell::<Self>(event, ctx);
    }

    fn can_write(&mut self, ctx: &mut WebsocketContext<Self>) -> bool {
        if self.outbox.is_overfull() {
            self.close(CloseReason::NotReading, ctx);
        }
        !self.closing
    }

    fn close(&mut self, reason: CloseReason, ctx: &mut WebsocketContext<Self>) {
        if std::mem::replace(&mut self.closing, true) {
            return;
        }
        let Limits { message_bytes, queued_bytes, .. } = self.limits;
        let (code, description) = match reason {
            CloseReason::Done => (CloseCode::Normal, String::new()),
            CloseReason::TooLarge => {
                (CloseCode::Size, format!("the limit is {message_bytes} bytes"))
            }
            CloseReason::Flood => (CloseCode::Policy, "too many messages".into()),
            CloseReason::NotReading => {
                (CloseCode::Policy, format!("over {queued_bytes} bytes unread"))
            }
            CloseReason::Silent => (CloseCode::Policy, "no answer to pings".into()),
            CloseReason::JoinedNothing => (CloseCode::Policy, "no game was joined".into()),
            CloseReason::NotUtf8 => (CloseCode::Invalid, "a text must be UTF-8".into()),
            CloseReason::Restart => (CloseCode::Restart, "connect again".into()),
            CloseReason::BrokeProtocol => (CloseCode::Protocol, String::new()),
        };
        self.slot.set_rank(Rank::Unjoined);
        self.outbox.refuse_texts();
        ctx.close(Some(CloseFrame { code, description: Some(description) }));
        self.listener.closed();
        let linger = if reason == CloseReason::NotReading { LONGEST_STALL } else { LINGER };
        ctx.run_later(linger, |_, ctx| ctx.stop());
    }
}

/// The task that empties an outbox. It is dropped before its end when its connection must make way.
struct Writer {
    outbox: Arc<Outbox>,
    connection: Rc<OwnedWriteHalf>,
    task: AbortOnDropHandle<()>,
}

impl Writer {
    fn start(outbox: Arc<Outbox>, connection: OwnedWriteHalf) -> Self {
        let connection = Rc::new(connection);
        let task =
            AbortOnDropHandle::new(tasks::spawn(outbox.clone().write_to(connection.clone())));
        Self { outbox, connection, task }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.outbox.say_try_later(&self.connection);
    }
}

impl Actor for Socket {
    type Context = WebsocketContext<Self>;

    fn started(&mut self, ctx: &mut Self::Context) {
        let (outbox, slot) = (self.outbox.clone(), self.slot.clone());
        let transport = SocketLine { outbox, slot, socket: ctx.address() };
        self.listener.opened(Arc::new(transport));
        ctx.run_interval(PING_INTERVAL, |socket, ctx| {
            socket.silent_intervals += 1;
            if socket.silent_intervals > 2 {
                socket.close(CloseReason::Silent, ctx);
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
                self.close(CloseReason::Done, ctx);
                ctx.stop();
            }
            _ if self.closing => {}
            Received::Text(text) => {
                self.pass_on(
                    TransportEvent::Message(Incoming { text, event: None, callback: None }),
                    ctx,
                );
            }
            Received::NotText => {
                self.pass_on(
                    TransportEvent::Unreadable { why: "A message must be text.", callback: None },
                    ctx,
                );
            }
            Received::Ping(payload) => {
                if self.can_write(ctx) {
                    ctx.pong(&payload);
                }
                self.pass_on(TransportEvent::Noise, ctx);
            }
            Received::Noise => self.pass_on(TransportEvent::Noise, ctx),
            Received::Fatal(reason) => self.close(reason, ctx),
        }
    }
}

/// `WebsocketContext` requires this of its actor, but is given no input of its own to decode.
impl StreamHandler<Result<ws::Message, ws::ProtocolError>> for Socket {
    fn handle(&mut self, _: Result<ws::Message, ws::ProtocolError>, _: &mut Self::Context) {}
}

impl Handler<CloseReason> for Socket {
    type Result = ();

    fn handle(&mut self, reason: CloseReason, ctx: &mut Self::Context) {
        self.close(reason, ctx);
    }
}

struct SocketLine {
    outbox: Arc<Outbox>,
    slot: Slot,
    socket: Addr<Socket>,
}

impl Transport for SocketLine {
    fn say(&self, texts: &[ByteString]) {
        if let Err(Overfull) = self.outbox.add_texts(texts) {
            self.hang_up(CloseReason::NotReading);
        }
    }

    fn set_rank(&self, rank: Rank) {
        self.slot.set_rank(rank);
    }

    fn hang_up(&self, reason: CloseReason) {
        self.socket.do_send(reason);
    }
}
