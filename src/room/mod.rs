//! Rooms: one actor a game, generic over [`Game`](crate::rules::Game), and their supervisor.
//!
//! A room makes one step at a time, and tells nobody of it until it has committed.

mod actor;
mod attendance;
mod clocks;
mod faults;
mod gauges;
mod guest;
mod guests;
mod host;
mod joining;
mod kind;
mod kits;
mod lease_state;
mod link;
mod live;
mod moving;
mod notice;
mod opening;
mod outages;
mod reasons;
mod receipts;
mod recovery;
mod rematch;
mod request;
mod seating;
mod services;
mod serving;
mod spectators;
mod stepping;
mod supervisor;
mod timing;
mod uptime;

pub use host::{Created, Host, NewGame, no_such_room};
pub use kind::GameKind;
pub use lease_state::LeaseState;
pub use link::RoomLink;
pub use live::{FORMAT, RoomKey};
pub use notice::{Envelope, Frame, Health, Notice, frame};
pub use outages::OutageReason;
#[cfg(test)]
pub use reasons::RoomReason;
pub use request::{
    Command, Deliveries, Delivery, Join, LiveReport, Moved, News, Reply, Request, SessionId, Ticket,
};
pub use seating::{Credential, Place, is_seat_token};
pub use services::Settings;
pub use uptime::Uptime;
