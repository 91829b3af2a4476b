//! What a reader took each column for.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnUse {
    pub title: String,
    /// The rows that have a value in it.
    pub filled: u32,
    pub numeric: bool,
    pub role: ColumnRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ColumnRole {
    Name,
    Symbol,
    Indicator,
    Unused,
}
