//! Who is played for at a party's table, which waits on nobody: those who are away, and those who idle.

use std::time::{Duration, Instant};

use crate::rules::{Seat, Seats};

/// To come to a new table, or back to one after an outage.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(10);
const TIME_TO_RELOAD: Duration = Duration::from_secs(5);
/// In a row.
const TIMEOUTS_OF_THE_IDLE: u8 = 2;

pub struct StandIns {
    /// Nobody is waited for any longer than this.
    reconnect_time: Duration,
    present: Seats,
    /// Each until when they are waited for, if they still are.
    absences: Vec<(Seat, Option<Instant>)>,
    timeouts: [u8; Seats::MOST as usize],
    /// Those who know that they are played for.
    told: Seats,
}

impl StandIns {
    pub fn new(reconnect_time: Duration) -> Self {
        let (present, absences, timeouts, told) = Default::default();
        Self { reconnect_time, present, absences, timeouts, told }
    }

    /// Waits for the absent again, since an outage may be why they are.
    pub fn reset(&mut self) {
        self.absences.clear();
        self.present = Seats::default();
    }

    pub fn sync(&mut self, present: Seats, absent: Seats, now: Instant) {
        self.absences.retain(|&(seat, _)| absent.contains(seat));
        let known = self.absences.iter().map(|&(seat, _)| seat).collect();
        for seat in absent.without(known).iter() {
            let patience =
                if self.present.contains(seat) { TIME_TO_RELOAD } else { TIME_TO_ARRIVE };
            self.absences.push((seat, Some(now + patience.min(self.reconnect_time))));
        }
        self.present = present;
    }

    pub fn count_timeout(&mut self, awaited: Seats) {
        awaited.among(self.present).iter().for_each(|seat| self.timeouts[seat.index()] += 1);
    }

    /// True if they were idle.
    pub fn note_sign_of_life(&mut self, seat: Seat) -> bool {
        self.timeouts.get_mut(seat.index()).map(std::mem::take) >= Some(TIMEOUTS_OF_THE_IDLE)
    }

    pub fn played_for(&self) -> Seats {
        let away = self.absences.iter().filter(|(_, until)| until.is_none());
        away.map(|&(seat, _)| seat).chain(self.idle().iter()).collect()
    }

    fn idle(&self) -> Seats {
        let is_idle = |seat: &Seat| self.timeouts[seat.index()] >= TIMEOUTS_OF_THE_IDLE;
        self.present.iter().filter(is_idle).collect()
    }

    /// Somebody who has yet to be told that they are played for, or no longer are, and which.
    pub fn take_untold(&mut self) -> Option<(Seat, bool)> {
        let (idle, told) = (self.idle(), self.told);
        let seat = idle.without(told).iter().chain(told.without(idle).iter()).next()?;
        let others = told.without(Seats::default().with(seat));
        self.told = if idle.contains(seat) { others.with(seat) } else { others };
        Some((seat, idle.contains(seat)))
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        self.absences.iter().filter_map(|&(_, until)| until).min()
    }

    /// Whether anybody has ceased to be waited for as of now.
    pub fn take_due(&mut self, now: Instant) -> bool {
        let due = self.absences.iter_mut().filter_map(|(_, until)| until.take_if(|at| *at <= now));
        due.count() > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Seat = Seat(0);
    const BEN: Seat = Seat(1);

    fn only(seat: Seat) -> Seats {
        Seats::default().with(seat)
    }

    #[test]
    fn one_who_drops_is_played_for_sooner_than_one_who_has_yet_to_come_and_only_until_they_return()
    {
        let (mut table, start) = (StandIns::new(Duration::from_mins(1)), Instant::now());
        table.sync(only(ANN), only(BEN), start);
        table.sync(Seats::default(), only(ANN).with(BEN), start);
        assert!(table.take_due(start + TIME_TO_RELOAD));
        assert_eq!(table.played_for(), only(ANN));
        assert_eq!(table.next_deadline(), Some(start + TIME_TO_ARRIVE));
        table.sync(only(ANN), only(BEN), start + TIME_TO_RELOAD);
        assert!(table.played_for().is_empty());
    }

    #[test]
    fn an_outage_has_the_absent_waited_for_again() {
        let (mut table, start) = (StandIns::new(Duration::ZERO), Instant::now());
        table.sync(only(ANN), only(BEN), start);
        assert!(table.take_due(start));
        table.reset();
        table.sync(only(ANN), only(BEN), start);
        assert!(table.played_for().is_empty());
    }

    #[test]
    fn two_timeouts_in_a_row_have_one_played_for_until_they_act() {
        let mut table = StandIns::new(Duration::from_mins(1));
        table.sync(only(ANN).with(BEN), Seats::default(), Instant::now());
        table.count_timeout(only(ANN).with(BEN));
        assert!(!table.note_sign_of_life(BEN));
        table.count_timeout(only(ANN).with(BEN));
        assert_eq!(table.played_for(), only(ANN));
        assert_eq!([table.take_untold(), table.take_untold()], [Some((ANN, true)), None]);
        assert!(table.note_sign_of_life(ANN) && table.played_for().is_empty());
        assert_eq!([table.take_untold(), table.take_untold()], [Some((ANN, false)), None]);
    }
}
