//! Each game's leaderboard.

use actix_web::web::{self, Data, Json, Query};
use serde::{Deserialize, Serialize};

use super::app::App;
use super::extract::Page;
use crate::games::{Code, Refusal};
use crate::store::leaderboard::{self, LeaderboardEntry};

#[derive(Deserialize)]
struct Which {
    #[serde(default)]
    game_type: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leaderboard {
    entries: Vec<LeaderboardEntry>,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config.route("/leaderboard", web::get().to(show));
}

async fn show(
    app: Data<App>,
    which: Query<Which>,
    page: Query<Page>,
) -> Result<Json<Leaderboard>, Refusal> {
    let kind = app.rooms.kind(&which.game_type).ok_or_else(|| {
        let known: Vec<_> = app.rooms.kinds().iter().map(|kind| kind.game_type).collect();
        Code::InvalidRequest.because(format!("game_type must be one of {}.", known.join(", ")))
    })?;
    let limit = page.limit(50, 1000)?;
    let query = async |db: &mut _| leaderboard::page(db, kind.game_type, limit, page.offset).await;
    Ok(Json(Leaderboard { entries: app.store.read(query).await? }))
}
