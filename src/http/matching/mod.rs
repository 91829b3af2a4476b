//! Random matching: hands out places in waiting rooms, and brings together people left alone.
//!
//! A room is the judge of who sits in it. All that a pool keeps is which rooms to ask, and which
//! places have been promised. It is in the database, so that every node hands out the same places.

mod open_room;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serde::Deserialize;
use tokio::sync::Mutex;

use self::open_room::{HOLD, OpenRoom, Sitter, pair_up};
use crate::cluster::Rooms;
use crate::games::strategic::rules::{DeckId, Mode, Phase, Variant};
use crate::room::Frame;
use crate::rules::{Code, Language, Refusal};
use crate::store::match_pools;

/// How often a room that does not answer is asked again, and for how long: a waiting room's life.
const ASK_AGAIN: Duration = Duration::from_secs(1);
const GIVE_UP: Duration = Duration::from_hours(24);

/// Who may be matched with whom.
pub type Pool = (Variant, DeckId);

#[derive(Clone)]
pub struct Matchmaker {
    rooms: Rooms,
    /// Held while a pool is changed, so that this node's callers do not undo each other's work.
    turn: Arc<Mutex<()>>,
    /// The rooms that are being asked again.
    silent: Arc<Mutex<HashSet<String>>>,
}

impl Matchmaker {
    pub fn new(rooms: Rooms) -> Self {
        Self { rooms, turn: Arc::default(), silent: Arc::default() }
    }

    /// The id of a room in which a place is now held: one that is open, or else a new one.
    pub async fn place(
        &self,
        pool: Pool,
        create: impl Future<Output = Result<String, Refusal>>,
    ) -> Result<String, Refusal> {
        let create = create.shared();
        let placed = self.change(pool, async |open| {
            for room in open.iter_mut().filter(|room| room.seems_to_have_a_place()) {
                room.update(self.sitters(&room.id).await);
                if room.has_a_place() {
                    return Ok(room.hold());
                }
            }
            Ok(open.push_mut(OpenRoom::new(create.clone().await?)).hold())
        });
        let placed = placed.await;
        self.tidy_later(pool);
        placed
    }

    /// Somebody is connecting to this room. If it is a random match that had been given up, it is
    /// open again.
    pub async fn notice_arrival(self, room_id: String) {
        let Some(sight) = self.look(&room_id).await else { return };
        let pool = (sight.variant, sight.deck.deck_id);
        let reopened = self.change(pool, async |open| {
            if open.iter().all(|room| room.id != room_id) {
                let room = open.push_mut(OpenRoom::new(room_id.clone()));
                room.update(Some(sight.players.clone()));
                if sight.players.is_empty() {
                    room.hold();
                }
            }
            Ok(())
        });
        match reopened.await {
            Ok(()) => self.tidy_later(pool),
            Err(_) => self.notice_when_it_answers(room_id),
        }
    }

    /// Edits a pool's open rooms, oldest first, and starts again if another node did so meanwhile.
    async fn change<T>(
        &self,
        (variant, deck): Pool,
        edit: impl AsyncFn(&mut Vec<OpenRoom>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (store, name) = (self.rooms.store(), format!("{}/{}", variant.game_type(), deck.0));
        let _turn = self.turn.lock().await;
        loop {
            let (version, before) =
                store.read(async |db| match_pools::read(db, &name).await).await?;
            let mut open = serde_json::from_str(&before).unwrap_or_default();
            let outcome = edit(&mut open).await?;
            let (name, after) =
                (name.clone(), serde_json::to_string(&open).expect("a pool is plain data"));
            if after == before
                || store
                    .write(async move |db| match_pools::replace(db, &name, version, &after).await)
                    .await?
            {
                return Ok(outcome);
            }
        }
    }

    fn tidy_later(&self, pool: Pool) {
        let this = self.clone();
        actix::spawn(async move {
            tokio::time::sleep(HOLD).await;
            this.tidy(pool).await;
        });
    }

    /// Forgets the rooms that nobody waits in, and pairs up those who wait alone.
    async fn tidy(&self, pool: Pool) {
        let moves = self.change(pool, async |open| {
            for room in open.iter_mut().filter(|room| room.held() == 0) {
                room.update(self.sitters(&room.id).await);
            }
            open.retain(OpenRoom::is_awaited);
            Ok(pair_up(open))
        });
        let Ok(moves) = moves.await else { return self.tidy_later(pool) };
        if !moves.is_empty() {
            self.tidy_later(pool);
        }
        for (from, to) in moves {
            self.rooms.find(&from).await.into_iter().for_each(|room| room.redirect(to.clone()));
        }
    }

    async fn sitters(&self, room_id: &str) -> Option<Vec<Sitter>> {
        Some(self.look(room_id).await?.players)
    }

    /// Nothing unless the room answers, and is a random match that has not begun.
    async fn look(&self, room_id: &str) -> Option<Sight> {
        let snapshot = self.ask(room_id).await.inspect_err(|refusal| {
            if refusal.code == Code::Unavailable {
                self.notice_when_it_answers(room_id.to_owned());
            }
        });
        let sight: Sight = serde_json::from_str(&snapshot.ok()?).ok()?;
        (sight.mode == Mode::Random && sight.phase == Phase::Waiting).then_some(sight)
    }

    async fn ask(&self, room_id: &str) -> Result<Frame, Refusal> {
        self.rooms.find(room_id).await?.look(Language::En).await
    }

    /// A paused room drops out of its pool, though somebody may be waiting there all along.
    fn notice_when_it_answers(&self, room_id: String) {
        let this = self.clone();
        actix::spawn(async move {
            if !this.silent.lock().await.insert(room_id.clone()) {
                return;
            }
            let answers = tokio::time::timeout(GIVE_UP, async {
                tokio::time::sleep(ASK_AGAIN).await;
                while this.ask(&room_id).await.is_err_and(|no| no.code == Code::Unavailable) {
                    tokio::time::sleep(ASK_AGAIN).await;
                }
            });
            let has_answered = answers.await.is_ok();
            this.silent.lock().await.remove(&room_id);
            if has_answered {
                this.notice_arrival(room_id).await;
            }
        });
    }
}

/// The part of a `game_context` that matters here.
#[derive(Deserialize)]
struct Sight {
    variant: Variant,
    mode: Mode,
    phase: Phase,
    deck: DeckSight,
    players: Vec<Sitter>,
}

#[derive(Deserialize)]
struct DeckSight {
    deck_id: DeckId,
}
