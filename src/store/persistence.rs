//! The persistence actor. It commits all the writes that are waiting together, so that they share
//! one flush to disk. Unless it is very busy, it delays no write in order to gather more.

use std::time::Duration;

use actix::prelude::*;

use super::connection::Connection;
use super::write::Write;
use super::{postgres, sqlite_writer};

/// A commit costs as much CPU as ten steps, so after one of this many writes, the next gathers for
/// a moment. To keep that up takes some 4,000 writes a second.
const BUSY_BATCH: usize = 8;
const GATHERING: Duration = Duration::from_millis(1);

#[derive(Message)]
#[rtype(result = "()")]
struct Flush;

pub(super) enum Writer {
    Sqlite(Connection),
    Postgres(postgres::Writer),
}

pub(super) struct Persistence {
    /// Away while a batch is being committed.
    writer: Option<Box<Writer>>,
    waiting: Vec<Write>,
}

impl Persistence {
    pub fn new(writer: Writer) -> Self {
        Self { writer: Some(Box::new(writer)), waiting: Vec::new() }
    }
}

impl Actor for Persistence {
    type Context = Context<Self>;
}

impl Handler<Write> for Persistence {
    type Result = ();

    fn handle(&mut self, write: Write, ctx: &mut Context<Self>) {
        if self.waiting.is_empty() {
            // A notification is handled once the mailbox is empty: that gathers the batch.
            ctx.notify(Flush);
        }
        self.waiting.push(write);
    }
}

impl Handler<Flush> for Persistence {
    type Result = ();

    fn handle(&mut self, _: Flush, ctx: &mut Context<Self>) {
        let mut writer = self.writer.take().expect("`wait` holds back the next flush");
        let batch = std::mem::take(&mut self.waiting);
        let is_busy = batch.len() >= BUSY_BATCH;
        let commit = async move {
            match &mut *writer {
                Writer::Sqlite(connection) => sqlite_writer::commit(connection, batch).await,
                Writer::Postgres(writer) => writer.commit(batch).await,
            }
            if is_busy {
                tokio::time::sleep(GATHERING).await;
            }
            writer
        };
        ctx.wait(commit.into_actor(self).map(|back, actor, _| actor.writer = Some(back)));
    }
}
