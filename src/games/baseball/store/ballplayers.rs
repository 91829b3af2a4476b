//! Stored ballplayers.

use std::collections::{BTreeMap, HashMap};

use diesel::prelude::*;
use sha2::{Digest, Sha256};

use super::schema::{ballplayers, teams};
use super::{FORMAT, RatingsCache, check_format, unwritable};
use crate::games::baseball::cards::Profile;
use crate::games::baseball::rules::team::{BallplayerId, Fielding};
use crate::games::baseball::rules::terms::Position;
use crate::rules::{PlayerId, pack};
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, Store, StoreError, columns};

pub type PositionRatings = BTreeMap<Position, Fielding>;

/// Names one version of one player's position ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RatingsKey {
    pub id: i64,
    pub digest: i64,
}

#[derive(Insertable)]
#[diesel(table_name = ballplayers, treat_none_as_default_value = false)]
pub(super) struct NewBallplayer {
    pub season: Option<i32>,
    pub lahman_id: Option<String>,
    pub format: i32,
    pub profile: Vec<u8>,
    pub position_ratings: String,
    pub ratings_digest: i64,
    team_id: Option<i64>,
}

impl NewBallplayer {
    pub fn new(season: Option<u16>, mut profile: Profile) -> QueryResult<Self> {
        let ratings = std::mem::take(&mut profile.ratings.fielding);
        let position_ratings = serde_json::to_string(&ratings).map_err(unwritable)?;
        Ok(Self {
            season: season.map(i32::from),
            format: FORMAT,
            profile: pack(&profile).map_err(unwritable)?,
            lahman_id: profile.lahman_id,
            ratings_digest: digest(position_ratings.as_bytes()),
            position_ratings,
            team_id: None,
        })
    }

    pub fn entered_with(self, team_id: i64) -> Self {
        Self { team_id: Some(team_id), ..self }
    }
}

pub(super) async fn insert(
    connection: &mut Connection,
    new: &NewBallplayer,
) -> QueryResult<BallplayerId> {
    let insert = diesel::insert_into(ballplayers::table).values(new).returning(ballplayers::id);
    insert.get_result(connection).await.map(BallplayerId)
}

/// The seasons that the real players among these are from.
pub async fn seasons_of(
    connection: &mut Connection,
    ids: &[BallplayerId],
) -> QueryResult<Vec<i32>> {
    ballplayers::table
        .filter(ballplayers::id.eq_any(Vec::from_iter(ids.iter().map(|id| id.0))))
        .filter(ballplayers::season.is_not_null())
        .select(ballplayers::season.assume_not_null())
        .distinct()
        .load(connection)
        .await
}

/// Whether he exists, and is not on the team of a player other than `viewer`.
pub async fn is_visible(
    connection: &mut Connection,
    id: BallplayerId,
    viewer: Option<PlayerId>,
) -> QueryResult<bool> {
    let query = ballplayers::table.left_join(teams::table).filter(ballplayers::id.eq(id.0));
    let owner: Option<Option<i64>> =
        query.select(teams::owner_id.nullable()).first(connection).await.optional()?;
    Ok(owner.is_some_and(|owner| owner.is_none_or(|owner| Some(PlayerId(owner)) == viewer)))
}

/// Those of `ids` that exist, in that order.
pub async fn load(
    store: &Store,
    cache: &RatingsCache,
    ids: &[BallplayerId],
) -> Result<Vec<(BallplayerId, Profile)>, StoreError> {
    let profiles = store.read(async |db| profiles(db, ids).await).await?;
    let keys = Vec::from_iter(profiles.iter().map(|&(key, _)| key));
    let ratings = cache.read(store, &keys).await?;
    let players = profiles.into_iter().zip(ratings).map(|((key, mut profile), ratings)| {
        profile.ratings.fielding = ratings;
        (BallplayerId(key.id), profile)
    });
    Ok(players.collect())
}

async fn profiles(
    connection: &mut Connection,
    ids: &[BallplayerId],
) -> QueryResult<Vec<(RatingsKey, Profile)>> {
    let mut rows: Vec<(i64, i64, i32, Vec<u8>)> = ballplayers::table
        .filter(ballplayers::id.eq_any(Vec::from_iter(ids.iter().map(|id| id.0))))
        .select((
            ballplayers::id,
            ballplayers::ratings_digest,
            ballplayers::format,
            ballplayers::profile,
        ))
        .load(connection)
        .await?;
    rows.sort_by_key(|&(id, ..)| ids.iter().position(|wanted| wanted.0 == id));
    let decode = |(id, digest, format, profile): (i64, i64, i32, Vec<u8>)| {
        check_format(format)?;
        Ok((RatingsKey { id, digest }, columns::unpack(&profile)?))
    };
    rows.into_iter().map(decode).collect()
}

/// Their position ratings as JSON, by id.
pub(super) async fn position_ratings(
    connection: &mut Connection,
    ids: Vec<i64>,
) -> QueryResult<HashMap<i64, String>> {
    let rows: Vec<(i64, String)> = ballplayers::table
        .filter(ballplayers::id.eq_any(ids))
        .select((ballplayers::id, ballplayers::position_ratings))
        .load(connection)
        .await?;
    Ok(rows.into_iter().collect())
}

pub(super) fn digest(json: &[u8]) -> i64 {
    i64::from_le_bytes(*Sha256::digest(json).first_chunk().expect("a SHA-256 has 32 bytes"))
}
