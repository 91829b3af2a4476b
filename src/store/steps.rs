//! The write path: one step of any game, with everything that must commit with it.

use diesel::prelude::*;

use super::competitions::Competition;
use super::connection::{locking, on_either};
use super::prepared::Prepare;
use super::rooms::{self as room_rows, Head, NewRoom, add_players};
use super::running::RunQueryDsl;
use super::schema::{listings, plays, room_heads as heads, room_players, rooms, steps};
use super::{Connection, chat, codes, deadlines, errands, kits, leaderboard, outbox};
use crate::rules::{ChildRoom, Errand, GameType, Placing, PlayerId, Status};

pub struct NewStep {
    pub room: i64,
    pub epoch: i64,
    pub at_ms: i64,
    pub head: Head,
    pub command_key: Option<i64>,
    pub entry: String,
    pub plays: Vec<(u32, Vec<u8>)>,
    pub reseating: Option<Reseating>,
    pub listing: Option<String>,
    /// Stored with the listing.
    pub watchable: bool,
    pub starts_game: bool,
    pub finish: Option<Finish>,
    /// The room of a rematch.
    pub successor: Option<Box<(NewRoom, Head)>>,
    /// The room's deadline, or its lack of one, if that has changed.
    pub deadline_ms: Option<Option<u64>>,
    pub children: Vec<ChildRoom>,
    pub errands: Vec<Errand>,
    /// The row of the outbox that this step acts on.
    pub news_heard: Option<i64>,
    /// The kit that the room has from this step on.
    pub new_kit_hash: Option<String>,
    /// Somebody who sits down in a competition's room.
    pub entrant: Option<(Competition, PlayerId)>,
}

impl NewStep {
    /// Whether it changes nothing but its room's head, steps and plays.
    pub(super) fn is_plain(&self) -> bool {
        let Self { reseating, listing, starts_game, finish, .. } = self;
        reseating.is_none()
            && listing.is_none()
            && !starts_game
            && finish.is_none()
            && self.is_usual()
    }

    /// Whether it does no more than any game's steps do: seat people, start, play on, or finish.
    pub(super) fn is_usual(&self) -> bool {
        self.successor.is_none()
            && self.new_kit_hash.is_none()
            && self.entrant.is_none()
            && self.finish.as_ref().is_none_or(|finish| finish.competition.is_none())
            && !self.has_follow_up()
    }

    /// Whether it changes the outbox or a deadline.
    pub fn has_follow_up(&self) -> bool {
        self.deadline_ms.is_some()
            || !self.children.is_empty()
            || !self.errands.is_empty()
            || self.news_heard.is_some()
            || self.finish.as_ref().is_some_and(|finish| finish.has_parent)
    }
}

pub struct Reseating {
    pub seating: String,
    pub players: Vec<PlayerId>,
}

pub struct Finish {
    pub game_type: GameType,
    pub result: String,
    pub placings: Vec<Placing>,
    pub has_parent: bool,
    /// With the scores of those who played to the end.
    pub competition: Option<(Competition, Vec<(PlayerId, i32)>)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    Yes,
    /// The room has been loaded again since this step was made, which therefore never happened.
    Fenced,
    /// It needs a kit that has been deleted, for a rematch or as its room's new one, and never happened.
    KitGone,
    /// Its entrant has sat down in another room of the competition, so it never happened.
    EnteredElsewhere,
}

