//! Keeps a room's clocks and its attendance in step with its game and its guests.

use std::time::Instant;

use super::attendance::{Attendance, Headcount};
use super::clocks::{Clocks, Wanted};
use super::live::Live;
use super::services::Settings;
use crate::rules::{Countdown, Game, Seat, Seats, Status};
use crate::store::now_ms;

pub(super) struct Timing {
    pub clocks: Clocks,
    pub attendance: Attendance,
}

impl Timing {
    pub fn new(settings: &Settings) -> Self {
        Self {
            clocks: Clocks::new(settings.pace, settings.reconnect_time),
            attendance: Attendance::new(settings.reconnect_time),
        }
    }

    pub fn countdown(&self) -> Countdown {
        self.clocks.countdown(Instant::now(), now_ms())
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        let alarm = self.clocks.next().map(|(_, at)| at);
        alarm.into_iter().chain(self.attendance.next_deadline()).min()
    }

    pub fn reset(&mut self) {
        self.clocks.reset();
        self.attendance.reset();
    }

    /// True if that let a held clock run.
    pub fn sync<G: Game>(
        &mut self,
        live: &Live<G>,
        connected: Seats,
        cut_off: Seats,
        is_bot_thinking: bool,
    ) -> bool {
        let (game, now) = (&live.table.game, Instant::now());
        let (present, absent) =
            (live.playing().among(connected), live.playing().without(connected));
        let cut_off = absent.among(cut_off);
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
        let bot = game.bot_turn(&live.table.kit).filter(|_| !is_bot_thinking);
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
