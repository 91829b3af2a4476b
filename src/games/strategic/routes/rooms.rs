//! The card games' own routes to their rooms.

use std::sync::Arc;

use actix_web::http::Method;
use actix_web::web::{Json, Path, ThinData};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::games::strategic::new_room::{CardRoom, CardRoomFactory, CreateCardRoom};
use crate::games::strategic::rules::Command;
use crate::http::api::{Operation, Reply, Routes};
use crate::http::extract::{Body, SignedIn, app_of};
use crate::http::{rooms, sockets};
use crate::room::Dialect;
use crate::room::RoomFactory;
use crate::rules::{GameType, Refusal};
use crate::session::{Pass, Scope, Visit};

#[derive(Deserialize, JsonSchema)]
struct JoinPath {
    room_id: String,
    pseudo: String,
    token: Option<String>,
}

pub fn add(routes: &mut Routes, factory: &Arc<CardRoomFactory>) {
    let game_type = factory.variant.game_type();
    let game = format!("/{}", game_type.to_lowercase());
    routes
        .post(&format!("{game}/create_room"), create_room, "Make or find a room")
        .note(Operation::welcomes_a_player)
        .with(factory.clone());
    let (settings, summary) =
        (format!("{game}/rooms/{{room_id}}/settings"), "Change a waiting room, as its host");
    routes
        .add(&[Method::PUT], &settings, change_table, Reply::Nothing, summary)
        .with(factory.clone());
    // An empty pseudo is matched too, so that it is refused like any other bad one.
    let seat = format!("{game}/ws/{{room_id}}/{{pseudo:[^/]*}}");
    routes.socket(&seat, join, "Sit down as a new player").with(game_type);
    routes.socket(&format!("{seat}/{{token}}"), join, "Sit down or come back").with(game_type);
    routes.socket(&format!("{game}/watch/{{room_id}}"), watch, "Watch a room").with(game_type);
}

async fn create_room(
    request: HttpRequest,
    ThinData(factory): ThinData<Arc<CardRoomFactory>>,
    Body(asked): Body<CreateCardRoom>,
) -> Result<Json<CardRoom>, Refusal> {
    rooms::open(&request, async |maker| factory.plan(asked, maker).await).await.map(Json)
}

async fn change_table(
    request: HttpRequest,
    ThinData(factory): ThinData<Arc<CardRoomFactory>>,
    SignedIn(host): SignedIn,
    room_id: Path<String>,
    Body(asked): Body<CreateCardRoom>,
) -> Result<HttpResponse, Refusal> {
    let app = app_of(&request);
    let client = app.limiter.client(&request);
    client.allow_creation()?;
    client.allow_storing(0)?;
    let room = app.rooms.find_of(factory.variant.game_type(), &room_id).await?;
    let (change, bytes) = factory.change(&asked, host.player_id).await?;
    client.count_stored(bytes);
    room.submit(&Command::SetTable(Box::new(change))).await?;
    Ok(HttpResponse::NoContent().finish())
}

async fn join(
    request: HttpRequest,
    ThinData(game_type): ThinData<GameType>,
    path: Path<JoinPath>,
    dialect: Dialect,
) -> Result<HttpResponse, Refusal> {
    let JoinPath { room_id, pseudo, token } = path.into_inner();
    let newcomer = Pass::Newcomer(pseudo, app_of(&request).settings.moderation.clone());
    let pass = token.map_or(newcomer, |token| Pass::Player(token.into()));
    sockets::one_room(
        &request,
        dialect,
        Scope::JoinedByUrl(game_type, Some(Visit { room_id, pass })),
    )
}

async fn watch(
    request: HttpRequest,
    ThinData(game_type): ThinData<GameType>,
    room_id: Path<String>,
    dialect: Dialect,
) -> Result<HttpResponse, Refusal> {
    let visit = Visit { room_id: room_id.into_inner(), pass: Pass::Visitor(None) };
    sockets::one_room(&request, dialect, Scope::JoinedByUrl(game_type, Some(visit)))
}
