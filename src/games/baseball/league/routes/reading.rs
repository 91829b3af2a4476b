//! The routes that read a league.

use actix_web::HttpRequest;
use actix_web::web::{Data, Json, Path, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::allowance::leagues_of;
use crate::games::baseball::league::rules::statistics::{LeagueStatistics, Stage};
use crate::games::baseball::league::rules::views::{
    DraftBoard, LeaguePlayers, LeagueSummary, LeagueView, PlayerPage, Rosters, Schedule, Standings,
    TeamPage,
};
use crate::games::baseball::league::rules::{LogEntry, TeamNumber};
use crate::games::baseball::league::stored::StoredLeague;
use crate::games::baseball::league::{LeagueServices, stored};
use crate::games::baseball::rules::team::BallplayerId;
use crate::http::App;
use crate::http::blocking::off_the_rooms_thread;
use crate::http::extract::{Page, SignedIn, app_of, viewer};
use crate::rules::Refusal;
use crate::store::now_ms;

type Answer<T> = Result<Json<T>, Refusal>;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeagueList {
    /// The newest first.
    leagues: Vec<LeagueSummary>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeagueLog {
    entries: Vec<LogEntry>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Which {
    #[serde(default)]
    pub stage: Stage,
}

pub async fn read(http: &HttpRequest, id: &str) -> Result<StoredLeague, Refusal> {
    let leagues =
        http.app_data::<Data<LeagueServices>>().expect("they are shared with every route");
    leagues.reader.read(&app_of(http).rooms, id).await
}

pub async fn own_leagues(app: Data<App>, SignedIn(me): SignedIn) -> Answer<LeagueList> {
    let mut leagues = Vec::new();
    for id in leagues_of(&app, me.player_id).await? {
        let found = stored::state(&app.store, &id).await?;
        leagues.extend(found.map(|(_, league, _)| league.summary(&id, Some(me.player_id))));
    }
    Ok(Json(LeagueList { leagues }))
}

pub async fn league(http: HttpRequest, id: Path<String>) -> Answer<LeagueView> {
    let StoredLeague { league, kit, .. } = read(&http, &id).await?;
    let viewer = viewer(&http).await?;
    off_the_rooms_thread(move || Json(league.view(&id, viewer, &kit))).await
}

pub async fn schedule(http: HttpRequest, id: Path<String>) -> Answer<Schedule> {
    let stored = read(&http, &id).await?;
    stored
        .with_games(&app_of(&http).store, |stored, games| Json(stored.league.schedule(games)))
        .await
}

pub async fn standings(http: HttpRequest, id: Path<String>) -> Answer<Standings> {
    let StoredLeague { league, kit, .. } = read(&http, &id).await?;
    Ok(Json(Standings { teams: league.standings(&kit) }))
}

pub async fn rosters(http: HttpRequest, id: Path<String>) -> Answer<Rosters> {
    let StoredLeague { league, kit, .. } = read(&http, &id).await?;
    Ok(Json(league.rosters(&kit)))
}

pub async fn statistics(
    http: HttpRequest,
    id: Path<String>,
    which: Query<Which>,
) -> Answer<LeagueStatistics> {
    let (stored, stage) = (read(&http, &id).await?, which.stage);
    stored
        .with_games(&app_of(&http).store, move |it, games| {
            Json(it.league.statistics(games, stage, &it.kit))
        })
        .await
}

pub async fn draft(http: HttpRequest, id: Path<String>) -> Answer<DraftBoard> {
    let StoredLeague { league, kit, .. } = read(&http, &id).await?;
    Ok(Json(league.draft_board(viewer(&http).await?, now_ms(), &kit)))
}

pub async fn team(http: HttpRequest, path: Path<(String, TeamNumber)>) -> Answer<TeamPage> {
    let StoredLeague { league, kit, .. } = read(&http, &path.0).await?;
    Ok(Json(league.team_page(path.1, viewer(&http).await?, &kit)?))
}

pub async fn players(http: HttpRequest, id: Path<String>) -> Answer<LeaguePlayers> {
    let StoredLeague { league, kit, .. } = read(&http, &id).await?;
    Ok(Json(league.players(&kit)))
}

pub async fn player(http: HttpRequest, path: Path<(String, i64)>) -> Answer<PlayerPage> {
    let (stored, id) = (read(&http, &path.0).await?, BallplayerId(path.1));
    let page = stored.with_games(&app_of(&http).store, move |it, games| {
        it.league.player_page(id, games, &it.kit)
    });
    Ok(Json(page.await??))
}

pub async fn log(http: HttpRequest, id: Path<String>, page: Query<Page>) -> Answer<LeagueLog> {
    let stored = read(&http, &id).await?;
    let newest = stored.league.log_length().saturating_sub(page.offset);
    let oldest = newest.saturating_sub(page.limit(100, 500)?) + 1;
    let mut entries = stored.log(&app_of(&http).store, oldest..=newest).await?;
    entries.reverse();
    Ok(Json(LeagueLog { entries }))
}
