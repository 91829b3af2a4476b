use std::fmt::Display;

use diesel::ConnectionError;
use diesel::result::{DatabaseErrorInformation, DatabaseErrorKind, Error};

use super::reasons::StoreReason;
use crate::rules::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another Rumpus server is using it; stop that one, or choose another database")]
    InUse,
    #[error("a newer Rumpus has migrated it (to {0}); upgrade this one")]
    TooNew(String),
    #[error("its encoding is {0}, which cannot hold every name; create it with ENCODING 'UTF8'")]
    Encoding(String),
    #[error("it could not be migrated: {0}")]
    Migration(Box<dyn std::error::Error + Send + Sync>),
    #[error(transparent)]
    Connection(#[from] ConnectionError),
    #[error(transparent)]
    Query(#[from] Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// A lock, a full disk, a lost connection: the same write may succeed later.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// The same write would fail again.
    #[error("the database refused: {0}")]
    Rejected(String),
}

impl StoreError {
    pub(crate) fn unavailable(cause: impl Display) -> Self {
        Self::Unavailable(cause.to_string())
    }
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        use DatabaseErrorKind::*;
        match error {
            Error::DatabaseError(
                UniqueViolation | ForeignKeyViolation | NotNullViolation | CheckViolation,
                _,
            ) => Self::Rejected(error.to_string()),
            Error::DatabaseError(_, ref cause) if !is_about_the_data(&**cause) => {
                Self::unavailable(error)
            }
            _ => Self::Rejected(error.to_string()),
        }
    }
}

/// By PostgreSQL's classes of error: a bad value, a broken constraint, a limit, a trigger.
fn is_about_the_data(cause: &dyn DatabaseErrorInformation) -> bool {
    let class_is = |class| cause.sqlstate().is_some_and(|code| code.class().as_str() == class);
    ["21", "22", "23", "54", "P0"].into_iter().any(class_is)
}

/// The cause goes to the log, and not to the player.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "a request failed");
        StoreReason::DatabaseAway.into()
    }
}
