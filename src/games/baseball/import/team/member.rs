//! A player of an entered team.

use super::positions::Positions;
use crate::games::baseball::cards::Profile;
use crate::games::baseball::rules::team::{BallplayerId, Role};

pub struct EnteredPlayer {
    /// None for one who is new.
    pub stored: Option<BallplayerId>,
    pub profile: Profile,
    pub positions: Positions,
}

impl EnteredPlayer {
    pub(super) fn is_a_starter(&self) -> bool {
        self.profile.ratings.pitching.is_some_and(|pitching| pitching.role == Role::Starter)
    }
}
