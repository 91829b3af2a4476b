//! This server as one node of several. PostgreSQL decides who has a room, and Redis carries.
//!
//! ```text
//! session ── gateway ──────────── call ─────────────── remote session ── room
//!                     in this process, or on a line
//!                        of the relay to the owner
//! ```
//!
//! A sole server on SQLite has no lease, and its sessions talk straight to their rooms.

mod call;
mod errands;
mod follow_up;
mod gateway;
mod lease;
mod locator;
mod look_ups;
mod matching;
mod node;
mod parents;
mod relay;
mod remote_session;
mod rooms;
mod sweep;
mod view;

pub use matching::Matchmaker;
pub use node::{Node, NodeReport, Settings};
pub use parents::{ErrandAnswer, ParentServices, Setback};
pub use rooms::{Factories, Rooms};
