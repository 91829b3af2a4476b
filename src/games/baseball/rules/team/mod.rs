//! Ballplayers with their cards and ratings, and the teams and lineups that they make up.

mod ballplayer;
mod card;
mod fault;
mod lineup;
mod ratings;
mod roster;

pub use ballplayer::{Ballplayer, BallplayerId, Bats, Hand};
pub use card::{AtBatRoll, Card, Cell, Grid, Reading};
pub use fault::{LineupFault, LineupFaults};
pub use lineup::{Lineup, LineupEntry, Slot};
pub use ratings::{
    Arm, D20Number, Endurance, EnteredRatings, ErrorRating, Fielding, Grade, Hold, Pitching, Range,
    Ratings, Role, Running, Stealing,
};
pub use roster::{Ballpark, LineupId, Team};
