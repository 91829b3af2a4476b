//! The servers that use this database, and their leases, which run by the database's clock.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use diesel::dsl::{AsExprOf, count_star, select};
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use serde::{Deserialize, Serialize};

use super::Connection;
use super::connection::{is_storable, on_either};
use super::running::RunQueryDsl;
use super::schema::{clock_ms, nodes, room_heads as heads, rooms};

/// One life of a node, from its enrolment until it leaves or is evicted. Rooms are owned by this
/// and not by a name, so that a node's rooms are all free the moment that its row is gone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(Arc<str>);

impl NodeId {
    pub fn random() -> Self {
        hex::encode(rand::random::<[u8; 8]>()).into()
    }

    /// The same process's next life.
    pub fn successor(&self) -> Self {
        let (process, life) = self.0.split_once('.').unwrap_or((&self.0, "0"));
        format!("{process}.{}", life.parse().unwrap_or(0u64) + 1).into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for NodeId {
    fn from(id: String) -> Self {
        Self(id.into())
    }
}

/// The games that a node hosts, each with the newest format of its state that the node can read.
#[derive(Clone, Debug, Default, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Formats(pub BTreeMap<String, i32>);

impl Formats {
    pub fn hosts(&self, game_type: &str) -> bool {
        self.0.contains_key(game_type)
    }

    pub fn reads(&self, game_type: &str, format: i32) -> bool {
        self.0.get(game_type).is_some_and(|&newest| format <= newest)
    }

    pub fn reads_all_of(&self, other: &Self) -> bool {
        other.0.iter().all(|(game_type, &format)| self.reads(game_type, format))
    }
}

impl TryFrom<String> for Formats {
    type Error = serde_json::Error;

    fn try_from(json: String) -> serde_json::Result<Self> {
        serde_json::from_str(&json)
    }
}

pub struct Enrolment {
    pub name: String,
    pub id: NodeId,
    pub lease: Duration,
    pub formats: Formats,
    pub is_draining: bool,
}

#[derive(Clone, Queryable)]
pub struct NodeRow {
    pub name: String,
    #[diesel(deserialize_as = String)]
    pub id: NodeId,
    pub draining: bool,
    #[diesel(deserialize_as = String)]
    pub formats: Formats,
    /// Of its lease, when this was read.
    pub remaining_ms: i64,
    /// Of its [short lease](short_lease).
    pub short_remaining_ms: i64,
}

impl NodeRow {
    pub fn is_alive(&self) -> bool {
        self.remaining_ms > 0
    }

    /// Whether rooms can be sent to it.
    pub fn takes_rooms(&self) -> bool {
        self.is_alive() && !self.draining
    }
}

/// By name.
pub async fn all(connection: &mut Connection) -> QueryResult<Vec<NodeRow>> {
    let remaining_ms = nodes::lease_until_ms - clock_ms();
    let short_remaining_ms = nodes::short_lease_until_ms - clock_ms();
    let member = (
        nodes::name,
        nodes::incarnation,
        nodes::draining,
        nodes::formats,
        remaining_ms,
        short_remaining_ms,
    );
    nodes::table.select(member).order(nodes::name).load(connection).await
}

/// All that is left of a lease to a node that has lost its subscription in Redis, as a dead process
/// does at once.
pub fn short_lease(lease: Duration) -> Duration {
    (lease / 4).max(Duration::from_millis(1500)).min(lease)
}

fn millis(length: Duration) -> AsExprOf<i64, BigInt> {
    (length.as_millis() as i64).into_sql::<BigInt>()
}

/// Does nothing if the name is taken.
pub async fn enrol(connection: &mut Connection, node: &Enrolment) -> QueryResult<()> {
    let insert = diesel::insert_into(nodes::table).values((
        nodes::name.eq(&node.name),
        nodes::incarnation.eq(node.id.as_str()),
        nodes::lease_until_ms.eq(millis(node.lease) + clock_ms()),
        nodes::short_lease_until_ms.eq(millis(short_lease(node.lease)) + clock_ms()),
        nodes::draining.eq(node.is_draining),
        nodes::formats.eq(serde_json::to_string(&node.formats).expect("formats are plain data")),
    ));
    on_either!(connection, |db| insert.on_conflict_do_nothing().execute(db).await).map(drop)
}

/// Removes the node of this name, or every node.
pub async fn strike_off(connection: &mut Connection, name: Option<&str>) -> QueryResult<()> {
    match name {
        Some(name) => diesel::delete(nodes::table.find(name)).execute(connection).await.map(drop),
        None => diesel::delete(nodes::table).execute(connection).await.map(drop),
    }
}

pub async fn leave(connection: &mut Connection, id: &NodeId) -> QueryResult<()> {
    let node = nodes::table.filter(nodes::incarnation.eq(id.as_str()));
    diesel::delete(node).execute(connection).await.map(drop)
}

/// Does nothing for a node that has been evicted.
pub async fn renew(connection: &mut Connection, id: &NodeId, lease: Duration) -> QueryResult<()> {
    diesel::update(nodes::table.filter(nodes::incarnation.eq(id.as_str())))
        .set((
            nodes::lease_until_ms.eq(millis(lease) + clock_ms()),
            nodes::short_lease_until_ms.eq(millis(short_lease(lease)) + clock_ms()),
        ))
        .execute(connection)
        .await
        .map(drop)
}

pub async fn set_draining(
    connection: &mut Connection,
    name: &str,
    is_draining: bool,
) -> QueryResult<()> {
    if is_storable(name) {
        let update = diesel::update(nodes::table.find(name)).set(nodes::draining.eq(is_draining));
        update.execute(connection).await?;
    }
    Ok(())
}

/// Removes the nodes whose leases have lapsed, and raises the epochs of their games, so that none of
/// their steps can commit from now on. Gives each one's name and its number of games.
pub async fn evict_lapsed(
    connection: &mut Connection,
    unsubscribed: &[NodeId],
) -> QueryResult<Vec<(String, usize)>> {
    let now: i64 = select(clock_ms()).get_result(connection).await?;
    let is_unsubscribed = nodes::incarnation.eq_any(unsubscribed.iter().map(NodeId::as_str));
    let is_cut_short = is_unsubscribed.and(nodes::short_lease_until_ms.le(now));
    let lapsed: Vec<(String, String)> =
        diesel::delete(nodes::table.filter(nodes::lease_until_ms.le(now).or(is_cut_short)))
            .returning((nodes::name, nodes::incarnation))
            .load(connection)
            .await?;
    let mut evicted = Vec::new();
    for (name, id) in lapsed {
        let unfinished = rooms::table.filter(rooms::finished_at_ms.is_null()).select(rooms::number);
        let theirs =
            heads::table.filter(heads::room.eq_any(unfinished)).filter(heads::owner.eq(id));
        let freed = (heads::owner.eq(None::<String>), heads::epoch.eq(heads::epoch + 1));
        let count = match connection {
            // A room that somebody has locked is free all the same, and its claim will raise its epoch.
            Connection::Postgres(db) => {
                let unlocked = theirs.select(heads::room).for_no_key_update().skip_locked();
                let unlocked: Vec<i64> = unlocked.load(db).await?;
                diesel::update(heads::table.filter(heads::room.eq_any(unlocked)))
                    .set(freed)
                    .execute(db)
                    .await?
            }
            Connection::Sqlite(db) => diesel::update(theirs).set(freed).execute(db).await?,
        };
        evicted.push((name, count));
    }
    Ok(evicted)
}

/// How many unfinished rooms each owner has.
pub async fn room_counts(connection: &mut Connection) -> QueryResult<HashMap<NodeId, i64>> {
    let counts: Vec<(Option<String>, i64)> = heads::table
        .inner_join(rooms::table)
        .filter(rooms::finished_at_ms.is_null().and(is_awake()))
        .group_by(heads::owner)
        .select((heads::owner, count_star()))
        .load(connection)
        .await?;
    Ok(counts.into_iter().filter_map(|(owner, count)| Some((owner?.into(), count))).collect())
}

/// Of a room's head: a node that is still enrolled has it in memory. Never null.
#[diesel::dsl::auto_type(no_type_alias)]
pub(super) fn is_awake() -> _ {
    heads::owner
        .is_not_null()
        .and(heads::owner.assume_not_null().eq_any(nodes::table.select(nodes::incarnation)))
}
