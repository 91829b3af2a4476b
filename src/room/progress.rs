//! A room repeats its own inputs for as long as their cause remains. Rules that leave the cause in
//! place would have it write for ever, so that is a fault.

use super::faults::Fault;
use crate::rules::{Clock, Departure, Game, Input, Seats, Status};

/// What the game was waiting for before a step.
pub(super) struct Before {
    clock: Option<Clock>,
    deadline: Option<u64>,
}

impl Before {
    pub fn of(game: &impl Game) -> Self {
        Self { clock: game.clock(), deadline: game.deadline() }
    }

    pub fn check<G: Game>(
        &self,
        input: &Input<G::Command>,
        game: &G,
        unseated: Seats,
    ) -> Result<(), Fault> {
        let is_going = game.status() != Status::Finished;
        let mistake = match *input {
            Input::Timeout if game.clock() == self.clock => "`timeout` left the clock as it was",
            Input::Deadline if is_going && game.deadline() == self.deadline => {
                "`deadline_passed` left the deadline as it was"
            }
            Input::End(_) if is_going => "`end` did not finish the game",
            Input::Audience if game.awaits_audience() => "`audience_arrived` left the game waiting",
            Input::Departure(seat, Departure::Dropped | Departure::Unseen)
                if !unseated.contains(seat)
                    && game.is_playing(seat)
                    && game.can_lose_seat(seat) =>
            {
                "`depart` left the player in a seat that they can still lose"
            }
            _ => return Ok(()),
        };
        Err(Fault(mistake.into()))
    }
}
