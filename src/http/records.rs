//! A finished game's record, and who may read what a game was played with.

use actix_web::http::Method;
use actix_web::http::header::{CacheControl, CacheDirective, ContentType};
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};

use super::api::{Operation, Reply, Routes};
use super::app::App;
use super::extract::{app_of, bearer, viewer};
use crate::room::{OutageReason, is_party_table, is_seat_token, no_such_room};
use crate::rules::{Record, Refusal};
use crate::store::kits::{self, Access};
use crate::store::rooms::RoomSummary;
use crate::store::{StoreReason, history};

pub fn routes(routes: &mut Routes) {
    let (path, summary) = ("/rooms/{id}/record", "A finished game's set-up, seed and steps");
    routes
        .add(&[Method::GET], path, record, Reply::json::<Record>(), summary)
        .note(Operation::welcomes_a_player);
}

async fn record(
    app: Data<App>,
    request: HttpRequest,
    id: Path<String>,
) -> Result<HttpResponse, Refusal> {
    let room = app.rooms.stored(&id).await?;
    let kind = app
        .rooms
        .kind(&room.game_type)
        .ok_or_else(|| OutageReason::GameNotHosted { game_type: room.game_type.clone() })?;
    if kind.is_unlisted {
        return Err(no_such_room());
    }
    if room.finished_at_ms.is_none() {
        return Err(StoreReason::RecordNotYet.into());
    }
    if !may_read_kit(&request, &room).await? {
        return Err(StoreReason::KitPrivate.into());
    }
    app.downloads.give_way_to_moves(app.rooms.host()).await;
    // Offers of a rematch add steps to a finished game.
    let (name, store) = (format!("{id} at {}", room.seq), app.store.clone());
    let json = app.long_reads.run(async move || {
        let record = store.read(async |db| history::record(db, &room, kind.play_as_json).await);
        let record = record.await?.ok_or(StoreReason::RecordTooOld)?;
        Ok(serde_json::to_vec(&record).expect("a record is plain data"))
    });
    let body = app.downloads.body(name, json).await?;
    Ok(HttpResponse::Ok()
        .content_type(ContentType::json())
        .insert_header(CacheControl(vec![CacheDirective::Private]))
        .body(body))
}

/// A kit made from a player's own upload is for that player and the room's players alone. At a party
/// they have more games to play with it, so it is its owner's alone.
/// Refuses if the room has lost its kit.
pub async fn may_read_kit(request: &HttpRequest, room: &RoomSummary) -> Result<bool, Refusal> {
    let (store, viewer) = (&app_of(request).store, viewer(request).await?);
    match store.read(async |db| kits::access(db, room.number, viewer).await).await? {
        Access::Anyone | Access::Granted => Ok(true),
        Access::Private { seating, has_played } => {
            let has_a_seat = || bearer(request).is_some_and(|token| is_seat_token(&seating, token));
            Ok(!is_party_table(&seating) && (has_played || has_a_seat()))
        }
        Access::Gone => Err(StoreReason::KitGone.into()),
    }
}