pub(super) async fn append(connection: &mut Connection, step: &NewStep) -> QueryResult<Appended> {
    let head = heads::table.find(step.room);
    let place = head.select((heads::epoch, heads::seq, heads::last_step));
    let (epoch, seq, previous): (i64, i64, Option<i64>) = locking!(place, get_result, connection)?;
    if epoch == step.epoch && seq == step.head.seq {
        return Ok(Appended::Yes);
    }
    if epoch != step.epoch || seq + 1 != step.head.seq {
        return Ok(Appended::Fenced);
    }
    let successors_kit = step.successor.as_deref().map(|(room, _)| &room.kit_hash);
    if let Some(hash) = successors_kit.or(step.new_kit_hash.as_ref())
        && !kits::hold(connection, hash).await?
    {
        return Ok(Appended::KitGone);
    }
    if let Some((competition, player)) = &step.entrant
        && !competition.enter(connection, *player, step.room).await?
    {
        return Ok(Appended::EnteredElsewhere);
    }
    if let Some(hash) = &step.new_kit_hash {
        let room = diesel::update(rooms::table.find(step.room));
        room.set(rooms::kit_hash.eq(hash)).execute(connection).await?;
    }
    let insert = diesel::insert_into(steps::table)
        .values((
            steps::room.eq(step.room),
            steps::seq.eq(step.head.seq),
            steps::previous.eq(previous),
            steps::command_key.eq(step.command_key),
            steps::entry.eq(&step.entry),
        ))
        .returning(steps::id);
    on_either!(connection, |db| {
        let id: i64 = insert.prepared().get_result(db).await?;
        diesel::update(head)
            .set((&step.head, heads::last_step.eq(id)))
            .prepared()
            .execute(db)
            .await?
    });

    for (number, body) in &step.plays {
        store_play(connection, step.room, *number, body).await?;
    }
    store_the_rest(connection, step).await.map(|()| Appended::Yes)
}

/// What a step changes besides its room's head, steps and plays.
pub(super) async fn store_the_rest(connection: &mut Connection, step: &NewStep) -> QueryResult<()> {
    if let Some(listing) = &step.listing {
        let room = listings::table.find(step.room);
        diesel::update(room)
            .set((listings::billing.eq(listing), listings::watchable.eq(step.watchable)))
            .prepared()
            .execute(connection)
            .await?;
    }
    if step.starts_game {
        diesel::update(rooms::table.find(step.room))
            .set((rooms::status.eq(Status::Active.name()), rooms::started_at_ms.eq(step.at_ms)))
            .prepared()
            .execute(connection)
            .await?;
    }
    if let Some(end) = &step.finish {
        finish(connection, step, end).await?;
    }
    // After the finish, which locks players, since their seats come after them in the lock order.
    if let Some(reseating) = &step.reseating {
        reseat(connection, step.room, reseating).await?;
    }
    if let Some((room, head)) = step.successor.as_deref() {
        let (successor, _) = room_rows::insert(connection, room, head).await?;
        chat::hand_on(connection, step.room, successor).await?;
    }
    if let Some(due_ms) = step.deadline_ms {
        deadlines::set(connection, step.room, due_ms, step.at_ms).await?;
    }
    for child in &step.children {
        outbox::ask(connection, step.room, child).await?;
    }
    for errand in &step.errands {
        errands::ask(connection, step.room, errand).await?;
    }
    if let Some(row) = step.news_heard {
        outbox::take(connection, row).await?;
    }
    Ok(())
}

async fn store_play(
    connection: &mut Connection,
    room: i64,
    number: u32,
    body: &[u8],
) -> QueryResult<()> {
    let upsert = diesel::insert_into(plays::table)
        .values((plays::room.eq(room), plays::number.eq(number as i32), plays::body.eq(body)))
        .on_conflict((plays::room, plays::number))
        .do_update()
        .set(plays::body.eq(body));
    on_either!(connection, |db| upsert.prepared().execute(db).await).map(drop)
}

async fn reseat(connection: &mut Connection, room: i64, reseating: &Reseating) -> QueryResult<()> {
    diesel::update(rooms::table.find(room))
        .set(rooms::seating.eq(&reseating.seating))
        .prepared()
        .execute(connection)
        .await?;
    diesel::delete(room_players::table.filter(room_players::room.eq(room)))
        .execute(connection)
        .await?;
    add_players(connection, room, &reseating.players).await
}

async fn finish(connection: &mut Connection, step: &NewStep, finish: &Finish) -> QueryResult<()> {
    diesel::update(rooms::table.find(step.room))
        .set((
            rooms::status.eq(Status::Finished.name()),
            rooms::finished_at_ms.eq(step.at_ms),
            rooms::result.eq(&finish.result),
        ))
        .prepared()
        .execute(connection)
        .await?;
    codes::release(connection, step.room).await?;
    if finish.has_parent {
        outbox::tell_parent_of_end(connection, step.room).await?;
    }
    leaderboard::enter(connection, step.room, finish.game_type, &finish.placings).await?;
    if let Some((competition, scores)) = &finish.competition {
        for &(player, score) in scores {
            competition.keep_score(connection, player, score).await?;
        }
    }
    Ok(())
}
