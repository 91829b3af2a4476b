//! Rooms: one actor a game, generic over [`Game`](crate::rules::Game), and their supervisor.
//!
//! A room makes one step at a time, and tells nobody of it until it has committed. The actor only
//! dispatches: `serving` and `stalled` choose the work, and `parts` holds what it is done with.

mod actor;
mod admission;
mod attendance;
mod background;
mod bot_job;
mod clocks;
mod command_names;
mod commands;
mod credential;
mod dialect;
mod factory;
mod faults;
mod gauges;
mod guest;
mod guests;
mod health;
mod host;
mod kind;
mod kits;
mod lease_state;
mod link;
mod live;
mod moving;
mod new_game;
mod notice;
mod opening;
mod outages;
mod parts;
mod party_tables;
mod phase;
mod played_out;
mod progress;
mod proposal;
mod reasons;
mod receipts;
mod recovery;
mod rematch;
mod request;
mod residence;
mod seating;
mod services;
mod serving;
mod snapshots;
mod spectators;
mod stalled;
mod stand_ins;
mod stepping;
mod supervisor;
mod talk;
mod talking;
mod threads;
mod timing;
mod uptime;

pub use background::BackgroundThread;
pub use command_names::unknown_event;
pub use credential::{Credential, Place};
pub use dialect::Dialect;
pub use factory::{AnyFactory, JsonObject, PlainFactory, Plan, RoomFactory};
pub use faults::Fault;
pub use host::{Host, no_such_room};
pub use kind::GameKind;
pub use kits::Kit;
pub use lease_state::LeaseState;
pub use link::RoomLink;
pub use live::RoomKey;
pub use new_game::{Created, NewGame, Stored};
pub use notice::{Envelope, Frame, Health, Notice, RoomEvent, frame};
pub use outages::OutageReason;
pub use played_out::PlayedOut;
#[cfg(test)]
pub use reasons::RoomReason;
pub use request::{
    Command, Deliveries, Delivery, Join, LastHeard, LiveReport, Moved, News, Reply, Request,
    SessionId, Ticket,
};
pub use seating::{is_party_table, is_seat_token, is_turn_of};
pub use services::Settings;
pub use talk::TalkCommand;
#[cfg(test)]
pub use talk::TalkReason;
pub use uptime::Uptime;
