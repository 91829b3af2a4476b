//! Looking at a game.

use actix_web::http::header::ContentType;
use actix_web::web::{Data, Json, Path};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::Serialize;

use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::team::{Ballplayer, LineupId};
use crate::games::baseball::rules::wire::Play;
use crate::http::App;
use crate::http::extract::Lang;
use crate::http::records::may_read_kit;
use crate::room::no_such_room;
use crate::rules::{Code, Game, Refusal};
use crate::store::kits::{self, Access};
use crate::store::rooms::RoomSummary;
use crate::store::{StoreReason, history};

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plays {
    plays: Vec<Play>,
}

pub async fn show(app: Data<App>, id: Path<String>, lang: Lang) -> Result<HttpResponse, Refusal> {
    let state = app.rooms.find_of(Baseball::NAME, &id).await?.look(lang.0).await?;
    Ok(HttpResponse::Ok().content_type(ContentType::json()).body(state.into_bytes()))
}

pub async fn plays(app: Data<App>, id: Path<String>) -> Result<Json<Plays>, Refusal> {
    let (room, store) = (stored_room(&app, &id).await?.number, app.store.clone());
    let read = async move || Ok(store.read(async |db| history::plays(db, room).await).await?);
    Ok(Json(Plays { plays: app.long_reads.run(read).await? }))
}

/// A player as this game has him, which a later import does not change.
pub async fn ballplayer(
    app: Data<App>,
    request: HttpRequest,
    path: Path<(String, u8)>,
) -> Result<Json<Ballplayer>, Refusal> {
    let (id, lineup_id) = path.into_inner();
    let room = stored_room(&app, &id).await?;
    let stored = app.store.read(async |db| history::table::<Baseball>(db, room.number).await);
    let (table, _) = stored.await?;
    let is_real = table.kit.teams[LineupId(lineup_id).side()].season.is_some();
    if !is_real && !may_read_kit(&request, &room).await? {
        return Err(StoreReason::KitPrivate.into());
    }
    let missing =
        || Code::NotFound.because(format!("This game has no card for lineup_id {lineup_id}."));
    let mut player = table.game.ballplayer(&table.kit, LineupId(lineup_id)).ok_or_else(missing)?;
    if player.has_a_card() {
        // A pitcher who bats, or a fielder who pitches, does so on the stock card.
        player.batting_card = Some(player.card_at_bat().clone());
        player.pitching_card = Some(player.card_on_the_mound().clone());
    }
    Ok(Json(player))
}

/// The game's row in the database. It stays asleep.
pub async fn stored_room(app: &App, id: &str) -> Result<RoomSummary, Refusal> {
    let room = app.rooms.stored(id).await?;
    if room.game_type != Baseball::NAME {
        return Err(no_such_room());
    }
    match app.store.read(async |db| kits::access(db, room.number, None).await).await? {
        Access::Gone => Err(StoreReason::KitGone.into()),
        _ => Ok(room),
    }
}
