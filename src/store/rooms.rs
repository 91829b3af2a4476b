//! Making, finding, loading and closing rooms.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Binary, Bool, Integer, Nullable, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::connection::{is_storable, locking, on_either};
use super::nodes::{NodeId, NodeRow, is_awake};
use super::prepared::Prepare;
use super::running::RunQueryDsl;
use super::schema::{listings, nodes, room_heads as heads, rooms};
use super::{Connection, codes, deadlines, now_ms, outbox};
use crate::rules::{GameType, Listing, PlayerId, Status};

/// A command's id is remembered for this many steps of its room.
pub const REMEMBERED_STEPS: u64 = 512;

pub(super) const LOAD_ROOM: &str = include_str!("load_room.sql");

#[derive(Insertable)]
#[diesel(table_name = rooms)]
pub struct NewRoom {
    pub id: String,
    pub game_type: &'static str,
    pub rules_version: i32,
    pub kit_hash: String,
    pub options: String,
    pub seed: Vec<u8>,
    pub seating: String,
    #[diesel(skip_insertion)]
    pub listing: String,
    #[diesel(skip_insertion)]
    pub watchable: bool,
    #[diesel(skip_insertion)]
    pub has_code: bool,
    /// It gets this one, if that is free.
    #[diesel(skip_insertion)]
    pub wanted_code: Option<String>,
    #[diesel(skip_insertion)]
    pub deadline_ms: Option<u64>,
    /// Those for whom it keeps seats, and who find it among their games.
    #[diesel(skip_insertion)]
    pub players: Vec<PlayerId>,
    pub status: &'static str,
    pub created_at_ms: i64,
    /// For a game that waits for nobody.
    pub started_at_ms: Option<i64>,
}

/// What every step rewrites.
#[derive(Insertable, AsChangeset)]
#[diesel(table_name = heads)]
pub struct Head {
    pub seq: i64,
    pub expires_at_ms: i64,
    pub runs_unattended: bool,
    pub format: i32,
    pub state: Vec<u8>,
    /// The seats from which a command is due, a bit for each.
    pub awaited: i32,
}

impl NewRoom {
    /// Whether it has no rows but its own, its head and its listing, and any code will do.
    pub(super) fn is_usual(&self) -> bool {
        self.deadline_ms.is_none() && self.players.is_empty() && self.wanted_code.is_none()
    }

    /// About what its rows take, without its kit.
    pub fn bytes(&self, head: &Head) -> usize {
        const KEYS_AND_INDEXES: usize = 512;
        let Self { options, seating, listing, .. } = self;
        KEYS_AND_INDEXES + options.len() + seating.len() + listing.len() + head.state.len()
    }
}

/// This write must have kept or held its kit. Gives its short code.
pub async fn create(
    connection: &mut Connection,
    room: &NewRoom,
    head: &Head,
) -> QueryResult<String> {
    Ok(insert(connection, room, head).await?.1)
}

/// As [`create`], for a parent's request. Nothing if that has been answered, here or elsewhere.
pub async fn create_child(
    connection: &mut Connection,
    room: &NewRoom,
    head: &Head,
    request: &outbox::Request,
) -> QueryResult<Option<String>> {
    if !outbox::take_request(connection, request).await? {
        return Ok(None);
    }
    let (number, code) = insert(connection, room, head).await?;
    outbox::grant(connection, request, number, &room.id).await?;
    Ok(Some(code))
}

/// Gives its number, and its code if it is to have one.
pub(super) async fn insert(
    connection: &mut Connection,
    room: &NewRoom,
    head: &Head,
) -> QueryResult<(i64, String)> {
    let insert = diesel::insert_into(rooms::table).values(room);
    let number: i64 = insert.returning(rooms::number).prepared().get_result(connection).await?;
    diesel::insert_into(heads::table)
        .values((heads::room.eq(number), head))
        .prepared()
        .execute(connection)
        .await?;
    if room.deadline_ms.is_some() {
        deadlines::set(connection, number, room.deadline_ms, room.created_at_ms).await?;
    }
    add_players(connection, number, &room.players).await?;
    let mut wanted_code = room.wanted_code.clone();
    loop {
        let code = wanted_code.take().unwrap_or_else(codes::random);
        let insert = diesel::insert_into(listings::table).values((
            listings::room.eq(number),
            listings::code.eq(room.has_code.then_some(&code)),
            listings::billing.eq(&room.listing),
            listings::watchable.eq(room.watchable),
        ));
        if on_either!(connection, |db| insert.on_conflict_do_nothing().execute(db).await)? > 0 {
            return Ok((number, code));
        }
    }
}

pub(super) async fn add_players(
    connection: &mut Connection,
    room: i64,
    players: &[PlayerId],
) -> QueryResult<()> {
    if players.is_empty() {
        return Ok(());
    }
    // One whom a parent room has named may have been forgotten since.
    let ids = Vec::from_iter(players.iter().map(|player| player.0.to_string())).join(", ");
    let insert = format!(
        "INSERT INTO room_players (room, player_id) SELECT {room}, id FROM players WHERE id IN ({ids})
        ON CONFLICT DO NOTHING"
    );
    diesel::sql_query(insert).execute(connection).await.map(drop)
}

