//! Adds a game to its table's tally.

use super::state::{Player, Strategic};
use super::tally::{Tally, TallyLine, TallyView};
use crate::rules::{PlayerId, Seat};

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
