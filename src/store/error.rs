use std::fmt::Display;

use diesel::result::{DatabaseErrorKind, Error};

use crate::games::{Code, Refusal};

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
    pub(super) fn unavailable(cause: impl Display) -> Self {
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
            Error::DatabaseError(..) => Self::unavailable(error),
            _ => Self::Rejected(error.to_string()),
        }
    }
}

/// The cause goes to the log, and not to the player.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "a request failed");
        Code::Unavailable.because("The server cannot use its database just now. Try again shortly.")
    }
}
