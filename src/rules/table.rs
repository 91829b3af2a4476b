//! A game with its kit and its dice. Rooms, replays, simulations and tests all drive one of these.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::children::ChildNews;
use super::dice::{Dice, Seed};
use super::effects::StepContext;
use super::game::{Effects, Game, Step};
use super::packing::{pack, unpack};
use super::presence::Departure;
use super::refusal::{Code, Refusal};
use super::seat::{Person, PlayerId, Seat};
use super::status::{Ending, Status};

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
    /// A bot's, in place of that seat's person.
    StandIn {
        seat: Seat,
        command: C,
    },
    FromMember {
        member: PlayerId,
        command: C,
    },
    Timeout,
    Deadline,
    Child(ChildNews),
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

    /// How many people the rules would seat without an invite, found by trying.
    pub fn count_places(kit: Arc<G::Kit>, options: &G::Options) -> u8 {
        let mut table = Self::open(kit, options, Seed([0; 32]));
        let takes_another = |number: &u8| {
            let person = Person {
                player_id: PlayerId((*number).into()),
                pseudo: format!("Player {number}"),
            };
            let join = Input::Join { person: Some(person), invited_to: None };
            table.game.status() == Status::Waiting
                && table.apply(&join, StepContext::default()).is_ok()
        };
        (1..=*G::PLAYERS.end()).take_while(takes_another).count() as u8
    }

    /// Makes one step, or refuses and changes nothing.
    pub fn apply(
        &mut self,
        input: &Input<G::Command>,
        context: StepContext,
    ) -> Result<Effects<G>, Refusal> {
        let game = &mut self.game;
        let is_going = game.status() != Status::Finished;
        let mut step = Step::<G>::new(&*self.kit, &mut self.dice, context);
        match input {
            Input::Join { person: Some(person), .. } if G::IS_JOINED_BY_MEMBERS => {
                game.join_as_member(person, &mut step)?
            }
            Input::Join { person, invited_to } => {
                step.effects.seated = Some(match person {
                    Some(person) => game.join(person, *invited_to, &mut step)?,
                    None => game.join_unnamed(*invited_to, &mut step)?,
                });
            }
            Input::Command { seat, command } => game.command(*seat, command, &mut step)?,
            Input::StandIn { seat, command } => {
                step.is_stand_in = true;
                game.command(*seat, command, &mut step)?
            }
            Input::FromMember { member, command } => {
                game.member_command(*member, command, &mut step)?
            }
            Input::Timeout if game.clock().is_some() => game.timeout(&mut step),
            Input::Deadline if is_going && game.deadline().is_some() => {
                game.deadline_passed(&mut step)
            }
            Input::Child(news) if is_going => game.hear_of_child(news, &mut step),
            &Input::Departure(seat, how) if can_depart(game, seat, how) => {
                game.depart(seat, how, &mut step);
            }
            Input::Audience if game.awaits_audience() => game.audience_arrived(&mut step),
            Input::End(ending) if is_going => game.end(*ending, &mut step),
            Input::Rematch if !is_going => {}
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
        let (position, game) = unpack(saved)?;
        Ok(Self { kit, game, dice: Dice::resume(seed, position) })
    }
}

/// The game in a table's saved state, for reading only.
pub fn saved_game<G: Game>(saved: &[u8]) -> Result<G, rmp_serde::decode::Error> {
    unpack(saved).map(|(_position, game): (u64, G)| game)
}

fn can_depart(game: &impl Game, seat: Seat, how: Departure) -> bool {
    match how {
        Departure::Dropped | Departure::Unseen => game.can_lose_seat(seat),
        Departure::Forgotten => game.status() != Status::Finished && game.is_playing(seat),
    }
}
