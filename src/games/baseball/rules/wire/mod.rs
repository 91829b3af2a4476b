//! What clients send and hear, and the row that is stored for each play.

mod command;
mod compact;
mod event;
mod offer;
mod play;
mod report;
mod review;
mod view;

pub use command::{AskDefense, Call, Change, Command, Correction, Proposal, RunnerOnBase};
pub use event::{EndReason, Event, GameEnded, PlayResolved};
pub use offer::{Awaiting, BallInPlay, Choice, Decision, Odds, Offer};
pub use play::{
    Check, CheckKind, Credit, MOST_FIELDERS, Play, Putout, RarePlay, Run, Substitution, Trajectory,
    XCheckDetails,
};
#[cfg(test)]
pub use report::RunnerReport;
pub use report::{DiceKind, Fate, FreeRoll, Report};
pub use review::{ReviewedChoice, WeighedMove};
pub use view::{
    GameState, GameStatus, Line, ManagerView, RosterMember, Situation, SlotView, TeamView,
};
