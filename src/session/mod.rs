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
mod scope;
pub mod socketio;
mod transport;
mod visit;
pub mod websocket;

pub use actor::{Session, Setup};
pub use header::{Fields, Id};
pub use limits::Limits;
#[cfg(test)]
pub use reasons::SessionReason;
pub use register::Register;
pub use scope::Scope;
pub use visit::{JoinGame, JoinRoom, Pass, Visit, check_pseudo, identify};
