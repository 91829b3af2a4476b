//! This server as one node of several. PostgreSQL decides who has a room, and Redis carries.
//!
//! ```text
//! session ── gateway ──────────── call ─────────────── deputy ── room
//!                     in this process, or on a line
//!                        of the relay to the owner
//! ```
//!
//! A sole server on SQLite has no lease, and its sessions talk straight to their rooms.

mod call;
mod deputy;
mod gateway;
mod lease;
mod node;
mod relay;
mod rooms;
mod sweep;
mod switchboard;
mod view;

pub use node::{Node, NodeReport, Settings};
pub use rooms::Rooms;
