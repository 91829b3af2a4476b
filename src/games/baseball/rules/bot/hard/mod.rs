//! The best manager, who is also every person's coach. Its tactics go by win expectancy, and its
//! substitutions by the cards and by how much is at stake.

mod bench;
mod bullpen;
mod cover;
mod reserves;
pub mod scouting;
mod tactics;

pub use cover::fill_vacancies;
pub use tactics::{call, set_field};

use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::Command;

/// Whether it can compare everyone in the game and on the benches.
pub fn knows_everyone(diamond: Diamond) -> bool {
    let mut players = Side::BOTH.into_iter().flat_map(|side| diamond.rosters.of(side));
    players.all(|(_, player)| player.has_a_card())
}

pub fn defend(diamond: Diamond) -> Command {
    let changes = bullpen::pitching_change(diamond)
        .or_else(|| bench::defensive_change(diamond).map(|change| vec![change]));
    match changes {
        Some(changes) => Command::Substitute { changes },
        None => set_field(diamond, tactics::walks_batter(diamond)),
    }
}

pub fn bat(diamond: Diamond) -> Command {
    match bench::pinch_hitter(diamond).or_else(|| bench::pinch_runner(diamond)) {
        Some(change) => Command::Substitute { changes: vec![change] },
        None => tactics::roll(diamond),
    }
}
