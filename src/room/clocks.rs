//! Turns what a game wants timed into deadlines. None is stored: after a reload all start in full.

use std::time::{Duration, Instant};

use crate::rules::{Clock, ClockKind, Countdown, Seat};

/// A turn with more interrupted clocks than this starts the later ones afresh.
const MOST_STOPPED_CLOCKS: usize = 8;

/// How often a timeout that has been put off is looked at again.
const PUT_OFF_BY: Duration = Duration::from_millis(50);

/// What should be timed, given the game and who is connected.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// Whether anyone is there to play, or the game plays by itself. If not, time stands still.
    pub attended: bool,
    pub clock: Option<Clock>,
    pub turn: u32,
    /// A bot's seat, and how long it seems to think.
    pub bot: Option<(Seat, Duration)>,
    /// Whether a person who is still playing is not connected.
    pub somebody_missing: bool,
    /// Whether that is the server's fault, so that thinking clocks wait however long it lasts.
    pub somebody_cut_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Bot,
    HoldOver,
    Timeout,
}

/// After everyone has been away, a thinking clock waits for all to be back.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    UntilSomebodyComes,
    Until(Instant),
    Over,
}

pub struct Clocks {
    pace: f64,
    reconnect_time: Duration,
    hold: Hold,
    clock: Option<Clock>,
    deadline: Option<Instant>,
    put_off_until: Option<Instant>,
    bot: Option<(Seat, Instant)>,
    turn: u32,
    /// What was left of each thinking clock that stopped in this turn, by its id.
    stopped: Vec<(u32, Duration)>,
}

impl Clocks {
    pub fn new(pace: f64, reconnect_time: Duration) -> Self {
        Self {
            pace,
            reconnect_time,
            hold: Hold::UntilSomebodyComes,
            clock: None,
            deadline: None,
            put_off_until: None,
            bot: None,
            turn: 0,
            stopped: Vec::new(),
        }
    }

    /// Forgets every deadline, so that time lost to an outage is nobody's.
    pub fn reset(&mut self) {
        let hold = if self.is_held() { Hold::UntilSomebodyComes } else { Hold::Over };
        *self = Self { hold, ..Self::new(self.pace, self.reconnect_time) };
    }

    /// Starts and stops deadlines to match `wanted`. True if that let a held clock run.
    pub fn sync(&mut self, wanted: Wanted, now: Instant) -> bool {
        let was_held = self.is_held();
        self.hold = match self.hold {
            _ if !wanted.attended || wanted.somebody_cut_off => Hold::UntilSomebodyComes,
            _ if !wanted.somebody_missing => Hold::Over,
            Hold::UntilSomebodyComes => Hold::Until(now + self.reconnect_time),
            unchanged => unchanged,
        };

        let running = self.deadline.filter(|_| self.clock == wanted.clock);
        if std::mem::replace(&mut self.turn, wanted.turn) != wanted.turn || self.is_held() {
            self.stopped.clear();
        } else if running.is_none() && self.stopped.len() < MOST_STOPPED_CLOCKS {
            self.stopped.extend(self.left_of_running(now));
        }
        self.clock = wanted.clock;
        self.put_off_until = running.and(self.put_off_until);
        self.deadline =
            wanted.clock.filter(|_| wanted.attended).and_then(|clock| match clock.kind {
                ClockKind::Thinking if self.is_held() => None,
                ClockKind::Thinking => running.or_else(|| Some(now + self.take_time_left(clock))),
                ClockKind::Pause => running.or(Some(now + clock.length.mul_f64(self.pace))),
            });

        self.bot = wanted.bot.filter(|_| wanted.attended).map(|(seat, delay)| {
            let thinking = self.bot.filter(|bot| bot.0 == seat);
            thinking.unwrap_or((seat, now + delay.mul_f64(self.pace)))
        });

        was_held && !self.is_held() && self.thinking_time().is_some()
    }

    fn take_time_left(&mut self, clock: Clock) -> Duration {
        let stopped = self.stopped.extract_if(.., |stopped| stopped.0 == clock.id).next();
        stopped.map_or(clock.length, |stopped| stopped.1)
    }

    fn left_of_running(&self, now: Instant) -> Option<(u32, Duration)> {
        let clock = self.clock.filter(|clock| clock.kind == ClockKind::Thinking)?;
        Some((clock.id, self.deadline?.saturating_duration_since(now)))
    }

    /// Of each thinking clock that has begun in this turn, by its id.
    pub fn time_left(&self, now: Instant) -> Vec<(u32, Duration)> {
        self.stopped.iter().copied().chain(self.left_of_running(now)).collect()
    }

    pub fn is_held(&self) -> bool {
        self.hold != Hold::Over
    }

    /// Of two at one instant, the one that comes first in [`Alarm`].
    pub fn next(&self) -> Option<(Alarm, Instant)> {
        let hold = match self.hold {
            Hold::Until(end) => Some((Alarm::HoldOver, end)),
            _ => None,
        };
        let timeout = self.deadline.and(self.deadline.max(self.put_off_until));
        (self.bot.map(|(_, at)| (Alarm::Bot, at)).into_iter())
            .chain(hold)
            .chain(timeout.map(|at| (Alarm::Timeout, at)))
            .min_by_key(|&(_, at)| at)
    }

