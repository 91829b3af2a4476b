//! What each choice in a finished game cost, found by playing its record again.

use actix_web::web::{Data, Json, Path};
use schemars::JsonSchema;
use serde::Serialize;

use super::games::stored_room;
use super::reasons::BallgameRequestReason::{ChoicesNotYet, ChoicesUnderOtherRules};
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::wire::ReviewedChoice;
use crate::http::App;
use crate::rules::{Input, Refusal};
use crate::store::{StoreReason, history};

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices {
    /// Those that people made themselves, in order.
    choices: Vec<ReviewedChoice>,
}

pub async fn review(app: Data<App>, id: Path<String>) -> Result<Json<Choices>, Refusal> {
    let room = stored_room(&app, &id).await?;
    if room.finished_at_ms.is_none() {
        return Err(ChoicesNotYet.into());
    }
    let store = app.store.clone();
    let replay = async move || {
        let record = store
            .read(async |db| history::record(db, &room, history::play_as_json::<Baseball>).await);
        let record = record.await?.ok_or(StoreReason::RecordTooOld)?;
        let mut choices = Vec::new();
        let replayed = record.walk::<Baseball>(|table, input| {
            if let Input::Command { seat, command } = input {
                choices.extend(table.game.review(&table.kit, *seat, command));
            }
        });
        Ok(replayed.is_ok_and(|replayed| replayed).then_some(choices))
    };
    Ok(Json(Choices { choices: app.long_reads.run(replay).await?.ok_or(ChoicesUnderOtherRules)? }))
}
