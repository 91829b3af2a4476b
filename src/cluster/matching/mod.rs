//! Random matching: hands out places in waiting rooms, and brings together people left alone.
//!
//! A room is the judge of who sits in it. All that a pool keeps is which rooms to ask, and which
//! places have been promised. It is in the database, so that every node hands out the same places.
//! No lock is held while a room is asked, so one that does not answer holds up nobody else.

mod open_room;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use self::open_room::{HOLD, OpenRoom, Sighting, bring_together};
use super::rooms::Rooms;
use crate::room::OutageReason;
use crate::rules::{Code, Refusal, Status};
use crate::store::match_pools;
use crate::tasks;

/// How long a caller waits for a room, before it is passed over until it answers.
const PATIENCE: Duration = Duration::from_secs(1);
/// How often a room that does not answer is asked again, and for how long: a waiting room's life.
const ASK_AGAIN: Duration = Duration::from_secs(1);
const GIVE_UP: Duration = Duration::from_hours(24);

#[derive(Clone)]
pub struct Matchmaker {
    rooms: Rooms,
    /// One is held while its pool is changed, so that this node's callers do not undo each other.
    locks: Arc<Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>>,
    /// The rooms that are being asked again.
    silent: Arc<Mutex<HashSet<String>>>,
}

/// By room. One that is no longer open has no sighting, and one that is silent has no entry.
type Sightings = HashMap<String, Option<Sighting>>;

impl Matchmaker {
    pub fn new(rooms: Rooms) -> Self {
        Self { rooms, locks: Arc::default(), silent: Arc::default() }
    }

    /// The id of a room in which a place is now held: one that is open, or else a new one.
    pub async fn place(
        &self,
        pool: &str,
        places: u8,
        create: impl Future<Output = Result<String, Refusal>>,
    ) -> Result<String, Refusal> {
        let (create, sightings) =
            (create.shared(), self.survey(pool, OpenRoom::seems_to_have_a_place).await?);
        let placed = self.change(pool, &sightings, async |open| {
            match open.iter_mut().find(|room| room.has_a_place() && !self.is_silent(&room.id)) {
                Some(room) => Ok(room.hold()),
                None => Ok(open.push_mut(OpenRoom::new(create.clone().await?, places)).hold()),
            }
        });
        let placed = placed.await;
        self.tidy_later(pool);
        placed
    }

    /// Somebody is connecting to this room. If it is a random match that had been given up, it is
    /// open again.
    pub async fn notice_arrival(self, room_id: String) {
        let Some(pool) = self.reopen(&room_id, true).await else { return };
        // A tidying that saw the room just before they sat down may be about to forget it.
        sleep(HOLD).await;
        self.reopen(&room_id, false).await;
        self.tidy(&pool).await;
    }

    /// Puts a random match that waits back in its pool, and gives the pool.
    async fn reopen(&self, room_id: &str, is_anyone_coming: bool) -> Option<String> {
        let sighting = self.look(room_id).await??;
        let add = async |open: &mut Vec<OpenRoom>| {
            if open.iter().all(|room| room.id != room_id) {
                let room = open.push_mut(OpenRoom::new(room_id.into(), sighting.places));
                room.update(Some(&sighting));
                if sighting.seated.is_empty() && is_anyone_coming {
                    room.hold();
                }
            }
            Ok(())
        };
        if self.change(&sighting.pool, &Sightings::new(), add).await.is_err() {
            self.notice_when_it_answers(room_id.into());
        }
        Some(sighting.pool)
    }

    /// Asks those of a pool's rooms that are `worth_asking`, all at once.
    async fn survey(
        &self,
        pool: &str,
        worth_asking: impl Fn(&OpenRoom) -> bool,
    ) -> Result<Sightings, Refusal> {
        let (_, stored) =
            self.rooms.store().read(async |db| match_pools::read(db, pool).await).await?;
        let open: Vec<OpenRoom> = serde_json::from_str(&stored).unwrap_or_default();
        let asked = open.into_iter().filter(|room| worth_asking(room) && !self.is_silent(&room.id));
        let look =
            async |room: OpenRoom| self.look(&room.id).await.map(|sighting| (room.id, sighting));
        Ok(join_all(asked.map(look)).await.into_iter().flatten().collect())
    }