/// A room's last commit.
#[derive(QueryableByName)]
pub struct SavedRoom {
    #[diesel(sql_type = BigInt)]
    pub epoch: i64,
    #[diesel(sql_type = BigInt)]
    pub seq: i64,
    #[diesel(sql_type = BigInt)]
    pub expires_at_ms: i64,
    #[diesel(sql_type = Integer)]
    pub format: i32,
    #[diesel(sql_type = Binary)]
    pub state: Vec<u8>,
    #[diesel(sql_type = Binary)]
    pub seed: Vec<u8>,
    #[diesel(sql_type = Text)]
    pub seating: String,
    /// Empty if the kit has been deleted.
    #[diesel(sql_type = Text)]
    pub kit_hash: String,
    #[diesel(sql_type = Text)]
    pub options: String,
    #[diesel(sql_type = Nullable<Text>)]
    pub code: Option<String>,
    #[diesel(sql_type = BigInt)]
    pub resumed_at_ms: i64,
    #[diesel(sql_type = Bool)]
    pub quarantined: bool,
    #[diesel(sql_type = Bool)]
    pub closed_without_state: bool,
    #[diesel(sql_type = Bool)]
    pub has_parent: bool,
    #[diesel(sql_type = BigInt)]
    pub deadline_set_at_ms: i64,
    #[diesel(sql_type = Nullable<Text>)]
    command_keys: Option<String>,
}

impl SavedRoom {
    /// The `seq` and key of each recent command that had an id, in no order.
    pub fn recent_commands(&self) -> impl Iterator<Item = (u64, i64)> {
        self.command_keys.iter().flat_map(|list| list.split(',')).filter_map(|pair| {
            let (seq, key) = pair.split_once(':')?;
            Some((seq.parse().ok()?, key.parse().ok()?))
        })
    }
}

/// Takes a room over, so that no step made before this can commit after it. False if another node
/// has it, if this one has been evicted, or if the room's state is in too new a format.
pub async fn claim(
    connection: &mut Connection,
    room: i64,
    node: &NodeId,
    newest_format: i32,
) -> QueryResult<bool> {
    let is_enrolled = exists(nodes::table.filter(nodes::incarnation.eq(node.as_str())));
    let is_free = heads::owner.eq(node.as_str()).or(not(is_awake()));
    let claimed = diesel::update(heads::table.find(room))
        .filter(is_free.and(is_enrolled).and(heads::format.le(newest_format)))
        .set((heads::epoch.eq(heads::epoch + 1), heads::owner.eq(node.as_str())));
    Ok(claimed.prepared().execute(connection).await? > 0)
}

pub(super) async fn release(
    connection: &mut Connection,
    room: i64,
    node: &NodeId,
    epoch: i64,
) -> QueryResult<()> {
    let own = heads::owner.eq(node.as_str()).and(heads::epoch.le(epoch));
    let update = diesel::update(heads::table.find(room).filter(own));
    update.set(heads::owner.eq(None::<String>)).prepared().execute(connection).await.map(drop)
}

/// Reads a room in one query, but for its kit.
pub async fn load(connection: &mut Connection, room: i64) -> QueryResult<SavedRoom> {
    diesel::sql_query(LOAD_ROOM)
        .bind::<BigInt, _>(room)
        .bind::<BigInt, _>(REMEMBERED_STEPS as i64)
        .prepared()
        .get_result(connection)
        .await
}

/// Whatever changes a room locks its head first.
pub(super) async fn lock(connection: &mut Connection, room: i64) -> QueryResult<()> {
    locking!(heads::table.find(room).select(heads::room), execute, connection).map(drop)
}

/// Changes nothing, and fails as a step would on a database that is locked or read-only.
pub async fn check_writable(connection: &mut Connection) -> QueryResult<()> {
    let no_room = heads::table.filter(heads::room.lt(0));
    diesel::update(no_room).set(heads::seq.eq(heads::seq)).execute(connection).await.map(drop)
}

/// Counts a restart, which also lifts a quarantine or imposes one.
pub async fn note_restart(
    connection: &mut Connection,
    room: i64,
    fault: Option<String>,
    quarantined: bool,
) -> QueryResult<()> {
    lock(connection, room).await?;
    let in_quarantine = rooms::table.find(room).filter(rooms::quarantined);
    diesel::update(heads::table.find(room).filter(exists(in_quarantine)))
        .set(heads::resumed_at_ms.eq(now_ms() as i64))
        .execute(connection)
        .await?;
    diesel::update(rooms::table.find(room))
        .set((
            rooms::restarts.eq(rooms::restarts + 1),
            rooms::quarantined.eq(quarantined),
            fault.map(|fault| rooms::last_fault.eq(fault.replace('\0', "\u{fffd}"))),
        ))
        .execute(connection)
        .await?;
    Ok(())
}

pub async fn lift_quarantine(connection: &mut Connection, room: i64) -> QueryResult<()> {
    lock(connection, room).await?;
    let update = diesel::update(rooms::table.find(room)).set(rooms::quarantined.eq(false));
    update.execute(connection).await.map(drop)
}

