//! Becoming a player, which takes a pseudo and no account.

use actix_web::HttpRequest;
use actix_web::web::{self, Data, Json};
use serde::{Deserialize, Serialize};

use super::app::App;
use super::extract::Body;
use crate::games::{Person, PlayerId, Refusal};
use crate::session::check_pseudo;
use crate::store::players;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerRequest {
    pseudo: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPlayer {
    player_id: PlayerId,
    pseudo: String,
    token: String,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config.route("/players", web::post().to(create));
}

async fn create(
    app: Data<App>,
    request: HttpRequest,
    Body(wanted): Body<PlayerRequest>,
) -> Result<Json<NewPlayer>, Refusal> {
    app.creations.allow(&request)?;
    let pseudo = check_pseudo(wanted.pseudo, app.settings.moderation.clone()).await?;
    let (Person { player_id, pseudo }, token) =
        app.store.write(async |db| players::create(db, pseudo).await).await?;
    Ok(Json(NewPlayer { player_id, pseudo, token: token.expose() }))
}
