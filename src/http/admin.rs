//! The operator's routes.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{FromRequest, HttpRequest};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::api::{Bearer, Operation, Routes, Takes};
use super::app::App;
use super::extract::{Page, app_of, bearer};
use crate::games::{Code, Refusal};
use crate::room::LiveReport;
use crate::store::history;
use crate::store::rooms::{self, RoomSummary};

const STEPS_SHOWN: i64 = 10;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RoomList {
    pub rooms: Vec<ListedRoom>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ListedRoom {
    #[serde(flatten)]
    pub summary: RoomSummary,
    /// Whether it is in memory.
    pub awake: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RoomDetail {
    #[serde(flatten)]
    pub summary: RoomSummary,
    /// Null while the room is not running.
    pub live: Option<LiveReport>,
    pub last_steps: Vec<ShownStep>,
}

/// Without its rolls, which would give away hands.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ShownStep {
    pub seq: i64,
    pub at_ms: u64,
    pub input: Box<RawValue>,
}

#[derive(Deserialize, JsonSchema)]
struct Filter {
    /// Finished rooms too.
    #[serde(default)]
    all: bool,
}

/// Taking this is what makes a handler the operator's alone.
struct Operator;

impl FromRequest for Operator {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let Some(expected) = &app_of(request).settings.admin_token else {
            let why = "The operator's routes are off: start the server with --admin-token.";
            return ready(Err(Code::Unauthorized.because(why)));
        };
        // Hashes are compared, so the time taken says nothing of the token.
        let expected = expected.hash();
        ready(bearer(request).filter(|token| token.hash() == expected).map(|_| Self).ok_or_else(
            || {
                Code::Unauthorized
                    .because("This needs the admin token, as `Authorization: Bearer`.")
            },
        ))
    }
}

impl Takes for Operator {
    fn describe(operation: &mut Operation) {
        operation.needs(Bearer::Operator);
    }
}

pub fn routes(routes: &mut Routes) {
    routes.get("/admin/rooms", list, "Rooms, the newest first");
    routes.get("/admin/rooms/{id}", show, "A room's seats, clock, last steps and last fault");
    routes.post("/admin/rooms/{id}/restart", restart, "Rebuild a room from its last commit");
    routes.post("/admin/rooms/{id}/close", close, "End a game, and rank nobody");
}

async fn list(
    _: Operator,
    app: Data<App>,
    filter: Query<Filter>,
    page: Query<Page>,
) -> Result<Json<RoomList>, Refusal> {
    let limit = page.limit(1_000, 10_000)?;
    let stored =
        app.store.read(async |db| rooms::list(db, filter.all, limit, page.offset).await).await?;
    let awake = app.rooms.are_awake(stored.iter().map(|r| r.room_id.clone()).collect()).await?;
    let listed = |(summary, awake)| ListedRoom { summary: with_health(summary, true), awake };
    Ok(Json(RoomList { rooms: stored.into_iter().zip(awake).map(listed).collect() }))
}

async fn show(_: Operator, app: Data<App>, id: Path<String>) -> Result<Json<RoomDetail>, Refusal> {
    detail(&app, &id).await
}

async fn restart(
    _: Operator,
    app: Data<App>,
    id: Path<String>,
) -> Result<Json<RoomDetail>, Refusal> {
    let room = app.rooms.find(&id).await?;
    room.restart().await?;
    tracing::info!(room_id = &**room.id(), "an operator restarted a room");
    detail(&app, &id).await
}

async fn close(_: Operator, app: Data<App>, id: Path<String>) -> Result<Json<RoomDetail>, Refusal> {
    let room = app.rooms.find(&id).await?;
    room.close().await?;
    tracing::info!(room_id = &**room.id(), "an operator closed a room");
    detail(&app, &id).await
}

async fn detail(app: &App, id: &str) -> Result<Json<RoomDetail>, Refusal> {
    let live = app.rooms.find(id).await?.inspect().await?;
    let summary = with_health(app.rooms.stored(id).await?, live.is_some());
    let steps =
        app.store.read(async |db| history::last_steps(db, summary.number, STEPS_SHOWN).await);
    let last_steps = (steps.await?.into_iter())
        .map(|(seq, entry)| ShownStep { seq, at_ms: entry.at_ms, input: entry.input })
        .collect();
    Ok(Json(RoomDetail { summary, live, last_steps }))
}

/// For an operator, a room's trouble comes before its game's progress.
fn with_health(mut room: RoomSummary, is_running: bool) -> RoomSummary {
    if room.quarantined {
        room.status = "quarantined".into();
    } else if !is_running && room.finished_at_ms.is_none() {
        room.status = "paused".into();
    }
    room
}
