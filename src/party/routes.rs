//! Making a party, and what its host alone may read or do over HTTP.

use std::sync::Arc;

use actix_web::http::Method;
use actix_web::web::{Data, Json, Path};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::future::join_all;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::report::Report;
use super::rules::{Command, Options, Party, PartyReason, PartyTable, TableOrder};
use super::services;
use crate::http::api::{Reply, Routes};
use crate::http::attachment::download;
use crate::http::blocking::off_the_rooms_thread;
use crate::http::extract::{Body, Lang, SignedIn};
use crate::http::{App, rooms};
use crate::room::{Created, JsonObject, NewGame, Plan};
use crate::rules::{Game, Language, Person, PlayerId, Refusal, Seats};
use crate::store::history::{self, SavedGame};

const USUAL_GAMES: u8 = 5;
/// About what a class stores in one game, which its host is charged beforehand.
const BYTES_A_GAME: usize = 200 << 10;
const CSV: &str = "text/csv; charset=utf-8";

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct PartyRequest {
    game_type: String,
    /// Those of `POST /rooms`. The party chooses each table's size.
    #[cfg_attr(test, ts(type = "Record<string, unknown>", optional))]
    options: Option<JsonObject>,
    /// 5 by default.
    games: Option<u8>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyMade {
    room_id: String,
    code: String,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyProgress {
    /// Of the latest game.
    tables: Vec<TableProgress>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TableProgress {
    /// Null until it is made.
    room_id: Option<String>,
    players: Vec<PlayerId>,
    is_over: bool,
    /// Its game's own count, of rounds or the like. Null unless it is running.
    turn: Option<u32>,
    /// Those who are not connected to it while it runs.
    away: Vec<PlayerId>,
}

pub fn add(routes: &mut Routes) {
    routes.post("/parties", create, "Make a party, and be its host");
    routes.delete("/parties/{id}", delete, "Delete a party, its tables and every name in them");
    routes.get("/parties/{id}/tables", progress, "How far each table has got");
    routes.get("/parties/{id}/report", report, "How each person did, and what was most overlooked");
    let (get, csv) = (&[Method::GET], Reply::Other("text/csv"));
    routes.add(get, "/parties/{id}/report.csv", people_csv, csv, "A row for each person");
    routes.add(get, "/parties/{id}/lessons.csv", lessons_csv, csv, "What was most overlooked");
}

async fn create(
    app: Data<App>,
    request: HttpRequest,
    SignedIn(host): SignedIn,
    Body(PartyRequest { game_type, options, games }): Body<PartyRequest>,
) -> Result<Json<PartyMade>, Refusal> {
    let plan = async |_| {
        app.rooms.factory(&game_type).ok_or_else(|| app.no_such_game_type())?;
        let table_options = serde_json::Value::from(options.unwrap_or_default()).to_string();
        let order = TableOrder { host: host.player_id, options: table_options };
        let table_sizes = table_sizes(&services::plan(&app.rooms, &game_type, &order).await?)?;
        let games = games.unwrap_or(USUAL_GAMES);
        let options = Options { host, game_type, table_options: order.options, table_sizes, games };
        Party::check_set_up(&(), &options)?;

        let mut game = NewGame::new::<Party>(Party::NAME, Arc::new(()), options);
        game.unattended_bytes = usize::from(games) * BYTES_A_GAME;
        let answer = |Created { id, code, .. }| PartyMade {
            room_id: id,
            code: code.expect("it is no random match"),
        };
        Ok(Plan { game, answer: Box::new(answer) })
    };
    rooms::open(&request, plan).await.map(Json)
}

/// The fewest and the most of the largest run of sizes that the game allows.
fn table_sizes(game: &NewGame) -> Result<(u8, u8), Refusal> {
    let mut sizes = None;
    for people in (2..=Seats::MOST).rev() {
        match (game.would_seat_a_party_of(people)?, sizes) {
            (true, _) => sizes = Some((people, sizes.map_or(people, |(_, most)| most))),
            (false, Some(_)) => break,
            (false, None) => {}
        }
    }
    Ok(sizes.ok_or(PartyReason::NotAPartyGame)?)
}

/// As last committed, with its room's number.
async fn hosted_by(app: &App, id: &str, host: &Person) -> Result<(i64, Party), Refusal> {
    let found = app.store.read(async |db| SavedGame::find(db, Party::NAME, id).await).await?;
    let saved = found.ok_or(PartyReason::NoSuchParty)?;
    let party: Party = saved.unpack()?;
    party.check_host(host.player_id)?;
    Ok((saved.room, party))
}

async fn delete(
    app: Data<App>,
    id: Path<String>,
    SignedIn(host): SignedIn,
) -> Result<HttpResponse, Refusal> {
    hosted_by(&app, &id, &host).await?;
    app.rooms.find(&id).await?.submit(&Command::Forget { player_id: host.player_id }).await?;
    Ok(HttpResponse::NoContent().finish())
}

async fn progress(
    app: Data<App>,
    id: Path<String>,
    SignedIn(host): SignedIn,
) -> Result<Json<PartyProgress>, Refusal> {
    let (_, party) = hosted_by(&app, &id, &host).await?;
    let look_at = async |PartyTable { players, room_id, is_over, .. }| {
        let running = async {
            app.rooms
                .find(room_id.as_ref().filter(|_| !is_over)?)
                .await
                .ok()?
                .inspect()
                .await
                .ok()?
        };
        let live = running.await;
        let is_away = |player: &PlayerId| {
            let mut seats = live.iter().flat_map(|live| &live.seats);
            live.is_some() && !seats.any(|seat| seat.connected && seat.player_id == Some(*player))
        };
        let away = players.iter().copied().filter(is_away).collect();
        TableProgress { room_id, players, is_over, turn: live.map(|live| live.turn), away }
    };
    Ok(Json(PartyProgress { tables: join_all(party.tables.into_iter().map(look_at)).await }))
}

async fn report_of(
    app: &App,
    id: &str,
    host: &Person,
    language: Language,
) -> Result<Report, Refusal> {
    let (number, party) = hosted_by(app, id, host).await?;
    let judge_moves = app
        .rooms
        .kind(&party.options.game_type)
        .ok_or_else(|| app.no_such_game_type())?
        .judge_moves;
    let by_kit = app.store.read(async |db| history::finished_children(db, number).await).await?;
    let judge = move || {
        let mut moves = Vec::new();
        for (kit, states) in by_kit {
            moves.extend(judge_moves(&kit, &states, language)?);
        }
        Ok(Report::new(&party, moves))
    };
    off_the_rooms_thread(judge).await?
}

async fn report(
    app: Data<App>,
    id: Path<String>,
    SignedIn(host): SignedIn,
    Lang(language): Lang,
) -> Result<Json<Report>, Refusal> {
    report_of(&app, &id, &host, language).await.map(Json)
}

async fn people_csv(
    app: Data<App>,
    id: Path<String>,
    SignedIn(host): SignedIn,
) -> Result<HttpResponse, Refusal> {
    let report = report_of(&app, &id, &host, Language::default()).await?;
    Ok(download(CSV, "report.csv".into(), report.people_as_csv()))
}

async fn lessons_csv(
    app: Data<App>,
    id: Path<String>,
    SignedIn(host): SignedIn,
    Lang(language): Lang,
) -> Result<HttpResponse, Refusal> {
    let report = report_of(&app, &id, &host, language).await?;
    Ok(download(CSV, "lessons.csv".into(), report.lessons_as_csv()))
}
