//! A game's box score and its Retrosheet event file. The game stays asleep.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::header::{ContentDisposition, X_CONTENT_TYPE_OPTIONS};
use actix_web::web::{Data, Json, Path};
use time::{Duration, OffsetDateTime};

use super::box_score_csv;
use super::games::stored_room;
use super::reasons::BallgameRequestReason::NothingToExport;
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::scorebook::retrosheet::Occasion;
use crate::games::baseball::rules::scorebook::{BoxScore, Scorebook};
use crate::games::baseball::rules::wire::Play;
use crate::http::App;
use crate::rules::Refusal;
use crate::store::history;
use crate::store::rooms::RoomSummary;

pub async fn box_score(app: Data<App>, id: Path<String>) -> Result<Json<BoxScore>, Refusal> {
    let room = stored_room(&app, &id).await?;
    read(&app, &room, |book| book.box_score()).await.map(Json)
}

pub async fn box_score_csv(app: Data<App>, id: Path<String>) -> Result<HttpResponse, Refusal> {
    let room = stored_room(&app, &id).await?;
    let table = box_score_csv::table(&read(&app, &room, |book| book.box_score()).await?);
    Ok(download("text/csv; charset=utf-8", format!("box-score-{:.8}.csv", room.room_id), table))
}

pub async fn retrosheet(app: Data<App>, id: Path<String>) -> Result<HttpResponse, Refusal> {
    let room = stored_room(&app, &id).await?;
    let began = Duration::milliseconds(room.started_at_ms.unwrap_or(room.created_at_ms));
    let date = (OffsetDateTime::UNIX_EPOCH + began).date();
    let export = read(&app, &room, |book| {
        let occasion = Occasion { date, teams: book.team_ids() };
        Some((occasion.game_id(), book.event_file(&occasion)?.text))
    });
    let (game_id, text) = export.await?.ok_or(NothingToExport)?;
    // The room's id keeps apart the games that one team hosts in a day.
    let file_name = format!("{game_id}-{:.8}.EVE", room.room_id);
    Ok(download("text/plain; charset=utf-8", file_name, text.into()))
}

fn download(content_type: &'static str, file_name: String, body: Vec<u8>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header(ContentDisposition::attachment(file_name))
        .body(body)
}

async fn read<T>(
    app: &App,
    room: &RoomSummary,
    write_up: impl FnOnce(&Scorebook) -> T,
) -> Result<T, Refusal> {
    // The state comes first, so that no play that it reflects can be missing.
    let stored = app.store.read(async |db| {
        let table = history::table::<Baseball>(db, room.number).await?;
        Ok((table, history::plays::<Play>(db, room.number).await?))
    });
    let ((table, options), plays) = stored.await?;
    Ok(write_up(&table.game.scorebook(&table.kit, &options, plays.into_iter().map(Arc::new))))
}
