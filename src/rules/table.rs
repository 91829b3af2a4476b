//! A game with its kit and its dice. Rooms, replays, simulations and tests all drive one of these.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dice::{Dice, Seed};
use super::game::{Ending, Game, Status};
use super::presence::Departure;
use super::refusal::{Code, Refusal};
use super::seat::{Person, Seat};
use super::step::{Effects, Step, StepContext};

/// Most states are smaller, and so are written without growing.
const USUAL_STATE_BYTES: usize = 1000;

/// Everything that can happen to a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input<C> {
    Join {
        person: Option<Person>,
        invited_to: Option<Seat>,
    },
    Command {
        seat: Seat,
        command: C,
    },
    Timeout,
    Departure(Seat, Departure),
    Audience,
    End(Ending),
    /// The players move on to a new room. It changes nothing in this game.
    Rematch,
}

pub struct Table<G: Game> {
    pub kit: Arc<G::Kit>,
    pub game: G,
    pub dice: Dice,
}

impl<G: Game> Table<G> {
    pub fn open(kit: Arc<G::Kit>, options: &G::Options, seed: Seed) -> Self {
        Self { game: G::open(&kit, options), kit, dice: Dice::resume(seed, 0) }
    }

    /// Makes one step, or refuses and changes nothing.
    pub fn apply(
        &mut self,
        input: &Input<G::Command>,
        context: StepContext,
    ) -> Result<Effects<G>, Refusal> {
        let game = &mut self.game;
        let mut step = Step::new(&*self.kit, &mut self.dice, context);
        match input {
            Input::Join { person, invited_to } => {
                step.effects.seated = Some(game.join(person.as_ref(), *invited_to, &mut step)?);
            }
            Input::Command { seat, command } => game.command(*seat, command, &mut step)?,
            Input::Timeout if game.clock().is_some() => game.timeout(&mut step),
            &Input::Departure(seat, how) if can_depart(game, seat, how) => {
                game.depart(seat, how, &mut step);
            }
            Input::Audience if game.awaits_audience() => game.audience_arrived(&mut step),
            Input::End(ending) if game.status() != Status::Finished => game.end(*ending, &mut step),
            Input::Rematch if game.status() == Status::Finished => {}
            _ => return Err(Code::WrongPhase.because("The game is not waiting for that.")),
        }
        Ok(step.finish())
    }

    /// The state and the dice's position, but not the seed or the kit.
    pub fn save(&self) -> Result<Vec<u8>, rmp_serde::encode::Error> {
        pack(&(self.dice.position(), &self.game))
    }

    pub fn load(
        kit: Arc<G::Kit>,
        seed: Seed,
        saved: &[u8],
    ) -> Result<Self, rmp_serde::decode::Error> {
        let (position, game) = rmp_serde::from_slice(saved)?;
        Ok(Self { kit, game, dice: Dice::resume(seed, position) })
    }
}

fn can_depart(game: &impl Game, seat: Seat, how: Departure) -> bool {
    match how {
        Departure::Dropped | Departure::Unseen => game.can_lose_seat(seat),
        Departure::Forgotten => game.status() != Status::Finished && game.is_playing(seat),
    }
}

/// A state or a play as it is stored: MessagePack, with each struct as an array.
pub fn pack(value: &impl Serialize) -> Result<Vec<u8>, rmp_serde::encode::Error> {
    let mut bytes = Vec::with_capacity(USUAL_STATE_BYTES);
    rmp_serde::encode::write(&mut bytes, value).map(|()| bytes)
}
