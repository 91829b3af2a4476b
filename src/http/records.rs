//! A finished game's record, for anyone to check.

use actix_web::web::{Data, Json, Path};

use super::api::Routes;
use super::app::App;
use crate::games::{Code, Record, Refusal};
use crate::room::no_such_room;
use crate::store::history::{self, NoRecord};

pub fn routes(routes: &mut Routes) {
    routes.get("/rooms/{id}/record", record, "A finished game's set-up, seed and steps");
}

async fn record(app: Data<App>, id: Path<String>) -> Result<Json<Record>, Refusal> {
    let room = app.rooms.stored(&id).await?;
    let kind = app.rooms.kind(&room.game_type).ok_or_else(no_such_room)?;
    let record = app.store.read(async |db| history::record(db, &room, kind.play_as_json).await);
    let record = record.await?;
    record.map(Json).map_err(|why| match why {
        NoRecord::GameIsLive => Code::GameInProgress
            .because("The game is not over, and its record holds the secret seed."),
        NoRecord::Pruned => Code::RecordPruned
            .because("This game's steps were pruned for their age. Its result is kept."),
    })
}
