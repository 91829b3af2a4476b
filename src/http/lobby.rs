//! Finding a game: by its short code, or in the list of those to watch.

use actix_web::http::{Method, header};
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::api::{Reply, Routes};
use super::app::App;
use super::extract::{Lang, Page};
use super::pages;
use crate::rules::{Entrant, Language, Listing, PlayerId, Refusal, reasons};
use crate::store::codes;
use crate::store::listings::{self, ListedRow};

reasons! {
    pub enum LobbyReason {
        UnknownCode => RoomNotFound, "No game has that code. Check it, or ask whether the game is over.";
        DeviceLinkSpent => BadToken, "That link has been used or has expired. Make a new one.";
    }
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedGame {
    pub(super) room_id: String,
    game_type: String,
    /// `waiting`, `active` or `finished`.
    status: String,
    /// What tells it from other games of its kind.
    title: String,
    players: Vec<Entrant>,
    /// The game's page on this server.
    path: String,
    created_at_ms: i64,
    finished_at_ms: Option<i64>,
    /// Yours after this game, in a list of your own games, if it counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    rating: Option<i32>,
    /// In a list of your games in progress, whether it waits for you. A game that has not moved
    /// since this was first stored does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(super) your_turn: Option<bool>,
}

impl ListedGame {
    pub fn was_left_by(&self, player: PlayerId) -> bool {
        self.players.iter().any(|entrant| entrant.player_id == Some(player) && entrant.has_left)
    }

    pub fn new(game: ListedRow, rating: Option<i32>, language: Language) -> Self {
        // One game whose listing cannot be read should not hide the others.
        let listing: Listing = serde_json::from_str(&game.listing).unwrap_or_default();
        Self {
            path: page_of(&game.game_type, &game.id),
            room_id: game.id,
            game_type: game.game_type,
            status: game.status,
            title: listing.title(language).into(),
            players: listing.entrants,
            created_at_ms: game.created_at_ms,
            finished_at_ms: game.finished_at_ms,
            rating,
            your_turn: None,
        }
    }
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GamesToWatch {
    games: Vec<ListedGame>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoundRoom {
    room_id: String,
    game_type: String,
    /// As it is stored. It also serves as the invite to a game's last open seat.
    code: String,
    path: String,
}

#[derive(Deserialize, JsonSchema)]
struct Which {
    game_type: Option<String>,
}

pub fn routes(routes: &mut Routes) {
    routes.get("/games", to_watch, "Games to watch");
    routes
        .add(
            &[Method::GET],
            "/join/{code}",
            join,
            Reply::json::<FoundRoom>(),
            "Find a room by its code",
        )
        .note(|it| it.replies(Reply::Redirect));
}

async fn to_watch(
    app: Data<App>,
    which: Query<Which>,
    page: Query<Page>,
    Lang(language): Lang,
) -> Result<Json<GamesToWatch>, Refusal> {
    let game_type = which.game_type.as_deref().map(|name| app.game_type(name)).transpose()?;
    let limit = page.limit(20, 100)?;
    let games = app
        .store
        .read(async |db| listings::watchable(db, game_type, limit, page.offset).await)
        .await?;
    Ok(Json(GamesToWatch {
        games: games.into_iter().map(|g| ListedGame::new(g, None, language)).collect(),
    }))
}

/// Redirects to the room's page, or describes the room to a client that asks for JSON.
async fn join(
    app: Data<App>,
    request: HttpRequest,
    typed: Path<String>,
) -> Result<HttpResponse, Refusal> {
    let client = app.limiter.client(&request);
    client.allow_code()?;
    let code = codes::normalize(&typed);
    let room = app.store.read(async |db| codes::find(db, &code).await).await?;
    let Some((room_id, game_type)) = room else {
        client.count_wrong_code();
        return Ok(pages::not_found(&request, &LobbyReason::UnknownCode.into()));
    };
    let path = format!("{}#invite={code}", page_of(&game_type, &room_id));
    let accept = request.headers().get(header::ACCEPT).and_then(|value| value.to_str().ok());
    let mut response = match accept {
        Some(types) if types.contains("application/json") => HttpResponse::Ok(),
        _ => HttpResponse::Found(),
    };
    response
        .insert_header((header::LOCATION, &*path))
        .insert_header((header::CACHE_CONTROL, "no-store"));
    Ok(response.json(FoundRoom { room_id, game_type, code, path }))
}

fn page_of(game_type: &str, room_id: &str) -> String {
    format!("/play/{}/{room_id}", game_type.to_lowercase())
}
