//! Where the suite's random set-ups and inputs come from.

use std::fmt::Debug;
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;

use crate::rules::{Game, Input, Seat, Seats};

pub type Chance = ChaCha8Rng;

/// What a game adds in order to join the suite. Every `testing::Playable` has it. The bundled games
/// have their own, since they have many kits, and seats that are claimed by invite.
pub trait RandomPlay: Game<BotView: Debug> {
    /// Any kit and options that a room could have.
    fn any_setup(chance: &mut Chance) -> (Arc<Self::Kit>, Self::Options);

    /// It need not be legal, but must often enough be for the game to end.
    fn any_input(
        &self,
        kit: &Self::Kit,
        people: Seats,
        chance: &mut Chance,
    ) -> Input<Self::Command>;

    /// Changes everything in the state that `viewer` has no right to know.
    fn scramble_secrets(&mut self, kit: &Self::Kit, viewer: Option<Seat>, chance: &mut Chance);

    /// Whether `input`, which leads to `after`, may uncover a secret for `viewer`, as showing the
    /// hands does for all. Its events are then not compared.
    fn uncovers(
        &self,
        _input: &Input<Self::Command>,
        _after: &Self,
        _viewer: Option<Seat>,
    ) -> bool {
        false
    }
}
