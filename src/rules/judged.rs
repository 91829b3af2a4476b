//! What a finished game can tell a teacher of its players' moves.

use schemars::JsonSchema;
use serde::Serialize;

use super::seat::PlayerId;

pub struct JudgedMove {
    pub player_id: PlayerId,
    /// Nothing if it was the best that they had.
    pub overlooked: Option<Lesson>,
}

/// A fact that would have led to a better move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    pub question: String,
    pub answer: String,
}
