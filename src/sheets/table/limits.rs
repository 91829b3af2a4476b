//! How large a file an operator allows.

use super::reasons::TableReason;
use crate::sheets::error::FileError;

/// A file may take this many times its size limit once it is unpacked.
const MOST_GROWTH: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub bytes: usize,
    /// Below the header.
    pub rows: usize,
    /// Rows times columns, which the time of a reading follows.
    pub cells: usize,
}

impl Limits {
    pub fn check_size(self, bytes: usize) -> Result<(), FileError> {
        if bytes > self.bytes { Err(self.too_many_bytes()) } else { Ok(()) }
    }

    pub fn too_many_bytes(self) -> FileError {
        FileError::new(TableReason::FileTooBig { bytes: self.bytes })
    }

    pub(super) fn too_many_rows(self) -> FileError {
        FileError::new(TableReason::FileTooManyRows { most: self.rows })
    }

    pub(super) fn unpacked_bytes(self) -> usize {
        self.bytes.saturating_mul(MOST_GROWTH)
    }

    pub(super) fn too_big_unpacked(self) -> FileError {
        FileError::new(TableReason::FileTooBigUnpacked { bytes: self.unpacked_bytes() })
    }
}
