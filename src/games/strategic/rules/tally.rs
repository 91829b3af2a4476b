//! A table's running score, from game to rematch.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::state::{Player, Strategic};
use crate::rules::{PlayerId, Seat};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    games: u32,
    /// A bot's id follows from its seat, which may change, so here it is -1 for the first bot, and so on.
    lines: [Option<TallyLine>; 4],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TallyLine {
    player_id: PlayerId,
    /// A shared first place is a win.
    wins: u32,
    points: u32,
}

/// Of the games that this table has played out, this one included once it is.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardTally")]
pub struct TallyView {
    games: u32,
    /// One for each player who is here now.
    lines: Vec<TallyLine>,
}

#[cfg(test)]
impl Tally {
    pub const NEW: Self = Self { games: 0, lines: [None; 4] };
}

impl Strategic {
    pub(super) fn tally_so_far(&self) -> Tally {
        let mut lines = self.players().map(|(seat, player)| self.tally_line(seat, player));
        let games = self.options.tally.games + u32::from(self.was_played_out());
        Tally { games, lines: std::array::from_fn(|_| lines.next()) }
    }

    pub(super) fn show_tally(&self) -> TallyView {
        let Tally { games, lines } = self.tally_so_far();
        let lines = lines.into_iter().flatten().zip(self.players());
        let by_own_id =
            |(line, (_, player)): (_, (_, &Player))| TallyLine { player_id: player.id, ..line };
        TallyView { games, lines: lines.map(by_own_id).collect() }
    }

    fn tally_line(&self, seat: Seat, player: &Player) -> TallyLine {
        let bots_so_far =
            self.players().filter(|&(other, it)| other.0 <= seat.0 && !it.is_person());
        let player_id =
            if player.is_person() { player.id } else { PlayerId(-(bots_so_far.count() as i64)) };
        let mut earlier = self.options.tally.lines.into_iter().flatten();
        let mut line = (earlier.find(|line| line.player_id == player_id)).unwrap_or(TallyLine {
            player_id,
            wins: 0,
            points: 0,
        });
        if self.was_played_out() {
            line.wins += u32::from(self.rank(seat) == 1);
            line.points += u32::from(player.score);
        }
        line
    }
}
