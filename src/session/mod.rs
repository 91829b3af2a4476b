//! Session actors, one a connection, and the two transports under them. None knows a game.
//!
//! ```text
//! WebSocket ─────────────────────────┐
//! WebSocket or polling ── Socket.IO ─┴─ session ── rooms
//! ```

mod actor;
mod admission;
#[cfg(test)]
mod fuzz;
mod header;
mod limits;
mod reasons;
mod register;
pub mod socketio;
mod transport;
mod visit;
pub mod websocket;

pub use actor::{Scope, Session, Setup};
pub use header::{Fields, Id};
pub use limits::Limits;
#[cfg(test)]
pub use reasons::SessionReason;
pub use register::Register;
pub use visit::{JoinGame, Pass, Visit, check_pseudo, identify};
