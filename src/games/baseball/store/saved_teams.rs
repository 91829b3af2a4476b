//! Teams that people enter: the operator's, which have no owner and are public, and players' own.

use diesel::prelude::*;

use super::ballplayers::{self, NewBallplayer};
use super::schema::{ballplayers as ballplayers_table, teams};
use super::teams::{TeamSheet, UsualStart, visible_to};
use super::{Cards, FORMAT, RatingsCache, Seasons, unwritable};
use crate::games::baseball::import::team::{EnteredTeam, Found, Reference, Start, TeamDraft};
use crate::games::baseball::rules::team::BallplayerId;
use crate::rules::{PlayerId, pack};
use crate::store::connection::is_storable;
use crate::store::keeping::{Terms, Unsaved};
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, Store, StoreError, players};

/// The stored ballplayers that a draft names, of those that `viewer` may see.
pub async fn look_up(
    store: &Store,
    seasons: &Seasons,
    cache: &RatingsCache,
    draft: &TeamDraft,
    viewer: Option<PlayerId>,
) -> Result<Found, StoreError> {
    let mut found = Found::new();
    for reference in draft.references() {
        if let Reference::Season { year, .. } = reference {
            seasons.ensure(year, Cards::Any).await?;
        }
        let Some(id) = store.read(async |db| id_of(db, &reference, viewer).await).await? else {
            continue;
        };
        let player = ballplayers::load(store, cache, &[id]).await?.pop();
        found.extend(player.map(|player| (reference, player)));
    }
    Ok(found)
}

async fn id_of(
    connection: &mut Connection,
    reference: &Reference,
    viewer: Option<PlayerId>,
) -> QueryResult<Option<BallplayerId>> {
    match reference {
        &Reference::Id(id) => {
            Ok(ballplayers::is_visible(connection, id, viewer).await?.then_some(id))
        }
        Reference::Season { lahman_id, .. } if !is_storable(lahman_id) => Ok(None),
        Reference::Season { lahman_id, year } => {
            let query = ballplayers_table::table
                .filter(ballplayers_table::season.eq(i32::from(*year)))
                .filter(ballplayers_table::lahman_id.eq(lahman_id))
                .select(ballplayers_table::id);
            Ok(query.first(connection).await.optional()?.map(BallplayerId))
        }
    }
}

/// About what a team takes up once stored.
pub fn bytes(team: &EnteredTeam) -> usize {
    let profiles = team.members.iter().flat_map(|member| pack(&member.profile));
    profiles.map(|profile| profile.len()).sum()
}

/// Replaces its owner's team of that name, and takes its id.
pub async fn save(
    connection: &mut Connection,
    team: &EnteredTeam,
    owner: Option<PlayerId>,
    terms: Terms,
) -> QueryResult<Result<i64, Unsaved>> {
    players::lock_uploads(connection, owner).await?;
    let team_id = match emptied_row(connection, &team.name, owner, terms).await? {
        Ok(id) => id,
        unsaved => return Ok(unsaved),
    };
    let mut roster = Vec::new();
    for member in &team.members {
        // One who was entered with another team is copied, since that team may be deleted.
        roster.push(match member.stored.filter(|_| member.profile.is_real()) {
            Some(id) => id,
            None => {
                let new = NewBallplayer::new(None, member.profile.clone())?.entered_with(team_id);
                ballplayers::insert(connection, &new).await?
            }
        });
    }
    let lineup = |starts: &[Start]| {
        let start =
            |&(member, position): &Start| UsualStart { ballplayer_id: roster[member], position };
        starts.iter().map(start).collect()
    };
    let sheet = TeamSheet {
        park: team.park.clone(),
        designated_hitter: team.designated_hitter,
        extra_inning_runner: team.extra_inning_runner,
        lineup_with_dh: lineup(&team.lineups.with_dh),
        lineup_without_dh: lineup(&team.lineups.without_dh),
        reserves: Vec::new(),
        roster,
    };
    let sheet = serde_json::to_string(&sheet).map_err(unwritable)?;
    diesel::update(teams::table.find(team_id))
        .set((teams::format.eq(FORMAT), teams::sheet.eq(sheet)))
        .execute(connection)
        .await?;
    Ok(Ok(team_id))
}

/// The id of a row for the team, with no ballplayers of its own.
async fn emptied_row(
    connection: &mut Connection,
    name: &str,
    owner: Option<PlayerId>,
    terms: Terms,
) -> QueryResult<Result<i64, Unsaved>> {
    let owner_id = owner.map(|owner| owner.0);
    let mut kept: Vec<(i64, Option<i64>, String)> = teams::table
        .filter(teams::season.is_null().and(visible_to(owner)))
        .select((teams::id, teams::owner_id, teams::name))
        .load(connection)
        .await?;
    kept.retain(|(_, owner, _)| *owner == owner_id);
    let replaced = kept.iter().find(|(.., kept)| kept == name);
    if let Err(why) = terms.check(kept.len(), replaced.is_some()) {
        return Ok(Err(why));
    }
    match replaced {
        Some(&(id, ..)) => {
            let its_own = ballplayers_table::table.filter(ballplayers_table::team_id.eq(id));
            diesel::delete(its_own).execute(connection).await?;
            Ok(Ok(id))
        }
        None => {
            let row = (
                teams::owner_id.eq(owner_id),
                teams::name.eq(name),
                teams::format.eq(FORMAT),
                teams::sheet.eq(""),
            );
            let insert = diesel::insert_into(teams::table).values(row);
            insert.returning(teams::id).get_result(connection).await.map(Ok)
        }
    }
}

/// Whether he had such a team.
pub async fn delete(connection: &mut Connection, id: i64, owner: PlayerId) -> QueryResult<bool> {
    players::lock(connection, owner).await?;
    let his = teams::table.find(id).filter(teams::owner_id.eq(owner.0));
    Ok(diesel::delete(his).execute(connection).await? > 0)
}
