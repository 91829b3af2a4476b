//! Becoming a player, which takes a pseudo and no account.

use actix_web::HttpRequest;
use actix_web::web::{Data, Json};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::api::Routes;
use super::app::App;
use super::extract::Body;
use crate::rules::{Person, PlayerId, Refusal};
use crate::session::check_pseudo;
use crate::store::Token;

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerRequest {
    pub(super) pseudo: String,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPlayer {
    player_id: PlayerId,
    pseudo: String,
    token: String,
}

impl From<(Person, Token)> for NewPlayer {
    fn from((Person { player_id, pseudo }, token): (Person, Token)) -> Self {
        Self { player_id, pseudo, token: token.expose() }
    }
}

pub fn routes(routes: &mut Routes) {
    routes.post("/players", create, "Become a player, and get a token");
}

async fn create(
    app: Data<App>,
    request: HttpRequest,
    Body(wanted): Body<PlayerRequest>,
) -> Result<Json<NewPlayer>, Refusal> {
    app.limiter.client(&request).allow_creation()?;
    let pseudo = check_pseudo(wanted.pseudo, app.settings.moderation.clone()).await?;
    Ok(Json(app.store.sign_up(pseudo).await?.into()))
}
