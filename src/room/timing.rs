//! Keeps a room's clocks and its attendance in step with its game and its guests.

use std::time::{Duration, Instant};

use super::attendance::{Attendance, Headcount};
use super::bot_job;
use super::clocks::{Clocks, Wanted};
use super::live::Live;
use super::services::Settings;
use super::stand_ins::StandIns;
use crate::rules::{Clock, Countdown, Game, Seat, Seats, Status};
use crate::store::now_ms;

pub(super) struct Timing {
    pub clocks: Clocks,
    pub attendance: Attendance,
    pub stand_ins: StandIns,
}

impl Timing {
    pub fn new(settings: &Settings) -> Self {
        Self {
            clocks: Clocks::new(settings.pace, settings.reconnect_time),
            attendance: Attendance::new(settings.reconnect_time),
            stand_ins: StandIns::new(settings.reconnect_time),
        }
    }

    pub fn countdown(&self) -> Countdown {
        self.clocks.countdown(Instant::now(), now_ms())
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        let alarm = self.clocks.next().map(|(_, at)| at);
        [alarm, self.attendance.next_deadline(), self.stand_ins.next_deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn reset(&mut self) {
        self.clocks.reset();
        self.attendance.reset();
        self.stand_ins.reset();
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
        let is_party_table = live.seating.is_party_table;
        let is_timed = |&seat: &Seat| {
            let could_be_gone = !present.is_empty()
                || (game.can_lose_seat(seat) && !game.keeps_seat_while_deserted(seat));
            could_be_gone && !is_party_table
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

        if is_party_table {
            let expected = live.seating.reserved().map(|holder| holder.seat);
            let missing = expected.chain(absent.without(cut_off).iter());
            self.stand_ins.sync(present, missing.filter(|_| !count.is_game_over).collect(), now);
        }
        let played_for = self.stand_ins.played_for();
        let waited_for = absent.without(played_for);
        let may_start = game.status() != Status::Waiting || waited_for.is_empty();
        let bot = bot_job::next_turn(live, played_for);
        let awaits_none_who_can_move = || {
            !game.awaited().is_empty()
                && game.awaited().without(played_for).is_empty()
                && bot.is_none()
        };
        let cut_short = |clock: Clock| match is_party_table && awaits_none_who_can_move() {
            true => Clock::pause(clock.id, Duration::ZERO),
            false => clock,
        };
        let wanted = Wanted {
            attended: is_party_table || game.runs_unattended() || !present.is_empty(),
            clock: game.clock().filter(|_| may_start).map(cut_short),
            turn: game.turn(),
            bot: bot.filter(|_| !is_bot_thinking).map(|turn| (turn.seat, turn.delay)),
            somebody_missing: !waited_for.is_empty(),
            somebody_cut_off: !cut_off.is_empty(),
        };
        self.clocks.sync(wanted, now)
    }
}
