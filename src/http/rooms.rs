//! Making a room, or finding a match, in any game.

use actix_web::HttpRequest;
use actix_web::web::{Data, Json};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::api::{Operation, Routes};
use super::app::App;
use super::extract::{Body, app_of, viewer};
use crate::room::{AnyFactory, Created, JsonObject, Plan};
use crate::rules::{GameType, PlayerId, Refusal};

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameTypes {
    game_types: Vec<HostedGame>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HostedGame {
    game_type: GameType,
    min_players: u8,
    max_players: u8,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct RoomRequest {
    game_type: String,
    /// The game's own. A bundled game's are the body of its own route for making a room.
    options: Option<JsonObject>,
}

#[derive(Serialize, JsonSchema)]
struct RoomMade {
    room_id: String,
    /// Null if the options ask for a random match.
    code: Option<String>,
    #[serde(flatten)]
    of_game: JsonObject,
}

#[derive(Serialize, JsonSchema)]
struct MatchFound {
    room_id: String,
}

pub fn routes(routes: &mut Routes) {
    routes.get("/game_types", game_types, "The games that this server hosts");
    routes.post("/rooms", create, "Make a room of any game").note(Operation::welcomes_a_player);
    routes
        .post(
            "/matches",
            find_match,
            "Get a place in a random match, with those who ask for the same",
        )
        .note(Operation::welcomes_a_player);
}

/// Behind every route that makes a room or finds a match. `plan` is given the player who asks.
pub async fn open<A>(
    request: &HttpRequest,
    plan: impl AsyncFnOnce(Option<PlayerId>) -> Result<Plan<A>, Refusal>,
) -> Result<A, Refusal> {
    let app = app_of(request);
    let maker = app.limiter.client(request);
    maker.allow_creation()?;
    let Plan { game, answer } = plan(viewer(request).await?).await?;
    if game.needs_quota {
        maker.allow_storing(0)?;
    }
    let pool = game.match_pool();
    let create = async {
        let stored = app.rooms.create(game).await?;
        maker.count_stored(stored.bytes);
        Ok::<_, Refusal>(stored.created)
    };
    let Some((pool, places)) = pool else { return create.await.map(answer) };
    let id = app.matchmaker.place(&pool, places, async { Ok(create.await?.id) }).await?;
    Ok(answer(Created { id, code: None, invites: Vec::new() }))
}

async fn game_types(app: Data<App>) -> Json<GameTypes> {
    let hosted = app.rooms.listed_kinds().map(|kind| HostedGame {
        game_type: kind.game_type,
        min_players: *kind.players.start(),
        max_players: *kind.players.end(),
    });
    Json(GameTypes { game_types: hosted.collect() })
}

async fn create(
    app: Data<App>,
    request: HttpRequest,
    Body(asked): Body<RoomRequest>,
) -> Result<Json<RoomMade>, Refusal> {
    let (factory, options) = asked.split(&app)?;
    let plan = async |maker| {
        let Plan { game, answer } = factory.plan_room(options, maker).await?;
        let answer = move |created: Created| {
            let (room_id, code) = (created.id.clone(), created.code.clone());
            let mut of_game = answer(created);
            of_game.retain(|field, _| field != "room_id" && field != "code");
            RoomMade { room_id, code, of_game }
        };
        Ok(Plan { game, answer: Box::new(answer) })
    };
    open(&request, plan).await.map(Json)
}

async fn find_match(
    app: Data<App>,
    request: HttpRequest,
    Body(asked): Body<RoomRequest>,
) -> Result<Json<MatchFound>, Refusal> {
    let (factory, options) = asked.split(&app)?;
    let plan = async |maker| {
        let game = factory.plan_match(options, maker).await?.game;
        Ok(Plan { game, answer: Box::new(|created| MatchFound { room_id: created.id }) })
    };
    open(&request, plan).await.map(Json)
}

impl RoomRequest {
    fn split(self, app: &App) -> Result<(&dyn AnyFactory, JsonObject), Refusal> {
        let factory = app.rooms.factory(&self.game_type).ok_or_else(|| app.no_such_game_type())?;
        Ok((factory, self.options.unwrap_or_default()))
    }
}
