//! Keeps a room's clocks and its attendance in step with its game and its guests.

use std::time::Instant;

use super::actor::Room;
use super::attendance::Headcount;
use super::clocks::Wanted;
use super::live::Live;
use super::notice::Notice;
use crate::rules::{Countdown, Game, Outages, Seat, Seats, Status};
use crate::store::now_ms;

impl<G: Game> Room<G> {
    pub(super) fn countdown(&self) -> Countdown {
        self.clocks.countdown(Instant::now(), now_ms())
    }

    pub(super) fn outages(&self, live: &Live<G>, now_ms: u64) -> Outages {
        self.services.uptime.outages(now_ms).and_all_before(live.resumed_at_ms)
    }

    pub(super) fn sync_clocks(&mut self, live: &Live<G>) {
        self.sync_clocks_for(live, self.guests.connected());
    }

    pub(super) fn sync_clocks_for(&mut self, live: &Live<G>, connected: Seats) {
        if self.set_deadlines(live, connected) {
            self.guests.announce(&Notice::Clock(self.countdown()), self.seq);
        }
    }

    /// Starts every clock again in full, and tells nobody.
    pub(super) fn reset_clocks(&mut self, live: &Live<G>) {
        self.clocks.reset();
        self.attendance.reset();
        self.set_deadlines(live, self.guests.connected());
    }

    /// True if that let a held clock run.
    fn set_deadlines(&mut self, live: &Live<G>, connected: Seats) -> bool {
        let (game, now) = (&live.table.game, Instant::now());
        let (present, absent) =
            (live.playing().among(connected), live.playing().without(connected));
        let cut_off = absent.among(self.guests.cut_off_seats());
        let is_timed = |&seat: &Seat| {
            !present.is_empty()
                || (game.can_lose_seat(seat) && !game.keeps_seat_while_deserted(seat))
        };
        let count = Headcount {
            present,
            absent,
            timed: absent.without(cut_off).iter().filter(is_timed).collect(),
            is_game_at_stake: game.status() == Status::Active
                && absent.iter().any(|seat| game.can_lose_seat(seat)),
            is_game_over: game.status() == Status::Finished,
        };
        self.attendance.sync(count, now);

        let may_start = game.status() != Status::Waiting || absent.is_empty();
        let bot = game.bot_turn(&live.table.kit).filter(|_| !self.bot_job.is_pending());
        let wanted = Wanted {
            attended: game.runs_unattended() || !present.is_empty(),
            clock: game.clock().filter(|_| may_start),
            turn: game.turn(),
            bot: bot.map(|turn| (turn.seat, turn.delay)),
            somebody_missing: !absent.is_empty(),
            somebody_cut_off: !cut_off.is_empty(),
        };
        self.clocks.sync(wanted, now)
    }
}
