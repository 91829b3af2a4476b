//! A league's rules. It is a room with no seats: people act on it through its routes, which say who
//! they are, and its games are its children. Nothing here knows a socket, a file or a database.

mod acts;
mod advancing;
mod bracket;
mod counts;
mod draft;
mod game_day;
mod hosting;
mod in_uniform;
mod jobs;
mod kit;
mod log;
mod news;
mod numbers;
mod office;
mod orders;
mod reasons;
mod report;
mod results;
mod rosters;
mod schedule;
mod season;
mod set_up;
mod standings;
mod state;
pub mod statistics;
mod terms;
#[cfg(test)]
mod tests;
mod trades;
mod under_way;
pub mod views;
mod wear;

pub use acts::{Act, Command, Through};
pub use hosting::Row;
pub use kit::{Club, LeagueKit};
pub use log::{LOG_ROWS, LogEntry};
pub use numbers::{GameNumber, TeamNumber};
pub use reasons::LeagueReason;
pub use report::{GameReport, GameRow};
pub use set_up::{Child, Errand, GameSetUp, NEXT_SEASON, game_key};
pub use state::{League, Options, Team};
pub use terms::{Terms, TermsRequest};

type Step<'a> = crate::rules::Step<'a, League>;
