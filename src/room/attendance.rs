//! Who is present, away or gone: one rule for waiting rooms, games and rematches.
//!
//! A person who is not connected is away, and is waited for. Once they have kept somebody waiting
//! for the reconnect time they are gone, and the game says what that costs.

use std::time::{Duration, Instant};

use crate::rules::{Departure, Seat, Seats};

/// Enough to load a page again.
const RELOAD_TIME: Duration = Duration::from_secs(15);

/// The people who are still playing, as the room finds them.
#[derive(Clone, Copy, Default)]
pub struct Headcount {
    pub present: Seats,
    pub absent: Seats,
    /// Those of the absent whose time is running.
    pub timed: Seats,
    /// Whether one of the absent would lose a game by staying away.
    pub is_game_at_stake: bool,
    pub is_game_over: bool,
}

struct Absence {
    seat: Seat,
    /// Who was there when they dropped. Nobody, if that was before the room was woken.
    witnesses: Seats,
    timed_since: Option<Instant>,
    is_gone: bool,
}

pub struct Attendance {
    reconnect_time: Duration,
    last: Headcount,
    absences: Vec<Absence>,
    /// An empty room stays awake until then, so that a witness loses nothing by a reload.
    remembers_until: Option<Instant>,
}

impl Attendance {
    pub fn new(reconnect_time: Duration) -> Self {
        let last = Headcount::default();
        Self { reconnect_time, last, absences: Vec::new(), remembers_until: None }
    }

    /// Gives everyone their whole time again, so that an outage costs nobody a seat.
    pub fn reset(&mut self) {
        for absence in &mut self.absences {
            (absence.timed_since, absence.is_gone) = (None, false);
        }
    }

    pub fn sync(&mut self, count: Headcount, now: Instant) {
        let before = std::mem::replace(&mut self.last, count);
        self.absences.retain(|absence| count.absent.contains(absence.seat));
        for seat in count.absent.without(before.absent).iter() {
            let witnesses =
                if before.present.contains(seat) { count.present } else { Seats::default() };
            self.absences.push(Absence { seat, witnesses, timed_since: None, is_gone: false });
        }
        for absence in &mut self.absences {
            let is_timed = count.timed.contains(absence.seat);
            absence.timed_since = absence.timed_since.or(Some(now)).filter(|_| is_timed);
        }
        let is_worth_remembering = count.present.is_empty()
            && count.is_game_at_stake
            && self.absences.iter().any(|absence| !absence.witnesses.is_empty());
        let has_just_emptied = !before.present.is_empty();
        let until = has_just_emptied.then(|| now + self.reload_time()).or(self.remembers_until);
        self.remembers_until = until.filter(|_| is_worth_remembering);
    }

    pub fn away(&self) -> Seats {
        self.last.absent.without(self.gone())
    }

    pub fn gone(&self) -> Seats {
        self.absences.iter().filter(|absence| absence.is_gone).map(|one| one.seat).collect()
    }

    /// Nobody wins over a player who left a table that they had left themselves.
    pub fn departure_of(&self, seat: Seat) -> Departure {
        let absence = self.absences.iter().find(|absence| absence.seat == seat);
        match absence.filter(|absence| !absence.witnesses.among(self.last.present).is_empty()) {
            Some(_) => Departure::Dropped,
            None => Departure::Unseen,
        }
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        let deadlines = self.absences.iter().filter_map(|absence| self.deadline(absence));
        deadlines.chain(self.remembers_until).min()
    }

    /// Somebody who is gone as of now.
    pub fn take_due(&mut self, now: Instant) -> Option<Seat> {
        self.remembers_until.take_if(|until| *until <= now);
        let is_due = |absence| self.deadline(absence).is_some_and(|deadline| deadline <= now);
        let due = self.absences.iter().position(is_due)?;
        self.absences[due].is_gone = true;
        Some(self.absences[due].seat)
    }

    fn deadline(&self, absence: &Absence) -> Option<Instant> {
        // Whoever closes a finished game has most likely had enough, unless an outage closed it.
        let is_likely_done = self.last.is_game_over && !absence.witnesses.is_empty();
        let patience = if is_likely_done { self.reload_time() } else { self.reconnect_time };
        Some(absence.timed_since.filter(|_| !absence.is_gone)? + patience)
    }

    fn reload_time(&self) -> Duration {
        RELOAD_TIME.min(self.reconnect_time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Seat = Seat(0);
    const BEN: Seat = Seat(1);

    /// A duel with a minute to reconnect, which both were at when it began.
    struct Duel {
        attendance: Attendance,
        start: Instant,
        is_game_over: bool,
    }

    impl Duel {
        fn new(is_game_over: bool) -> Self {
            let attendance = Attendance::new(Duration::from_mins(1));
            let mut duel = Self { attendance, start: Instant::now(), is_game_over };
            duel.sees(0, &[ANN, BEN]);
            duel
        }

        fn sees(&mut self, second: u64, present: &[Seat]) {
            let present: Seats = present.iter().copied().collect();
            let absent = Seats::from_iter([ANN, BEN]).without(present);
            let timed = if present.is_empty() { Seats::default() } else { absent };
            let (is_game_over, is_game_at_stake) = (self.is_game_over, !self.is_game_over);
            let count = Headcount { present, absent, timed, is_game_at_stake, is_game_over };
            self.attendance.sync(count, self.start + Duration::from_secs(second));
        }

        fn gone_at(&mut self, second: u64) -> Option<(Seat, Departure)> {
            let seat = self.attendance.take_due(self.start + Duration::from_secs(second))?;
            Some((seat, self.attendance.departure_of(seat)))
        }
    }

    #[test]
    fn a_dropped_player_is_away_for_the_reconnect_time_and_then_gone() {
        let mut duel = Duel::new(false);
        duel.sees(5, &[BEN]);
        assert_eq!(duel.gone_at(64), None);
        assert!(duel.attendance.away().contains(ANN));
        assert_eq!(duel.gone_at(65), Some((ANN, Departure::Dropped)));
        assert!(duel.attendance.away().is_empty() && duel.attendance.next_deadline().is_none());
    }

    #[test]
    fn of_two_who_drop_only_the_first_has_walked_out() {
        for (back, gone) in [(ANN, (BEN, Departure::Unseen)), (BEN, (ANN, Departure::Dropped))] {
            let mut duel = Duel::new(false);
            duel.sees(5, &[BEN]);
            duel.sees(6, &[]);
            duel.sees(10, &[back]);
            assert_eq!((duel.gone_at(69), duel.gone_at(70)), (None, Some(gone)));
        }
    }

    #[test]
    fn an_empty_room_sleeps_once_a_reload_would_be_over() {
        let mut duel = Duel::new(false);
        duel.sees(5, &[BEN]);
        duel.sees(6, &[]);
        assert!(duel.gone_at(20).is_none() && duel.attendance.next_deadline().is_some());
        assert!(duel.gone_at(21).is_none() && duel.attendance.next_deadline().is_none());
    }

    #[test]
    fn after_the_end_a_player_is_waited_for_as_long_as_a_reload_takes() {
        let mut duel = Duel::new(true);
        duel.sees(5, &[BEN]);
        assert!(duel.gone_at(19).is_none() && duel.gone_at(20).is_some());
    }
}
