//! Reading a column that holds JSON.

use diesel::QueryResult;
use diesel::result::Error;
use serde::de::DeserializeOwned;

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> QueryResult<T> {
    serde_json::from_str(json).map_err(|cause| Error::DeserializationError(cause.into()))
}
