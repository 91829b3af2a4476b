//! Whether an upload is kept.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::store::keeping::Terms;

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub struct Keeping {
    /// Reads the file, and keeps nothing.
    #[serde(default)]
    pub dry_run: bool,
    /// With `false`, an upload that would replace another is refused.
    replace: Option<bool>,
}

impl Keeping {
    pub fn terms(self, most: usize) -> Terms {
        Terms { most, may_replace: self.replace.unwrap_or(true) }
    }
}
