//! What a game is, and what it must provide to be hosted.
//!
//! Nothing under this module knows a socket, a database or the wall clock.

mod bot;
mod children;
mod clock;
mod dice;
mod effects;
#[cfg(test)]
pub mod fuzz;
mod game;
mod judged;
mod language;
mod listing;
mod outages;
mod packing;
pub mod playout;
mod presence;
pub mod pseudo;
pub mod rating;
mod record;
mod refusal;
mod results;
mod seat;
mod snapshot;
mod status;
mod step;
mod table;
pub mod testing;
mod text;

pub use bot::{BotLevel, BotTurn};
pub use children::{ChildNews, ChildRoom};
pub use clock::{Clock, ClockKind, Countdown};
pub use dice::{Dice, Seed};
pub use effects::{Errand, StepContext, To, Told};
pub(crate) use game::Effects;
pub use game::{Game, GameType, Step};
pub use judged::{JudgedMove, Lesson};
pub use language::{Language, Languages};
pub use listing::{Entrant, Listing};
pub use outages::Outages;
pub use packing::{pack, pack_named, unpack, unpack_named};
pub use presence::{Departure, Presence};
pub use record::{Entry, Mismatch, Record, Verdict};
pub(crate) use refusal::reasons;
pub use refusal::{Code, Refusal};
pub use results::{Finisher, Placing, Results, SHORTEST_RATED_ALLOWANCE, SHORTEST_RATED_CLOCK};
pub use seat::{Person, PlayerId, Seat, Seats};
pub use snapshot::{RoomView, SnapshotContext};
pub use status::{Ending, Status};
pub use table::{Input, Table, saved_game};
pub use text::has_hidden_characters;
