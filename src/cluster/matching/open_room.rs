//! A random match that has not begun: who sits in it, and which places are promised.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::room::LiveReport;
use crate::rules::pseudo;
use crate::store::now_ms;

/// How long a place is kept for a caller who has not connected.
pub const HOLD: Duration = Duration::from_secs(10);

/// What a room said of itself when it was asked.
#[derive(Clone)]
pub struct Sighting {
    pub pool: String,
    pub places: u8,
    pub seated: Vec<Sitter>,
    seq: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sitter {
    pseudo: String,
    connected: bool,
}

#[derive(Serialize, Deserialize)]
pub struct OpenRoom {
    pub id: String,
    places: u8,
    /// As last seen; none once it can no longer be joined.
    seated: Option<Vec<Sitter>>,
    /// The room's last step when it was seen.
    seq: u64,
    /// When each promised place is free again, in milliseconds, earliest first.
    holds: VecDeque<u64>,
}

impl Sighting {
    /// Nothing unless the room is a random match that has not begun.
    pub fn of(report: LiveReport) -> Option<Self> {
        let open = report.random_match?;
        let seated = report.seats.into_iter();
        let seated = seated.map(|seat| Sitter {
            pseudo: seat.pseudo.unwrap_or_default(),
            connected: seat.connected,
        });
        Some(Self { pool: open.pool, places: open.places, seated: seated.collect(), seq: open.seq })
    }
}

impl OpenRoom {
    pub fn new(id: String, places: u8) -> Self {
        Self { id, places, seated: Some(Vec::new()), seq: 0, holds: VecDeque::new() }
    }

    /// Promises a place, and gives the room's id.
    pub fn hold(&mut self) -> String {
        self.holds.push_back(now_ms() + HOLD.as_millis() as u64);
        self.id.clone()
    }

    /// Callers ask a room at the same time, so a sighting may be older than the last.
    pub fn update(&mut self, sighting: Option<&Sighting>) {
        match (sighting, &mut self.seated) {
            (None, seated) => *seated = None,
            (Some(sighting), _) if sighting.seq < self.seq => {}
            (Some(_), None) => {}
            (Some(sighting), Some(seated)) => {
                // Nobody knows whose place a newcomer took up. Ending the oldest hold cuts nobody's short.
                let newcomers = sighting.seated.len().saturating_sub(seated.len());
                self.holds.drain(..newcomers.min(self.holds.len()));
                (*seated, self.seq) = (sighting.seated.clone(), sighting.seq);
            }
        }
        self.holds.retain(|&end| end > now_ms());
    }

    pub fn held(&self) -> usize {
        self.holds.iter().filter(|&&end| end > now_ms()).count()
    }

    pub fn is_awaited(&self) -> bool {
        self.held() > 0 || !self.waiters().is_empty()
    }

    pub fn seems_to_have_a_place(&self) -> bool {
        self.free_places() > 0
    }

    /// Nobody is sent to play someone who has gone.
    pub fn has_a_place(&self) -> bool {
        self.seems_to_have_a_place() && self.seated.iter().flatten().all(|sitter| sitter.connected)
    }

    fn free_places(&self) -> usize {
        let taken = self.seated.as_ref().map_or(usize::MAX, |seated| seated.len() + self.held());
        usize::from(self.places).saturating_sub(taken)
    }

    /// Those who are there, in a room that will not fill by itself.
    fn waiters(&self) -> Vec<&Sitter> {
        let seated = self.seated.iter().flatten();
        let will_fill = self.free_places() == 0 && seated.clone().all(|sitter| sitter.connected);
        seated.filter(|sitter| sitter.connected && !will_fill).collect()
    }

    fn could_seat_waiters_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.waiters(), other.waiters());
        let is_namesake =
            |one: &&Sitter| ours.iter().any(|it| pseudo::same(&it.pseudo, &one.pseudo));
        self.has_a_place()
            && other.held() == 0
            && theirs.len() <= self.free_places()
            && !theirs.iter().any(is_namesake)
    }
}

/// Gives the ids of a room to leave and a room to go to, wherever those who wait in one would all
/// fit in another.
pub fn bring_together<'a>(open: impl Iterator<Item = &'a mut OpenRoom>) -> Vec<(String, String)> {
    let (mut staying, mut moves) = (Vec::<&mut OpenRoom>::new(), Vec::new());
    let mut waiting = Vec::from_iter(open.filter(|room| !room.waiters().is_empty()));
    // One that somebody has gone from takes nobody, so its people move even to a later room.
    waiting.sort_by_key(|room| !room.has_a_place());
    for room in waiting {
        let Some(target) = staying.iter_mut().find(|earlier| earlier.could_seat_waiters_of(room))
        else {
            staying.push(room);
            continue;
        };
        for _ in room.waiters() {
            target.hold();
        }
        // The room that is being left is held too, so that nobody is sent there meanwhile.
        room.hold();
        while room.seems_to_have_a_place() {
            room.hold();
        }
        moves.push((room.id.clone(), target.id.clone()));
    }
    moves
}
