//! What clients send and hear, and the row that is stored for each play.

mod command;
mod event;
mod offer;
mod play;
mod view;

pub use command::{AskDefense, Call, Change, Command, Correction, Proposal, RunnerOnBase};
pub use event::{EndReason, Event, GameEnded, PlayResolved};
pub use offer::{Awaiting, BallInPlay, Choice, Decision, Odds, Offer};
pub use play::{
    Check, CheckKind, Credit, Play, Putout, RarePlay, Run, Substitution, Trajectory, XCheckDetails,
};
pub use view::{
    GameState, GameStatus, Line, ManagerView, RosterMember, Situation, SlotView, TeamView,
};
