//! The WebSocket transport, and the only module that knows `actix-web-actors`.
//!
//! That crate buffers without limit both ways. So frames are read only as fast as they are handled,
//! and the actor writes control frames alone: texts go straight to an outbox that is counted in bytes.

mod frames;
mod outbox;
mod socket;
mod upgrade;

pub use socket::tune;
pub use upgrade::{accept, serve_upgrade, turn_away};
