//! A random match that has not begun: who sits in it, and which places are promised.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::pseudo;
use crate::store::now_ms;

/// How long a place is kept for a caller who has not connected.
pub const HOLD: Duration = Duration::from_secs(10);
const PLACES: usize = 2;

#[derive(Serialize, Deserialize)]
pub struct OpenRoom {
    pub id: String,
    /// As last seen; none once it can no longer be joined.
    seated: Option<Vec<Sitter>>,
    /// When each promised place is free again, in milliseconds, earliest first.
    holds: VecDeque<u64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sitter {
    pseudo: String,
    connected: bool,
}

impl OpenRoom {
    pub fn new(id: String) -> Self {
        Self { id, seated: Some(Vec::new()), holds: VecDeque::new() }
    }

    /// Promises a place, and gives the room's id.
    pub fn hold(&mut self) -> String {
        self.holds.push_back(now_ms() + HOLD.as_millis() as u64);
        self.id.clone()
    }

    pub fn update(&mut self, seated: Option<Vec<Sitter>>) {
        let count = |seated: &Option<Vec<Sitter>>| seated.as_ref().map_or(0, Vec::len);
        // Nobody knows whose place a newcomer took up. Ending the oldest hold cuts nobody's short.
        let newcomers = count(&seated).saturating_sub(count(&self.seated));
        self.seated = seated;
        self.holds.drain(..newcomers.min(self.holds.len()));
        self.holds.retain(|&end| end > now_ms());
    }

    pub fn held(&self) -> usize {
        self.holds.iter().filter(|&&end| end > now_ms()).count()
    }

    pub fn is_awaited(&self) -> bool {
        self.held() > 0 || self.lone_waiter().is_some()
    }

    pub fn seems_to_have_a_place(&self) -> bool {
        self.seated.as_ref().is_some_and(|seated| seated.len() + self.held() < PLACES)
    }

    /// Nobody is sent to play someone who has gone.
    pub fn has_a_place(&self) -> bool {
        self.seems_to_have_a_place() && self.seated.iter().flatten().all(|sitter| sitter.connected)
    }

    fn lone_waiter(&self) -> Option<&Sitter> {
        self.seated.as_ref()?.first().filter(|_| self.has_a_place())
    }

    fn could_seat_waiter_of(&self, other: &Self) -> bool {
        let waiters = self.lone_waiter().zip(other.lone_waiter());
        waiters.is_some_and(|(one, other)| !pseudo::same(&one.pseudo, &other.pseudo))
    }
}

/// Gives the ids of a room to leave and a room to go to, for each pair of people who wait alone.
pub fn pair_up(open: &mut [OpenRoom]) -> Vec<(String, String)> {
    let (mut unpaired, mut moves) = (Vec::<&mut OpenRoom>::new(), Vec::new());
    for room in open.iter_mut().filter(|room| room.lone_waiter().is_some()) {
        match unpaired.iter().position(|earlier| earlier.could_seat_waiter_of(room)) {
            // The room that is being left is held too, so that nobody is sent there meanwhile.
            Some(index) => moves.push((room.hold(), unpaired.remove(index).hold())),
            None => unpaired.push(room),
        }
    }
    moves
}
