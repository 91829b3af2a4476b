//! The supervisor: it knows which rooms are awake, wakes others, and retires the idle.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::sync::Arc;

use actix::prelude::*;

use super::background::BackgroundThread;
use super::kind::GameKind;
use super::link::RoomLink;
use super::live::RoomKey;
use super::phase::RETRY_DELAY;
use super::request::Request;
use super::services::{Report, Services};
use crate::store::{Release, Store, StoreError};
use crate::tasks;

pub(super) struct Supervisor {
    services: Arc<Services>,
    awake: HashMap<Arc<str>, Awake>,
    for_long_steps: LazyCell<BackgroundThread>,
}

struct Awake {
    key: RoomKey,
    room: Recipient<Request>,
    links_issued: u64,
}

impl Awake {
    fn link(&mut self) -> RoomLink {
        self.links_issued += 1;
        RoomLink::new(self.key.clone(), self.room.clone())
    }
}

impl Supervisor {
    pub fn new(services: Arc<Services>) -> Self {
        Self {
            services,
            awake: HashMap::new(),
            for_long_steps: LazyCell::new(BackgroundThread::start),
        }
    }
}

impl Actor for Supervisor {
    type Context = Context<Self>;
}

/// A link to the room with this id, if it is awake.
#[derive(Message)]
#[rtype(result = "Option<RoomLink>")]
pub(super) struct Find(pub String);

impl Handler<Find> for Supervisor {
    type Result = Option<RoomLink>;

    fn handle(&mut self, Find(id): Find, _: &mut Context<Self>) -> Self::Result {
        self.awake.get_mut(id.as_str()).map(Awake::link)
    }
}

#[derive(Message)]
#[rtype(result = "RoomLink")]
pub(super) struct Wake {
    pub key: RoomKey,
    pub kind: &'static GameKind,
    pub thread: ArbiterHandle,
}

impl Handler<Wake> for Supervisor {
    type Result = MessageResult<Wake>;

    fn handle(
        &mut self,
        Wake { key, kind, thread }: Wake,
        ctx: &mut Context<Self>,
    ) -> Self::Result {
        let thread = if kind.has_long_steps { self.for_long_steps.handle() } else { &thread };
        let awake = self.awake.entry(key.id.clone()).or_insert_with(|| Awake {
            room: (kind.start)(thread, key.clone(), self.services.clone(), ctx.address().into()),
            key,
            links_issued: 0,
        });
        MessageResult(awake.link())
    }
}

impl Handler<Report> for Supervisor {
    type Result = ();

    fn handle(&mut self, report: Report, _: &mut Context<Self>) {
        match report {
            // A link that the room had not yet got back when it wrote may be about to bring it work.
            Report::Idle { id, links_released, owner, epoch } => {
                if let Some(awake) =
                    self.awake.get(&id).filter(|a| a.links_issued == links_released)
                {
                    awake.room.do_send(Request::Retire);
                    let release = Release { room: awake.key.number, node: owner, epoch };
                    tasks::spawn(give_up(self.services.store.clone(), release));
                    self.awake.remove(&id);
                }
            }
            // A room that was about to retire may have a successor here already.
            Report::Gone(id, room) => {
                if self.awake.get(&id).is_some_and(|awake| awake.room == room) {
                    self.awake.remove(&id);
                }
            }
        }
    }
}

/// Leaves a room to whichever node wants it next.
async fn give_up(store: Store, release: Release) {
    while let Err(StoreError::Unavailable(_)) = store.release(release.clone()).await {
        tokio::time::sleep(RETRY_DELAY).await;
    }
}

/// Has every room look at the node's lease again.
#[derive(Message)]
#[rtype(result = "()")]
pub(super) struct Review;

impl Handler<Review> for Supervisor {
    type Result = ();

    fn handle(&mut self, _: Review, _: &mut Context<Self>) {
        self.awake.values().for_each(|awake| awake.room.do_send(Request::Review));
    }
}
