//! A game's box score and its Retrosheet event file. The game stays asleep.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json, Path};
use time::{Duration, OffsetDateTime};

use super::box_score_csv;
use super::games::stored_room;
use super::reasons::BallgameRequestReason::NothingToExport;
use crate::games::baseball::rules::scorebook::retrosheet::Occasion;
use crate::games::baseball::rules::scorebook::{BoxScore, Scorebook};
use crate::games::baseball::store::scorebooks;
use crate::http::App;
use crate::http::attachment::download;
use crate::rules::Refusal;

/// On another thread, since a route's own also runs rooms.
pub async fn read_beside_rooms<T: Send + 'static>(
    app: &App,
    room: i64,
    write_up: impl FnOnce(&Scorebook) -> T + Send + 'static,
) -> Result<T, Refusal> {
    let store = app.store.clone();
    app.long_reads.run(async move || Ok(scorebooks::read(&store, room, write_up).await?)).await
}

pub async fn box_score(app: Data<App>, id: Path<String>) -> Result<Json<BoxScore>, Refusal> {
    let room = stored_room(&app, &id).await?;
    Ok(Json(read_beside_rooms(&app, room.number, |book| book.box_score()).await?))
}

pub async fn box_score_csv(app: Data<App>, id: Path<String>) -> Result<HttpResponse, Refusal> {
    let room = stored_room(&app, &id).await?;
    let table =
        box_score_csv::table(&read_beside_rooms(&app, room.number, |book| book.box_score()).await?);
    Ok(download("text/csv; charset=utf-8", format!("box-score-{:.8}.csv", room.room_id), table))
}

pub async fn retrosheet(app: Data<App>, id: Path<String>) -> Result<HttpResponse, Refusal> {
    let room = stored_room(&app, &id).await?;
    let began = Duration::milliseconds(room.started_at_ms.unwrap_or(room.created_at_ms));
    let date = (OffsetDateTime::UNIX_EPOCH + began).date();
    let export = read_beside_rooms(&app, room.number, move |book| {
        let occasion = Occasion { date, teams: book.team_ids() };
        Some((occasion.game_id(), book.event_file(&occasion)?.text))
    });
    let (game_id, text) = export.await?.ok_or(NothingToExport)?;
    // The room's id keeps apart the games that one team hosts in a day.
    let file_name = format!("{game_id}-{:.8}.EVE", room.room_id);
    Ok(download("text/plain; charset=utf-8", file_name, text))
}
