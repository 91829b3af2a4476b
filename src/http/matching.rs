//! Random matching: hands out places in waiting rooms, and brings together people left alone.
//!
//! A room is the judge of who sits in it. All that is kept here is which rooms to ask, and which
//! places have been promised; after a restart, rooms are found again as their players come back.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use tokio::sync::Mutex;

use crate::games::strategic::{DeckId, Mode, Phase, Variant};
use crate::games::{Code, Language, Refusal, pseudo};
use crate::room::{Frame, Rooms};

/// How long a place is kept for a caller who has not connected.
const HOLD: Duration = Duration::from_secs(10);
const PLACES: usize = 2;
/// How often a room that does not answer is asked again, and for how long: a waiting room's life.
const ASK_AGAIN: Duration = Duration::from_secs(1);
const GIVE_UP: Duration = Duration::from_hours(24);

/// Who may be matched with whom.
pub type Pool = (Variant, DeckId);

#[derive(Clone)]
pub struct Matchmaker {
    rooms: Rooms,
    /// Oldest first. Locked across awaits, so that no place is promised twice.
    pools: Arc<Mutex<HashMap<Pool, Vec<OpenRoom>>>>,
    /// The rooms that are being asked again.
    silent: Arc<Mutex<HashSet<String>>>,
}

impl Matchmaker {
    pub fn new(rooms: Rooms) -> Self {
        Self { rooms, pools: Arc::default(), silent: Arc::default() }
    }

    /// The id of a room in which a place is now held: one that is open, or else a new one.
    pub async fn place(
        &self,
        pool: Pool,
        create: impl Future<Output = Result<String, Refusal>>,
    ) -> Result<String, Refusal> {
        let mut pools = self.pools.lock().await;
        let open = pools.entry(pool).or_default();
        let mut found = None;
        for room in open.iter_mut().filter(|room| room.seems_to_have_a_place()) {
            room.update(self.look(&room.id).await);
            if room.has_a_place() {
                found = Some(room);
                break;
            }
        }
        let room = match found {
            Some(room) => room,
            None => open.push_mut(OpenRoom::new(create.await?)),
        };
        self.hold(pool, room);
        Ok(room.id.clone())
    }

    /// Somebody is connecting to this room. If it is a random match that had been given up or
    /// forgotten, it is open again.
    pub async fn notice_arrival(self, room_id: String) {
        let Some(sight) = self.look(&room_id).await else { return };
        let pool = (sight.variant, sight.deck.deck_id);
        let mut pools = self.pools.lock().await;
        let open = pools.entry(pool).or_default();
        if open.iter().all(|room| room.id != room_id) {
            let room = open.push_mut(OpenRoom::new(room_id));
            let is_empty = sight.players.is_empty();
            room.update(Some(sight));
            if is_empty {
                self.hold(pool, room);
            }
        }
        self.tidy_later(pool);
    }

    fn hold(&self, pool: Pool, room: &mut OpenRoom) {
        room.holds.push_back(Instant::now() + HOLD);
        self.tidy_later(pool);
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
        let mut pools = self.pools.lock().await;
        let open = pools.entry(pool).or_default();
        for room in open.iter_mut().filter(|room| room.held() == 0) {
            room.update(self.look(&room.id).await);
        }
        open.retain(|room| room.held() > 0 || room.lone_waiter().is_some());

        let mut unpaired: Vec<&mut OpenRoom> = Vec::new();
        for room in open.iter_mut().filter(|room| room.lone_waiter().is_some()) {
            match unpaired.iter().position(|earlier| earlier.could_seat_waiter_of(room)) {
                Some(index) => self.bring_together(pool, room, unpaired.remove(index)).await,
                None => unpaired.push(room),
            }
        }
    }

    async fn bring_together(&self, pool: Pool, from: &mut OpenRoom, to: &mut OpenRoom) {
        // The room that is being left is held too, so that nobody is sent there meanwhile.
        self.hold(pool, from);
        self.hold(pool, to);
        if let Ok(room) = self.rooms.find(&from.id).await {
            room.redirect(to.id.clone());
        }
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

struct OpenRoom {
    id: String,
    /// As last seen; none once it can no longer be joined.
    seated: Option<Vec<Sitter>>,
    /// When each promised place is free again, earliest first.
    holds: VecDeque<Instant>,
}

impl OpenRoom {
    fn new(id: String) -> Self {
        Self { id, seated: Some(Vec::new()), holds: VecDeque::new() }
    }

    fn update(&mut self, sight: Option<Sight>) {
        let count = |seated: &Option<Vec<Sitter>>| seated.as_ref().map_or(0, Vec::len);
        let before = count(&self.seated);
        self.seated = sight.map(|sight| sight.players);
        // Nobody knows whose place a newcomer took up. Ending the oldest hold cuts nobody's short.
        let newcomers = count(&self.seated).saturating_sub(before);
        self.holds.drain(..newcomers.min(self.holds.len()));
        self.holds.retain(|&end| end > Instant::now());
    }

    fn held(&self) -> usize {
        self.holds.iter().filter(|&&end| end > Instant::now()).count()
    }

    fn seems_to_have_a_place(&self) -> bool {
        self.seated.as_ref().is_some_and(|seated| seated.len() + self.held() < PLACES)
    }

    /// Nobody is sent to play someone who has gone.
    fn has_a_place(&self) -> bool {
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

#[derive(Deserialize)]
struct Sitter {
    pseudo: String,
    connected: bool,
}
