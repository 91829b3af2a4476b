//! Baseball's stored teams and ballplayers, and the cache of their position ratings.

pub mod ballplayers;
pub mod catalogue;
mod ratings_cache;
pub mod saved_teams;
mod schema;
pub mod scorebooks;
mod season_rows;
pub mod seasons;
pub mod teams;

use diesel::QueryResult;
use diesel::result::Error;

pub use ratings_cache::RatingsCache;
pub use seasons::{Cards, Seasons};

use crate::store::columns::unreadable;

/// The version of what these tables encode.
const FORMAT: i32 = 1;

fn check_format(format: i32) -> QueryResult<()> {
    match format {
        FORMAT => Ok(()),
        _ => Err(unreadable(format!("it is in format {format}, and this Rumpus reads {FORMAT}"))),
    }
}

fn unwritable(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
    Error::SerializationError(cause.into())
}
