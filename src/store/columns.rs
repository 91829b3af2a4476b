//! Reading a column that holds JSON or MessagePack.

use diesel::QueryResult;
use diesel::result::Error;
use serde::de::DeserializeOwned;

pub fn parse<T: DeserializeOwned>(json: &str) -> QueryResult<T> {
    serde_json::from_str(json).map_err(unreadable)
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> QueryResult<T> {
    crate::rules::unpack(bytes).map_err(unreadable)
}

pub fn unreadable(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
    Error::DeserializationError(cause.into())
}
