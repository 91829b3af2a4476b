//! How a day's deal has gone, for one player and for everyone.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{Data, Json, Query, ThinData};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::strategic::daily;
use crate::games::strategic::rules::Variant;
use crate::http::api::{Operation, Routes};
use crate::http::app::App;
use crate::http::extract::{Lang, viewer};
use crate::rules::Refusal;

#[derive(Deserialize, JsonSchema)]
struct Which {
    /// Today, if it is left out.
    day: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyDeal {
    /// Counted from 1 January 1970, in UTC.
    day: u32,
    deck_name: Arc<str>,
    /// Your own game, once you have sat down to it.
    room_id: Option<String>,
    is_over: bool,
    /// Null unless you have played it to its end.
    score: Option<i32>,
    /// How many days in a row you have played it to its end.
    streak: u32,
    /// Everyone's, yours included, the lowest first.
    scores: Vec<DailyScore>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DailyScore {
    score: i32,
    players: i64,
}

pub fn add(routes: &mut Routes, variant: Variant) {
    let path = format!("/{}/daily", variant.game_type().to_lowercase());
    routes
        .get(&path, show, "The daily deal: your game, your streak, and everyone's scores")
        .note(Operation::welcomes_a_player)
        .with(variant);
}

async fn show(
    app: Data<App>,
    request: HttpRequest,
    ThinData(variant): ThinData<Variant>,
    which: Query<Which>,
    Lang(language): Lang,
) -> Result<Json<DailyDeal>, Refusal> {
    let (day, player) = (which.day.unwrap_or_else(daily::today), viewer(&request).await?);
    let competition = daily::competition(variant, day);
    let stored = app.store.read(async |db| {
        let scores = competition.scores(db).await?;
        let Some(player) = player else { return Ok((scores, None, Vec::new())) };
        let entry = competition.entry_of(db, player).await?;
        Ok((scores, entry, competition.editions_played(db, player).await?))
    });
    let (scores, entry, played) = stored.await?;
    Ok(Json(DailyDeal {
        day,
        deck_name: daily::deck(day).name.get(language),
        is_over: entry.as_ref().is_some_and(|entry| entry.is_over),
        score: entry.as_ref().and_then(|entry| entry.score),
        room_id: entry.map(|entry| entry.room_id),
        streak: daily::streak(&played, day),
        scores: scores.into_iter().map(|(score, players)| DailyScore { score, players }).collect(),
    }))
}