    /// If a thinking clock has run out, this asks whether to wait a little, and tells when it did.
    pub fn put_off_timeout_if(&mut self, now: Instant, must_wait: impl FnOnce(Instant) -> bool) {
        let ran_out_at = self.thinking_time().and(self.deadline).filter(|&at| at <= now);
        if ran_out_at.is_some_and(must_wait) {
            self.put_off_until = Some(now + PUT_OFF_BY);
        }
    }

    pub fn take_due(&mut self, now: Instant) -> Option<Alarm> {
        let (alarm, _) = self.next().filter(|&(_, at)| at <= now)?;
        match alarm {
            Alarm::Bot => self.bot = None,
            Alarm::HoldOver => self.hold = Hold::Over,
            Alarm::Timeout => self.deadline = None,
        }
        Some(alarm)
    }

    pub fn countdown(&self, now: Instant, now_ms: u64) -> Countdown {
        self.thinking_time().map_or_else(Countdown::default, |length| {
            let remaining = self.deadline.map_or(length, |at| at.saturating_duration_since(now));
            Countdown::new(remaining, now_ms, self.is_held())
        })
    }

    pub fn thinking_time(&self) -> Option<Duration> {
        self.clock.filter(|clock| clock.kind == ClockKind::Thinking).map(|clock| clock.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    /// Clocks at half pace with a minute to reconnect, and a full table with 30 seconds to think.
    fn table() -> (Clocks, Wanted, Instant) {
        let clock = Some(Clock::thinking(1, seconds(30)));
        let wanted = Wanted { attended: true, clock, ..Wanted::default() };
        (Clocks::new(0.5, seconds(60)), wanted, Instant::now())
    }

    #[test]
    fn a_clock_runs_on_until_the_game_names_another() {
        let (mut clocks, wanted, start) = table();
        clocks.sync(wanted, start);
        clocks.sync(wanted, start + seconds(10));
        assert_eq!(clocks.next(), Some((Alarm::Timeout, start + seconds(30))));
        let next = Wanted { clock: Some(Clock::thinking(2, seconds(30))), ..wanted };
        clocks.sync(next, start + seconds(10));
        assert_eq!(clocks.next(), Some((Alarm::Timeout, start + seconds(40))));
    }

    #[test]
    fn a_clock_that_was_interrupted_goes_on_from_where_it_stopped() {
        let (mut clocks, wanted, start) = table();
        clocks.sync(wanted, start);
        let another = Wanted { clock: Some(Clock::thinking(2, seconds(30))), ..wanted };
        clocks.sync(another, start + seconds(10));
        clocks.sync(wanted, start + seconds(25));
        assert_eq!(clocks.next(), Some((Alarm::Timeout, start + seconds(45))));
    }

    #[test]
    fn the_pace_scales_pauses() {
        let (mut clocks, wanted, start) = table();
        clocks.sync(Wanted { clock: Some(Clock::pause(1, seconds(4))), ..wanted }, start);
        assert_eq!(clocks.next(), Some((Alarm::Timeout, start + seconds(2))));
    }

    #[test]
    fn nothing_runs_while_nobody_is_there() {
        let (mut clocks, wanted, start) = table();
        clocks.sync(wanted, start);
        clocks.sync(Wanted { attended: false, bot: Some((Seat(1), seconds(1))), ..wanted }, start);
        assert_eq!(clocks.next(), None);
    }

    #[test]
    fn after_an_outage_the_clock_waits_for_the_last_player_and_then_starts_in_full() {
        let (mut clocks, wanted, start) = table();
        assert!(!clocks.sync(Wanted { somebody_missing: true, ..wanted }, start));
        assert_eq!(clocks.next(), Some((Alarm::HoldOver, start + seconds(60))));
        assert!(clocks.sync(wanted, start + seconds(45)));
        assert_eq!(clocks.next(), Some((Alarm::Timeout, start + seconds(75))));
    }

    #[test]
    fn the_clock_waits_for_a_player_who_is_cut_off_and_then_for_the_reconnect_time() {
        let (mut clocks, wanted, start) = table();
        clocks.sync(wanted, start);
        let missing = Wanted { somebody_missing: true, ..wanted };
        clocks.sync(Wanted { somebody_cut_off: true, ..missing }, start + seconds(5));
        assert_eq!(clocks.next(), None);
        clocks.sync(missing, start + seconds(500));
        assert_eq!(clocks.next(), Some((Alarm::HoldOver, start + seconds(560))));
    }

    #[test]
    fn one_dropped_player_does_not_stop_the_clock() {
        let (mut clocks, wanted, start) = table();
        clocks.sync(wanted, start);
        clocks.sync(Wanted { somebody_missing: true, ..wanted }, start + seconds(5));
        assert_eq!(clocks.take_due(start + seconds(29)), None);
        assert_eq!(clocks.take_due(start + seconds(30)), Some(Alarm::Timeout));
    }
}
