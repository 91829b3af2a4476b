//! Whether a game can be a party's, found by trying it.

use std::sync::Arc;

use crate::rules::{Game, Input, Person, PlayerId, Seat, Seed, Status, StepContext, Table};

/// A game that so many have not ended is taken to go on for ever.
const MOST_TIMEOUTS: usize = 2000;

/// Those of a table of that many people, if they fill it and its clocks alone would end its game.
pub(super) fn options_for<G: Game>(
    kit: &Arc<G::Kit>,
    options: G::Options,
    people: u8,
) -> Option<G::Options> {
    if people > *G::PLAYERS.end() {
        return None;
    }
    let seats = || (0..people).map(Seat);
    let options = G::open(kit, &options).rematch(options, seats().collect());
    G::check_set_up(kit, &options).ok()?;
    let mut table = Table::<G>::open(kit.clone(), &options, Seed([0; 32]));
    for seat in seats() {
        let person = Person {
            player_id: PlayerId(1 + i64::from(seat.0)),
            pseudo: format!("Player {}", seat.0),
        };
        let join = Input::Join { person: Some(person), invited_to: Some(seat) };
        table.apply(&join, StepContext::default()).ok().filter(|it| it.seated == Some(seat))?;
    }
    for _ in 0..MOST_TIMEOUTS {
        if table.game.status() == Status::Finished {
            return Some(options);
        }
        table.apply(&Input::Timeout, StepContext::default()).ok()?;
    }
    None
}
