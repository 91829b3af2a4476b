//! The operator's view of the rooms, and restarting or closing one.

use actix_web::web::{self, Data, Json, Path, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::operator::Operator;
use super::search::{Search, room_in};
use crate::http::api::Routes;
use crate::http::app::App;
use crate::http::extract::{Lang, Page};
use crate::http::lobby::LobbyReason;
use crate::room::LiveReport;
use crate::rules::{Code, Language, Listing, Refusal};
use crate::store::nodes::{self, NodeRow};
use crate::store::rooms::{self, RoomSummary};
use crate::store::{codes, history};

/// A search looks through this many of the newest rooms.
const ROOMS_SEARCHED: u32 = 50_000;
const STEPS_SHOWN: i64 = 10;

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomList {
    pub rooms: Vec<ListedRoom>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedRoom {
    #[serde(flatten)]
    pub summary: RoomSummary,
    /// Whether it is in a node's memory, and that node's name.
    pub awake: bool,
    pub node: Option<String>,
    /// What tells it from other games of its kind.
    pub title: String,
    pub players: Vec<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomDetail {
    #[serde(flatten)]
    pub room: ListedRoom,
    /// Null while the room is not running.
    pub live: Option<LiveReport>,
    pub last_steps: Vec<ShownStep>,
}

/// Without its rolls, which would give away secrets.
#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownStep {
    pub seq: i64,
    pub at_ms: u64,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub input: Box<RawValue>,
}

#[derive(Deserialize, JsonSchema)]
struct Filter {
    /// Finished rooms too.
    #[serde(default)]
    all: bool,
    /// A game's address, or words that are each part of an id, a game's type, a code, a title, a
    /// status, or a player's or a node's name.
    q: Option<String>,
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
    Lang(language): Lang,
) -> Result<Json<RoomList>, Refusal> {
    let limit = page.limit(1_000, 10_000)?;
    let sought = filter.q.as_deref().and_then(Search::new);
    let all = filter.all || sought.as_ref().is_some_and(Search::has_a_whole_id);
    let (read, offset) = if sought.is_some() { (ROOMS_SEARCHED, 0) } else { (limit, page.offset) };
    let stored = app
        .store
        .read(async |db| Ok((rooms::list(db, all, read, offset).await?, nodes::all(db).await?)));
    let (stored, members) = stored.await?;
    let found = move || {
        let listed = stored.into_iter().map(|room| ListedRoom::new(room, &members, language));
        let found = listed.filter(|room| sought.as_ref().is_none_or(|it| it.finds(room.texts())));
        found.skip((page.offset - offset) as usize).take(limit as usize).collect()
    };
    let rooms =
        web::block(found).await.map_err(|_| Code::Unavailable.because("The search failed."))?;
    Ok(Json(RoomList { rooms }))
}

async fn show(
    _: Operator,
    app: Data<App>,
    id: Path<String>,
    Lang(language): Lang,
) -> Result<Json<RoomDetail>, Refusal> {
    detail(&app, &id_of(&app, id).await?, language).await
}

async fn restart(
    _: Operator,
    app: Data<App>,
    id: Path<String>,
) -> Result<Json<RoomDetail>, Refusal> {
    let id = id_of(&app, id).await?;
    let room = app.rooms.find(&id).await?;
    room.restart().await?;
    tracing::info!(room_id = &**room.id(), "an operator restarted a room");
    detail(&app, &id, Language::En).await
}

async fn close(_: Operator, app: Data<App>, id: Path<String>) -> Result<Json<RoomDetail>, Refusal> {
    let id = id_of(&app, id).await?;
    let room = app.rooms.find(&id).await?;
    room.close().await?;
    tracing::info!(room_id = &**room.id(), "an operator closed a room");
    detail(&app, &id, Language::En).await
}

/// A player is likelier to have a room's link or its short code than its id.
async fn id_of(app: &App, typed: Path<String>) -> Result<String, Refusal> {
    let named = room_in(&typed);
    if !codes::could_be_one(named) {
        return Ok(named.into());
    }
    let code = codes::normalize(named);
    let room = app.store.read(async |db| codes::find(db, &code).await).await?;
    Ok(room.ok_or(LobbyReason::UnknownCode)?.0)
}

async fn detail(app: &App, id: &str, language: Language) -> Result<Json<RoomDetail>, Refusal> {
    let stored = app.rooms.stored(id).await?;
    let is_hosted = app.rooms.kind(&stored.game_type).is_some();
    // The link keeps the room awake, and on its node, while its row is read.
    let link = if is_hosted { Some(app.rooms.find(id).await?) } else { None };
    let live = match &link {
        Some(link) => link.inspect().await?,
        None => None,
    };
    let members = app.store.read(nodes::all).await?;
    let mut room = ListedRoom::new(app.rooms.stored(id).await?, &members, language);
    if is_hosted
        && live.is_none()
        && !room.summary.quarantined
        && room.summary.finished_at_ms.is_none()
    {
        room.summary.status = "paused".into();
    }
    let steps =
        app.store.read(async |db| history::last_steps(db, stored.number, STEPS_SHOWN).await);
    let last_steps = (steps.await?.into_iter())
        .map(|(seq, entry)| ShownStep { seq, at_ms: entry.at_ms, input: entry.input })
        .collect();
    Ok(Json(RoomDetail { room, live, last_steps }))
}

impl ListedRoom {
    fn new(mut summary: RoomSummary, members: &[NodeRow], language: Language) -> Self {
        let node = summary.owner(members).map(|owner| owner.name.clone());
        let listing: Listing = serde_json::from_str(&summary.listing).unwrap_or_default();
        let title = listing.title(language).into();
        let players = listing.entrants.into_iter().filter_map(|e| e.pseudo.or(e.team)).collect();
        // For an operator, a room's trouble comes before its game's progress.
        if summary.quarantined {
            summary.status = "quarantined".into();
        }
        Self { summary, awake: node.is_some(), node, title, players }
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        let Self { summary, node, title, players, .. } = self;
        let texts = [&summary.room_id, &summary.game_type, &summary.status, title].into_iter();
        texts.chain(&summary.code).chain(node).chain(players)
    }
}