    /// Edits a pool's open rooms, oldest first, and starts again if another node did so meanwhile.
    async fn change<T>(
        &self,
        pool: &str,
        sightings: &Sightings,
        edit: impl AsyncFn(&mut Vec<OpenRoom>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (store, _held) = (self.rooms.store(), self.lock_of(pool).lock_owned().await);
        loop {
            let (version, before) =
                store.read(async |db| match_pools::read(db, pool).await).await?;
            let mut open: Vec<OpenRoom> = serde_json::from_str(&before).unwrap_or_default();
            for room in &mut open {
                sightings.get(&room.id).inspect(|sighting| room.update(sighting.as_ref()));
            }
            let outcome = edit(&mut open).await?;
            let (pool, after) =
                (pool.to_owned(), serde_json::to_string(&open).expect("a pool is plain data"));
            if after == before
                || store
                    .write(async move |db| match_pools::replace(db, &pool, version, &after).await)
                    .await?
            {
                return Ok(outcome);
            }
        }
    }

    fn lock_of(&self, pool: &str) -> Arc<tokio::sync::Mutex<()>> {
        let mut locks = lock(&self.locks);
        locks.retain(|_, lock| lock.strong_count() > 0);
        locks.get(pool).and_then(Weak::upgrade).unwrap_or_else(|| {
            let lock = Arc::default();
            locks.insert(pool.into(), Arc::downgrade(&lock));
            lock
        })
    }

    fn tidy_later(&self, pool: &str) {
        let (this, pool) = (self.clone(), pool.to_owned());
        tasks::spawn(async move {
            sleep(HOLD).await;
            this.tidy(&pool).await;
        });
    }

    /// Forgets the rooms that nobody waits in, and fills the others from each other.
    async fn tidy(&self, pool: &str) {
        let moves = async {
            let sightings = self.survey(pool, |room| room.held() == 0).await?;
            // What is stored of the others is out of date, and their own tidying is still to come.
            let was_seen = |room: &OpenRoom| sightings.contains_key(&room.id);
            self.change(pool, &sightings, async |open| {
                open.retain(|room| {
                    !self.is_silent(&room.id) && (room.is_awaited() || !was_seen(room))
                });
                Ok(bring_together(open.iter_mut().filter(|room| was_seen(room))))
            })
            .await
        };
        let Ok(moves) = moves.await else { return self.tidy_later(pool) };
        if !moves.is_empty() {
            self.tidy_later(pool);
        }
        let send = async |(from, to): (String, String)| {
            self.rooms.find(&from).await.map(|room| room.redirect(to))
        };
        join_all(moves.into_iter().map(send)).await;
    }

    /// Nothing if the room does not answer in time.
    async fn look(&self, room_id: &str) -> Option<Option<Sighting>> {
        let answer = timeout(PATIENCE, self.ask(room_id)).await.ok().and_then(Result::ok);
        if answer.is_none() {
            self.notice_when_it_answers(room_id.to_owned());
        }
        answer
    }

    /// Fails only if the room may yet answer.
    async fn ask(&self, room_id: &str) -> Result<Option<Sighting>, Refusal> {
        match async { self.rooms.find(room_id).await?.inspect().await }.await {
            Ok(Some(report)) => Ok(Sighting::of(report)),
            Ok(None) if self.rooms.stored(room_id).await?.status == Status::Waiting.name() => {
                Err(OutageReason::RoomPaused.into())
            }
            Err(refusal) if refusal.code == Code::Unavailable => Err(refusal),
            Ok(None) | Err(_) => Ok(None),
        }
    }

    fn is_silent(&self, room_id: &str) -> bool {
        lock(&self.silent).contains(room_id)
    }

    /// A silent room drops out of its pool, though somebody may be waiting there all along.
    fn notice_when_it_answers(&self, room_id: String) {
        if !lock(&self.silent).insert(room_id.clone()) {
            return;
        }
        let this = self.clone();
        tasks::spawn(async move {
            let answers = timeout(GIVE_UP, async {
                sleep(ASK_AGAIN).await;
                while this.ask(&room_id).await.is_err() {
                    sleep(ASK_AGAIN).await;
                }
            });
            let has_answered = answers.await.is_ok();
            lock(&this.silent).remove(&room_id);
            if has_answered {
                this.notice_arrival(room_id).await;
            }
        });
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
