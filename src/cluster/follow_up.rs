//! Acting on what rooms have stored for later: the outbox, and deadlines by the calendar.
//!
//! Every node does this for every game that it hosts. Doing a thing twice is harmless, and nothing
//! is remembered here, so a node may stop anywhere.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::errands::work_through;
use super::rooms::Rooms;
use crate::room::{NewGame, OutageReason};
use crate::rules::{Code, Refusal};
use crate::store::outbox::{self, Parent, Request};
use crate::store::{StoreError, deadlines, errands, now_ms};
use crate::tasks;

/// How soon another node's rows are noticed, and a failure is tried again.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// Few, so that a backlog does not crowd out live games.
const ROOMS_AT_ONCE: usize = 16;
const LANES_AT_ONCE: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Job {
    Outbox,
    Deadline,
    Errands { lane: i32 },
}

struct Worker {
    rooms: Rooms,
    /// What is being done for which room, and whether it has been found due again meanwhile. One
    /// that is slow holds up no other.
    in_hand: RefCell<HashMap<(Job, String), bool>>,
    places: Semaphore,
    /// Errands have their own, since they may be long.
    places_for_errands: Semaphore,
}

pub(super) async fn for_ever(rooms: Rooms) {
    let worker = Rc::new(Worker {
        rooms,
        in_hand: RefCell::default(),
        places: Semaphore::new(ROOMS_AT_ONCE),
        places_for_errands: Semaphore::new(LANES_AT_ONCE),
    });
    loop {
        let rest = worker.look().await.unwrap_or_else(|error| {
            tracing::debug!(%error, "could not read the outbox and the deadlines");
            BETWEEN_LOOKS
        });
        timeout(rest, worker.rooms.locator.host.follow_up().notified()).await.ok();
    }
}

impl Worker {
    /// Starts on all that is due, and gives the time until it should look again.
    async fn look(self: &Rc<Self>) -> Result<Duration, StoreError> {
        let (host, hosted) = (&self.rooms.locator.host, self.rooms.game_types());
        let soon_ms = now_ms() + BETWEEN_LOOKS.as_millis() as u64;
        let found = host.store().read(async |db| {
            Ok((
                outbox::parents(db, &hosted).await?,
                deadlines::due_by(db, soon_ms, &hosted).await?,
                errands::lanes_due(db, now_ms()).await?,
            ))
        });
        let (parents, deadlines, lanes) = found.await?;

        for lane in lanes {
            self.start(
                Job::Errands { lane: lane.lane },
                lane.room_id.clone(),
                async move |worker| work_through(&worker.rooms, &lane).await,
            );
        }
        for parent in parents {
            self.start(Job::Outbox, parent.id.clone(), async move |worker| {
                worker.serve(&parent).await
            });
        }
        let mut next_ms = soon_ms;
        for (id, due_ms, set_at_ms) in deadlines {
            match host.with_grace(due_ms as u64, set_at_ms as u64) {
                due_ms if due_ms > now_ms() => next_ms = next_ms.min(due_ms),
                // A room that is awake sees that its deadline has come.
                _ => self.start(Job::Deadline, id.clone(), async move |worker| {
                    worker.rooms.find(&id).await?.inspect().await.map(drop)
                }),
            }
        }
        Ok(Duration::from_millis(next_ms.saturating_sub(now_ms())))
    }

    fn start(
        self: &Rc<Self>,
        job: Job,
        room_id: String,
        work: impl AsyncFn(&Self) -> Result<(), Refusal> + 'static,
    ) {
        let key = (job, room_id);
        if self.in_hand.borrow_mut().insert(key.clone(), true).is_some() {
            return;
        }
        let worker = self.clone();
        tasks::spawn(async move {
            while worker.in_hand.borrow()[&key] {
                let _place = match job {
                    Job::Errands { .. } => worker.places_for_errands.acquire().await,
                    Job::Outbox | Job::Deadline => worker.places.acquire().await,
                };
                worker.in_hand.borrow_mut().insert(key.clone(), false);
                if let Err(error) = work(&worker).await {
                    tracing::debug!(room_id = key.1, %error, "a room will be seen to again");
                }
            }
            worker.in_hand.borrow_mut().remove(&key);
        });
    }

    /// Makes the rooms that a parent has asked for, and has it read its news, until neither is left.
    async fn serve(&self, parent: &Parent) -> Result<(), Refusal> {
        let (store, number) = (self.rooms.store(), parent.number);
        if parent.is_finished {
            return Ok(store.write(async move |db| outbox::discard(db, number).await).await?);
        }
        let (mut last_seen, mut has_refused) = (None, false);
        loop {
            // A parent may well ask again for what it was just refused.
            let requests = store.read(async |db| outbox::requests(db, number).await).await?;
            if std::mem::take(&mut has_refused) && !requests.is_empty() {
                sleep(BETWEEN_LOOKS).await;
            }
            for request in requests {
                match self.answer(parent, request).await {
                    Ok(is_made) => has_refused |= !is_made,
                    // One that must wait holds up no other, and no news.
                    Err(error) => {
                        tracing::debug!(room_id = parent.id, %error, "a child room is not made yet")
                    }
                }
            }
            let oldest = store.read(async |db| outbox::oldest_news(db, number).await).await?;
            if oldest.is_none() || std::mem::replace(&mut last_seen, oldest) == oldest {
                return Ok(());
            }
            let room = self.rooms.find(&parent.id).await?;
            room.read_news();
            room.inspect().await?;
        }
    }

    /// False if it is refused.
    async fn answer(&self, parent: &Parent, request: Request) -> Result<bool, Refusal> {
        match self.make(parent, &request).await {
            Err(refusal) if is_final(&refusal) => {
                tracing::warn!(room_id = parent.id, key = request.room.key, %refusal, "a child room is refused");
                let refuse = async move |db: &mut _| outbox::refuse(db, &request, refusal).await;
                self.rooms.store().write(refuse).await?;
                Ok(false)
            }
            made => made.map(|()| true),
        }
    }

    async fn make(&self, parent: &Parent, request: &Request) -> Result<(), Refusal> {
        let mut game = self.plan(parent, request).await?;
        game.make_child(request.clone())?;
        self.rooms.create(game).await.map(drop)
    }

    async fn plan(&self, parent: &Parent, request: &Request) -> Result<NewGame, Refusal> {
        if let Some(services) = self.rooms.services_of(&parent.game_type) {
            return services.plan_child(&self.rooms, parent, &request.room).await;
        }
        let game_type = &request.room.game_type;
        let Some(factory) = self.rooms.factory(game_type) else {
            let view = self.rooms.locator.view.borrow();
            let mut nodes = view.members.iter().map(|member| &member.formats);
            let game_type = game_type.clone();
            return Err(
                match nodes.any(|node| node.hosts(&game_type) && node.hosts(&parent.game_type)) {
                    true => OutageReason::GameOnOtherNodes { game_type }.into(),
                    false => OutageReason::GameNotHosted { game_type }.into(),
                },
            );
        };
        let options: Option<_> = serde_json::from_str(request.room.options.get())
            .map_err(|_| Code::InvalidRequest.because("A room's options must be a JSON object."))?;
        Ok(factory.plan_room(options.unwrap_or_default(), None).await?.game)
    }
}

/// Whether asking again would get the same answer. A game that panics as it opens would.
fn is_final(refusal: &Refusal) -> bool {
    refusal.code != Code::Unavailable || *refusal == OutageReason::RoomNotMade.into()
}
