//! Reading where rooms are. When a node goes, thousands of guests ask at once, so all who are waiting
//! share one read.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{mpsc, oneshot};

use crate::room::Host;
use crate::store::StoreError;
use crate::store::nodes::{self, NodeRow};
use crate::store::rooms::{self, RoomSummary};
use crate::tasks;

const MOST_AT_ONCE: usize = 512;

/// The room if there is one, and the nodes as they were just after it was read, unless this node can
/// simply take it.
type Answer = Result<(Option<RoomSummary>, Arc<[NodeRow]>), StoreError>;

struct Question {
    room_id: String,
    asked_at: Instant,
    asker: oneshot::Sender<Answer>,
}

/// Bounded by the connections and the rooms that can be waiting.
pub(super) struct LookUps(mpsc::UnboundedSender<Question>);

impl LookUps {
    pub fn start(host: Host) -> Self {
        let (sender, questions) = mpsc::unbounded_channel();
        tasks::spawn(answer_for_ever(host, questions));
        Self(sender)
    }

    /// It is answered by a read that begins after it was asked.
    pub async fn find(&self, room_id: &str) -> Answer {
        let (asker, answer) = oneshot::channel();
        self.0.send(Question { room_id: room_id.into(), asked_at: Instant::now(), asker }).ok();
        answer.await.map_err(|_| StoreError::unavailable("the server is stopping"))?
    }
}

async fn answer_for_ever(host: Host, mut waiting: mpsc::UnboundedReceiver<Question>) {
    let (mut questions, formats) = (Vec::new(), host.formats());
    let mut outage: Option<(Instant, StoreError)> = None;
    while waiting.recv_many(&mut questions, MOST_AT_ONCE).await > 0 {
        // Or else each batch in the queue would wait out a timeout of its own.
        if let Some((found_at, error)) = &outage {
            for question in questions.extract_if(.., |it| it.asked_at <= *found_at) {
                question.asker.send(Err(error.clone())).ok();
            }
        }
        if questions.is_empty() {
            continue;
        }
        let ids = Vec::from_iter(questions.iter().map(|it| &*it.room_id));
        let read = host.store().read(async |db| {
            // The query for one is prepared once, which saves a round trip.
            let rooms = match ids[..] {
                [id] => Vec::from_iter(rooms::find(db, id).await?),
                _ => rooms::find_many(db, &ids).await?,
            };
            let is_free = |room: &RoomSummary| {
                room.owner.is_none() && formats.reads(&room.game_type, room.format)
            };
            let nodes = match !host.lease_state().hands_over && rooms.iter().all(is_free) {
                true => Vec::new(),
                false => nodes::all(db).await?,
            };
            let rooms =
                HashMap::<_, _>::from_iter(rooms.into_iter().map(|it| (it.room_id.clone(), it)));
            Ok((rooms, Arc::<[_]>::from(nodes)))
        });
        let read = read.await;
        outage = read.as_ref().err().map(|error| (Instant::now(), error.clone()));
        for Question { room_id, asker, .. } in questions.drain(..) {
            let found =
                read.as_ref().map(|(rooms, nodes)| (rooms.get(&room_id).cloned(), nodes.clone()));
            asker.send(found.map_err(Clone::clone)).ok();
        }
    }
}
