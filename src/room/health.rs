//! Whether a room is running, its recent faults, and the operators who wait for it.

use std::fmt::Display;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::faults::RecentFaults;
use super::guests::Guests;
use super::notice::{Health, Notice};
use super::request::Reply;
use crate::rules::Refusal;

pub(super) struct RoomHealth {
    room_id: Arc<str>,
    status: Health,
    faults: RecentFaults,
    restarters: Vec<Reply<()>>,
    closers: Vec<Reply<()>>,
}

impl RoomHealth {
    pub fn new(room_id: Arc<str>) -> Self {
        let (restarters, closers) = (Vec::new(), Vec::new());
        Self {
            room_id,
            status: Health::Running,
            faults: RecentFaults::default(),
            restarters,
            closers,
        }
    }

    pub fn status(&self) -> Health {
        self.status
    }

    pub fn set(&mut self, status: Health, guests: &mut Guests) {
        if std::mem::replace(&mut self.status, status) != status {
            tracing::info!(room_id = &*self.room_id, ?status, "a room's status changed");
            guests.announce(&Notice::RoomStatus { status });
        }
    }

    pub fn pause(&mut self, error: &dyn Display, guests: &mut Guests) {
        if self.status != Health::Paused {
            tracing::warn!(room_id = &*self.room_id, %error, "a room is paused");
        }
        self.set(Health::Paused, guests);
    }

    /// Gives the rest before the restart, or nothing if it is time to quarantine.
    pub fn count_fault(&mut self) -> Option<Duration> {
        self.faults.add(Instant::now())
    }

    pub fn has_faulted(&self) -> bool {
        !self.faults.is_empty()
    }

    pub fn forget_faults(&mut self) {
        self.faults = RecentFaults::default();
    }

    pub fn ask_to_restart(&mut self, operator: Reply<()>) {
        self.restarters.push(operator);
    }

    pub fn ask_to_close(&mut self, operator: Reply<()>) {
        self.closers.push(operator);
    }

    pub fn is_to_restart(&self) -> bool {
        !self.restarters.is_empty()
    }

    pub fn is_to_close(&self) -> bool {
        !self.closers.is_empty()
    }

    pub fn confirm_restart(&mut self) {
        self.restarters.drain(..).for_each(|operator| drop(operator.send(Ok(()))));
    }

    pub fn confirm_close(&mut self) {
        self.closers.drain(..).for_each(|operator| drop(operator.send(Ok(()))));
    }

    pub fn answer_operators(&mut self, answer: &Result<(), Refusal>) {
        for operator in self.restarters.drain(..).chain(self.closers.drain(..)) {
            operator.send(answer.clone()).ok();
        }
    }
}
