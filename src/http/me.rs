//! What a player can do with their token: see their games, change device, rename, be forgotten.

use std::time::Duration;

use actix_web::web::{Data, Json, Query};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::{StreamExt, stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::api::Routes;
use super::app::App;
use super::extract::{Body, Lang, Page, SignedIn};
use super::lobby::{ListedGame, LobbyReason};
use super::players::{NewPlayer, PlayerRequest};
use crate::room::is_turn_of;
use crate::rules::{Person, PlayerId, Refusal, Seats};
use crate::session::check_pseudo;
use crate::store::leaderboard::{self, LeaderboardEntry};
use crate::store::listings::{self, ListedRow};
use crate::store::{now_ms, players};

const LINK_LIFETIME: Duration = Duration::from_mins(10);
const MOST_GAMES_IN_PROGRESS: u32 = 200;
const MOST_GAMES_CONCEDED: u32 = 1000;
const CONCEDED_AT_ONCE: usize = 16;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me {
    player_id: PlayerId,
    pseudo: String,
    ratings: Vec<LeaderboardEntry>,
    games_in_progress: Vec<ListedGame>,
    /// Paged by `limit` and `offset`.
    past_games: Vec<ListedGame>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeviceLink {
    url: String,
    link_token: String,
    expires_in_seconds: u64,
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FollowLink {
    link_token: String,
}

pub fn routes(routes: &mut Routes) {
    routes.get("/players/me", show, "Your ratings, your games in progress and your past ones");
    routes.patch("/players/me", rename, "Change your pseudo");
    routes.delete("/players/me", forget, "Be forgotten");
    routes.post("/players/me/link", link_device, "Make a one-use link for another device");
    routes.post("/players/link/maker", link_maker, "Whose a device link is, without spending it");
    routes.post("/players/link", follow_link, "Spend a device link, for a token");
}

async fn show(
    app: Data<App>,
    SignedIn(Person { player_id, pseudo }): SignedIn,
    page: Query<Page>,
    Lang(language): Lang,
) -> Result<Json<Me>, Refusal> {
    let limit = page.limit(50, 200)?;
    let (ratings, in_progress, awaited, past) = (app.store)
        .read(async |db| {
            Ok((
                leaderboard::of_player(db, player_id).await?,
                listings::of_player(db, player_id, false, MOST_GAMES_IN_PROGRESS, 0).await?,
                listings::awaited_in_games_of(db, player_id, MOST_GAMES_IN_PROGRESS).await?,
                listings::of_player(db, player_id, true, limit, page.offset).await?,
            ))
        })
        .await?;
    let listed = |mut games: Vec<(ListedRow, _)>| -> Vec<_> {
        games.retain(|(game, _)| {
            !app.rooms
                .kind(&game.game_type)
                .is_some_and(|kind| kind.is_unlisted && !kind.is_joined_by_members)
        });
        games.into_iter().map(|(game, rating)| ListedGame::new(game, rating, language)).collect()
    };
    let (mut games_in_progress, past_games) = (listed(in_progress), listed(past));
    games_in_progress.retain(|game| !game.was_left_by(player_id));
    for game in &mut games_in_progress {
        game.your_turn =
            awaited.iter().find(|(id, ..)| *id == game.room_id).and_then(|(_, seating, seats)| {
                Some(is_turn_of(player_id, seating, Seats::from_bits((*seats)? as u16)))
            });
    }
    Ok(Json(Me { player_id, pseudo, ratings, games_in_progress, past_games }))
}

/// Games that have begun keep the name that they began with.
async fn rename(
    app: Data<App>,
    request: HttpRequest,
    SignedIn(Person { player_id, .. }): SignedIn,
    Body(wanted): Body<PlayerRequest>,
) -> Result<Json<Person>, Refusal> {
    app.limiter.client(&request).allow_creation()?;
    let pseudo = check_pseudo(wanted.pseudo, app.settings.moderation.clone()).await?;
    let person = Person { player_id, pseudo };
    let renamed = app.store.write(async |db| players::rename(db, &person).await.map(|()| person));
    Ok(Json(renamed.await?))
}

/// Their games are conceded first, while there is still somebody to have beaten.
async fn forget(app: Data<App>, SignedIn(me): SignedIn) -> Result<HttpResponse, Refusal> {
    let unfinished = async |db: &mut _| {
        listings::of_player(db, me.player_id, false, MOST_GAMES_CONCEDED, 0).await
    };
    let rooms = &app.rooms;
    // A room that is out of reach must not keep anyone from being forgotten.
    let withdraw = async |(game, _): (ListedRow, _)| {
        if let Ok(room) = rooms.find(&game.id).await {
            room.withdraw(me.player_id);
            room.inspect().await.ok();
        }
    };
    stream::iter(app.store.read(unfinished).await?)
        .for_each_concurrent(CONCEDED_AT_ONCE, withdraw)
        .await;
    app.store.write(async move |db| players::delete(db, me.player_id).await).await?;
    Ok(HttpResponse::NoContent().finish())
}

async fn link_device(
    app: Data<App>,
    request: HttpRequest,
    SignedIn(me): SignedIn,
) -> Result<Json<DeviceLink>, Refusal> {
    app.limiter.client(&request).allow_creation()?;
    let expires_at_ms = now_ms() + LINK_LIFETIME.as_millis() as u64;
    let link = app
        .store
        .write(async move |db| players::link_device(db, me.player_id, expires_at_ms).await);
    let link_token = link.await?.expose();
    let base = app.settings.public_url.clone().unwrap_or_else(|| {
        let connection = request.connection_info();
        format!("{}://{}", connection.scheme(), connection.host())
    });
    // In the fragment, which no server or proxy is sent.
    let url = format!("{base}/play/link#{link_token}");
    Ok(Json(DeviceLink { url, link_token, expires_in_seconds: LINK_LIFETIME.as_secs() }))
}

async fn link_maker(
    app: Data<App>,
    Body(FollowLink { link_token }): Body<FollowLink>,
) -> Result<Json<Person>, Refusal> {
    let link = link_token.into();
    let maker = app.store.read(async |db| players::link_maker(db, &link).await).await?;
    Ok(Json(maker.ok_or(LobbyReason::DeviceLinkSpent)?))
}

async fn follow_link(
    app: Data<App>,
    request: HttpRequest,
    Body(FollowLink { link_token }): Body<FollowLink>,
) -> Result<Json<NewPlayer>, Refusal> {
    app.limiter.client(&request).allow_creation()?;
    let player =
        app.store.write(async move |db| players::follow_link(db, &link_token.into()).await).await?;
    Ok(Json(player.ok_or(LobbyReason::DeviceLinkSpent)?.into()))
}
