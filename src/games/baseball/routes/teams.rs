//! Stored teams and ballplayers.

use actix_web::HttpRequest;
use actix_web::web::{Data, Json, Path, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::reasons::BallgameRequestReason::UnknownTeam;
use crate::games::baseball::rules::team::{
    Ballpark, Ballplayer, BallplayerId, Bats, Hand, Ratings,
};
use crate::games::baseball::services::BaseballServices;
use crate::games::baseball::store::teams::{self, TeamSummary, UsualStart};
use crate::games::baseball::store::{ballplayers, seasons};
use crate::http::App;
use crate::http::extract::viewer;
use crate::rules::{Code, Refusal};

#[derive(Deserialize, JsonSchema)]
pub struct Which {
    season: Option<u16>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamList {
    teams: Vec<TeamSummary>,
    /// Every season that is loaded, the latest first.
    seasons: Vec<i32>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamDetail {
    #[serde(flatten)]
    team: TeamSummary,
    park: Ballpark,
    designated_hitter: bool,
    extra_inning_runner: bool,
    roster: Vec<RosterEntry>,
    /// The others who played for it, whom a new game's lineup may also name.
    reserves: Vec<RosterEntry>,
    /// The usual one, under its own season's rule.
    lineup: Vec<UsualStart>,
    lineup_with_dh: Vec<UsualStart>,
    lineup_without_dh: Vec<UsualStart>,
}

/// A ballplayer without his cards.
#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RosterEntry {
    ballplayer_id: BallplayerId,
    lahman_id: Option<String>,
    name: String,
    bats: Bats,
    throws: Hand,
    ratings: Ratings,
}

pub async fn list(
    app: Data<App>,
    request: HttpRequest,
    which: Query<Which>,
) -> Result<Json<TeamList>, Refusal> {
    let viewer = viewer(&request).await?;
    let list = app.store.read(async |db| {
        let teams = teams::list(db, which.season, viewer).await?;
        Ok(TeamList { teams, seasons: seasons::list(db).await? })
    });
    Ok(Json(list.await?))
}

pub async fn show(
    app: Data<App>,
    baseball: Data<BaseballServices>,
    request: HttpRequest,
    id: Path<i64>,
) -> Result<Json<TeamDetail>, Refusal> {
    let viewer = viewer(&request).await?;
    let found = app.store.read(async |db| teams::find(db, *id, viewer).await).await?;
    let (team, sheet) = found.ok_or(UnknownTeam { team_id: *id })?;
    let everyone = [&sheet.roster[..], &sheet.reserves].concat();
    let profiles = ballplayers::load(&app.store, &baseball.ratings, &everyone).await?;
    let entries = profiles.into_iter().map(|(ballplayer_id, profile)| RosterEntry {
        ballplayer_id,
        lahman_id: profile.lahman_id,
        name: profile.name,
        bats: profile.bats,
        throws: profile.throws,
        ratings: profile.ratings,
    });
    let (roster, reserves) = entries.partition(|entry| sheet.roster.contains(&entry.ballplayer_id));
    Ok(Json(TeamDetail {
        team,
        roster,
        reserves,
        lineup: sheet.usual_lineup(sheet.designated_hitter).into(),
        park: sheet.park,
        designated_hitter: sheet.designated_hitter,
        extra_inning_runner: sheet.extra_inning_runner,
        lineup_with_dh: sheet.lineup_with_dh,
        lineup_without_dh: sheet.lineup_without_dh,
    }))
}

pub async fn ballplayer(
    app: Data<App>,
    baseball: Data<BaseballServices>,
    request: HttpRequest,
    id: Path<i64>,
) -> Result<Json<Ballplayer>, Refusal> {
    let (id, viewer) = (BallplayerId(*id), viewer(&request).await?);
    let missing = || Code::NotFound.because(format!("There is no ballplayer {}.", id.0));
    if !app.store.read(async |db| ballplayers::is_visible(db, id, viewer).await).await? {
        return Err(missing());
    }
    let mut found = ballplayers::load(&app.store, &baseball.ratings, &[id]).await?;
    let (id, profile) = found.pop().ok_or_else(missing)?;
    Ok(Json(profile.into_ballplayer(id)))
}
