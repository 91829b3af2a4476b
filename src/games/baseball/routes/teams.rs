//! Stored teams and ballplayers.

use std::collections::BTreeMap;

use actix_web::HttpRequest;
use actix_web::web::{Data, Json, Path, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::reasons::BallgameRequestReason::UnknownTeam;
use crate::games::baseball::rules::team::{
    Ballpark, Ballplayer, BallplayerId, Bats, Hand, Ratings,
};
use crate::games::baseball::services::BaseballServices;
use crate::games::baseball::store::teams::{self, TeamSummary, UsualStart};
use crate::games::baseball::store::{Cards, ballplayers, catalogue};
use crate::http::App;
use crate::http::blocking::off_the_rooms_thread;
use crate::http::extract::viewer;
use crate::rules::{Code, Refusal};

/// A search heeds no more.
const MOST_WORDS: usize = 8;

#[derive(Deserialize, JsonSchema)]
pub struct Which {
    season: Option<u16>,
    /// One club's teams, through all its moves and names.
    franchise: Option<String>,
    /// Words that must each be found in a team's name, year or code.
    q: Option<String>,
    /// True for only the saved teams, and false for only the real ones.
    saved: Option<bool>,
}

impl Which {
    fn admits(&self, team: &TeamSummary) -> bool {
        // Accents are set apart from their letters, and then left out with the punctuation.
        let key = |text: &str| {
            String::from_iter(text.to_lowercase().nfkd().filter(|c| c.is_alphanumeric()))
        };
        let is_found = |words: &String| {
            let (year, code) = (team.season.map(|year| year.to_string()), team.code.as_deref());
            let text = key(&format!(
                "{} {} {}",
                year.unwrap_or_default(),
                team.name,
                code.unwrap_or_default()
            ));
            words.split_whitespace().take(MOST_WORDS).all(|word| text.contains(&key(word)))
        };
        self.saved.is_none_or(|saved| saved == team.season.is_none())
            && (self.franchise.is_none() || self.franchise == team.franchise)
            && self.q.as_ref().is_none_or(is_found)
    }
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FranchiseList {
    /// By name.
    franchises: Vec<Franchise>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Franchise {
    franchise: String,
    /// Its latest.
    name: String,
    first_season: i32,
    last_season: i32,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamCards {
    /// The roster, without the reserves.
    ballplayers: Vec<Ballplayer>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamList {
    teams: Vec<TeamSummary>,
    /// Every season, the latest first.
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
    baseball: Data<BaseballServices>,
    request: HttpRequest,
    which: Query<Which>,
) -> Result<Json<TeamList>, Refusal> {
    let viewer = viewer(&request).await?;
    if let Some(year) = which.season {
        baseball.seasons.ensure(year, Cards::Current).await?;
    }
    let stored = baseball.store.read(async |db| {
        Ok((teams::list(db, which.season, viewer).await?, catalogue::years(db).await?))
    });
    let (mut teams, seasons) = stored.await?;
    let search = move || {
        teams.retain(|team| which.admits(team));
        teams
    };
    Ok(Json(TeamList { teams: off_the_rooms_thread(search).await?, seasons }))
}

pub async fn franchises(app: Data<App>) -> Result<Json<FranchiseList>, Refusal> {
    let mut by_id = BTreeMap::new();
    // The latest season comes first.
    for team in app.store.read(async |db| teams::list(db, None, None).await).await? {
        let (Some(franchise), Some(year)) = (team.franchise, team.season) else { continue };
        let latest =
            Franchise { franchise, name: team.name, first_season: year, last_season: year };
        by_id.entry(latest.franchise.clone()).or_insert(latest).first_season = year;
    }
    let by_name: BTreeMap<_, _> =
        by_id.into_iter().map(|(id, club)| ((club.name.clone(), id), club)).collect();
    Ok(Json(FranchiseList { franchises: by_name.into_values().collect() }))
}

pub async fn cards(
    baseball: Data<BaseballServices>,
    request: HttpRequest,
    id: Path<i64>,
) -> Result<Json<TeamCards>, Refusal> {
    let found = baseball.team(*id, viewer(&request).await?, Cards::Current).await?;
    let (_, sheet) = found.ok_or(UnknownTeam { team_id: *id })?;
    Ok(Json(TeamCards { ballplayers: baseball.ballplayers(&sheet.roster).await? }))
}

pub async fn show(
    app: Data<App>,
    baseball: Data<BaseballServices>,
    request: HttpRequest,
    id: Path<i64>,
) -> Result<Json<TeamDetail>, Refusal> {
    let found = baseball.team(*id, viewer(&request).await?, Cards::Any).await?;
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
    baseball.ballplayers(&[id]).await?.pop().map(Json).ok_or_else(missing)
}