/// Finishes a room without reading its state, which is kept as it is.
pub async fn close_without_state(connection: &mut Connection, room: i64) -> QueryResult<()> {
    lock(connection, room).await?;
    let closed = diesel::update(rooms::table.find(room).filter(rooms::finished_at_ms.is_null()))
        .set((rooms::status.eq(Status::Finished.name()), rooms::finished_at_ms.eq(now_ms() as i64)))
        .execute(connection)
        .await?;
    if closed > 0 {
        outbox::tell_parent_of_end(connection, room).await?;
    }
    deadlines::set(connection, room, None, now_ms() as i64).await?;
    codes::release(connection, room).await
}

/// A room as operators see it in a list.
#[derive(Clone, Debug, Queryable, Selectable, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[diesel(table_name = rooms)]
pub struct RoomSummary {
    #[serde(skip)]
    pub number: i64,
    #[diesel(column_name = id)]
    pub room_id: String,
    pub game_type: String,
    #[serde(skip)]
    pub rules_version: i32,
    pub status: String,
    #[diesel(select_expression = heads::seq)]
    pub seq: i64,
    #[serde(skip)]
    #[diesel(select_expression = heads::owner)]
    pub owner: Option<String>,
    #[serde(skip)]
    #[diesel(select_expression = heads::format)]
    pub format: i32,
    /// Until the game is over.
    #[diesel(select_expression = listings::code)]
    pub code: Option<String>,
    #[serde(skip)]
    #[diesel(select_expression = listings::billing)]
    pub listing: String,
    pub restarts: i32,
    pub last_fault: Option<String>,
    pub quarantined: bool,
    pub created_at_ms: i64,
    pub started_at_ms: Option<i64>,
    pub finished_at_ms: Option<i64>,
}

impl RoomSummary {
    pub fn has_a_winner(&self) -> bool {
        let listing = serde_json::from_str::<Listing>(&self.listing).unwrap_or_default();
        listing.entrants.iter().any(|entrant| entrant.rank.is_some())
    }

    /// The node that has it in memory.
    pub fn owner<'a>(&self, members: &'a [NodeRow]) -> Option<&'a NodeRow> {
        members.iter().find(|member| Some(member.id.as_str()) == self.owner.as_deref())
    }
}

/// Those of them that there are, in no order.
pub async fn find_many(connection: &mut Connection, ids: &[&str]) -> QueryResult<Vec<RoomSummary>> {
    let wanted = rooms::id.eq_any(Vec::from_iter(ids.iter().filter(|id| is_storable(id))));
    let rooms = rooms::table.inner_join(heads::table).inner_join(listings::table).filter(wanted);
    rooms.select(RoomSummary::as_select()).load(connection).await
}

pub async fn find(connection: &mut Connection, id: &str) -> QueryResult<Option<RoomSummary>> {
    if !is_storable(id) {
        return Ok(None);
    }
    let room =
        rooms::table.inner_join(heads::table).inner_join(listings::table).filter(rooms::id.eq(id));
    room.select(RoomSummary::as_select()).first(connection).await.optional()
}

pub async fn count_quarantined(connection: &mut Connection) -> QueryResult<i64> {
    let quarantined = rooms::finished_at_ms.is_null().and(rooms::quarantined.eq(true));
    rooms::table.filter(quarantined).count().get_result(connection).await
}

/// How many unfinished rooms there are of each game that is not among these.
pub async fn count_unhosted(
    connection: &mut Connection,
    hosted: &[GameType],
) -> QueryResult<Vec<(String, i64)>> {
    rooms::table
        .filter(rooms::finished_at_ms.is_null().and(rooms::game_type.ne_all(hosted)))
        .group_by(rooms::game_type)
        .select((rooms::game_type, diesel::dsl::count_star()))
        .load(connection)
        .await
}

/// The newest first.
pub async fn list(
    connection: &mut Connection,
    with_finished: bool,
    limit: u32,
    offset: u32,
) -> QueryResult<Vec<RoomSummary>> {
    let mut rooms = rooms::table.inner_join(heads::table).inner_join(listings::table).into_boxed();
    if !with_finished {
        rooms = rooms.filter(rooms::finished_at_ms.is_null());
    }
    let page = rooms.order(rooms::number.desc()).limit(limit.into()).offset(offset.into());
    page.select(RoomSummary::as_select()).load(connection).await
}

/// The ids of rooms that should be awake with nobody in them: sleeping ones that play by themselves, and
/// those whose time was up by `expired_by_ms`.
pub async fn due(
    connection: &mut Connection,
    expired_by_ms: u64,
    hosted: &[GameType],
) -> QueryResult<Vec<String>> {
    rooms::table
        .inner_join(heads::table)
        .filter(rooms::game_type.eq_any(hosted))
        .filter(rooms::finished_at_ms.is_null().and(rooms::quarantined.eq(false)))
        .filter(
            heads::runs_unattended
                .and(not(is_awake()))
                .or(heads::expires_at_ms.le(expired_by_ms as i64)),
        )
        .select(rooms::id)
        .load(connection)
        .await
}
