//! Each game's leaderboard.

use actix_web::web::{Data, Json, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::api::Routes;
use super::app::App;
use super::extract::Page;
use crate::rules::Refusal;
use crate::store::leaderboard::{self, LeaderboardEntry};

#[derive(Deserialize, JsonSchema)]
struct Which {
    game_type: String,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leaderboard {
    entries: Vec<LeaderboardEntry>,
}

pub fn routes(routes: &mut Routes) {
    routes.get("/leaderboard", show, "A game's leaderboard");
}

async fn show(
    app: Data<App>,
    which: Query<Which>,
    page: Query<Page>,
) -> Result<Json<Leaderboard>, Refusal> {
    let game_type = app.game_type(&which.game_type)?;
    let limit = page.limit(50, 1000)?;
    let query = async |db: &mut _| leaderboard::page(db, game_type, limit, page.offset).await;
    Ok(Json(Leaderboard { entries: app.store.read(query).await? }))
}
