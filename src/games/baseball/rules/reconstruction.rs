//! What the scorer remembers between plays, to tell earned runs from unearned.

use serde::{Deserialize, Serialize};

use super::team::LineupId;
use super::terms::Base;
use super::wire::Run;

/// The pitcher who answers for a runner.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Charge {
    pub pitcher: LineupId,
    /// Outs that were missed before he came in, which do him no good. Rule 9.16(i).
    pub forgiven: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reconstruction {
    pub missed_outs: u8,
    pub early_runs: Vec<EarlyRun>,
}

/// A man who has scored through a misplay, and would otherwise still be on base.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EarlyRun {
    pub run: Run,
    pub charge: Charge,
    pub deserves: Base,
}
